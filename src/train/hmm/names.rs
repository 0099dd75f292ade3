//! The words by which a person can tell what a topic is about.

use std::collections::BTreeMap;

use super::Labels;
use super::corpus::{Corpus, heaviest};
use crate::model::hmm::EmissionIndex;
use crate::text::{Document, Tokens, hash_word};

const WORDS_PER_TOPIC: usize = 8;
/// In any language, the most evenly spread words are grammar, not content. This share of a vocabulary is, at most.
const GRAMMAR_SHARE: f64 = 0.1;
const MOST_GRAMMAR_WORDS: usize = 200;
/// So many occurrences settle how a word is written.
const SPELLING_VOTES: usize = 25;

#[derive(Clone, Default)]
struct Entry {
    spelling: String,
    stem: u64,
    /// For each topic, the sum over documents of the root of its count in that topic's sentences.
    weights: Vec<f64>,
}

/// For each topic, the content words that most set it apart, in folded spelling.
pub fn typical_words(corpus: &Corpus, labels: &Labels, topics: usize) -> Vec<Vec<String>> {
    let entries = entries(corpus, labels, topics);
    let sizes: Vec<f64> = (0..topics).map(|topic| entries.iter().map(|entry| entry.weights[topic]).sum()).collect();
    let total: f64 = sizes.iter().sum();
    let share = |entry: &Entry, topic: usize| entry.weights[topic] / sizes[topic].max(1.0);
    let median_share = |entry: &Entry| {
        heaviest((0..topics).map(|topic| share(entry, topic)).map(|share| (share, share)).collect(), topics)[topics / 2]
    };
    let by_spread = heaviest(entries.iter().map(|entry| (median_share(entry), entry)).collect(), entries.len());
    let grammar = MOST_GRAMMAR_WORDS.min((entries.len() as f64 * GRAMMAR_SHARE) as usize);
    let is_word = |spelling: &str| spelling.len() >= 3 && !spelling.contains(|c: char| c.is_numeric());
    let names = |topic: usize| {
        let content =
            by_spread[grammar..].iter().filter(|entry| entry.weights[topic] > 0.0 && is_word(&entry.spelling));
        let divergence = |entry: &Entry| {
            share(entry, topic) * libm::log(share(entry, topic) * total / entry.weights.iter().sum::<f64>())
        };
        let mut stems = Vec::new();
        let ranked = heaviest(content.map(|&entry| (divergence(entry), entry)).collect(), entries.len());
        let distinct = ranked.into_iter().filter(|entry| {
            stems.push(entry.stem);
            !stems[..stems.len() - 1].contains(&entry.stem)
        });
        distinct.take(WORDS_PER_TOPIC).map(|entry| entry.spelling.clone()).collect()
    };
    (0..topics).map(names).collect()
}

fn entries(corpus: &Corpus, labels: &Labels, topics: usize) -> Vec<Entry> {
    let mut entries = vec![Entry { weights: vec![0.0; topics], ..Entry::default() }; corpus.index.first_pair_row()];
    for (document, labels) in corpus.documents.iter().zip(labels) {
        let tokens = document.tokens;
        let mut counts = vec![0.0f64; tokens.words.len() * topics];
        for (sentence, &topic) in labels.iter().enumerate() {
            tokens
                .sentence(sentence)
                .iter()
                .for_each(|token| counts[token.word as usize * topics + usize::from(topic)] += 1.0);
        }
        for (number, (word, counts)) in tokens.words.iter().zip(counts.chunks(topics)).enumerate() {
            let row = corpus.index.word_row(word.key);
            if row != EmissionIndex::UNKNOWN && word.is_content {
                let entry = &mut entries[row as usize];
                if entry.spelling.is_empty() {
                    entry.spelling = String::from_utf8_lossy(tokens.spelling(number)).into();
                    entry.stem = tokens.stems[word.stem as usize];
                }
                entry.weights.iter_mut().zip(counts).for_each(|(weight, count)| *weight += count.sqrt());
            }
        }
    }
    entries
}

/// Gives folded words the capitals and accents that the documents most often give them, and drops those that are
/// mostly the front of a contraction.
pub fn respell(topic_words: &mut [Vec<String>], documents: &[(&Document, &Tokens)]) {
    for words in topic_words {
        *words = words
            .iter()
            .map(|word| usual_spelling(word, documents))
            .filter(|word| !word.contains(['\'', '’']))
            .collect();
    }
}

fn usual_spelling(folded: &str, documents: &[(&Document, &Tokens)]) -> String {
    let key = hash_word(folded.as_bytes());
    let first_use = |&(document, tokens): &(&Document, &Tokens)| {
        let word = tokens.words.iter().position(|word| word.key == key)? as u32;
        // A sentence's first word has a capital whatever its spelling.
        let uses = |&sentence: &usize| tokens.sentence(sentence).iter().skip(1).any(|token| token.word == word);
        let pieces = document.sentence((0..tokens.sentence_count()).find(uses)?).split([' ', '-', '/']).skip(1);
        let is_it = |piece: &&str| {
            let piece = Tokens::of_text(piece.split(['\'', '’']).next().unwrap_or_default());
            piece.tokens.len() == 1 && piece.words[0].key == key
        };
        pieces.map(|piece| piece.trim_matches(|c: char| !c.is_alphanumeric())).find(is_it).map(String::from)
    };
    let mut votes = BTreeMap::new();
    documents
        .iter()
        .filter_map(first_use)
        .take(SPELLING_VOTES)
        .for_each(|spelling| *votes.entry(spelling).or_insert(0) += 1);
    votes.into_iter().max_by_key(|vote| vote.1).map_or_else(|| folded.into(), |vote| vote.0)
}
