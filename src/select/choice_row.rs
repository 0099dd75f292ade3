//! The names and the order of the chooser's inputs.

use crate::model::chooser::Chooser;
use crate::nn::macros::features;

/// The topics that have an input of their own.
pub const TOPIC_INPUTS: usize = 16;

features! {
    /// A candidate's word overlap, place and topic. End has only the first. Each is scaled to lie near 0 or 1.
    pub struct CandidateFeatures {
        /// The expected gain in word overlap, less the penalties for a doubtful role and a crowded stretch.
        gain,
        is_sentence,
        stem_matches, pair_matches, stem_density, pair_density, worth,
        repeated_stems, repeated_pairs, novelty,
        log_tokens, share_of_length,
        position, log_place, is_first, step_from_last, steps_back, follows_chosen, precedes_chosen, opens_with_anaphor,
        topic_share, log_topic_uses, topic_transition, topic_importance,
    }
}

features! {
    /// The summary so far, and what is expected of the finished one. Every row of a step has the same.
    pub struct SummaryFeatures {
        is_empty, has_one, log_sentences, share_of_length, share_of_expected, expected_overrun, log_length, log_shortlist,
        stem_f1, pair_f1, final_stem_f1, final_pair_f1, stem_recall, pair_recall, has_exact_count, nearness_to_count,
    }
}

features! {
    /// What the judge says of a candidate, in light of the summary so far. The first eight are multiplied by the chance
    /// that the document is an everyday one.
    pub struct ReaderFeatures {
        /// It is the point, and the summary does not have that yet.
        needed_point,
        needed_point_share,
        needed_outcome,
        key,
        /// It is key, and the summary does not have its words yet.
        new_key,
        /// It is stray, and the sentence before it is not in the summary.
        stray,
        junk,
        /// The sentence after it is in the summary, and is stray without it.
        anchors_chosen,
        plain_point, plain_key, plain_stray, plain_junk, dangles, penalty,
        /// The sentence after it leans on it, and would be worth having.
        opens_way,
        title_match,
    }
}

features! {
    /// What a reader still lacks. Every row of a step has the same.
    pub struct NeedFeatures {
        everyday, needs_point, needs_outcome, share_of_aim, point_left, outcome_left, keys_told, log_document_tokens,
    }
}

/// A row is [`CandidateFeatures`], a flag for each topic, [`SummaryFeatures`], [`ReaderFeatures`] and [`NeedFeatures`].
const _: () = assert!(
    CandidateFeatures::COUNT + TOPIC_INPUTS + SummaryFeatures::COUNT + ReaderFeatures::COUNT + NeedFeatures::COUNT
        == Chooser::FEATURES
);

/// The features that tell one row of a step from another. End has no topic.
#[derive(Clone, Copy, Default)]
pub struct Row {
    pub candidate: CandidateFeatures,
    pub topic: Option<u8>,
    pub reader: ReaderFeatures,
}
