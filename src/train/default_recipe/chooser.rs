//! Trains the chooser. Along its own rollouts, it is taught what each candidate would truly have gained.

use fastrand::Rng;
use rayon::prelude::*;

use super::lesson::Lesson;
use super::library::Library;
use super::losses;
use crate::Options;
use crate::decode::next::Next;
use crate::decode::{Rules, Scorer, chosen, decode};
use crate::features::Source;
use crate::features::forecast::Forecast;
use crate::features::gain::worth;
use crate::features::importance::{Focus, forecast};
use crate::model::chooser::Chooser;
use crate::model::dense::LANES;
use crate::model::hmm::Hmm;
use crate::model::importance::Importance;
use crate::model::matrix::{Fixed, Matrix, to_float};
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

pub fn train(library: &Library, hmm: &Hmm, importance: &Importance, start: Option<&Chooser>, seed: u64) -> Chooser {
    let mut rng = Rng::with_seed(seed);
    let mut parameters = Parameters::default();
    let layers: Vec<Layer> = match start {
        Some(start) => start.layers.iter().map(|dense| parameters.resume(dense)).collect(),
        None => WIDTHS.windows(2).map(|shape| parameters.layer(shape[0], shape[1], &mut rng)).collect(),
    };
    if start.is_none() {
        parameters[layers[layers.len() - 1].weights].data.fill(0.0);
    }
    let trust = library.entries.len() as f32 / (library.entries.len() as f32 + DOCUMENTS_FOR_TRUST);
    let quantize = |parameters: &Parameters| Chooser {
        layers: layers.iter().map(|&layer| parameters.quantize(layer, 127)).collect(),
    };

    let documents = library.entries.len().min(DOCUMENTS_PER_ROUND);
    let progress = Progress::new("Learning what comes next", ROUNDS * documents);
    let (mut order, mut rows) = (library.order(rng.u64(..)), Vec::new());
    // The first round follows the expected gains, and the next the chooser's own choices.
    for _ in 0..ROUNDS {
        let chooser = quantize(&parameters);
        let drawn: Vec<_> = order.by_ref().take(documents).map(|index| (index, rng.u64(..))).collect();
        rows.par_extend(drawn.into_par_iter().flat_map_iter(|(index, seed)| {
            let mut rng = Rng::with_seed(seed);
            progress.advance(1);
            rollout(library.varied(index, &mut rng), hmm, importance, &chooser, &mut rng)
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
fn rollout(lesson: Lesson, hmm: &Hmm, importance: &Importance, chooser: &Chooser, rng: &mut Rng) -> Vec<Row> {
    let source = Source::new(lesson.document, hmm);
    let forecast = forecast(&source, importance, &Focus::default());
    let options = Options { sentences: (rng.f32() < 0.3).then(|| rng.usize(1..=6)), ..Options::default() };
    let mut rules = Rules::new(&source, &options);
    let scorer = Next::new(&source, &forecast, hmm, chooser, &rules);
    let steps = decode(&scorer, &source, &mut rules);

    let mut unmatched: Vec<u16> = forecast.keys.iter().map(|&key| lesson.summary.count(key)).collect();
    let (mut state, mut rows, mut taken) = (scorer.empty(), Vec::new(), chosen(&steps).into_iter());
    for step in &steps {
        let mut candidates: Vec<_> = step.candidates.iter().map(|candidate| candidate.index).collect();
        candidates.retain(|&sentence| !forecast.claims(sentence).is_empty());
        let progress = &state.memory.progress;
        let features = scorer.setting.rows(&state, progress, &candidates);
        let error = |&sentence: &usize| {
            worth(true_matches(&forecast, &mut unmatched.clone(), sentence))
                - worth(forecast.matches(&progress.coverage, sentence))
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
            true_matches(&forecast, &mut unmatched, sentence);
            scorer.advance(&mut state, &source, sentence);
        }
    }
    rows
}

/// The matches that a sentence adds, which it takes from those still `unmatched`.
fn true_matches(forecast: &Forecast, unmatched: &mut [u16], sentence: usize) -> [f32; 2] {
    let mut matches = [0.0; 2];
    for (order, unit) in forecast.claims(sentence).iter().flat_map(|claim| claim.units.into_iter().enumerate()) {
        if let Some(left) = unmatched[unit as usize].checked_sub(1) {
            unmatched[unit as usize] = left;
            matches[order] += 1.0;
        }
    }
    matches
}
