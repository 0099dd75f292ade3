//! Trains the chooser by regression on the rewards of its own rollouts, gathered over several rounds (DAgger).

use fastrand::Rng;
use rayon::prelude::*;

use super::dataset::Dataset;
use super::judge::Judges;
use super::labelled::Labelled;
use super::losses;
use super::rollout::{Episode, Row, Truth};
use crate::model::chooser::Chooser;
use crate::model::hmm::Hmm;
use crate::model::importance::Importance;
use crate::nn::dense::LANES;
use crate::nn::matrix::{Matrix, to_float};
use crate::train::optimizer::{Adam, one_cycle};
use crate::train::parameters::{Layer, Parameters};
use crate::train::progress::Progress;
use crate::train::tape::Tape;

const WIDTHS: [usize; 4] = [Chooser::FEATURES, 32, 16, LANES];
const ROUNDS: usize = 3;
/// How many documents with summaries are rolled out in a round. Every labelled one is too, twice.
const SUMMARIES_PER_ROUND: usize = 6000;
const CHOOSER_GENRE_POWER: f32 = 0.6;
const PASSES: usize = 4;
const BATCH_ROWS: usize = 512;
const CHOOSER_RATE: f32 = 0.006;
const CHOOSER_DECAY: f32 = 0.1;
/// With far fewer documents than this, corrections would be mostly noise, so the chooser is barely moved.
const DOCUMENTS_FOR_TRUST: f32 = 3000.0;

/// What the chooser learns from.
pub struct Data<'a> {
    pub dataset: &'a Dataset,
    pub labelled: Option<(&'a [Labelled<'a>], &'a Judges)>,
}

pub fn train(data: &Data, hmm: &Hmm, importance: &Importance, start: Option<&Chooser>, seed: u64) -> Chooser {
    let mut rng = Rng::with_seed(seed);
    let mut parameters = Parameters::default();
    let layers: Vec<Layer> = match start {
        Some(start) => start.layers.iter().map(|dense| parameters.resume(dense)).collect(),
        None => WIDTHS.windows(2).map(|shape| parameters.layer(shape[0], shape[1], &mut rng)).collect(),
    };
    if start.is_none() {
        parameters[layers[layers.len() - 1].weights].data.fill(0.0);
    }
    let documents = (data.dataset.entries.len() + data.labelled.map_or(0, |(labelled, _)| labelled.len())) as f32;
    let trust = documents / (documents + DOCUMENTS_FOR_TRUST);
    let quantize = |parameters: &Parameters| Chooser {
        layers: layers.iter().map(|&layer| parameters.quantize(layer, 127)).collect(),
    };

    let (progress, mut rows) = (Progress::new("Learning what comes next", ROUNDS), Vec::new());
    for _ in 0..ROUNDS {
        let chooser = quantize(&parameters);
        roll_out_summarized(data.dataset, hmm, importance, &chooser, &mut rng, &mut rows);
        if let Some((labelled, judges)) = data.labelled {
            roll_out_labelled(labelled, judges, hmm, importance, &chooser, &mut rng, &mut rows);
        }
        fit(&mut parameters, &layers, &mut rows, trust * CHOOSER_RATE, &mut rng);
        progress.advance(1);
    }
    quantize(&parameters)
}

fn roll_out_summarized(
    dataset: &Dataset,
    hmm: &Hmm,
    importance: &Importance,
    chooser: &Chooser,
    rng: &mut Rng,
    rows: &mut Vec<Row>,
) {
    let order = dataset.order_of(true, CHOOSER_GENRE_POWER, rng.u64(..));
    let drawn: Vec<_> =
        order.take(dataset.entries.len().min(SUMMARIES_PER_ROUND)).map(|index| (index, rng.fork())).collect();
    rows.par_extend(drawn.into_par_iter().flat_map_iter(|(index, mut rng)| {
        let sample = dataset.augment(index, &mut rng);
        Episode::new(sample.document, hmm, importance, Truth::Summary(sample.summary)).roll_out(chooser, &mut rng)
    }));
}

fn roll_out_labelled(
    labelled: &[Labelled],
    judges: &Judges,
    hmm: &Hmm,
    importance: &Importance,
    chooser: &Chooser,
    rng: &mut Rng,
    rows: &mut Vec<Row>,
) {
    for (judge, is_unseen) in judges.blind_to() {
        let importance = Importance { judge: Some(judge.clone()), ..importance.clone() };
        let drawn: Vec<_> = labelled.iter().filter(|entry| is_unseen(entry)).map(|entry| (entry, rng.fork())).collect();
        rows.par_extend(drawn.into_par_iter().flat_map_iter(|(entry, mut rng)| {
            let episode =
                Episode::new(entry.augment(labelled, &mut rng), hmm, &importance, Truth::Labels(entry.labels));
            [(); 2].map(|()| episode.roll_out(chooser, &mut rng)).concat()
        }));
    }
}

fn fit(parameters: &mut Parameters, layers: &[Layer], rows: &mut [Row], peak_rate: f32, rng: &mut Rng) {
    let (mut adam, mut gradients) = (Adam::new(parameters, CHOOSER_DECAY), parameters.zeros_like());
    for pass in 0..PASSES {
        rng.shuffle(rows);
        for (step, batch) in rows.chunks(BATCH_ROWS).enumerate() {
            let mut tape = Tape::new(parameters);
            let mut data = Vec::with_capacity(batch.len() * Chooser::FEATURES);
            batch.iter().for_each(|row| data.extend(row.features.map(to_float)));
            let mut hidden = tape.input(Matrix { data, columns: Chooser::FEATURES });
            for (depth, &layer) in layers.iter().enumerate() {
                hidden = tape.dense(layer, hidden, &[], depth + 1 < layers.len());
            }
            // The first feature reaches the output by the skip connection, so the layers learn the rest.
            let targets: Vec<f32> = batch.iter().map(|row| row.reward - to_float(row.features[0])).collect();
            let (_, gradient) = losses::squared(tape.get(hidden), &targets, 1.0);
            tape.backward(vec![(hidden, gradient)], &mut gradients);
            let done = (pass as f32 + (step * BATCH_ROWS) as f32 / rows.len() as f32) / PASSES as f32;
            adam.step(parameters, &mut gradients, peak_rate * one_cycle(done));
        }
    }
}
