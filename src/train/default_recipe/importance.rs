//! Trains the importance network.

use anyhow::Result;
use fastrand::Rng;
use rayon::prelude::*;

use super::dataset::{Dataset, Entry};
use super::objective::{Noise, loss};
use super::projection::Projection;
use super::{Settings, Start, words};
use crate::data::vectors;
use crate::model::importance::shortlist::usual_budget;
use crate::model::importance::{Importance, Layer, Table, Widths};
use crate::nn::vocabulary::Vocabulary;
use crate::train::muon::Muon;
use crate::train::network::Network;
use crate::train::optimizer::{Adam, one_cycle};
use crate::train::parameters::Parameters;
use crate::train::progress::Progress;

const WIDTHS: Widths = Widths { token: 32, sentence: 64 };
/// The layers whose results leave the network, each with the bias that it starts from.
const OUTPUTS: [(usize, f32); 5] = [
    (Layer::Rank as usize, 0.0),
    (Layer::Worth as usize, 0.0),
    (Layer::StemOutput as usize, -2.0),
    (Layer::PairOutput as usize, -3.5),
    (Layer::Length as usize, 0.0),
];
/// A model for everyone is worth the rounding that makes its file small. Brief training could hardly move such weights.
pub const GENERAL_WEIGHT_LEVELS: u8 = 15;
/// Without a budget, training goes over the documents this many times, within the bounds below.
const EPOCHS: usize = 10;
const USUAL_TOKENS: [usize; 2] = [300_000, 550_000_000];
/// A small budget gets smaller batches, so as to have at least this many.
const FEWEST_BATCHES: usize = 400;
const BATCH_TOKENS: [usize; 2] = [2_000, 18_000];
/// A batch is always cut into this many shards, however many cores there are, so that sums come out the same.
const SHARDS: usize = 4;
/// How many times during a run the weights are judged on the dev documents.
const CHECKS: usize = 8;
const DEV_DOCUMENTS: usize = 1000;

pub fn train(dataset: &Dataset, dev: &Dataset, start: Option<Start>, settings: &Settings) -> Result<Importance> {
    let mut rng = Rng::with_seed(settings.seed);
    let mut projection = None;
    // A trained network is moved gently, so that it keeps what it knows.
    let ((mut network, mut parameters), peak_rate) = match start {
        Some(start) if start.knows_language => (Network::resume(&start.recipe.importance.weights, None), 0.15),
        Some(start) => {
            let vocabularies = vec![Vocabulary::new(&words::choose(dataset)), Vocabulary::default()];
            (Network::resume(&start.recipe.importance.weights, Some(vocabularies)), 0.3)
        }
        None => {
            let words = words::choose(dataset);
            let vocabulary = Vocabulary::new(&words);
            if let Some(path) = settings.vectors {
                let vectors = vectors::read(path, &|key| vocabulary.row(key).is_some())?;
                projection = Some(Projection::new(&vectors, &words, &vocabulary, Table::Words.width(), &mut rng));
            }
            (random_network(vocabulary, &mut rng), 1.0)
        }
    };
    if dataset.is_general() && start.is_none() {
        network.weight_levels = GENERAL_WEIGHT_LEVELS;
    }
    let longest_share = longest_share(dataset);
    // About how many of each entry's tokens the fine pass gets, which is most of what it costs.
    let cost = |entry: &Entry| usual_budget(entry.words, longest_share).min(entry.words) + 1;
    let costs: Vec<_> = dataset.entries.iter().map(cost).collect();
    let epoch: usize = costs.iter().sum();
    let budget = settings.tokens.unwrap_or((epoch * EPOCHS).clamp(USUAL_TOKENS[0], USUAL_TOKENS[1]));
    let batch_tokens = (budget / FEWEST_BATCHES).clamp(BATCH_TOKENS[0], BATCH_TOKENS[1]);
    let steps = budget.div_ceil(batch_tokens);

    let embeddings = network.tables[Table::Words as usize];
    let mut skipped = network.hidden_weights(&OUTPUTS);
    let mut muon = Muon::new(&parameters, &skipped, 0.04);
    skipped.extend(projection.is_some().then_some(embeddings));
    let mut adam = Adam::new(&parameters, 0.03).skipping(skipped);
    let mut shards = vec![parameters.zeros_like(); SHARDS];
    let mut order = dataset.order(rng.u64(..));
    let mut best = (dev_loss(&network, &parameters, longest_share, dev), parameters.clone());
    let progress = Progress::new("Learning word importance", steps);
    for step in 0..steps {
        let batch = deal(&costs, &mut order, batch_tokens, &mut rng);
        let rounded = network.rounded(&parameters);
        shards.par_iter_mut().zip(batch).for_each(|(gradients, documents)| {
            for (index, mut rng) in documents {
                let sample = dataset.augment(index, &mut rng);
                loss(
                    &network,
                    &rounded,
                    longest_share,
                    sample,
                    Some((Noise::new(dataset.is_general(), rng), gradients)),
                );
            }
        });
        let (gradients, others) = shards.split_first_mut().expect("there are shards");
        others.iter_mut().for_each(|other| gradients.absorb(other));
        gradients.clip(batch_tokens as f32 / 5.0);
        let rate = peak_rate * one_cycle(step as f32 / steps as f32);
        if let Some(projection) = &mut projection {
            projection.step(&mut parameters[embeddings], &mut gradients[embeddings], rate * 0.02);
        }
        muon.step(&mut parameters, gradients, rate * 0.01);
        adam.step(&mut parameters, gradients, rate * 0.015);
        if (step + 1) * CHECKS / steps > step * CHECKS / steps {
            let loss = dev_loss(&network, &parameters, longest_share, dev);
            progress.note(format!("dev loss {loss:.1}"));
            // A corpus of many genres is too large to overfit, and its dev loss also moves with the shortlist.
            if loss <= best.0 || dataset.is_general() && start.is_none() {
                best = (loss, parameters.clone());
            }
        }
        progress.advance(1);
    }
    let widths = start.map_or(WIDTHS, |start| start.recipe.importance.widths);
    Ok(Importance {
        widths,
        weights: network.quantize(&best.1),
        longest_share,
        is_general: dataset.is_general(),
        judge: None,
        skips_top_headings: true,
    })
}

