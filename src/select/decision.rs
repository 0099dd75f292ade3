//! Runs the loop with any scorer under the caller's options, and scores the sentences.

use super::length::target_multiple;
use super::many::consensus::Consensus;
use super::many::scorer::ConsensusScorer;
use super::steering::{QueryLengthScorer, room_for_answers};
use super::{Rules, Scorer, chosen, decode};
use crate::model::analyzed::AnalyzedDocument;
use crate::{Options, Step};

/// One summary to make.
pub struct Request<'a> {
    pub analyzed: &'a AnalyzedDocument,
    pub options: &'a Options,
    pub rules: Rules<'a>,
    /// Each sentence's relevance to the query against the best one's, or nothing.
    pub relevance: Vec<f32>,
    /// Whether to score the sentences that are not chosen too.
    pub score_all: bool,
}

/// What the model made of a document.
pub struct Decision {
    pub steps: Vec<Step>,
    pub is_chosen: Vec<bool>,
    /// The one chosen sentence does not fit the ceilings.
    pub is_cut: bool,
    /// Zero for a sentence that was not scored.
    pub scores: Vec<f32>,
    /// Whether anything bears on the query, if there is one.
    pub matched: Option<bool>,
    /// Each sentence's relevance to the query, as callers see it. Empty stands for all zeros.
    pub relevance: Vec<f32>,
    /// For each chosen sentence of several documents, the caller's numbers for those that say about the same.
    pub support: Vec<Vec<usize>>,
}

#[inline(never)]
pub fn decide(scorer: &impl Scorer, request: Request) -> Decision {
    let Request { analyzed, options, mut rules, relevance, score_all } = request;
    let consensus = (analyzed.part_count() > 1).then(|| Consensus::new(analyzed));
    let [plain, agreeing] =
        [None, consensus.as_ref()].map(|consensus| ConsensusScorer { inner: scorer, analyzed, consensus });
    let usual_words =
        || consensus.as_ref().and_then(Consensus::usual_words).unwrap_or_else(|| natural_words(&plain, analyzed));
    let target = match (options.sentences, options.ratio) {
        (Some(_), _) => None,
        (None, Some(ratio)) => Some(ratio * analyzed.document.sentences.iter().map(|it| it.words).sum::<u32>() as f32),
        (None, None) => target_multiple(options.length, !relevance.is_empty() || consensus.is_some())
            .map(|multiple| multiple * usual_words().max(room_for_answers(&relevance))),
    };
    let scorer = QueryLengthScorer::new(&agreeing, analyzed, &relevance, target).ending_off_topic(options);
    rules.admit_answers(&relevance);
    let mut steps = decode(&scorer, analyzed, &mut rules);
    let is_cut = steps.is_empty() && !analyzed.topics.is_empty();
    if is_cut {
        rules = Rules::new(analyzed, &Options { sentences: Some(1), ..Options::default() });
        rules.admit_answers(&relevance);
        steps = decode(&scorer, analyzed, &mut rules);
    }
    if score_all {
        super::reasons::add_reasons(&scorer, analyzed, &mut steps);
    }
    let mut is_chosen = vec![false; analyzed.topics.len()];
    chosen(&steps).iter().for_each(|&at| is_chosen[at] = true);
    let mut scored: Vec<_> =
        (0..is_chosen.len()).filter(|&at| is_chosen[at] || score_all && rules.eligible()[at]).collect();
    // Where the only choice is too long for a description, a runner-up takes its place.
    if let [only] = &steps[..] {
        scored.extend(only.candidates.iter().map(|candidate| candidate.index));
    }
    let mut scores = vec![0.0; is_chosen.len()];
    for (&at, logit) in scored.iter().zip(scorer.first_scores(&scored)) {
        // Gentler than the plain logistic function, which would leave all good sentences close to 1.
        scores[at] = 1.0 / (1.0 + libm::expf(-logit / 2.0));
    }
    Decision { steps, is_chosen, is_cut, scores, matched: None, relevance: Vec::new(), support: Vec::new() }
}

/// The words of the summary that the scorer ends by itself, with no query and no limits.
fn natural_words(scorer: &impl Scorer, analyzed: &AnalyzedDocument) -> f32 {
    let mut rules = Rules::new(analyzed, &Options::default());
    let steps = decode(&QueryLengthScorer::new(scorer, analyzed, &[], None), analyzed, &mut rules);
    chosen(&steps).iter().map(|&at| analyzed.document.sentences[at].words as f32).sum()
}
