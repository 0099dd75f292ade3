//! Chooses the words, and the pairs of stems, that get an embedding.

use std::collections::HashMap;

use rayon::prelude::*;

use super::dataset::Dataset;
use crate::model::importance::Table;
use crate::nn::vocabulary::Vocabulary;
use crate::text::{Interner, Tokens, pair_key};

const SAMPLED_DOCUMENTS: usize = 30_000;
/// Pairs are many, and the common ones show in a document's first so many tokens.
const TOKENS_FOR_PAIRS: usize = 600;

/// The keys that are in the most documents, the commonest first, with the genres weighted as in training.
pub fn choose(dataset: &Dataset, table: Table) -> Vec<u64> {
    // An embedding must be met in some documents to mean anything, and a pair has no word vector to start from.
    let (size, fewest_documents) = match table {
        Table::Words => (8000, 3),
        Table::Pairs => (3000, 20),
    };
    let sample: Vec<_> = dataset.order(0).take(dataset.entries.len().min(SAMPLED_DOCUMENTS)).collect();
    let keys_of = |&index: &usize| distinct_keys(&Tokens::new(&dataset.entries[index].document), table);
    let mut documents = HashMap::<u64, u32>::new();
    for batch in sample.chunks(1024) {
        let keys: Vec<Vec<u64>> = batch.par_iter().map(keys_of).collect();
        keys.into_iter().flatten().for_each(|key| *documents.entry(key).or_default() += 1);
    }
    let mut ranked: Vec<_> = documents.into_iter().filter(|entry| entry.1 >= fewest_documents).collect();
    ranked.sort_unstable_by_key(|&(key, documents)| (std::cmp::Reverse(documents), key));
    ranked.iter().take(size).map(|entry| entry.0).collect()
}

fn distinct_keys(tokens: &Tokens, table: Table) -> Vec<u64> {
    if table == Table::Words {
        return tokens.words.iter().map(|word| word.key).collect();
    }
    let (mut pairs, stem) =
        (Interner::with_capacity(TOKENS_FOR_PAIRS), |token| tokens.stems[tokens.stem(token) as usize]);
    let adjacent = (0..tokens.sentence_count()).flat_map(|sentence| tokens.sentence(sentence).windows(2));
    adjacent.take(TOKENS_FOR_PAIRS).for_each(|pair| _ = pairs.intern(pair_key(stem(pair[0]), stem(pair[1]))));
    pairs.into_keys()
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
