//! Leans any scorer toward what the caller asked for: a query, or another length.

use super::{Logits, Scorer, State};
use crate::model::analyzed::AnalyzedDocument;
use crate::nn::ranking::Ranking;

/// Under a query the scorer's own scores are squeezed to within this of zero.
const SCORE_BOUND: f32 = 4.0;
/// What the most relevant sentence gains: enough to put it ahead of any sentence that is beside the point.
const QUERY_WEIGHT: f32 = 2.5 * SCORE_BOUND;
/// How many relevant sentences join the scorer's own candidates at each step.
const RELEVANT_CANDIDATES: usize = 8;

pub struct QueryLengthScorer<'a, S> {
    inner: &'a S,
    analyzed: &'a AnalyzedDocument,
    /// For each sentence, from 0 to 1; empty without a query.
    relevance: &'a [f32],
    /// The length in words near which to end; `None` leaves that to the scorer.
    aim: Option<f32>,
}

impl<'a, S: Scorer> QueryLengthScorer<'a, S> {
    pub fn new(inner: &'a S, analyzed: &'a AnalyzedDocument, relevance: &'a [f32], aim: Option<f32>) -> Self {
        Self { inner, analyzed, relevance, aim }
    }

    /// The relevant sentences, by their score at the first step.
    #[inline(never)]
    fn relevant(&self) -> Ranking {
        let relevant: Vec<_> = (0..self.relevance.len()).filter(|&at| self.relevance[at] > 0.0).collect();
        let scores = if relevant.is_empty() { Vec::new() } else { self.first_scores(&relevant) };
        relevant.into_iter().zip(scores).collect()
    }
}

impl<S: Scorer> Scorer for QueryLengthScorer<'_, S> {
    type Memory = (State<S::Memory>, Option<Ranking>);

    fn start(&self) -> Self::Memory {
        (self.inner.empty(), None)
    }

    fn remember(&self, (inner, _): &mut Self::Memory, sentence: usize) {
        self.inner.advance(inner, self.analyzed, sentence);
    }

    fn candidates(&self, state: &mut State<Self::Memory>, open: &dyn Fn(usize) -> bool) -> Vec<usize> {
        let (inner, relevant) = &mut state.memory;
        let mut candidates = self.inner.candidates(inner, open);
        let relevant = relevant.get_or_insert_with(|| self.relevant());
        for sentence in relevant.best(RELEVANT_CANDIDATES, &mut |sentence, score| open(sentence).then_some(score)) {
            if !candidates.contains(&sentence) {
                candidates.push(sentence);
            }
        }
        candidates
    }

    fn score(&self, state: &State<Self::Memory>, sentences: &[usize]) -> Logits {
        let mut logits = self.inner.score(&state.memory.0, sentences);
        for (logit, &sentence) in logits.sentences.iter_mut().zip(sentences) {
            if let Some(relevance) = self.relevance.get(sentence) {
                *logit = *logit / (1.0 + logit.abs() / SCORE_BOUND) + QUERY_WEIGHT * relevance;
            }
        }
        logits
    }

    fn end(&self, state: &State<Self::Memory>, end: f32, (sentence, logit): (usize, f32)) -> f32 {
        let words = self.analyzed.document.sentences[sentence].words;
        self.aim.map_or(end, |aim| logit + super::length::end_margin(state.words, words, aim))
    }
}
