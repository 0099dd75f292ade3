//! The first guess at the topics: spherical k-means over the sentences' weighted words.

use rayon::prelude::*;

use super::Labels;
use super::corpus::Corpus;
use crate::model::hmm::{EmissionIndex, MAX_TOPICS};

const ROUNDS: usize = 6;
/// A centre starts as this many sentences in a row, since one alone shares a word with too few others.
const SEED_SENTENCES: usize = 4;
/// Each centre starts from the one of this many random passages that is least like the centres before it.
const SEED_TRIES: usize = 4;

/// For each word, its weight in each centre.
type Centres = Vec<[f32; MAX_TOPICS]>;

pub fn cluster(corpus: &Corpus, topics: usize, rng: &mut fastrand::Rng) -> Labels {
    let sentences: Vec<&[u32]> = corpus.documents.iter().flat_map(|document| document.sentences()).collect();
    let space = Space::new(corpus, &sentences);
    let mut centres = space.seeds(&sentences, topics, rng);
    let mut labels = Vec::new();
    for _ in 0..ROUNDS {
        labels = sentences.par_iter().map(|sentence| nearest(&space.likeness(&centres, sentence)[..topics])).collect();
        centres.fill([0.0; MAX_TOPICS]);
        for (sentence, &topic) in sentences.iter().zip(&labels) {
            space.add(&mut centres, topic.into(), sentence);
        }
        (0..topics).for_each(|topic| normalize(&mut centres, topic));
    }
    let mut labels = labels.into_iter();
    corpus.documents.iter().map(|document| labels.by_ref().take(document.tokens.sentence_count()).collect()).collect()
}

struct Space {
    /// For each table row, its word and that word's weight: the rarer, the greater.
    terms: Vec<(usize, f32)>,
    words: usize,
}

impl Space {
    fn new(corpus: &Corpus, sentences: &[&[u32]]) -> Self {
        let words = corpus.index.first_pair_row();
        let mut counts = vec![0u32; words];
        sentences.iter().copied().flatten().for_each(|&row| counts[corpus.word(row)] += 1);
        let weight = |word: usize| match word == EmissionIndex::UNKNOWN as usize {
            true => 0.0,
            false => libm::logf((sentences.len() + 1) as f32 / (counts[word] + 1) as f32).max(0.0),
        };
        let rows = 0..corpus.index.row_count() as u32;
        Self { terms: rows.map(|row| corpus.word(row)).map(|word| (word, weight(word))).collect(), words }
    }

    fn terms(&self, rows: &[u32]) -> impl Iterator<Item = (usize, f32)> {
        rows.iter().map(|&row| self.terms[row as usize])
    }

    fn norm(&self, rows: &[u32]) -> f32 {
        self.terms(rows).map(|term| term.1 * term.1).sum::<f32>().sqrt().max(f32::EPSILON)
    }

    fn add(&self, centres: &mut Centres, topic: usize, rows: &[u32]) {
        let scale = 1.0 / self.norm(rows);
        self.terms(rows).for_each(|(word, weight)| centres[word][topic] += weight * scale);
    }

    fn likeness(&self, centres: &Centres, rows: &[u32]) -> [f32; MAX_TOPICS] {
        let mut sums = [0.0; MAX_TOPICS];
        for (word, weight) in self.terms(rows) {
            sums.iter_mut().zip(&centres[word]).for_each(|(sum, centre)| *sum += weight * centre);
        }
        sums
    }

    fn seeds(&self, sentences: &[&[u32]], topics: usize, rng: &mut fastrand::Rng) -> Centres {
        let mut centres = vec![[0.0; MAX_TOPICS]; self.words];
        for topic in 0..if sentences.is_empty() { 0 } else { topics } {
            let passage = |_| {
                let rest = &sentences[rng.u64(..sentences.len() as u64) as usize..];
                let rows = rest[..rest.len().min(SEED_SENTENCES)].concat();
                (self.likeness(&centres, &rows).into_iter().fold(0.0, f32::max) / self.norm(&rows), rows)
            };
            let (_, rows) = (0..SEED_TRIES).map(passage).min_by(|a, b| a.0.total_cmp(&b.0)).expect("there are tries");
            self.add(&mut centres, topic, &rows);
            normalize(&mut centres, topic);
        }
        centres
    }
}

fn nearest(likeness: &[f32]) -> u8 {
    (1..likeness.len()).fold(0, |best, topic| if likeness[topic] > likeness[best] { topic } else { best }) as u8
}

fn normalize(centres: &mut Centres, topic: usize) {
    let norm = centres.iter().map(|word| word[topic] * word[topic]).sum::<f32>().sqrt().max(f32::EPSILON);
    centres.iter_mut().for_each(|word| word[topic] /= norm);
}
