//! The chooser's inputs: a row for each candidate, and one for End.

use super::forecast::{Coverage, Forecast};
use super::gain::{Plan, end_gain};
use super::scale::{flag, log, push_fixed};
use super::{Source, State};
use crate::model::chooser::Chooser;
use crate::model::hmm::{Hmm, MAX_TOPICS};
use crate::model::matrix::{Fixed, Matrix, ONE, to_fixed};

/// The topics that have an input of their own.
const TOPIC_INPUTS: usize = 16;
const CANDIDATE_FEATURES: usize = 24;

/// What the chooser knows of the document.
pub struct Setting<'a> {
    pub source: &'a Source,
    pub forecast: &'a Forecast,
    pub plan: Plan,
    hmm: &'a Hmm,
    topic_shares: [f32; MAX_TOPICS],
}

/// What the chooser knows of the summary so far.
#[derive(Clone)]
pub struct Progress {
    pub coverage: Coverage,
    is_chosen: Vec<bool>,
    topic_counts: [u32; MAX_TOPICS],
    furthest: f32,
}

impl<'a> Setting<'a> {
    pub fn new(source: &'a Source, forecast: &'a Forecast, hmm: &'a Hmm, plan: Plan) -> Self {
        let (mut topic_shares, mut total) = ([0.0; MAX_TOPICS], 1.0);
        for (&topic, outlook) in source.topics.iter().zip(&forecast.sentences) {
            topic_shares[usize::from(topic)] += outlook.tokens;
            total += outlook.tokens;
        }
        Self { source, forecast, plan, hmm, topic_shares: topic_shares.map(|tokens| tokens / total) }
    }

    pub fn start(&self) -> Progress {
        let is_chosen = vec![false; self.source.topics.len()];
        Progress { coverage: self.forecast.uncovered(), is_chosen, topic_counts: [0; MAX_TOPICS], furthest: 0.0 }
    }

    pub fn remember(&self, progress: &mut Progress, sentence: usize) {
        self.forecast.cover(&mut progress.coverage, sentence);
        progress.is_chosen[sentence] = true;
        progress.topic_counts[usize::from(self.source.topics[sentence])] += 1;
        progress.furthest = progress.furthest.max(self.forecast.sentences[sentence].position);
    }

    /// A row for each of `sentences`, and a last one for End.
    pub fn rows<M>(&self, state: &State<M>, progress: &Progress, sentences: &[usize]) -> Matrix<Fixed> {
        let mut summary = Vec::new();
        push_fixed(&mut summary, &self.summary_features(state.chosen.len(), &progress.coverage));
        let mut data = Vec::with_capacity((sentences.len() + 1) * Chooser::FEATURES);
        for &sentence in sentences {
            push_fixed(&mut data, &self.candidate_features(state.chosen.last().copied(), progress, sentence));
            let mut topic = [0; TOPIC_INPUTS];
            topic[usize::from(self.source.topics[sentence]) % TOPIC_INPUTS] = ONE;
            data.extend_from_slice(&topic);
            data.extend_from_slice(&summary);
        }
        data.push(to_fixed(end_gain(self.forecast, &progress.coverage)));
        data.resize(data.len() - 1 + CANDIDATE_FEATURES + TOPIC_INPUTS, 0);
        data.extend_from_slice(&summary);
        Matrix { data, columns: Chooser::FEATURES }
    }

    fn summary_features(&self, count: usize, coverage: &Coverage) -> [f32; 16] {
        let (plan, length, f1) = (&self.plan, self.forecast.length, self.forecast.f1(coverage));
        [
            flag(count == 0),
            flag(count == 1),
            log(count).min(6.0) / 2.0,
            (coverage.tokens / length).min(3.0),
            (coverage.tokens / (plan.tokens + 1.0)).min(3.0),
            (plan.tokens / length).min(4.0) - 1.0,
            log(length as usize) - 6.5,
            log(self.forecast.claims.len()) - 10.0,
            f1[0] * 4.0,
            f1[1] * 6.0,
            plan.f1[0] * 10.0 - 4.0,
            plan.f1[1] * 10.0 - 2.0,
            (coverage.matches[0] / length).min(2.0) * 2.0,
            (coverage.matches[1] / length).min(2.0) * 4.0,
            flag(plan.exact_count.is_some()),
            plan.exact_count.map_or(0.0, |wanted| 1.0 / wanted.saturating_sub(count).max(1) as f32),
        ]
    }

    fn candidate_features(&self, last: Option<usize>, progress: &Progress, at: usize) -> [f32; CANDIDATE_FEATURES] {
        let (outlook, sentence) = (&self.forecast.sentences[at], &self.source.document.sentences[at]);
        let (matches, first) = (self.forecast.matches(&progress.coverage, at), self.plan.first_matches[at]);
        let (tokens, topic) = (outlook.tokens.max(1.0), self.source.topics[at]);
        let is_chosen = |at: usize| progress.is_chosen.get(at) == Some(&true);
        let step = last.map_or(0.0, |last| outlook.position - self.forecast.sentences[last].position);
        [
            self.plan.gain(self.forecast, at, matches),
            // It is a sentence, not End.
            1.0,
            // Importance.
            (matches[0] / 5.0).min(6.0),
            (matches[1] / 3.0).min(6.0),
            matches[0] / tokens * 6.0,
            matches[1] / tokens * 10.0,
            outlook.rank,
            // Redundancy.
            (first[0] - matches[0]) / tokens * 8.0,
            (first[1] - matches[1]) / tokens * 16.0,
            matches[0] / (first[0] + 0.1) * 2.0,
            // Length.
            log(tokens as usize) - 4.5,
            (tokens / self.forecast.length).min(3.0) * 2.0,
            // Position.
            outlook.position * 3.0 - 1.0,
            log(outlook.place as usize) / 2.0 - 1.5,
            flag(outlook.place == 0),
            step * 2.0,
            flag(outlook.position < progress.furthest),
            flag(is_chosen(at.wrapping_sub(1))),
            flag(is_chosen(at + 1)),
            flag(sentence.leans_back > 0),
            // Topics.
            self.topic_shares[usize::from(topic)] * 2.0,
            log(progress.topic_counts[usize::from(topic)] as usize).min(4.0),
            self.hmm.log_transition(last.map(|last| self.source.topics[last]), topic) / 3.0 + 1.0,
            self.hmm.importance[usize::from(topic)] * 3.0,
        ]
    }
}
