//! Which of its inputs made the chooser prefer one sentence to another, found by occlusion: a group of the winner's
//! features is replaced by the loser's, and the fall in the winner's score is that group's weight.

use super::State;
use super::choice::{ChoiceFeatures, SummaryState};
use super::choice_row::Row;
use crate::Reason;
use crate::model::chooser::Chooser;

/// Copies the named features from one row to another.
macro_rules! copy {
    ($($group:ident.$field:ident),*) => {
        |to: &mut Row, from: &Row| { $(to.$group.$field = from.$group.$field;)* }
    };
}

type Group = (&'static str, fn(&mut Row, &Row));

const GROUPS: [Group; 10] = [
    ("point", copy!(reader.needed_point, reader.needed_point_share, reader.plain_point)),
    ("key", copy!(reader.key, reader.new_key, reader.plain_key)),
    ("outcome", copy!(reader.needed_outcome)),
    ("title", copy!(reader.title_match)),
    (
        "standalone",
        copy!(reader.stray, reader.plain_stray, reader.dangles, candidate.follows_chosen, candidate.opens_with_anaphor),
    ),
    ("needed", copy!(reader.anchors_chosen, reader.opens_way, candidate.precedes_chosen)),
    ("prose", copy!(reader.junk, reader.plain_junk, reader.penalty)),
    ("novelty", copy!(candidate.repeated_stems, candidate.repeated_pairs, candidate.novelty)),
    (
        "position",
        copy!(
            candidate.position,
            candidate.log_place,
            candidate.is_first,
            candidate.step_from_last,
            candidate.steps_back
        ),
    ),
    ("topic", |to, from| {
        copy!(candidate.topic_share, candidate.log_topic_uses, candidate.topic_transition, candidate.topic_importance)(
            to, from,
        );
        to.topic = from.topic;
    }),
];

/// The weights add up to the winner's lead. Whatever no group accounts for is put down to `words`: the expected overlap
/// with a person's summary, for the sentence's length.
#[inline(never)]
pub fn attribute<M>(
    features: &ChoiceFeatures,
    chooser: &Chooser,
    state: &State<M>,
    so_far: &SummaryState,
    sentences: [usize; 2],
) -> Vec<Reason> {
    let [winner, loser] = sentences.map(|sentence| features.row(state, so_far, sentence));
    let occluded = GROUPS.iter().map(|(_, replace)| {
        let mut row = winner;
        replace(&mut row, &loser);
        row
    });
    let scores = chooser.score(&features.matrix(state, so_far, &mut [winner, loser].into_iter().chain(occluded)));
    // Redundancy and the penalty for a role reach the score through the gain, which no group holds.
    let used_up = |sentence: usize| {
        let gain = |matches| features.gains.gain(features.prediction, sentence, matches);
        gain(features.gains.first_matches[sentence]) - gain(features.prediction.matches(&so_far.coverage, sentence))
    };
    let through_gain = |name| match name {
        "novelty" => used_up(sentences[1]) - used_up(sentences[0]),
        "prose" => features.role_penalty(sentences[1]) - features.role_penalty(sentences[0]),
        _ => 0.0,
    };
    let reason = |(&(name, _), score): (&Group, &f32)| Reason {
        name,
        weight: scores[0] - score + features.overlap_weight * through_gain(name),
    };
    let mut reasons: Vec<_> = GROUPS.iter().zip(&scores[2..]).map(reason).collect();
    let explained: f32 = reasons.iter().map(|reason| reason.weight).sum();
    reasons.push(Reason { name: "words", weight: scores[0] - scores[1] - explained });
    reasons
}
