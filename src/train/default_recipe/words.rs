//! Chooses the words that get an embedding.

use std::collections::HashMap;

use rayon::prelude::*;

use super::library::Library;
use crate::model::vocabulary::Vocabulary;
use crate::text::Tokens;

/// A word must be in this many documents for its embedding to mean anything.
const FEWEST_DOCUMENTS: u32 = 3;
const SAMPLED_DOCUMENTS: usize = 30_000;

/// The `size` words that are in the most documents, with the genres weighted as in training.
pub fn choose(library: &Library, size: usize) -> Vec<u64> {
    let sample: Vec<_> = library.order(0).take(library.entries.len().min(SAMPLED_DOCUMENTS)).collect();
    let keys_of =
        |&index: &usize| Tokens::new(&library.entries[index].document).words.iter().map(|word| word.key).collect();
    let mut documents = HashMap::<u64, u32>::new();
    for batch in sample.chunks(1024) {
        let keys: Vec<Vec<u64>> = batch.par_iter().map(keys_of).collect();
        keys.into_iter().flatten().for_each(|key| *documents.entry(key).or_default() += 1);
    }
    let mut ranked: Vec<_> = documents.into_iter().filter(|word| word.1 >= FEWEST_DOCUMENTS).collect();
    ranked.sort_unstable_by_key(|&(key, documents)| (std::cmp::Reverse(documents), key));
    ranked.iter().take(size).map(|word| word.0).collect()
}

/// Whether the vocabulary is of the documents' language. English text of any kind has well over two thirds of its
/// tokens in an English vocabulary, and German or Spanish text about half at the most.
pub fn covers(vocabulary: &Vocabulary, library: &Library) -> bool {
    let (mut known, mut all) = (0, 0);
    for index in library.order(0).take(200) {
        let tokens = Tokens::new(&library.entries[index].document);
        let is_known = |word: u32| vocabulary.row(tokens.words[word as usize].key).is_some();
        known += tokens.tokens.iter().filter(|token| is_known(token.word)).count();
        all += tokens.tokens.len();
    }
    known * 3 >= all * 2
}
