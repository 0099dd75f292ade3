//! Chooses the words that get an embedding.

use std::collections::HashMap;

use rayon::prelude::*;

use super::dataset::Dataset;
use crate::nn::vocabulary::Vocabulary;
use crate::text::Tokens;

const SAMPLED_DOCUMENTS: usize = 30_000;
const WORDS: usize = 8000;
/// An embedding must be met in some documents to mean anything.
const FEWEST_DOCUMENTS: u32 = 3;

/// The keys of the words that are in the most documents, the commonest first, with the genres weighted as in training.
pub fn choose(dataset: &Dataset) -> Vec<u64> {
    let sample: Vec<_> = dataset.order(0).take(dataset.entries.len().min(SAMPLED_DOCUMENTS)).collect();
    let keys_of =
        |&index: &usize| Tokens::new(&dataset.entries[index].document).words.iter().map(|word| word.key).collect();
    commonest(&sample, keys_of, WORDS, FEWEST_DOCUMENTS)
}

/// Up to `most` keys that at least `fewest` of `documents` have, the commonest first. `keys_of` gives no key twice.
pub fn commonest<T: Sync>(
    documents: &[T],
    keys_of: impl Fn(&T) -> Vec<u64> + Sync,
    most: usize,
    fewest: u32,
) -> Vec<u64> {
    let mut counts = HashMap::<u64, u32>::new();
    for batch in documents.chunks(1024) {
        let keys: Vec<Vec<u64>> = batch.par_iter().map(&keys_of).collect();
        keys.into_iter().flatten().for_each(|key| *counts.entry(key).or_default() += 1);
    }
    let mut ranked: Vec<_> = counts.into_iter().filter(|entry| entry.1 >= fewest).collect();
    ranked.sort_unstable_by_key(|&(key, count)| (std::cmp::Reverse(count), key));
    ranked.iter().take(most).map(|entry| entry.0).collect()
}

/// Whether the vocabulary is of the documents' language. English text of any kind has well over two thirds of its
/// tokens in an English vocabulary, and German or Spanish text about half at the most.
pub fn covers(vocabulary: &Vocabulary, dataset: &Dataset) -> bool {
    let (mut known, mut all) = (0, 0);
    for index in dataset.order(0).take(200) {
        let tokens = Tokens::new(&dataset.entries[index].document);
        let is_known = |word: u32| vocabulary.row(tokens.words[word as usize].key).is_some();
        known += tokens.tokens.iter().filter(|token| is_known(token.word)).count();
        all += tokens.tokens.len();
    }
    known * 3 >= all * 2
}
