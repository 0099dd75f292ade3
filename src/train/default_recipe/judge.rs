//! Trains the judge on labelled sentences, on top of a finished coarse pass.

use fastrand::Rng;
use rayon::prelude::*;

use super::dataset::Dataset;
use super::judge_loss::{Target, loss};
use super::labelled::Labelled;
use super::{losses, words};
use crate::data::labels::SentenceLabels;
use crate::model::analyzed::AnalyzedDocument;
use crate::model::importance::counts::Counts;
use crate::model::importance::judge::{self, CUE_WIDTH, Inputs, Layer, for_each_cue};
use crate::model::importance::title::title_matches;
use crate::model::importance::{Importance, first_pass};
use crate::nn::backend::Members;
use crate::nn::quantized::Weights;
use crate::nn::vocabulary::Vocabulary;
use crate::text::Interner;
use crate::train::network::{Network, OnTape};
use crate::train::optimizer::{Adam, one_cycle};
use crate::train::progress::Progress;
use crate::train::tape::Tape;

const FOLDS: usize = 4;
const CUES: usize = 3000;
const FEWEST_CUE_DOCUMENTS: u32 = 8;
/// How many augmented forms of each document are made. An epoch goes through one.
const FORMS: usize = 8;
const EPOCHS: usize = 14;
const BATCH_DOCUMENTS: usize = 8;
const PEAK_RATE: f32 = 0.006;
const WEIGHT_DECAY: f32 = 0.3;
const CUE_DROPOUT: f32 = 0.2;
const INPUT_DROPOUT: f32 = 0.1;
const WEIGHT_LEVELS: u8 = 31;
/// The share of documents that lose all their cues, as one in another language would.
const FOREIGN_SHARE: f32 = 0.05;
/// Labelled documents are short, and many of the others long. So that length does not tell them apart, this share of the
/// first are run together with more of their kind, and this share of the second are cut short.
const LENGTHENED_SHARE: f32 = 0.05;
const SHORTENED_SHARE: f32 = 0.85;
/// Of the documents with summaries, so many in six have a settled form of summary. Their genres are drawn nearly evenly.
const SETTLED_IN_SIX: usize = 3;
const OTHER_GENRE_POWER: f32 = 0.4;
const OUTPUTS: [(usize, f32); 2] = [(Layer::Output as usize, -1.5), (Layer::Everyday as usize, 0.0)];

/// The judge to keep, and one for each fold that has not seen that fold's documents. The chooser is trained on the
/// judgments of those, which are as often wrong as users' will be.
pub struct Judges {
    pub whole: Weights,
    held_out: Vec<Weights>,
}

impl Judges {
    pub fn blind_to(&self) -> impl Iterator<Item = (&Weights, impl Fn(&Labelled) -> bool)> {
        self.held_out
            .iter()
            .enumerate()
            .map(|(fold, judge)| (judge, move |labelled: &Labelled| labelled.lot % FOLDS == fold))
    }
}

struct Sample {
    inputs: Inputs,
    target: Target,
    /// `None` for a document with a summary, which every judge may see.
    fold: Option<usize>,
}

pub fn train(labelled: &[Labelled], dataset: &Dataset, importance: &Importance, seed: u64) -> Judges {
    let mut rng = Rng::with_seed(seed);
    let cues = Vocabulary::new(&words::commonest(labelled, cue_keys, CUES, FEWEST_CUE_DOCUMENTS));
    let [mut full, mut brief] =
        [true, false].map(|teaches_length| dataset.order_of(teaches_length, OTHER_GENRE_POWER, rng.u64(..)));
    let form = |_| {
        let draw =
            |index: usize| (index, if index % 6 < SETTLED_IN_SIX { full.next() } else { brief.next() }, rng.u64(..));
        let drawn: Vec<_> = (0..labelled.len()).map(draw).collect();
        let samples = drawn.into_par_iter().flat_map_iter(|(index, other, seed)| {
            let rng = &mut Rng::with_seed(seed);
            let other = other.and_then(|other| summarized_sample(dataset, other, importance, &cues, rng));
            labelled_sample(labelled, index, importance, &cues, rng).into_iter().chain(other)
        });
        samples.collect()
    };
    let forms: Vec<Vec<Sample>> = (0..FORMS).map(form).collect();
    let progress = Progress::new("Learning to judge sentences", (FOLDS + 1) * EPOCHS);
    let fit_without = |fold: usize| fit(&forms, fold, importance, &cues, seed, &progress);
    let mut held_out: Vec<_> = (0..=FOLDS).into_par_iter().map(fit_without).collect();
    Judges { whole: held_out.pop().expect("the last fold has no documents"), held_out }
}

fn cue_keys(labelled: &Labelled) -> Vec<u64> {
    let analyzed = AnalyzedDocument::without_topics(labelled.document.clone());
    let (counts, mut keys) = (Counts::new(&analyzed), Interner::with_capacity(1024));
    (0..counts.body.len()).for_each(|place| for_each_cue(&counts, place, |_, key| _ = keys.intern(key)));
    keys.into_keys()
}

