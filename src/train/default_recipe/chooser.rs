//! Trains the chooser. Along its own rollouts, it is taught what each candidate would truly have gained.

use fastrand::Rng;
use rayon::prelude::*;

use super::dataset::Dataset;
use super::losses;
use super::sample::Sample;
use crate::Options;
use crate::model::analyzed::AnalyzedDocument;
use crate::model::chooser::Chooser;
use crate::model::hmm::Hmm;
use crate::model::importance::{Focus, Importance, predict};
use crate::model::prediction::Prediction;
use crate::nn::dense::LANES;
use crate::nn::matrix::{Fixed, Matrix, to_float};
use crate::select::default_scorer::DefaultScorer;
use crate::select::gain::worth;
use crate::select::{Rules, Scorer, chosen, decode};
use crate::train::optimizer::{Adam, one_cycle};
use crate::train::parameters::{Layer, Parameters};
use crate::train::progress::Progress;
use crate::train::tape::Tape;

const WIDTHS: [usize; 4] = [Chooser::FEATURES, 32, 16, LANES];
const ROUNDS: usize = 2;
const DOCUMENTS_PER_ROUND: usize = 15_000;
const BATCH_ROWS: usize = 1024;
/// With far fewer documents than this, corrections would be mostly noise, so the chooser is barely moved.
const DOCUMENTS_FOR_TRUST: f32 = 3000.0;
/// The share of each error that is taught. The errors are mostly chance, and learning them in full made summaries worse.
const TAUGHT_SHARE: f32 = 0.3;

/// A candidate's features, and how far its true gain was above the expected one.
type Row = ([Fixed; Chooser::FEATURES], f32);

pub fn train(dataset: &Dataset, hmm: &Hmm, importance: &Importance, start: Option<&Chooser>, seed: u64) -> Chooser {
    let mut rng = Rng::with_seed(seed);
    let mut parameters = Parameters::default();
    let layers: Vec<Layer> = match start {
        Some(start) => start.layers.iter().map(|dense| parameters.resume(dense)).collect(),
        None => WIDTHS.windows(2).map(|shape| parameters.layer(shape[0], shape[1], &mut rng)).collect(),
    };
    if start.is_none() {
        parameters[layers[layers.len() - 1].weights].data.fill(0.0);
    }
    let trust = dataset.entries.len() as f32 / (dataset.entries.len() as f32 + DOCUMENTS_FOR_TRUST);
    let quantize = |parameters: &Parameters| Chooser {
        layers: layers.iter().map(|&layer| parameters.quantize(layer, 127)).collect(),
    };

    let documents = dataset.entries.len().min(DOCUMENTS_PER_ROUND);
    let progress = Progress::new("Learning what comes next", ROUNDS * documents);
    let (mut order, mut rows) = (dataset.order(rng.u64(..)), Vec::new());
    // The first round follows the expected gains, and the next the chooser's own choices.
    for _ in 0..ROUNDS {
        let chooser = quantize(&parameters);
        let drawn: Vec<_> = order.by_ref().take(documents).map(|index| (index, rng.u64(..))).collect();
        rows.par_extend(drawn.into_par_iter().flat_map_iter(|(index, seed)| {
            let mut rng = Rng::with_seed(seed);
            progress.advance(1);
            rollout(dataset.augment(index, &mut rng), hmm, importance, &chooser, &mut rng)
        }));
        fit(&mut parameters, &layers, &mut rows, trust * 0.003, &mut rng);
    }
    quantize(&parameters)
}

fn fit(parameters: &mut Parameters, layers: &[Layer], rows: &mut [Row], peak_rate: f32, rng: &mut Rng) {
    let (mut adam, mut gradients) = (Adam::new(parameters, 0.1), parameters.zeros_like());
    rng.shuffle(rows);
    for (step, batch) in rows.chunks(BATCH_ROWS).enumerate() {
        let mut tape = Tape::new(parameters);
        let data = batch.iter().flat_map(|row| row.0.map(to_float)).collect();
        let mut hidden = tape.input(Matrix { data, columns: Chooser::FEATURES });
        for (depth, &layer) in layers.iter().enumerate() {
            hidden = tape.dense(layer, hidden, &[], depth + 1 < layers.len());
        }
        let targets: Vec<f32> = batch.iter().map(|row| row.1).collect();
        let (_, gradient) = losses::squared(tape.get(hidden), &targets, 1.0);
        tape.backward(vec![(hidden, gradient)], &mut gradients);
        adam.step(parameters, &mut gradients, peak_rate * one_cycle((step * BATCH_ROWS) as f32 / rows.len() as f32));
    }
}

/// Summarizes a document as users would have it done, and gives a row for each candidate and End at each step.
fn rollout(sample: Sample, hmm: &Hmm, importance: &Importance, chooser: &Chooser, rng: &mut Rng) -> Vec<Row> {
    let analyzed = AnalyzedDocument::new(sample.document, hmm);
    let prediction = predict(&analyzed, importance, &Focus::default());
    let options = Options { sentences: (rng.f32() < 0.3).then(|| rng.usize(1..=6)), ..Options::default() };
    let mut rules = Rules::new(&analyzed, &options);
    let scorer = DefaultScorer::new(&analyzed, &prediction, hmm, chooser, &rules);
    let steps = decode(&scorer, &analyzed, &mut rules);

    let mut unmatched: Vec<u16> = prediction.keys.iter().map(|&key| sample.summary.count(key)).collect();
    let (mut state, mut rows, mut taken) = (scorer.empty(), Vec::new(), chosen(&steps).into_iter());
    for step in &steps {
        let mut candidates: Vec<_> = step.candidates.iter().map(|candidate| candidate.index).collect();
        candidates.retain(|&sentence| !prediction.ngram_matches(sentence).is_empty());
        let progress = &state.memory.so_far;
        let features = scorer.features.rows(&state, progress, &candidates);
        let error = |&sentence: &usize| {
            worth(true_matches(&prediction, &mut unmatched.clone(), sentence))
                - worth(prediction.matches(&progress.coverage, sentence))
        };
        let features = features.data.as_chunks::<{ Chooser::FEATURES }>().0;
        let errors: Vec<f32> = candidates.iter().map(error).collect();
        // The importance network has seen these documents, and does better on them than it will on users'. Learning
        // that would lengthen every summary, so only how candidates differ is taught.
        let shared = errors.iter().sum::<f32>() / errors.len().max(1) as f32;
        rows.extend(
            features.iter().copied().zip(errors.iter().map(|error| (error - shared) * TAUGHT_SHARE).chain([0.0])),
        );
        if let Some(sentence) = taken.next() {
            true_matches(&prediction, &mut unmatched, sentence);
            scorer.advance(&mut state, &analyzed, sentence);
        }
    }
    rows
}

/// The matches that a sentence adds, which it takes from those still `unmatched`.
fn true_matches(prediction: &Prediction, unmatched: &mut [u16], sentence: usize) -> [f32; 2] {
    let mut matches = [0.0; 2];
    for (order, unit) in
        prediction.ngram_matches(sentence).iter().flat_map(|ngram_match| ngram_match.units.into_iter().enumerate())
    {
        if let Some(left) = unmatched[unit as usize].checked_sub(1) {
            unmatched[unit as usize] = left;
            matches[order] += 1.0;
        }
    }
    matches
}
