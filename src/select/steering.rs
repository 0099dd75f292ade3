//! Leans any scorer toward what the caller asked for: a query, or another length.

use super::query::is_lifted_antecedent;
use super::reasons::add_weight;
use super::{Logits, Scorer, State};
use crate::model::analyzed::AnalyzedDocument;
use crate::nn::ranking::Ranking;
use crate::{Length, Options, Reason};

/// Under a query the scorer's own scores are squeezed to within this of zero, so that they decide only between
/// sentences that are about as relevant.
const SCORE_BOUND: f32 = 2.0;
/// What the most relevant sentence gains over one that is beside the point.
const QUERY_WEIGHT: f32 = 16.0;
/// How many relevant sentences join the scorer's own candidates at each step, and how relevant they must be.
const RELEVANT_CANDIDATES: usize = 8;
const LEAST_CANDIDATE_RELEVANCE: f32 = 0.15;
/// An answer may take this many words, however short the plain summary is.
const WORDS_OF_AN_ANSWER: f32 = 70.0;

/// The length that a summary may always reach, for the sake of answering a query.
pub fn room_for_answers(relevance: &[f32]) -> f32 {
    if relevance.is_empty() { 0.0 } else { WORDS_OF_AN_ANSWER }
}

fn relevance_logit(relevance: f32) -> f32 {
    QUERY_WEIGHT * (relevance - 0.5)
}

pub struct QueryLengthScorer<'a, S> {
    inner: &'a S,
    analyzed: &'a AnalyzedDocument,
    /// For each sentence, from 0 to 1; empty without a query.
    relevance: &'a [f32],
    /// The length in words near which to end; `None` leaves that to the scorer.
    aim: Option<f32>,
    early_end: EarlyEnd,
}

/// When a summary ends short of its aim.
#[derive(Clone, Copy)]
enum EarlyEnd {
    Never,
    /// When no sentence scores this much.
    Below(f32),
    /// When the inner scorer has nothing more to say.
    ByScorer,
}

impl<'a, S: Scorer> QueryLengthScorer<'a, S> {
    pub fn new(inner: &'a S, analyzed: &'a AnalyzedDocument, relevance: &'a [f32], aim: Option<f32>) -> Self {
        Self { inner, analyzed, relevance, aim, early_end: EarlyEnd::Never }
    }

    /// Ends short of the aim when the relevant or agreed sentences run out, unless the caller asked for a size.
    pub fn ending_off_topic(self, options: &Options) -> Self {
        let least_relevance = match options.length {
            _ if options.ratio.is_some() => return self,
            Length::Long if self.relevance.is_empty() => return self,
            _ if self.relevance.is_empty() => return Self { early_end: EarlyEnd::ByScorer, ..self },
            Length::Short => 0.75,
            Length::Normal => 0.6,
            Length::Long => 0.4,
        };
        Self { early_end: EarlyEnd::Below(relevance_logit(least_relevance)), ..self }
    }

    /// The relevant sentences, by their score at the first step.
    #[inline(never)]
    fn relevant(&self) -> Ranking {
        let relevant: Vec<_> =
            (0..self.relevance.len()).filter(|&at| self.relevance[at] > LEAST_CANDIDATE_RELEVANCE).collect();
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
                *logit = *logit / (1.0 + logit.abs() / SCORE_BOUND) + relevance_logit(*relevance);
            }
        }
        logits
    }

    fn reasons(&self, state: &State<Self::Memory>, winner: usize, loser: usize) -> Vec<Reason> {
        let mut reasons = self.inner.reasons(&state.memory.0, winner, loser);
        if !self.relevance.is_empty() {
            let scores = self.score(state, &[winner, loser]).sentences;
            let weight = relevance_logit(self.relevance[winner]) - relevance_logit(self.relevance[loser]);
            // The inner scorer's reasons are squeezed as its scores are.
            let inner_lead: f32 = reasons.iter().map(|reason| reason.weight).sum();
            let squeeze = (scores[0] - scores[1] - weight).abs() / inner_lead.abs().max(1e-3);
            reasons.iter_mut().for_each(|reason| reason.weight *= squeeze.min(1.0));
            let is_lifted = is_lifted_antecedent(&self.analyzed.document, self.relevance, winner);
            add_weight(&mut reasons, if is_lifted { "needed" } else { "query" }, weight);
        }
        reasons
    }

    fn is_off_topic(&self, logit: f32) -> bool {
        matches!(self.early_end, EarlyEnd::Below(least) if logit < least)
    }

    fn end(&self, state: &State<Self::Memory>, end: f32, (sentence, logit): (usize, f32)) -> f32 {
        let words = self.analyzed.document.sentences[sentence].words;
        let end = self.aim.map_or(end, |aim| logit + super::length::end_margin(state.words, words, aim));
        match self.early_end {
            EarlyEnd::Never => end,
            EarlyEnd::Below(least) => end.max(least),
            EarlyEnd::ByScorer => self.inner.end(&state.memory.0, end, (sentence, logit)),
        }
    }
}