fn inputs(counts: &Counts, importance: &Importance, cues: &Vocabulary) -> Option<Inputs> {
    counts.body.first()?;
    first_pass(counts, &title_matches(counts), importance, Some(cues)).1
}

fn labelled_sample(
    all: &[Labelled],
    index: usize,
    importance: &Importance,
    cues: &Vocabulary,
    rng: &mut Rng,
) -> Option<Sample> {
    let mut document = all[index].augment(all, rng);
    let mut labels: Vec<_> = document.sentences.iter().map(|sentence| all[index].labels.of(&sentence.source)).collect();
    if document.turns.is_empty() && rng.f32() < LENGTHENED_SHARE {
        let is_alike =
            |other: &&Labelled| other.lot % FOLDS == all[index].lot % FOLDS && other.document.turns.is_empty();
        for other in all[index + 1..].iter().filter(is_alike).take(rng.usize(1..8)) {
            document.append(&other.document);
            let further = other.document.sentences.iter().map(|sentence| other.labels.of(&sentence.source));
            labels.extend(further.map(|labels| SentenceLabels { point: false, ..labels }));
        }
    }
    let analyzed = AnalyzedDocument::without_topics(document);
    let counts = Counts::new(&analyzed);
    let target = Target::Everyday(counts.body.iter().map(|&at| labels[at as usize]).collect());
    Some(Sample { inputs: inputs(&counts, importance, cues)?, target, fold: Some(all[index].lot % FOLDS) })
}

fn summarized_sample(
    dataset: &Dataset,
    index: usize,
    importance: &Importance,
    cues: &Vocabulary,
    rng: &mut Rng,
) -> Option<Sample> {
    let mut sample = dataset.augment(index, rng);
    sample.document.sentences.truncate(if rng.f32() < SHORTENED_SHARE { rng.usize(20..80) } else { 300 });
    let analyzed = AnalyzedDocument::without_topics(sample.document);
    let counts = Counts::new(&analyzed);
    let target =
        Target::Summarized { worth: losses::worth(&counts, sample.summary), has_settled_form: sample.teaches_length };
    Some(Sample { inputs: inputs(&counts, importance, cues)?, target, fold: None })
}

fn fit(
    forms: &[Vec<Sample>],
    left_out: usize,
    importance: &Importance,
    cues: &Vocabulary,
    seed: u64,
    progress: &Progress,
) -> Weights {
    let rng = &mut Rng::with_seed(seed);
    let shapes = Layer::shapes(importance.widths.sentence);
    let (mut network, mut parameters) = Network::random(vec![(cues.clone(), CUE_WIDTH)], &shapes, &OUTPUTS, rng);
    network.weight_levels = WEIGHT_LEVELS;
    let (mut adam, mut gradients) = (Adam::new(&parameters, WEIGHT_DECAY), parameters.zeros_like());
    for epoch in 0..EPOCHS {
        let mut samples: Vec<_> = forms[epoch % FORMS].iter().filter(|sample| sample.fold != Some(left_out)).collect();
        rng.shuffle(&mut samples);
        for (step, batch) in samples.chunks(BATCH_DOCUMENTS).enumerate() {
            let rounded = network.rounded(&parameters);
            for sample in batch {
                let mut net = OnTape { network: &network, tape: Tape::new(&rounded) };
                let outputs = judge::forward(&mut net, with_dropout(&sample.inputs, rng));
                let seeds = loss(&net.tape, &outputs, &sample.target).1;
                net.tape.backward(seeds, &mut gradients);
            }
            let done = (epoch as f32 + (step * BATCH_DOCUMENTS) as f32 / samples.len() as f32) / EPOCHS as f32;
            adam.step(&mut parameters, &mut gradients, PEAK_RATE * one_cycle(done));
        }
        progress.advance(1);
    }
    network.quantize(&parameters)
}

fn with_dropout(inputs: &Inputs, rng: &mut Rng) -> Inputs {
    let dropped = if rng.f32() < FOREIGN_SHARE { 1.0 } else { CUE_DROPOUT };
    let cues = inputs.cues.each_ref().map(|cues| {
        let (rows, groups) = cues.rows.iter().zip(&cues.groups).filter(|_| rng.f32() >= dropped).unzip();
        Members { rows, groups }
    });
    // A feature is dropped from the whole document at once, which is how a new source differs from the known ones.
    let scale = |_| if rng.f32() < INPUT_DROPOUT { 0.0 } else { 1.0 / (1.0 - INPUT_DROPOUT) };
    let scales: Vec<f32> = (0..inputs.sentences.columns).map(scale).collect();
    let mut sentences = inputs.sentences.clone();
    for row in sentences.data.chunks_exact_mut(scales.len()) {
        row.iter_mut().zip(&scales).for_each(|(value, scale)| *value = (f32::from(*value) * scale) as i16);
    }
    Inputs { sentences, cues }
}
