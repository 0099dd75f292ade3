//! Learns the content model without labels: sentences are clustered, and the clusters are then re-estimated by
//! decoding the documents with the model that they give.

mod cluster;
mod corpus;
mod estimate;
mod names;

use rayon::prelude::*;

use crate::model::hmm::{Hmm, MAX_TOPICS};
use crate::text::Tokens;
use corpus::Corpus;

pub(super) use names::respell;

/// Hard re-estimation sticks near its start, so the likeliest of several is kept.
const STARTS: u64 = 3;
const MOST_ROUNDS: usize = 20;
/// The rounds end once fewer than one sentence in so many changes its topic.
const SETTLED: usize = 200;

/// The size of a content model. The defaults give one that gzips to about 18 kB.
#[derive(Debug, Clone)]
pub struct Settings {
    /// From 1 to 32.
    pub topics: usize,
    /// The same seed and documents give the same model.
    pub seed: u64,
    /// The most words to know.
    pub words: usize,
    /// The most word pairs to know.
    pub pairs: usize,
    /// The step, in nats, to which the log-probabilities of all but the commonest words are rounded.
    pub coarseness: f32,
    /// About how many words of a corpus [`content_model::learn`](super::content_model::learn) reads.
    pub tokens: usize,
}

impl Default for Settings {
    fn default() -> Self {
        Self { topics: 16, seed: 0, words: 1250, pairs: 300, coarseness: 0.75, tokens: 4_000_000 }
    }
}

impl Settings {
    /// For a model whose size matters little.
    pub fn fine(topics: usize, seed: u64) -> Self {
        Self { topics, seed, words: 8000, pairs: 8000, coarseness: 0.125, ..Self::default() }
    }
}

/// The topics of `documents`. What only summaries can tell, the topics' importance and the summary length, is left at
/// its default.
///
/// # Panics
/// If the number of topics is out of range.
pub fn learn(documents: &[&Tokens], settings: &Settings) -> Hmm {
    assert!((1..=MAX_TOPICS).contains(&settings.topics), "a content model has from 1 to {MAX_TOPICS} topics");
    let corpus = Corpus::new(documents, settings);
    let mut rng = fastrand::Rng::with_seed(settings.seed);
    let fits = (0..STARTS).map(|_| refine(&corpus, cluster::cluster(&corpus, settings.topics, &mut rng), settings));
    let (labels, _) = fits.max_by(|a, b| a.1.total_cmp(&b.1)).expect("there is at least one start");
    let counts = estimate::Counts::new(&corpus, &labels, settings.topics);
    Hmm { topic_words: names::typical_words(&corpus, &labels, settings.topics), ..counts.model(&corpus, settings) }
}

/// For each document, the topic of each sentence.
type Labels = Vec<Vec<u8>>;

/// Viterbi re-estimation. Gives the labels that it settles on, and their log-likelihood.
fn refine(corpus: &Corpus, mut labels: Labels, settings: &Settings) -> (Labels, f64) {
    let sentences: usize = labels.iter().map(Vec::len).sum();
    let mut likelihood = 0.0;
    for _ in 0..MOST_ROUNDS {
        let hmm = estimate::Counts::new(corpus, &labels, settings.topics).model(corpus, settings);
        let (decoded, likelihoods): (Labels, Vec<f64>) =
            corpus.documents.par_iter().map(|document| decode(&hmm, &document.rows, &document.tokens.starts)).unzip();
        let changed = labels.iter().flatten().zip(decoded.iter().flatten()).filter(|(old, new)| old != new).count();
        (labels, likelihood) = (decoded, likelihoods.iter().sum());
        if changed * SETTLED <= sentences {
            break;
        }
    }
    (labels, likelihood)
}

fn decode(hmm: &Hmm, rows: &[u32], starts: &[u32]) -> (Vec<u8>, f64) {
    let emissions = hmm.table.sum(rows, starts);
    let path = hmm.viterbi(&emissions, &(0..starts.len() - 1).collect::<Vec<_>>());
    let step = |at: usize| {
        let from = at.checked_sub(1).map(|before| path[before]);
        f64::from(hmm.log_transition(from, path[at]) + emissions.log_probability(at, path[at].into()))
    };
    let likelihood = (0..path.len()).map(step).sum();
    (path, likelihood)
}

#[cfg(test)]
mod tests;
