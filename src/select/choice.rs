//! The chooser's inputs: a row for each candidate, and one for End.

use super::State;
use super::gain::GainModel;
use super::length::end_gain;
use crate::model::analyzed::AnalyzedDocument;
use crate::model::chooser::Chooser;
use crate::model::hmm::{Hmm, MAX_TOPICS};
use crate::model::prediction::{Coverage, Prediction};
use crate::nn::matrix::{Fixed, Matrix, ONE, to_fixed};
use crate::nn::scale::{flag, log, push_fixed};

/// The topics that have an input of their own.
const TOPIC_INPUTS: usize = 16;
const CANDIDATE_FEATURES: usize = 24;

/// What the chooser knows of the document.
pub struct ChoiceFeatures<'a> {
    pub analyzed: &'a AnalyzedDocument,
    pub prediction: &'a Prediction,
    pub gains: GainModel,
    hmm: &'a Hmm,
    topic_shares: [f32; MAX_TOPICS],
}

/// What the chooser knows of the summary so far.
#[derive(Clone)]
pub struct SummaryState {
    pub coverage: Coverage,
    is_chosen: Vec<bool>,
    topic_counts: [u32; MAX_TOPICS],
    furthest: f32,
}

impl<'a> ChoiceFeatures<'a> {
    pub fn new(analyzed: &'a AnalyzedDocument, prediction: &'a Prediction, hmm: &'a Hmm, gains: GainModel) -> Self {
        let (mut topic_shares, mut total) = ([0.0; MAX_TOPICS], 1.0);
        for (&topic, stats) in analyzed.topics.iter().zip(&prediction.sentences) {
            topic_shares[usize::from(topic)] += stats.tokens;
            total += stats.tokens;
        }
        Self { analyzed, prediction, gains, hmm, topic_shares: topic_shares.map(|tokens| tokens / total) }
    }

    pub fn start(&self) -> SummaryState {
        let is_chosen = vec![false; self.analyzed.topics.len()];
        SummaryState { coverage: self.prediction.uncovered(), is_chosen, topic_counts: [0; MAX_TOPICS], furthest: 0.0 }
    }

    pub fn remember(&self, so_far: &mut SummaryState, sentence: usize) {
        self.prediction.cover(&mut so_far.coverage, sentence);
        so_far.is_chosen[sentence] = true;
        so_far.topic_counts[usize::from(self.analyzed.topics[sentence])] += 1;
        so_far.furthest = so_far.furthest.max(self.prediction.sentences[sentence].position);
    }

    /// A row for each of `sentences`, and a last one for End.
    pub fn rows<M>(&self, state: &State<M>, so_far: &SummaryState, sentences: &[usize]) -> Matrix<Fixed> {
        let mut summary = Vec::new();
        push_fixed(&mut summary, &self.summary_features(state.chosen.len(), &so_far.coverage));
        let mut data = Vec::with_capacity((sentences.len() + 1) * Chooser::FEATURES);
        for &sentence in sentences {
            push_fixed(&mut data, &self.candidate_features(state.chosen.last().copied(), so_far, sentence));
            let mut topic = [0; TOPIC_INPUTS];
            topic[usize::from(self.analyzed.topics[sentence]) % TOPIC_INPUTS] = ONE;
            data.extend_from_slice(&topic);
            data.extend_from_slice(&summary);
        }
        data.push(to_fixed(end_gain(self.prediction, &so_far.coverage)));
        data.resize(data.len() - 1 + CANDIDATE_FEATURES + TOPIC_INPUTS, 0);
        data.extend_from_slice(&summary);
        Matrix { data, columns: Chooser::FEATURES }
    }

    fn summary_features(&self, count: usize, coverage: &Coverage) -> [f32; 16] {
        let (gains, length, f1) = (&self.gains, self.prediction.length, self.prediction.f1(coverage));
        [
            flag(count == 0),
            flag(count == 1),
            log(count).min(6.0) / 2.0,
            (coverage.tokens / length).min(3.0),
            (coverage.tokens / (gains.tokens + 1.0)).min(3.0),
            (gains.tokens / length).min(4.0) - 1.0,
            log(length as usize) - 6.5,
            log(self.prediction.ngram_matches.len()) - 10.0,
            f1[0] * 4.0,
            f1[1] * 6.0,
            gains.f1[0] * 10.0 - 4.0,
            gains.f1[1] * 10.0 - 2.0,
            (coverage.matches[0] / length).min(2.0) * 2.0,
            (coverage.matches[1] / length).min(2.0) * 4.0,
            flag(gains.exact_count.is_some()),
            gains.exact_count.map_or(0.0, |wanted| 1.0 / wanted.saturating_sub(count).max(1) as f32),
        ]
    }

    fn candidate_features(&self, last: Option<usize>, so_far: &SummaryState, at: usize) -> [f32; CANDIDATE_FEATURES] {
        let (stats, sentence) = (&self.prediction.sentences[at], &self.analyzed.document.sentences[at]);
        let (matches, first) = (self.prediction.matches(&so_far.coverage, at), self.gains.first_matches[at]);
        let (tokens, topic) = (stats.tokens.max(1.0), self.analyzed.topics[at]);
        let is_chosen = |at: usize| so_far.is_chosen.get(at) == Some(&true);
        let step = last.map_or(0.0, |last| stats.position - self.prediction.sentences[last].position);
        [
            self.gains.gain(self.prediction, at, matches),
            // It is a sentence, not End.
            1.0,
            // Importance.
            (matches[0] / 5.0).min(6.0),
            (matches[1] / 3.0).min(6.0),
            matches[0] / tokens * 6.0,
            matches[1] / tokens * 10.0,
            stats.rank,
            // Redundancy.
            (first[0] - matches[0]) / tokens * 8.0,
            (first[1] - matches[1]) / tokens * 16.0,
            matches[0] / (first[0] + 0.1) * 2.0,
            // Length.
            log(tokens as usize) - 4.5,
            (tokens / self.prediction.length).min(3.0) * 2.0,
            // Position.
            stats.position * 3.0 - 1.0,
            log(stats.place as usize) / 2.0 - 1.5,
            flag(stats.place == 0),
            step * 2.0,
            flag(stats.position < so_far.furthest),
            flag(is_chosen(at.wrapping_sub(1))),
            flag(is_chosen(at + 1)),
            flag(sentence.antecedent_distance > 0),
            // Topics.
            self.topic_shares[usize::from(topic)] * 2.0,
            log(so_far.topic_counts[usize::from(topic)] as usize).min(4.0),
            self.hmm.log_transition(last.map(|last| self.analyzed.topics[last]), topic) / 3.0 + 1.0,
            self.hmm.importance[usize::from(topic)] * 3.0,
        ]
    }
}
