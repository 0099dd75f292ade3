//! Summarizes a training document as users would have it done, and gives each candidate, and End, its true reward.

use fastrand::Rng;

use super::sample::HumanSummary;
use crate::Options;
use crate::data::labels::{Assessment, Labels};
use crate::model::analyzed::AnalyzedDocument;
use crate::model::chooser::Chooser;
use crate::model::hmm::Hmm;
use crate::model::importance::{Focus, Importance, predict};
use crate::model::prediction::Prediction;
use crate::nn::matrix::Fixed;
use crate::select::choice::{ChoiceFeatures, EVERYDAY_OVERLAP_WEIGHT};
use crate::select::default_scorer::{DefaultScorer, Memory};
use crate::select::gain::worth;
use crate::select::length::{USUAL_OVERRUN, end_gain, end_weight};
use crate::select::{Rules, Scorer, State, decode};
use crate::text::Document;

// What a reader gets from a summary, on the scale of the gain in word overlap.
const POINT_REWARD: f32 = 14.0;
const OUTCOME_REWARD: f32 = 10.0;
/// For each thing told, and for each sentence that tells one.
const THING_REWARD: f32 = 0.5;
const USEFUL_REWARD: f32 = 2.5;
const JUNK_COST: f32 = 7.0;
const STRAY_COST: f32 = 8.0;
const DANGLING_COST: f32 = 0.2;
const SENTENCE_COST: f32 = 1.6;
/// The share of the reward for the point and the outcome that End loses while either is untold.
const UNFINISHED_SHARE: f32 = 0.1;
/// A document with a summary has no labels. Its sentences pay this share of the costs that the judge expects.
const EXPECTED_COST_SHARE: f32 = 0.05;
/// The share of each error in word overlap that is taught. The errors are mostly chance, and learning them in full makes
/// summaries worse.
const TAUGHT_SHARE: f32 = 0.1;
/// A long summary's later steps are much alike, and would outnumber all the rest.
const STEPS_PER_DOCUMENT: f32 = 5.0;

#[derive(Clone)]
pub struct Row {
    pub features: [Fixed; Chooser::FEATURES],
    pub reward: f32,
}

pub enum Truth<'a> {
    Summary(&'a HumanSummary),
    Labels(&'a Labels),
}

pub struct Episode<'a> {
    analyzed: AnalyzedDocument,
    prediction: Prediction,
    hmm: &'a Hmm,
    truth: Truth<'a>,
}

impl<'a> Episode<'a> {
    pub fn new(document: Document, hmm: &'a Hmm, importance: &Importance, truth: Truth<'a>) -> Self {
        let analyzed = AnalyzedDocument::new(document, hmm);
        Self { prediction: predict(&analyzed, importance, &Focus::default()), analyzed, hmm, truth }
    }

    pub fn roll_out(&self, chooser: &Chooser, rng: &mut Rng) -> Vec<Row> {
        let options = Options { sentences: (rng.f32() < 0.35).then(|| rng.usize(1..=7)), ..Options::default() };
        let mut rules = Rules::new(&self.analyzed, &options);
        let scorer = DefaultScorer::new(&self.analyzed, &self.prediction, self.hmm, chooser, &rules);
        let steps = decode(&scorer, &self.analyzed, &mut rules.clone());
        let (mut state, mut rows) = (scorer.empty(), Vec::new());
        for step in &steps {
            if rng.f32() * (steps.len() as f32) < STEPS_PER_DOCUMENT {
                let mut candidates = scorer.candidates(&mut state, &|sentence| rules.is_open(sentence));
                candidates.extend(step.chosen.filter(|chosen| !candidates.contains(chosen)));
                candidates.retain(|&sentence| !self.prediction.ngram_matches(sentence).is_empty());
                let features = scorer.features.rows(&state, &state.memory.so_far, &candidates);
                let rewards = match self.truth {
                    Truth::Summary(summary) => self.overlap_rewards(summary, &scorer.features, &state, &candidates),
                    Truth::Labels(labels) => self.reader_rewards(labels, &scorer.features, &state, &candidates),
                };
                rows.extend(
                    features.data.as_chunks().0.iter().zip(rewards).map(|(&features, reward)| Row { features, reward }),
                );
            }
            if let Some(sentence) = step.chosen {
                scorer.advance(&mut state, &self.analyzed, sentence);
                rules.take(sentence);
            }
        }
        rows
    }

    /// A sentence's expected gain in word overlap, less the penalty for its role.
    fn gain(&self, features: &ChoiceFeatures, state: &State<Memory>, sentence: usize) -> f32 {
        let matches = self.prediction.matches(&state.memory.so_far.coverage, sentence);
        features.gains.gain(&self.prediction, sentence, matches) - features.role_penalty(sentence)
    }