/// Embeddings of pairs add nothing that can be measured, so their table is left empty.
pub fn random_network(words: Vocabulary, rng: &mut Rng) -> (Network, Parameters) {
    let tables = vec![(words, Table::Words.width()), (Vocabulary::default(), Table::Pairs.width())];
    Network::random(tables, &Layer::shapes(WIDTHS.token, WIDTHS.sentence), &OUTPUTS, rng)
}

/// The next documents, in shards of about equal cost, each with random numbers of its own.
fn deal(
    costs: &[usize],
    order: &mut impl Iterator<Item = usize>,
    tokens: usize,
    rng: &mut Rng,
) -> Vec<Vec<(usize, Rng)>> {
    let (mut shards, mut loads) = (vec![Vec::new(); SHARDS], [0; SHARDS]);
    while loads.iter().sum::<usize>() < tokens {
        let (Some(index), Some(lightest)) = (order.next(), (0..SHARDS).min_by_key(|&shard| loads[shard])) else {
            break;
        };
        loads[lightest] += costs[index];
        shards[lightest].push((index, rng.fork()));
    }
    shards
}

/// The share of their documents that all but the longest few summaries stay within.
fn longest_share(dataset: &Dataset) -> f32 {
    let mut shares: Vec<_> =
        dataset.entries.iter().map(|entry| entry.summary.tokens as f32 / entry.words.max(1) as f32).collect();
    shares.sort_unstable_by(f32::total_cmp);
    // Among many genres, a few have summaries nearly as long as their short documents. They must not set everyone's cost.
    let percentile = if dataset.is_general() { 95 } else { 99 };
    shares.get(shares.len() * percentile / 100).map_or(1.0, |share| share.clamp(0.3, 1.0))
}

fn dev_loss(network: &Network, parameters: &Parameters, longest_share: f32, dev: &Dataset) -> f32 {
    let parameters = &network.rounded(parameters);
    let sample: Vec<_> = dev.order(0).take(dev.entries.len().min(DEV_DOCUMENTS)).collect();
    let losses: Vec<f32> =
        sample.par_iter().map(|&index| loss(network, parameters, longest_share, dev.plain(index), None)).collect();
    losses.iter().sum::<f32>() / losses.len().max(1) as f32
}
