//! Content: mean word vectors, and the frequent words, parts of speech and entities that a sentence holds.

use super::Features;
use crate::nn::vectors::WordVectors;
use crate::paper::weights::Resources;
use crate::paper::weights::network::{ABSENT, Row};
use crate::paper::weights::tagger::{PARTS_OF_SPEECH, Tags};
use crate::text::Tokens;

/// The sum of the vectors of those words that have one.
#[derive(Debug, Clone)]
pub struct VectorSum {
    sums: Vec<f32>,
    weight: f32,
}

impl VectorSum {
    pub fn new(vectors: &WordVectors) -> Self {
        Self { sums: vec![0.0; vectors.width()], weight: 0.0 }
    }

    pub fn add(&mut self, vectors: &WordVectors, tokens: &Tokens, weighted_words: &[(u32, f32)]) {
        for &(word, weight) in weighted_words {
            if vectors.add(tokens.words[word as usize].key, weight, &mut self.sums) {
                self.weight += weight;
            }
        }
    }

    pub fn push_mean(&self, numbers: &mut Vec<f32>) {
        numbers.extend(self.sums.iter().map(|sum| if self.weight > 0.0 { sum / self.weight } else { ABSENT }));
    }
}

/// Which of the [`Resources::content_flags`] a sentence sets.
pub fn flags(resources: &Resources, tokens: &Tokens, sentence: usize, tags: &Tags) -> Vec<u32> {
    let (words, mut present) = (&resources.frequent_words, vec![false; resources.content_flags()]);
    for (at, token) in tokens.sentence(sentence).iter().enumerate() {
        if let Some(row) = words.row(tokens.words[token.word as usize].key) {
            present[row] = true;
        }
        present[words.rows() + usize::from(tags.parts_of_speech[at])] = true;
        if let Some(entity) = tags.entities[at].checked_sub(1) {
            present[words.rows() + PARTS_OF_SPEECH.len() + usize::from(entity)] = true;
        }
    }
    (0..present.len() as u32).filter(|&flag| present[flag as usize]).collect()
}

/// The sentence before End is the `last` of the summary, whose words may show that it is the last.
pub fn describe(features: &Features, candidate: Option<usize>, last: Option<usize>, row: &mut Row) {
    let resources = features.resources;
    let mut vector = VectorSum::new(&resources.vectors);
    if let Some(sentence) = candidate {
        vector.add(&resources.vectors, &features.analyzed.tokens, &features.analysis(sentence).bag.counts);
    }
    vector.push_mean(&mut row.numbers);
    for sentence in [candidate, candidate.map_or(last, |sentence| sentence.checked_sub(1))] {
        let set = sentence.map_or(&[][..], |sentence| &features.analysis(sentence).content_flags);
        row.add_flags(resources.content_flags(), set);
    }
}
