//! The topics' bigram models, folded so that each token adds one row of one table.
//!
//! A known pair's row stands for P(second | first), and a word's row for its back-off probability. Each row also holds
//! the back-off weight that the next token will need, and a pair's row gives back the one it did not need.

use serde::{Deserialize, Serialize};
use wide::{i8x16, i16x16};

use super::{LANES, UNITS_PER_NAT};
use crate::nn::vocabulary::Vocabulary;
use crate::text::{Tokens, pair_key};

/// Numbers the table's rows: the sentence boundary, any unknown word, the known words, and the known pairs.
#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub struct EmissionIndex {
    pub words: Vocabulary,
    pub pairs: Vocabulary,
}

impl EmissionIndex {
    pub const BOUNDARY: u32 = 0;
    pub const UNKNOWN: u32 = 1;
    /// Stands first in the pair that a sentence's first word makes.
    pub const BOUNDARY_KEY: u64 = 0x5EED_0F5E_17E1_CE55;

    pub fn row_count(&self) -> usize {
        self.first_pair_row() + self.pairs.rows()
    }

    pub fn first_pair_row(&self) -> usize {
        2 + self.words.rows()
    }

    pub fn word_row(&self, key: u64) -> u32 {
        self.words.row(key).map_or(Self::UNKNOWN, |row| 2 + row as u32)
    }

    #[inline]
    pub fn pair_row(&self, first: u64, second: u64) -> Option<u32> {
        self.pairs.row(pair_key(first, second)).map(|row| (self.first_pair_row() + row) as u32)
    }

    /// The row that each token adds.
    pub fn rows(&self, tokens: &Tokens) -> Vec<u32> {
        let words: Vec<_> = tokens.words.iter().map(|word| (word.key, self.word_row(word.key))).collect();
        let mut rows = Vec::with_capacity(tokens.tokens.len());
        for sentence in 0..tokens.sentence_count() {
            let mut before = (Self::BOUNDARY_KEY, Self::BOUNDARY);
            rows.extend(tokens.sentence(sentence).iter().map(|token| {
                let word = words[token.word as usize];
                let first = std::mem::replace(&mut before, word);
                // Looking up first is quicker: whether a word is known is a branch that cannot be predicted.
                let both_known = |_: &u32| first.1 != Self::UNKNOWN && word.1 != Self::UNKNOWN;
                self.pair_row(first.0, word.0).filter(both_known).unwrap_or(word.1)
            }));
        }
        rows
    }
}

/// A row's log-probability in a topic is its base plus its offset there. The bytes are signed. Most offsets are near
/// zero, which is what lets the table compress.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct EmissionTable {
    /// One for each row, in steps of [`Self::BASE_STEP`] units.
    #[serde(with = "serde_bytes")]
    pub bases: Vec<u8>,
    /// For each row, one for each topic, padded.
    #[serde(with = "serde_bytes")]
    pub offsets: Vec<u8>,
}

impl EmissionTable {
    pub const BASE_STEP: i32 = 8;

    /// Adds up the rows of each sentence, given where the sentences start among them.
    pub fn sum(&self, rows: &[u32], starts: &[u32]) -> Emissions {
        /// So many bytes cannot overflow a 16-bit sum.
        const RUN: usize = 255;
        let width = self.offsets.len() / self.bases.len();
        let blocks = self.offsets.as_chunks::<LANES>().0;
        let mut scores = Vec::with_capacity(starts.len() * width);
        for span in starts.windows(2) {
            let sentence = &rows[span[0] as usize..span[1] as usize];
            for block in 0..width / LANES {
                let mut totals = [0i32; LANES];
                for run in [&[EmissionIndex::BOUNDARY][..]].into_iter().chain(sentence.chunks(RUN)) {
                    let (mut sums, mut base) = (i16x16::splat(0), 0);
                    for &row in run {
                        let offsets: i8x16 = bytemuck::cast(blocks[row as usize * (width / LANES) + block]);
                        sums += i16x16::from_i8x16(offsets);
                        base += i32::from(self.bases[row as usize] as i8);
                    }
                    for (total, sum) in totals.iter_mut().zip(sums.to_array()) {
                        *total = total.saturating_add(base * Self::BASE_STEP + i32::from(sum));
                    }
                }
                scores.extend(totals);
            }
        }
        Emissions { scores, width }
    }
}

/// For each sentence of a document, its log-probability in each topic.
#[derive(Debug, Clone)]
pub struct Emissions {
    pub(super) scores: Vec<i32>,
    pub(super) width: usize,
}

impl Emissions {
    /// In nats.
    pub fn log_probability(&self, sentence: usize, topic: usize) -> f32 {
        self.of(sentence)[topic] as f32 / UNITS_PER_NAT
    }

    pub(super) fn of(&self, sentence: usize) -> &[i32] {
        &self.scores[sentence * self.width..][..self.width]
    }
}
