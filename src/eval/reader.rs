//! Whether a reader would accept a model's summaries, by the labels of the documents' sentences.

use rayon::prelude::*;
use serde::Serialize;

use super::Settings;
use super::statistics::mean;
use crate::Model;
use crate::data::Example;
use crate::data::labels::Assessment;
use crate::text::count_words;

/// Percentages of the summaries, unless said.
#[derive(Debug, Clone, Serialize)]
pub struct ReaderScores {
    /// How many documents have labels.
    pub documents: usize,
    /// They have the point, no junk and no stray sentence.
    pub showable: f64,
    /// They have the point, where the document has one.
    pub point: Option<f64>,
    /// They have an outcome, where the document has one.
    pub outcome: Option<f64>,
    /// The share of their sentences that tell the point, an outcome or a key thing.
    pub useful: f64,
    /// The share of the document's such things that they tell.
    pub covered: Option<f64>,
    /// They have a sentence with no content.
    pub junk: f64,
    /// They have a sentence that needs the one before, lacks it, and tells nothing key.
    pub stray: f64,
    /// Their mean length.
    pub words: f64,
}

/// `None` if no example has labels.
pub fn reader_scores(model: &Model, examples: &[Example], settings: &Settings) -> Option<ReaderScores> {
    let assess = |example: &Example| {
        let (labels, summary) = (example.labels.as_ref()?, settings.summarize(model, example));
        let spans: Vec<_> = summary.sentences.iter().map(|sentence| sentence.start..sentence.end).collect();
        Some((labels.assess(&spans), count_words(&summary.text) as f64))
    };
    let (assessments, words): (Vec<Assessment>, Vec<f64>) = examples.par_iter().filter_map(assess).unzip();
    let percent = |measure: fn(&Assessment) -> Option<f64>| {
        let values: Vec<_> = assessments.iter().filter_map(measure).collect();
        (!values.is_empty()).then(|| (mean(&values) * 1000.0).round() / 10.0)
    };
    Some(ReaderScores {
        documents: assessments.len(),
        showable: percent(|summary| Some(summary.is_showable().into()))?,
        point: percent(|summary| summary.point.map(f64::from)),
        outcome: percent(|summary| summary.outcome.map(f64::from)),
        useful: percent(|summary| Some(summary.useful as f64 / summary.sentences.max(1) as f64))?,
        covered: percent(|summary| (summary.things > 0).then(|| summary.told as f64 / summary.things as f64)),
        junk: percent(|summary| Some((summary.junk > 0).into()))?,
        stray: percent(|summary| Some((summary.stray > 0).into()))?,
        words: (mean(&words) * 10.0).round() / 10.0,
    })
}
