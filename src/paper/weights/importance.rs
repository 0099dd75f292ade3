//! Word importance: an LSTM reads a word between the two before it and the two after it, and gives the probability
//! that the word is in the summary.

use serde::{Deserialize, Serialize};

use crate::nn::dense::Dense;
use crate::nn::matrix::{Fixed, Matrix, Term, to_fixed, to_float};
use crate::nn::vectors::WordVectors;
use crate::text::{Token, Tokens};

/// The words on each side that the LSTM reads.
pub const REACH: usize = 2;
/// The input, forget and output gates, and the new content, in that order.
pub const GATES: usize = 4;
/// Bounds the memory that a sentence of any length takes.
const TOKENS_AT_ONCE: usize = 256;

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct WordImportance {
    /// From a word's vector to the gates.
    pub input: Dense,
    /// From the hidden state to the gates.
    pub recurrent: Dense,
    /// From the last hidden state to a logit, in the first column.
    pub output: Dense,
}

impl WordImportance {
    /// The probability for each token of a sentence.
    pub fn probabilities(&self, vectors: &WordVectors, tokens: &Tokens, sentence: &[Token]) -> Vec<f32> {
        let mut probabilities = Vec::with_capacity(sentence.len());
        for start in (0..sentence.len()).step_by(TOKENS_AT_ONCE) {
            let part = start..sentence.len().min(start + TOKENS_AT_ONCE);
            let logits = self.logits(&with_context(vectors, tokens, sentence, part).map(to_fixed));
            probabilities.extend((0..logits.rows()).map(|row| sigmoid(to_float(logits.row(row)[0]))));
        }
        probabilities
    }

    fn logits(&self, vectors: &Matrix<Fixed>) -> Matrix<Fixed> {
        let (words, width) = (vectors.rows() - 2 * REACH, self.recurrent.inputs());
        let inputs = self.input.apply(vectors, &[], false);
        let rows: Vec<_> = (0..vectors.rows() as u32).collect();
        let (mut hidden, mut cells) = (Matrix::zeros(words, width), vec![0f32; words * width]);
        for step in 0..=2 * REACH {
            let gates = self.recurrent.apply(&hidden, &[Term { value: &inputs, rows: Some(&rows[step..]) }], false);
            for (word, cells) in cells.chunks_exact_mut(width).enumerate() {
                let gates = gates.row(word);
                for (unit, (cell, hidden)) in cells.iter_mut().zip(hidden.row_mut(word)).enumerate() {
                    let gate = |gate: usize| to_float(gates[gate * width + unit]);
                    *cell = sigmoid(gate(0)) * tanh(gate(3)) + sigmoid(gate(1)) * *cell;
                    *hidden = to_fixed(sigmoid(gate(2)) * tanh(*cell));
                }
            }
        }
        self.output.apply(&hidden, &[], false)
    }

    pub(super) fn fits(&self, vector_width: usize) -> bool {
        let width = self.recurrent.inputs();
        self.input.inputs() == vector_width
            && self.input.outputs() == self.recurrent.outputs()
            && width.checked_mul(GATES) == Some(self.recurrent.outputs())
            && self.output.inputs() == width
    }
}

/// The vectors of `part` of a sentence and of [`REACH`] words on each side: zeros past its ends, or for unknown words.
pub fn with_context(
    vectors: &WordVectors,
    tokens: &Tokens,
    sentence: &[Token],
    part: std::ops::Range<usize>,
) -> Matrix<f32> {
    let mut matrix = Matrix::zeros(part.len() + 2 * REACH, vectors.width());
    for row in 0..matrix.rows() {
        if let Some(token) = sentence.get((part.start + row).wrapping_sub(REACH)) {
            vectors.add(tokens.words[token.word as usize].key, 1.0, matrix.row_mut(row));
        }
    }
    matrix
}

/// Lambert's continued fraction, cut off where it is within 0.0001. It needs no call, so loops over it vectorize.
pub fn tanh(value: f32) -> f32 {
    let value = value.clamp(-4.97, 4.97);
    let square = value * value;
    value * (135135.0 + square * (17325.0 + square * (378.0 + square)))
        / (135135.0 + square * (62370.0 + square * (3150.0 + square * 28.0)))
}

pub fn sigmoid(value: f32) -> f32 {
    0.5 + 0.5 * tanh(0.5 * value)
}
