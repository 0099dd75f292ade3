//! Leans any scorer toward what several documents agree on.

use super::consensus::Consensus;
use crate::Reason;
use crate::model::analyzed::AnalyzedDocument;
use crate::nn::ranking::Ranking;
use crate::select::{Logits, Scorer, State};

/// How many sentences with the most agreement join the scorer's own candidates at each step.
const CANDIDATES: usize = 12;
/// By this many sentences all that is shared has been said, and the scorer's own candidates are enough.
const CAREFUL_STEPS: usize = 60;
/// How much the scorer's own score counts beside consensus. Among opinions, what one writer stresses matters little.
const OWN_WEIGHT_IN_REPORTS: f32 = 0.8;
const OWN_WEIGHT_IN_OPINIONS: f32 = 0.2;
/// A summary is in document order, and should not open with the other side. This sends it to a later writer on that side.
const OPENING_DISSENT_COST: f32 = 3.0;
/// Opinions that began with this much agreement end when a sentence has under this share of what the first had.
const REAL_AGREEMENT: f32 = 0.2;
const LEAST_SHARE_OF_AGREEMENT: f32 = 0.15;

/// Without a consensus, this is the inner scorer.
pub struct ConsensusScorer<'a, S> {
    pub inner: &'a S,
    pub analyzed: &'a AnalyzedDocument,
    pub consensus: Option<&'a Consensus<'a>>,
}

#[derive(Clone)]
pub struct Memory<Inner> {
    inner: State<Inner>,
    /// What is left of each unit's worth.
    left: Vec<f32>,
    ranking: Option<Ranking>,
}

impl<S: Scorer> Scorer for ConsensusScorer<'_, S> {
    type Memory = Memory<S::Memory>;

    fn start(&self) -> Self::Memory {
        let left = self.consensus.map_or_else(Vec::new, |consensus| consensus.worth.clone());
        Memory { inner: self.inner.empty(), left, ranking: None }
    }

    fn remember(&self, memory: &mut Self::Memory, sentence: usize) {
        self.inner.advance(&mut memory.inner, self.analyzed, sentence);
        self.consensus.inspect(|consensus| consensus.use_up(&mut memory.left, sentence));
    }

    fn candidates(&self, state: &mut State<Self::Memory>, open: &dyn Fn(usize) -> bool) -> Vec<usize> {
        let Memory { inner, left, ranking } = &mut state.memory;
        let mut candidates = self.inner.candidates(inner, open);
        if let Some(consensus) = self.consensus.filter(|_| state.chosen.len() < CAREFUL_STEPS) {
            let gain = |sentence| consensus.gain(left, sentence);
            add_best(&mut candidates, ranking, self.analyzed.topics.len(), &gain, open);
        }
        candidates
    }

    fn score(&self, state: &State<Self::Memory>, sentences: &[usize]) -> Logits {
        let mut logits = self.inner.score(&state.memory.inner, sentences);
        if let Some(consensus) = self.consensus {
            for (logit, &sentence) in logits.sentences.iter_mut().zip(sentences) {
                *logit = own_weight(consensus) * *logit + bonus(consensus, &state.memory.left, &state.chosen, sentence);
            }
        }
        logits
    }

    fn reasons(&self, state: &State<Self::Memory>, winner: usize, loser: usize) -> Vec<Reason> {
        let mut reasons = self.inner.reasons(&state.memory.inner, winner, loser);
        if let Some(consensus) = self.consensus {
            let [winner, loser] = [winner, loser].map(|at| bonus(consensus, &state.memory.left, &state.chosen, at));
            reasons.iter_mut().for_each(|reason| reason.weight *= own_weight(consensus));
            reasons.push(Reason { name: "consensus", weight: winner - loser });
        }
        reasons
    }

    /// The length is set by a layer above. This only ends a summary of opinions before it goes on to one writer's own.
    fn end(&self, state: &State<Self::Memory>, end: f32, (sentence, logit): (usize, f32)) -> f32 {
        let (Some(consensus), Some(&first)) = (self.consensus.filter(|it| it.is_opinion), state.chosen.first()) else {
            return end;
        };
        let at_first = consensus.agreement(&consensus.worth, first);
        let now = consensus.agreement(&state.memory.left, sentence);
        if at_first > REAL_AGREEMENT && now < LEAST_SHARE_OF_AGREEMENT * at_first { end.max(logit + 1.0) } else { end }
    }
}

fn own_weight(consensus: &Consensus) -> f32 {
    if consensus.is_opinion { OWN_WEIGHT_IN_OPINIONS } else { OWN_WEIGHT_IN_REPORTS }
}

/// What consensus adds to a sentence's score.
#[inline(never)]
fn bonus(consensus: &Consensus, left: &[f32], chosen: &[usize], sentence: usize) -> f32 {
    let dissents = chosen.first().is_some_and(|&first| consensus.is_negative[first] != consensus.is_negative[sentence]);
    let would_open = consensus.is_opinion && dissents && chosen.iter().all(|&other| sentence < other);
    consensus.gain(left, sentence) - if would_open { OPENING_DISSENT_COST } else { 0.0 }
}

/// Adds the open sentences with the best gains to `candidates`.
#[inline(never)]
fn add_best(
    candidates: &mut Vec<usize>,
    ranking: &mut Option<Ranking>,
    sentences: usize,
    gain: &dyn Fn(usize) -> f32,
    open: &dyn Fn(usize) -> bool,
) {
    let ranking = ranking.get_or_insert_with(|| (0..sentences).map(|sentence| (sentence, gain(sentence))).collect());
    // The rules cost more than the gains do, so only the best are put to them.
    let mut best = Vec::new();
    while best.len() < CANDIDATES {
        ranking.best(1, &mut |sentence, _| Some(gain(sentence)));
        let Some(sentence) = ranking.pop() else { break };
        best.extend(open(sentence).then_some(sentence));
    }
    for sentence in best {
        ranking.push(sentence, gain(sentence));
        if !candidates.contains(&sentence) {
            candidates.push(sentence);
        }
    }
}
