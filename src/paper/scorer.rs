//! The paper's scorer: its network ranks the ten sentences after the last one chosen, and End.

use super::features::{Features, Memory};
use super::weights::Paper;
use super::weights::network::Network;
use crate::model::analyzed::AnalyzedDocument;
use crate::model::hmm::Hmm;
use crate::select::{Logits, Rules, Scorer, State};
use crate::text::Role;

/// The paper's K.
pub const WINDOW: usize = 10;
/// Bounds the memory that scoring every sentence of a long document takes.
const CANDIDATES_AT_ONCE: usize = 64;

pub struct PaperScorer<'a> {
    features: Features<'a>,
    network: &'a Network,
    analyzed: &'a AnalyzedDocument,
    /// The paper's network knows nothing of roles, so for users it is offered prose for as long as there is any.
    prefers_prose: bool,
}

impl<'a> PaperScorer<'a> {
    #[inline(never)]
    pub fn new(analyzed: &'a AnalyzedDocument, hmm: &'a Hmm, paper: &'a Paper, rules: &Rules) -> Self {
        Self {
            features: Features::new(analyzed, hmm, &paper.resources),
            network: &paper.network,
            analyzed,
            prefers_prose: !rules.is_bare(),
        }
    }
}

/// The first open sentences after the last of those `chosen`, among so many `sentences`.
pub fn window(sentences: usize, chosen: &[usize], open: &dyn Fn(usize) -> bool) -> Vec<usize> {
    (chosen.last().map_or(0, |last| last + 1)..sentences).filter(|&sentence| open(sentence)).take(WINDOW).collect()
}

impl Scorer for PaperScorer<'_> {
    type Memory = Memory;

    fn start(&self) -> Memory {
        self.features.start()
    }

    fn remember(&self, memory: &mut Memory, sentence: usize) {
        self.features.remember(memory, sentence);
    }

    /// At the document's end the window goes back to the top, so that a required length can still be reached. Training
    /// only ever showed such sentences as wrong, so End wins over them where it is allowed.
    fn candidates(&self, state: &mut State<Memory>, open: &dyn Fn(usize) -> bool) -> Vec<usize> {
        let sentences = &self.analyzed.document.sentences;
        let is_preferred = |at: usize| (!self.prefers_prose || sentences[at].role == Role::Prose) && open(at);
        let tries = [(&state.chosen[..], &is_preferred as &dyn Fn(usize) -> bool), (&[], &is_preferred), (&[], open)];
        let mut windows = tries.into_iter().map(|(chosen, open)| window(sentences.len(), chosen, open));
        windows.find(|window| !window.is_empty()).unwrap_or_default()
    }

    fn score(&self, state: &State<Memory>, sentences: &[usize]) -> Logits {
        let (step, mut logits) = (self.features.step(state), Vec::new());
        for start in (0..=sentences.len()).step_by(CANDIDATES_AT_ONCE) {
            // The place after the last sentence is End's.
            let places = start..(sentences.len() + 1).min(start + CANDIDATES_AT_ONCE);
            let rows: Vec<_> = places.map(|place| step.candidate(sentences.get(place).copied())).collect();
            logits.extend_from_slice(&self.network.logits(&step.numbers, &rows));
        }
        Logits { end: logits.pop().unwrap_or_default(), sentences: logits }
    }
}
