//! The one loop that builds a summary: at each step it takes the best next sentence, or End.

mod attribution;
pub mod choice;
pub mod choice_row;
mod decision;
pub mod default_scorer;
pub mod gain;
pub mod length;
pub mod many;
pub mod query;
mod reasons;
mod repeats;
mod rules;
mod size;
mod steering;

pub use decision::{Decision, Request, decide};
pub use rules::Rules;
pub use size::Size;

use crate::model::analyzed::AnalyzedDocument;
use crate::nn::ranking::Ranking;
use crate::{Candidate, Reason, Step};

const LISTED_CANDIDATES: usize = 10;

/// The summary so far.
#[derive(Debug, Clone, Default)]
pub struct State<Memory> {
    /// Sentence indices, in the order chosen.
    pub chosen: Vec<usize>,
    pub words: usize,
    /// What the scorer keeps up to date, so that a step need not go over the whole summary again.
    pub memory: Memory,
}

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

    /// End's score once the best sentence, and its score, are known.
    fn end(&self, _state: &State<Self::Memory>, end: f32, _best: (usize, f32)) -> f32 {
        end
    }

    /// What puts one sentence's score above another's. Weights below zero favour the loser.
    fn reasons(&self, state: &State<Self::Memory>, winner: usize, loser: usize) -> Vec<Reason> {
        let scores = self.score(state, &[winner, loser]).sentences;
        vec![Reason { name: "words", weight: scores[0] - scores[1] }]
    }

    /// Whether a sentence with this score bears too little on the query to be taken.
    fn is_off_topic(&self, _logit: f32) -> bool {
        false
    }

    /// The empty summary.
    fn empty(&self) -> State<Self::Memory> {
        State { chosen: Vec::new(), words: 0, memory: self.start() }
    }

    /// Adds a sentence to the summary.
    fn advance(&self, state: &mut State<Self::Memory>, analyzed: &AnalyzedDocument, sentence: usize) {
        state.chosen.push(sentence);
        state.words += analyzed.document.sentences[sentence].words as usize;
        self.remember(&mut state.memory, sentence);
    }

    /// The scores of sentences at the first step.
    fn first_scores(&self, sentences: &[usize]) -> Vec<f32> {
        self.score(&self.empty(), sentences).sentences
    }
}

/// Takes the best candidate until End is best or the rules leave none. The earliest sentence wins a tie.
pub fn decode(scorer: &impl Scorer, analyzed: &AnalyzedDocument, rules: &mut Rules) -> Vec<Step> {
    let mut state = scorer.empty();
    let mut steps = Vec::new();
    while rules.wants_more() {
        let mut candidates = scorer.candidates(&mut state, &|sentence| rules.is_open(sentence));
        if candidates.is_empty() && rules.relax() {
            continue;
        }
        let offered = candidates.len();
        (0..offered).for_each(|at| candidates.extend(rules.chain(candidates[at]).skip(1)));
        let logits = scorer.score(&state, &candidates);
        let ranked = rank(rules, &candidates, &logits.sentences, offered);
        let end = match ranked.first() {
            Some(&best) if rules.may_end() => scorer.end(&state, logits.end, best),
            Some(_) => f32::NEG_INFINITY,
            None if rules.may_end() => 0.0,
            None => break,
        };
        let step = choose(&ranked, end);
        let chosen = step.chosen;
        steps.push(step);
        let Some(sentence) = chosen else { break };
        scorer.advance(&mut state, analyzed, sentence);
        rules.take(sentence);
    }
    steps
}

/// The sentences that [`decode`] took, in the order taken.
pub fn chosen(steps: &[Step]) -> Vec<usize> {
    steps.iter().filter_map(|step| step.chosen).collect()
}

/// The first `offered` candidates, best first. One that leans on others, which follow those in `candidates`, lends the
/// chain's mean score to the chain's first sentence, and waits its turn.
fn rank(rules: &Rules, candidates: &[usize], logits: &[f32], offered: usize) -> Vec<(usize, f32)> {
    let mut links = logits[offered..].iter();
    let mut ranked: Vec<(usize, f32)> = Vec::with_capacity(offered);
    for (&sentence, &logit) in candidates[..offered].iter().zip(logits) {
        let (depth, anchor) = rules.chain(sentence).enumerate().last().unwrap_or((0, sentence));
        let mean = (logit + links.by_ref().take(depth).sum::<f32>()) / (depth + 1) as f32;
        match ranked.iter_mut().find(|entry| entry.0 == anchor) {
            Some(entry) => entry.1 = entry.1.max(mean),
            None => ranked.push((anchor, mean)),
        }
    }
    ranked.into_iter().collect::<Ranking>().into_sorted()
}

fn choose(ranked: &[(usize, f32)], end: f32) -> Step {
    let best = ranked.first().filter(|best| best.1 >= end);
    let top = best.map_or(end, |best| best.1);
    let weight = |logit: f32| libm::expf(logit - top);
    let total = weight(end) + ranked.iter().map(|candidate| weight(candidate.1)).sum::<f32>();
    let listed = ranked.iter().take(LISTED_CANDIDATES);
    Step {
        chosen: best.map(|best| best.0),
        end: weight(end) / total,
        reasons: Vec::new(),
        candidates: listed.map(|&(index, logit)| Candidate { index, probability: weight(logit) / total }).collect(),
    }
}

/// The places of the bits that are set, lowest first.
fn bits(mut set: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let place = (set != 0).then_some(set.trailing_zeros() as usize);
        set &= set.wrapping_sub(1);
        place
    })
}