    /// For each candidate and then End, by the person's summary.
    fn overlap_rewards(
        &self,
        summary: &HumanSummary,
        features: &ChoiceFeatures,
        state: &State<Memory>,
        candidates: &[usize],
    ) -> Vec<f32> {
        let (prediction, so_far) = (&self.prediction, &state.memory.so_far);
        let mut unmatched: Vec<u16> = prediction.keys.iter().map(|&key| summary.count(key)).collect();
        state.chosen.iter().for_each(|&sentence| _ = true_matches(prediction, &mut unmatched, sentence));
        let error = |&sentence: &usize| {
            worth(true_matches(prediction, &mut unmatched.clone(), sentence))
                - worth(prediction.matches(&so_far.coverage, sentence))
        };
        let errors: Vec<f32> = candidates.iter().map(error).collect();
        // The importance network has seen these documents, and does better on them than it will on users'. Learning
        // that would lengthen every summary, so only how candidates differ is taught.
        let shared = errors.iter().sum::<f32>() / errors.len().max(1) as f32;
        let reward = |(&sentence, error): (&usize, f32)| {
            let (judgment, row) = (prediction.sentences[sentence].judgment, features.row(state, so_far, sentence));
            let cost = JUNK_COST * judgment.junk + STRAY_COST * judgment.stray * f32::from(row.reader.dangles > 0.0);
            self.gain(features, state, sentence) + TAUGHT_SHARE * (error - shared) - EXPECTED_COST_SHARE * cost
        };
        let end = |aim| end_gain(so_far.coverage.tokens, aim);
        let (expected, actual) = (end(features.gains.aim), end(USUAL_OVERRUN * summary.tokens.max(1) as f32));
        candidates.iter().zip(errors).map(reward).chain([expected + TAUGHT_SHARE * (actual - expected)]).collect()
    }

    /// For each candidate and then End, by the labels.
    fn reader_rewards(
        &self,
        labels: &Labels,
        features: &ChoiceFeatures,
        state: &State<Memory>,
        candidates: &[usize],
    ) -> Vec<f32> {
        let sentences = &self.analyzed.document.sentences;
        let assess =
            |chosen: &[usize]| labels.assess(&Vec::from_iter(chosen.iter().map(|&at| sentences[at].source.clone())));
        let reward = |&sentence: &usize| {
            // The rules would bring its antecedent first, and that is rewarded as a candidate of its own.
            let antecedent = sentence.checked_sub(sentences[sentence].antecedent_distance.into());
            let mut chosen = state.chosen.clone();
            chosen.extend(antecedent.filter(|&at| at < sentence && !state.chosen.contains(&at)));
            let before = value(&assess(&chosen));
            chosen.push(sentence);
            value(&assess(&chosen)) - before + EVERYDAY_OVERLAP_WEIGHT * self.gain(features, state, sentence)
        };
        let so_far = assess(&state.chosen);
        let untold = POINT_REWARD * f32::from(so_far.point == Some(false))
            + OUTCOME_REWARD * f32::from(so_far.outcome == Some(false));
        let end = end_weight(&self.prediction, EVERYDAY_OVERLAP_WEIGHT)
            * end_gain(state.memory.so_far.coverage.tokens, features.gains.aim);
        candidates.iter().map(reward).chain([end - UNFINISHED_SHARE * untold]).collect()
    }
}

/// What a summary is worth to a reader.
fn value(summary: &Assessment) -> f32 {
    POINT_REWARD * f32::from(summary.point == Some(true))
        + OUTCOME_REWARD * f32::from(summary.outcome == Some(true))
        + THING_REWARD * summary.told as f32
        + USEFUL_REWARD * summary.useful as f32
        - JUNK_COST * summary.junk as f32
        - STRAY_COST * summary.stray as f32
        - DANGLING_COST * summary.dangling as f32
        - SENTENCE_COST * summary.sentences as f32
}

/// The matches that a sentence adds, which it takes from those still `unmatched`.
fn true_matches(prediction: &Prediction, unmatched: &mut [u16], sentence: usize) -> [f32; 2] {
    let mut matches = [0.0; 2];
    for (order, unit) in prediction.ngram_matches(sentence).iter().flat_map(|token| token.units.into_iter().enumerate())
    {
        if let Some(left) = unmatched[unit as usize].checked_sub(1) {
            unmatched[unit as usize] = left;
            matches[order] += 1.0;
        }
    }
    matches
}
