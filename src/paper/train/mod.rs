//! Trains the `paper` recipe: the content model, then word importance, then the network that chooses.

mod classifier;
pub mod general;
mod importance;
mod lstm;
mod network;
pub(crate) mod steps;
pub mod tagger;
mod topics;

use std::collections::HashMap;
use std::path::Path;

use anyhow::{Result, ensure};
use fastrand::Rng;
use rayon::prelude::*;

use crate::Model;
use crate::data::oracle::cosine_oracle;
use crate::data::{Example, vectors};
use crate::model::analyzed::AnalyzedDocument;
use crate::model::hmm::Hmm;
use crate::model_file::Recipe;
use crate::nn::vocabulary::Vocabulary;
use crate::paper::weights::{BINS, Paper, Resources};
use crate::text::Tokens;

const FREQUENT_WORDS: usize = 1000;

/// A document, with its summary in the forms that training needs.
pub(crate) struct Pair {
    pub analyzed: AnalyzedDocument,
    pub summary: Tokens,
    /// The cosine oracle's sentences, in the order of the summary.
    pub oracle: Vec<usize>,
}

impl Pair {
    /// Leaves out examples whose summary shares no word with its document, since they teach nothing.
    pub fn read_all(examples: &[Example], hmm: &Hmm) -> Vec<Self> {
        let read = |example: &Example| {
            let analyzed = AnalyzedDocument::new(example.document(), hmm);
            let oracle = cosine_oracle(&analyzed.tokens, &example.summary);
            (!oracle.is_empty()).then(|| Self { analyzed, summary: Tokens::of_text(&example.summary), oracle })
        };
        examples.par_iter().filter_map(read).collect()
    }
}

/// Learns a model from `train`, stopping and choosing on `dev`. `vectors` is a file in word2vec's text format, and
/// `report` is given a line about each stage.
pub fn learn(train: &[Example], dev: &[Example], vectors: &Path, seed: u64, report: &dyn Fn(String)) -> Result<Model> {
    let counts = word_counts(train);
    let vectors = vectors::read(vectors, &|key| counts.contains_key(&key))?;
    let hmm = topics::learn(train, dev, seed, report);
    let [train, dev] = [train, dev].map(|examples| Pair::read_all(examples, &hmm));
    ensure!(
        !train.is_empty() && !dev.is_empty(),
        "the training set and the dev set each need a summary that shares a word with its document"
    );
    let mut rng = Rng::with_seed(seed);
    let resources = Resources {
        importance: importance::learn(&train, &dev, &vectors, &mut rng, report),
        vectors,
        frequent_words: commonest(counts, FREQUENT_WORDS),
        tagger: tagger::shipped(),
        sentence_bins: quantiles(&train, |pair| pair.analyzed.document.sentences.len() as u32),
        word_bins: quantiles(&train, |pair| pair.analyzed.document.sentences.iter().map(|it| it.words).sum()),
    };
    let [train, dev] = [train, dev].map(|pairs| steps::of_pairs(&pairs, &hmm, &resources, seed).concat());
    let network = network::learn(&train, &dev, &resources, &mut rng, report);
    Ok(Model { hmm, recipe: Recipe::Paper(Box::new(Paper { resources, network })) })
}

pub(super) fn word_counts(examples: &[Example]) -> HashMap<u64, usize> {
    let mut counts = HashMap::new();
    for tokens in examples.iter().map(|example| Tokens::of_text(&example.text)) {
        tokens.tokens.iter().for_each(|token| *counts.entry(tokens.words[token.word as usize].key).or_default() += 1);
    }
    counts
}

pub(super) fn commonest(counts: HashMap<u64, usize>, size: usize) -> Vocabulary {
    let mut words: Vec<_> = counts.into_iter().collect();
    words.sort_unstable_by_key(|&(key, count)| (std::cmp::Reverse(count), key));
    Vocabulary::new(&words.iter().take(size).map(|word| word.0).collect::<Vec<_>>())
}

/// Where bins start that each hold as many of the documents.
fn quantiles(pairs: &[Pair], length: fn(&Pair) -> u32) -> [u32; BINS - 1] {
    let mut lengths: Vec<_> = pairs.iter().map(length).collect();
    lengths.sort_unstable();
    std::array::from_fn(|bin| lengths[(bin + 1) * lengths.len() / BINS])
}
