//! One summary of several documents: their predictions joined, what they agree on, and which support each sentence.

pub mod consensus;
pub mod scorer;
pub mod stance;
pub mod support;

use crate::model::prediction::{NgramMatch, Prediction, SentenceStats};
use crate::text::{Document, Interner, hash_word};

/// The documents with their numbers, less blank ones and copies: a copy is no second source.
pub fn distinct(documents: Vec<Document>) -> impl Iterator<Item = (usize, Document)> {
    let mut is_copy = vec![false; documents.len()];
    next_copies(&documents).into_iter().flatten().for_each(|copy| is_copy[copy] = true);
    documents
        .into_iter()
        .enumerate()
        .filter(move |(number, document)| !document.sentences.is_empty() && !is_copy[*number])
}

/// For each document, the next one that has the same text.
#[inline(never)]
pub fn next_copies(documents: &[Document]) -> Vec<Option<usize>> {
    let (mut texts, mut latest, mut next) = (Interner::with_capacity(0), Vec::new(), vec![None; documents.len()]);
    for (number, document) in documents.iter().enumerate().filter(|_| documents.len() > 1) {
        let text = texts.intern(hash_word(document.text.as_bytes())) as usize;
        match latest.get_mut(text) {
            Some(latest) => next[std::mem::replace(latest, number)] = Some(number),
            None => latest.push(number),
        }
    }
    next
}

/// Joins the predictions of several documents, in order.
#[inline(never)]
pub fn join(parts: &[Prediction]) -> Prediction {
    let mut units = Interner::with_capacity(parts.iter().map(|part| part.keys.len()).max().unwrap_or(0));
    let mut joint = Prediction::blank(0);
    for part in parts {
        let numbers: Vec<u32> = part.keys.iter().map(|&key| units.intern(key)).collect();
        joint.repeats.resize(units.keys().len(), 0.0);
        for (&number, &repeat) in numbers.iter().zip(&part.repeats) {
            joint.repeats[number as usize] = joint.repeats[number as usize].max(repeat);
        }
        let shift = joint.ngram_matches.len() as u32;
        let shifted = |stats: &SentenceStats| SentenceStats {
            ngram_matches: stats.ngram_matches.start + shift..stats.ngram_matches.end + shift,
            ..stats.clone()
        };
        joint.sentences.extend(part.sentences.iter().map(shifted));
        let renumbered = |ngram_match: &NgramMatch| NgramMatch {
            units: ngram_match.units.map(|unit| numbers[unit as usize]),
            ..*ngram_match
        };
        joint.ngram_matches.extend(part.ngram_matches.iter().map(renumbered));
    }
    joint.length = super::length::joint_length(parts);
    joint.everyday = parts.iter().map(|part| part.everyday).sum::<f32>() / parts.len() as f32;
    joint.longest = parts.iter().map(|part| part.longest).sum();
    joint
}
