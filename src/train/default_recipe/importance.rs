//! Trains the importance network.

use anyhow::Result;
use fastrand::Rng;
use rayon::prelude::*;

use super::library::Library;
use super::network::Network;
use super::objective::{Noise, loss};
use super::projection::Projection;
use super::{Settings, Start, words};
use crate::features::importance::passage::usual_budget;
use crate::model::importance::{Importance, Widths};
use crate::model::vocabulary::Vocabulary;
use crate::train::muon::Muon;
use crate::train::optimizer::{Adam, one_cycle};
use crate::train::parameters::Parameters;
use crate::train::progress::Progress;
use crate::train::vectors;

const WIDTHS: Widths = Widths { embedding: 16, token: 32, sentence: 64 };
const VOCABULARY_WORDS: usize = 10_000;
/// Without a budget, training goes over the documents this many times, within the bounds below.
const EPOCHS: usize = 10;
const USUAL_TOKENS: [usize; 2] = [300_000, 550_000_000];
/// A small budget gets smaller batches, so as to have at least this many.
const FEWEST_BATCHES: usize = 400;
const BATCH_TOKENS: [usize; 2] = [2_000, 24_000];
/// A batch is always cut into this many shards, however many cores there are, so that sums come out the same.
const SHARDS: usize = 4;
/// How many times during a run the weights are judged on the dev documents.
const CHECKS: usize = 8;
const DEV_DOCUMENTS: usize = 1000;

pub fn train(library: &Library, dev: &Library, start: Option<Start>, settings: &Settings) -> Result<Importance> {
    let mut rng = Rng::with_seed(settings.seed);
    let mut projection = None;
    // A trained network is moved gently, so that it keeps what it knows.
    let ((network, mut parameters), peak_rate) = match start {
        Some(start) if start.knows_language => (Network::resume(&start.recipe.importance, None), 0.15),
        Some(start) => {
            let vocabulary = Vocabulary::new(&words::choose(library, VOCABULARY_WORDS));
            (Network::resume(&start.recipe.importance, Some(vocabulary)), 0.3)
        }
        None => {
            let words = words::choose(library, VOCABULARY_WORDS);
            let vocabulary = Vocabulary::new(&words);
            if let Some(path) = settings.vectors {
                let vectors = vectors::read(path, &|key| vocabulary.row(key).is_some())?;
                projection = Some(Projection::new(&vectors, &words, &vocabulary, WIDTHS.embedding, &mut rng));
            }
            (Network::random(WIDTHS, vocabulary, &mut rng), 1.0)
        }
    };
    let epoch: usize = (0..library.entries.len()).map(|index| read_tokens(library, index)).sum();
    let budget = settings.tokens.unwrap_or((epoch * EPOCHS).clamp(USUAL_TOKENS[0], USUAL_TOKENS[1]));
    let batch_tokens = (budget / FEWEST_BATCHES).clamp(BATCH_TOKENS[0], BATCH_TOKENS[1]);
    let steps = budget.div_ceil(batch_tokens);

    let mut skipped = network.hidden_weights();
    let mut muon = Muon::new(&parameters, &skipped, 0.04);
    skipped.extend(projection.is_some().then_some(network.embeddings));
    let mut adam = Adam::new(&parameters, 0.03).skipping(skipped);
    let mut shards = vec![parameters.zeros_like(); SHARDS];
    let mut order = library.order(rng.u64(..));
    let mut best = (dev_loss(&network, &parameters, dev), parameters.clone());
    let progress = Progress::new("Learning word importance", steps);
    for step in 0..steps {
        let batch = deal(library, &mut order, batch_tokens, &mut rng);
        shards.par_iter_mut().zip(batch).for_each(|(gradients, documents)| {
            for (index, mut rng) in documents {
                let lesson = library.varied(index, &mut rng);
                loss(&network, &parameters, lesson, Some((Noise::new(library.is_general(), rng), gradients)));
            }
        });
        let (gradients, others) = shards.split_first_mut().expect("there are shards");
        others.iter_mut().for_each(|other| gradients.absorb(other));
        gradients.clip(batch_tokens as f32 / 5.0);
        let rate = peak_rate * one_cycle(step as f32 / steps as f32);
        if let Some(projection) = &mut projection {
            projection.step(&mut parameters[network.embeddings], &mut gradients[network.embeddings], rate * 0.02);
        }
        muon.step(&mut parameters, gradients, rate * 0.01);
        adam.step(&mut parameters, gradients, rate * 0.015);
        if (step + 1) * CHECKS / steps > step * CHECKS / steps {
            let loss = dev_loss(&network, &parameters, dev);
            progress.note(format!("dev loss {loss:.1}"));
            if loss <= best.0 {
                best = (loss, parameters.clone());
            }
        }
        progress.advance(1);
    }
    Ok(network.quantize(&best.1, longest_share(library)))
}

/// About how many of an entry's tokens are read closely, which is most of what it costs.
fn read_tokens(library: &Library, index: usize) -> usize {
    let words = library.entries[index].words;
    usual_budget(words).min(words) + 1
}

/// The next documents, in shards of about equal cost, each with random numbers of its own.
fn deal(
    library: &Library,
    order: &mut impl Iterator<Item = usize>,
    tokens: usize,
    rng: &mut Rng,
) -> Vec<Vec<(usize, Rng)>> {
    let (mut shards, mut loads) = (vec![Vec::new(); SHARDS], [0; SHARDS]);
    while loads.iter().sum::<usize>() < tokens {
        let (Some(index), Some(lightest)) = (order.next(), (0..SHARDS).min_by_key(|&shard| loads[shard])) else {
            break;
        };
        loads[lightest] += read_tokens(library, index);
        shards[lightest].push((index, rng.fork()));
    }
    shards
}

/// The share of their documents that all but the longest few summaries stay within.
fn longest_share(library: &Library) -> f32 {
    let mut shares: Vec<_> =
        library.entries.iter().map(|entry| entry.summary.tokens as f32 / entry.words.max(1) as f32).collect();
    shares.sort_unstable_by(f32::total_cmp);
    shares.get(shares.len() * 99 / 100).map_or(1.0, |share| share.clamp(0.3, 1.0))
}

fn dev_loss(network: &Network, parameters: &Parameters, dev: &Library) -> f32 {
    let sample: Vec<_> = dev.order(0).take(dev.entries.len().min(DEV_DOCUMENTS)).collect();
    let losses: Vec<f32> = sample.par_iter().map(|&index| loss(network, parameters, dev.plain(index), None)).collect();
    losses.iter().sum::<f32>() / losses.len().max(1) as f32
}
