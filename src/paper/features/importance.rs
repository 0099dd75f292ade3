//! Sentence importance: its words' mean probability in the source, and the mean and the highest of the LSTM's scores.

use super::Features;
use super::coverage::Unigrams;
use crate::paper::weights::Resources;
use crate::paper::weights::network::{ABSENT, Row};
use crate::text::Tokens;

pub fn of_sentence(resources: &Resources, unigrams: &Unigrams, tokens: &Tokens, sentence: usize) -> [f32; 3] {
    let sentence = tokens.sentence(sentence);
    let length = sentence.len().max(1) as f32;
    let scores = resources.importance.probabilities(&resources.vectors, tokens, sentence);
    [
        sentence.iter().map(|token| unigrams.probabilities[token.word as usize]).sum::<f32>() / length,
        scores.iter().sum::<f32>() / length,
        scores.iter().copied().fold(0.0, f32::max),
    ]
}

pub fn describe(features: &Features, candidate: Option<usize>, row: &mut Row) {
    row.numbers.extend_from_slice(&candidate.map_or([ABSENT; 3], |sentence| features.analysis(sentence).importance));
}
