//! The documents to learn from, and the words and pairs of theirs that are worth knowing.

use rayon::prelude::*;

use super::Settings;
use crate::model::hmm::EmissionIndex;
use crate::nn::vocabulary::Vocabulary;
use crate::text::{Interner, Tokens, pair_key};

/// Most pairs are unknown, and a branch on an empty bucket is one that the processor predicts.
const BUCKETS_PER_PAIR: usize = 16;

pub struct Document<'a> {
    pub tokens: &'a Tokens,
    /// The table row that each token adds.
    pub rows: Vec<u32>,
}

pub struct Corpus<'a> {
    pub documents: Vec<Document<'a>>,
    pub index: EmissionIndex,
    /// For each pair's row, from the first, the rows of its two words.
    pub pair_words: Vec<[u32; 2]>,
}

impl<'a> Corpus<'a> {
    pub fn new(documents: &[&'a Tokens], settings: &Settings) -> Self {
        let mut index = EmissionIndex { words: common_words(documents, settings.words), ..EmissionIndex::default() };
        let pairs = telling_pairs(documents, &index, settings.pairs);
        let keys: Vec<_> = pairs.iter().map(|pair| pair.key).collect();
        index.pairs = Vocabulary::with_buckets(&keys, keys.len() * BUCKETS_PER_PAIR + 1);
        let mut pair_words = vec![[EmissionIndex::UNKNOWN; 2]; index.pairs.rows()];
        for pair in pairs {
            pair_words[index.pairs.row(pair.key).expect("it was just entered")] = pair.words;
        }
        let documents = documents.par_iter().map(|&tokens| Document { tokens, rows: index.rows(tokens) }).collect();
        Self { documents, index, pair_words }
    }

    /// The row of the word that a token with this row is.
    pub fn word(&self, row: u32) -> usize {
        let pair = (row as usize).checked_sub(self.index.first_pair_row());
        pair.map_or(row, |pair| self.pair_words[pair][1]) as usize
    }
}

impl Document<'_> {
    /// The rows of each sentence.
    pub fn sentences(&self) -> impl Iterator<Item = &[u32]> {
        (0..self.tokens.sentence_count()).map(|sentence| &self.rows[self.tokens.span(sentence)])
    }
}

/// The words with the greatest sum, over documents, of the root of their count, so that one document's jargon loses.
fn common_words(documents: &[&Tokens], most: usize) -> Vocabulary {
    let (mut keys, mut weights) = (Interner::with_capacity(most), Vec::new());
    for document in documents {
        let mut counts = vec![0.0f64; document.words.len()];
        document.tokens.iter().for_each(|token| counts[token.word as usize] += 1.0);
        for (word, count) in document.words.iter().zip(counts) {
            let number = keys.intern(word.key) as usize;
            weights.resize(keys.keys().len(), 0.0);
            weights[number] += count.sqrt();
        }
    }
    // Words seen once stay unknown, which is how the unknown word gets a fair probability.
    let repeated = weights.into_iter().zip(keys.keys().iter().copied()).filter(|word| word.0 > 1.0);
    let keys = heaviest(repeated.collect(), most);
    Vocabulary::with_buckets(&keys, keys.len() + 1)
}

struct Pair {
    key: u64,
    words: [u32; 2],
    count: f64,
}

/// The pairs of known words that a unigram model would underrate the most.
fn telling_pairs(documents: &[&Tokens], index: &EmissionIndex, most: usize) -> Vec<Pair> {
    let (mut keys, mut pairs) = (Interner::with_capacity(most), Vec::new());
    let mut counts = vec![0.0f64; index.first_pair_row()];
    for document in documents {
        let words: Vec<_> = document.words.iter().map(|word| (word.key, index.word_row(word.key))).collect();
        for sentence in 0..document.sentence_count() {
            let mut first = (EmissionIndex::BOUNDARY_KEY, EmissionIndex::BOUNDARY);
            counts[first.1 as usize] += 1.0;
            for second in document.sentence(sentence).iter().map(|token| words[token.word as usize]) {
                counts[second.1 as usize] += 1.0;
                if first.1 != EmissionIndex::UNKNOWN && second.1 != EmissionIndex::UNKNOWN {
                    let key = pair_key(first.0, second.0);
                    match pairs.get_mut(keys.intern(key) as usize) {
                        Some(Pair { count, .. }) => *count += 1.0,
                        None => pairs.push(Pair { key, words: [first.1, second.1], count: 1.0 }),
                    }
                }
                first = second;
            }
        }
    }
    let total: f64 = counts.iter().sum();
    let gain = |pair: &Pair| {
        let by_chance = counts[pair.words[0] as usize] * counts[pair.words[1] as usize] / total;
        pair.count * libm::log(pair.count / by_chance)
    };
    let weighed = pairs.into_iter().filter(|pair| pair.count >= 3.0).map(|pair| (gain(&pair), pair));
    heaviest(weighed.filter(|pair| pair.0 > 0.0).collect(), most)
}

/// The `most` items of greatest weight, heaviest first. The earlier wins a tie.
pub fn heaviest<T>(mut weighed: Vec<(f64, T)>, most: usize) -> Vec<T> {
    weighed.sort_by(|a, b| b.0.total_cmp(&a.0));
    weighed.into_iter().take(most).map(|item| item.1).collect()
}
