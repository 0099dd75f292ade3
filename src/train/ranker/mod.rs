//! Trains the ranker that answers queries, on the very features that inference uses.

mod disguise;
mod samples;

use std::collections::BTreeMap;

use fastrand::Rng;
use rayon::prelude::*;

use super::optimizer::{Adam, one_cycle};
use super::parameters::{Layer, Parameters};
use super::progress::Progress;
use super::tape::Tape;
use crate::data::questions::Questioned;
use crate::model::analyzed::AnalyzedDocument;
use crate::nn::dense::LANES;
use crate::nn::matrix::{Matrix, to_float};
use crate::nn::vocabulary::Vocabulary;
use crate::select::query::features::FEATURES;
pub use crate::select::query::ranker::Ranker;
use crate::select::query::ranker::Recall;
use crate::text::{self, Format, Tokens};
use samples::Sample;

const WIDTHS: [usize; 3] = [FEATURES, 32, LANES];
const EPOCHS: usize = 6;
const BATCH: usize = 32;
const PEAK_RATE: f32 = 0.005;
const WEIGHT_DECAY: f32 = 0.05;
/// Turning away a question that has an answer costs more than trying one that has none.
const ELSEWHERE_WEIGHT: f32 = 0.4;
/// A stem has a recall of its own if the questions of this many documents have it.
const FEWEST_DOCUMENTS: u32 = 12;
/// Each stem's recall is drawn toward the usual one, as if by this many more documents.
const PRIOR_DOCUMENTS: f32 = 6.0;

/// Learns a ranker from documents and their questions.
pub fn train(rows: &[Questioned], seed: u64) -> Ranker {
    let read = |row: &Questioned| text::read(&row.text, Format::Text).unwrap_or_default();
    let documents: Vec<_> = rows.par_iter().map(read).map(AnalyzedDocument::without_topics).collect();
    let recall = recall(rows, &documents);
    let of_document = |(index, analyzed)| samples::of_document(rows, index, analyzed, &recall);
    let mut samples: Vec<Sample> = documents.par_iter().enumerate().flat_map_iter(of_document).collect();

    let (mut parameters, mut rng) = (Parameters::default(), Rng::with_seed(seed));
    let layers: Vec<Layer> = WIDTHS.windows(2).map(|shape| parameters.layer(shape[0], shape[1], &mut rng)).collect();
    let (mut adam, mut gradients) = (Adam::new(&parameters, WEIGHT_DECAY), parameters.zeros_like());
    let steps = samples.len().div_ceil(BATCH);
    let progress = Progress::new("Learning to find answers", EPOCHS * steps);
    for epoch in 0..EPOCHS {
        rng.shuffle(&mut samples);
        for (step, batch) in samples.chunks(BATCH).enumerate() {
            add_gradients(&parameters, &layers, batch, &mut gradients);
            let done = (epoch * steps + step) as f32 / (EPOCHS * steps) as f32;
            adam.step(&mut parameters, &mut gradients, PEAK_RATE * one_cycle(done));
            progress.advance(1);
        }
    }
    Ranker { recall, layers: layers.iter().map(|&layer| parameters.quantize(layer, 127)).collect() }
}

impl Ranker {
    /// The contents of `models/ranker.bin`.
    pub fn to_bytes(&self) -> Vec<u8> {
        postcard::to_allocvec(self).expect("a ranker is plain data")
    }
}

/// The losses are a softmax over a sample's sentences, and a logistic one on whether the query is about the document.
fn add_gradients(parameters: &Parameters, layers: &[Layer], batch: &[Sample], gradients: &mut Parameters) {
    let mut tape = Tape::new(parameters);
    let mut data = Vec::new();
    batch.iter().for_each(|sample| data.extend(sample.rows.data.iter().map(|&value| to_float(value))));
    let mut hidden = tape.input(Matrix { data, columns: FEATURES });
    for (depth, &layer) in layers.iter().enumerate() {
        hidden = tape.dense(layer, hidden, &[], depth + 1 < layers.len());
    }
    let output = tape.get(hidden);
    let (mut gradient, mut start) = (Matrix::zeros(output.rows(), LANES), 0);
    for sample in batch {
        let rows = start..start + sample.log_counts.len();
        let rank = |row: usize| output.row(row)[0];
        let first = rows.clone().max_by(|&a, &b| rank(a).total_cmp(&rank(b))).unwrap_or(start);
        let is_about = 1.0 / (1.0 + (-output.row(first)[1]).exp());
        gradient.row_mut(first)[1] = if sample.answers > 0 { is_about - 1.0 } else { ELSEWHERE_WEIGHT * is_about };
        if sample.answers > 0 {
            let odds = |row: usize| (rank(row) - rank(first) + sample.log_counts[row - start]).exp();
            let total: f32 = rows.clone().map(odds).sum();
            for row in rows.clone() {
                let target = if row - start < sample.answers { 1.0 / sample.answers as f32 } else { 0.0 };
                gradient.row_mut(row)[0] = odds(row) / total - target;
            }
        }
        start = rows.end;
    }
    tape.backward(vec![(hidden, gradient)], gradients);
}

/// How often each common stem of the questions is in their answers. Each document has one vote, so that one story's
/// hero does not pass for a common word.
fn recall(rows: &[Questioned], documents: &[AnalyzedDocument]) -> Recall {
    let mut votes: BTreeMap<u64, (f32, u32)> = BTreeMap::new();
    for (row, analyzed) in rows.iter().zip(documents) {
        let mut uses: BTreeMap<u64, (f32, f32)> = BTreeMap::new();
        for question in &row.questions {
            let Some(answer) = samples::sentence_at(analyzed, question.middle(&row.text)) else { continue };
            let (asked, tokens) = (Tokens::of_text(&question.query), &analyzed.tokens);
            for word in asked.words.iter().filter(|word| word.is_content) {
                let stem = asked.stems[word.stem as usize];
                let has =
                    tokens.sentence(answer).iter().any(|&token| tokens.stems[tokens.stem(token) as usize] == stem);
                let (found, all) = uses.entry(stem).or_default();
                (*found, *all) = (*found + f32::from(has), *all + 1.0);
            }
        }
        for (stem, (found, all)) in uses {
            let (shares, count) = votes.entry(stem).or_default();
            (*shares, *count) = (*shares + found / all, *count + 1);
        }
    }
    let (common, rare): (Vec<_>, Vec<_>) = votes.into_iter().partition(|vote| vote.1.1 >= FEWEST_DOCUMENTS);
    let (found, all) = rare.iter().fold((1.0, 2.0), |(found, all), vote| (found + vote.1.0, all + vote.1.1 as f32));
    let usual = found / all;
    let stems = Vocabulary::new(&common.iter().map(|vote| vote.0).collect::<Vec<_>>());
    let byte = |share: f32| ((share * 255.0).round() as u8).max(1);
    let mut shares = vec![byte(usual); stems.rows() + 1];
    for (stem, (found, count)) in common {
        shares[stems.row_or_last(stem) as usize] =
            byte((found + PRIOR_DOCUMENTS * usual) / (count as f32 + PRIOR_DOCUMENTS));
    }
    Recall { stems, shares }
}
