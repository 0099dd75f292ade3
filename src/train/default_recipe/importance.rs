//! Trains the importance network.

use fastrand::Rng;
use rayon::prelude::*;

use super::lesson::Lesson;
use super::library::Library;
use super::network::{Network, OnTape};
use super::{Settings, losses, words};
use crate::features::Source;
use crate::features::importance::counts::Counts;
use crate::features::importance::passage::{passage, shortlist, usual_budget};
use crate::features::importance::survey::survey;
use crate::knob;
use crate::model::importance::{self, Importance, Widths};
use crate::train::muon::Muon;
use crate::train::optimizer::{Adam, one_cycle};
use crate::train::parameters::Parameters;
use crate::train::progress::Progress;
use crate::train::tape::Tape;

/// A batch is always cut into this many shards, however many cores there are, so that sums come out the same.
const SHARDS: usize = 4;
/// How many times during a run the weights are judged on the dev documents.
const CHECKS: usize = 8;
const DEV_DOCUMENTS: usize = 1000;

/// With `keep_words`, the vocabulary of `start` stays.
pub fn train(
    library: &Library,
    dev: &Library,
    start: Option<&Importance>,
    keep_words: bool,
    settings: &Settings,
) -> Importance {
    let mut rng = Rng::with_seed(settings.seed);
    let vocabulary = || words::choose(library, knob("vocab", 10000.0) as usize);
    let widths = Widths {
        embedding: knob("we", 16.0) as usize,
        token: knob("wt", 32.0) as usize,
        sentence: knob("ws", 64.0) as usize,
    };
    let (network, mut parameters) = match start {
        Some(start) => Network::resume(start, (!keep_words).then(vocabulary)),
        None => Network::random(widths, vocabulary(), &mut rng),
    };
    let read_tokens = |index: usize| usual_budget(library.entries[index].words).min(library.entries[index].words) + 1;
    let epoch: usize = (0..library.entries.len()).map(read_tokens).sum();
    let budget = settings.tokens.unwrap_or((epoch * knob("epochs", 6.0) as usize).max(300_000));
    let batch = (budget / 400).clamp(2_000, knob("batch", 24000.0) as usize);
    let steps = budget.div_ceil(batch);
    let peak = if keep_words { knob("tune", 0.2) } else { 1.0 };

    let hidden = network.hidden_weights();
    let mut muon = Muon::new(&parameters, &hidden, knob("wd", 0.05));
    let mut adam = Adam::new(&parameters, knob("ewd", 0.03)).skipping(hidden);
    let mut shards = vec![parameters.zeros_like(); SHARDS];
    let mut order = library.order(rng.u64(..));
    let mut best = (dev_loss(&network, &parameters, dev), parameters.clone());
    let progress = Progress::new("Learning word importance", steps);
    for step in 0..steps {
        let mut loads = vec![(0, Vec::new()); SHARDS];
        while loads.iter().map(|load| load.0).sum::<usize>() < batch {
            let (Some(index), Some(lightest)) = (order.next(), loads.iter_mut().min_by_key(|load| load.0)) else {
                break;
            };
            lightest.0 += read_tokens(index);
            lightest.1.push((index, rng.u64(..)));
        }
        shards.par_iter_mut().zip(&loads).for_each(|(gradients, (_, load))| {
            for &(index, seed) in load {
                let mut rng = Rng::with_seed(seed);
                let lesson = library.varied(index, &mut rng);
                let noise = Noise { hides_all: library.is_general() && rng.f32() < knob("hide", 0.04), rng };
                loss(&network, &parameters, lesson, Some((noise, gradients)));
            }
        });
        let (gradients, others) = shards.split_first_mut().expect("there are shards");
        others.iter_mut().for_each(|other| gradients.absorb(other));
        gradients.clip(batch as f32 / 5.0);
        let rate = peak * one_cycle(step as f32 / steps as f32);
        muon.step(&mut parameters, gradients, rate * knob("lr", 0.01));
        adam.step(&mut parameters, gradients, rate * knob("alr", 0.015));
        if (step + 1) * CHECKS / steps > step * CHECKS / steps {
            let loss = dev_loss(&network, &parameters, dev);
            progress.note(format!("dev loss {loss:.3}"));
            if knob("loud", 0.0) > 0.0 {
                eprintln!("step {step} dev {loss:.4}");
            }
            if loss <= best.0 {
                best = (loss, parameters.clone());
            }
        }
        progress.advance(1);
    }
    network.quantize(&best.1, longest_share(library))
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

/// What is done to a document in training so that the network leans on no one signal.
struct Noise {
    rng: Rng,
    /// Whether every word is unknown, as in another language.
    hides_all: bool,
}

/// One document's loss. In training, its gradient is added to the given ones.
fn loss(
    network: &Network,
    parameters: &Parameters,
    lesson: Lesson,
    mut training: Option<(Noise, &mut Parameters)>,
) -> f32 {
    let source = Source::without_topics(lesson.document);
    let counts = Counts::new(&source);
    if counts.body.is_empty() {
        return 0.0;
    }
    let mut inputs = survey(&counts, &network.vocabulary);
    if let Some((noise, _)) = &mut training {
        let share = knob("wdrop", 0.1);
        let hidden = inputs.embedding_rows.iter_mut().filter(|_| noise.hides_all || noise.rng.f32() < share);
        hidden.for_each(|row| *row = network.vocabulary.rows() as u32);
    }
    let mut net = OnTape { network, tape: Tape::new(parameters), rounds: !cfg!(test) };
    let skim = importance::skim(&mut net, inputs);
    let mut jitter = || training.as_mut().map_or(0.0, |(noise, _)| noise.rng.f32() * 0.5);
    let ranks: Vec<f32> =
        (0..counts.body.len()).map(|sentence| net.tape.get(skim.ranks).row(sentence)[0] + jitter()).collect();
    let (passage, keys) = passage(&counts, shortlist(&counts, &ranks, usual_budget(counts.token_count()), 0));
    let reading = importance::read(&mut net, &skim, counts.body.len(), &passage);

    let tally = |units: &[u32], count| {
        let mut available = vec![0u16; count];
        units.iter().for_each(|&unit| available[unit as usize] = available[unit as usize].saturating_add(1));
        available
    };
    let (stems, mut pairs) =
        (tally(&passage.token_stems, passage.stem_count), tally(&passage.token_pairs, passage.pairs.rows()));
    pairs[0] = 0;
    let (tape, summary) = (net.tape, lesson.summary);
    let human = keys.iter().map(|&key| summary.count(key));
    // Otherwise the genres with long summaries would drown out the rest.
    let weight = (summary.tokens.max(30) as f32 / 60.0).powf(-knob("dn", 0.3));
    let losses = [
        (reading.stems, losses::counts(tape.get(reading.stems), human.clone(), &stems, weight)),
        (
            reading.pairs,
            losses::counts(tape.get(reading.pairs), human.skip(stems.len()), &pairs, weight * knob("lpw", 1.5)),
        ),
        (reading.length, losses::length(tape.get(reading.length), summary)),
        (skim.ranks, losses::ranks(tape.get(skim.ranks), &counts, summary)),
    ];
    let total = losses.iter().map(|(_, loss)| loss.0).sum();
    if let Some((_, gradients)) = training {
        tape.backward(losses.into_iter().map(|(output, loss)| (output, loss.1)).collect(), gradients);
    }
    total
}
