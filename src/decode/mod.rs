//! The loop: the next sentence, or End.

mod lead;
mod rules;

pub use lead::Lead;
pub use rules::Rules;

use crate::features::{Source, State};
use crate::{Candidate, Step};

const LISTED_CANDIDATES: usize = 10;

/// Scores on one scale, whose softmax is a step's distribution.
#[derive(Debug, Clone)]
pub struct Logits {
    /// One for each candidate.
    pub sentences: Vec<f32>,
    /// Negative infinity for a scorer that never stops by itself.
    pub end: f32,
}

/// A way of ranking what could come next in the summary of one document.
pub trait Scorer {
    /// What it keeps about the summary so far.
    type Memory: Clone;

    fn start(&self) -> Self::Memory;

    /// Brings the memory up to date with a newly chosen sentence.
    fn remember(&self, _memory: &mut Self::Memory, _sentence: usize) {}

    /// The sentences worth scoring, among those that `open` allows.
    fn candidates(&self, state: &mut State<Self::Memory>, open: &dyn Fn(usize) -> bool) -> Vec<usize>;

    /// Scores any sentences, and End.
    fn score(&self, state: &State<Self::Memory>, sentences: &[usize]) -> Logits;

    /// The empty summary.
    fn empty(&self) -> State<Self::Memory> {
        State { chosen: Vec::new(), words: 0, memory: self.start() }
    }

    /// Adds a sentence to the summary.
    fn advance(&self, state: &mut State<Self::Memory>, source: &Source, sentence: usize) {
        state.chosen.push(sentence);
        state.words += source.document.sentences[sentence].words as usize;
        self.remember(&mut state.memory, sentence);
    }

    /// The worth of sentences at the first step, from 0 to 1.
    fn worth(&self, sentences: &[usize]) -> Vec<f32> {
        self.score(&self.empty(), sentences).sentences.iter().map(|logit| 1.0 / (1.0 + libm::expf(-logit))).collect()
    }
}

/// Takes the best candidate until End is best or the rules leave none. The earliest sentence wins a tie.
pub fn decode(scorer: &impl Scorer, source: &Source, rules: &mut Rules) -> Vec<Step> {
    let mut state = scorer.empty();
    let mut steps = Vec::new();
    while rules.wants_more() {
        let candidates = scorer.candidates(&mut state, &|sentence| rules.is_open(sentence));
        if candidates.is_empty() {
            break;
        }
        let logits = scorer.score(&state, &candidates);
        let end = if rules.may_end() { logits.end } else { f32::NEG_INFINITY };
        let step = choose(candidates.into_iter().zip(logits.sentences).collect(), end);
        let chosen = step.chosen;
        steps.push(step);
        let Some(sentence) = chosen else { break };
        scorer.advance(&mut state, source, sentence);
        rules.take(sentence);
    }
    steps
}

fn choose(mut ranked: Vec<(usize, f32)>, end: f32) -> Step {
    ranked.sort_unstable_by(|a, b| b.1.total_cmp(&a.1).then(a.0.cmp(&b.0)));
    let best = ranked.first().filter(|best| best.1 >= end).copied();
    let top = best.map_or(end, |best| best.1);
    let weight = |logit: f32| libm::expf(logit - top);
    let total = weight(end) + ranked.iter().map(|candidate| weight(candidate.1)).sum::<f32>();
    let listed = ranked.iter().take(LISTED_CANDIDATES);
    Step {
        chosen: best.map(|best| best.0),
        end: weight(end) / total,
        candidates: listed.map(|&(index, logit)| Candidate { index, probability: weight(logit) / total }).collect(),
    }
}
