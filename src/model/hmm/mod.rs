//! The content model of Barzilay and Lee (2004): a hidden Markov model whose states are topics, each of which emits a
//! sentence from a bigram language model. Log-probabilities are integers, in [`UNITS_PER_NAT`], so that decoding is
//! quick and gives the same topics on every platform.

mod emissions;
mod viterbi;

use serde::{Deserialize, Serialize};

pub use emissions::{EmissionIndex, EmissionTable, Emissions};

use crate::text::Tokens;

pub const MAX_TOPICS: usize = 32;
pub const UNITS_PER_NAT: f32 = 16.0;
/// Tables pad their topics to a multiple of this, the width of one SIMD add.
pub const LANES: usize = 16;

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Hmm {
    /// For each topic, words typical of it.
    pub topic_words: Vec<Vec<String>>,
    /// For each topic, the share of the training documents that have it whose oracle summary has it too.
    pub importance: Vec<f32>,
    /// The mean length of the training summaries, at which the paper's baselines stop.
    pub summary_words: u32,
    pub index: EmissionIndex,
    pub table: EmissionTable,
    /// Negated log-probabilities of each topic: a padded row after each topic, one at the start, and one anywhere.
    #[serde(with = "serde_bytes")]
    pub transitions: Vec<u8>,
}

impl Default for Hmm {
    /// One topic, which knows no word.
    fn default() -> Self {
        Self {
            topic_words: vec![Vec::new()],
            importance: vec![1.0],
            summary_words: 50,
            index: EmissionIndex::default(),
            table: EmissionTable { bases: vec![0; 2], offsets: vec![0; 2 * LANES] },
            transitions: vec![0; 3 * LANES],
        }
    }
}

impl Hmm {
    pub fn topic_count(&self) -> usize {
        self.topic_words.len()
    }

    /// The topic of each sentence.
    pub fn topics(&self, tokens: &Tokens) -> Vec<u8> {
        self.viterbi(&self.emissions(tokens), &(0..tokens.sentence_count()).collect::<Vec<_>>())
    }

    /// How likely each topic is to emit each sentence.
    pub fn emissions(&self, tokens: &Tokens) -> Emissions {
        self.table.sum(&self.index.rows(tokens), &tokens.starts)
    }

    /// The log-probability, in nats, that topic `to` follows `from`, or opens a document.
    pub fn log_transition(&self, from: Option<u8>, to: u8) -> f32 {
        -f32::from(self.costs(from.map_or(self.topic_count(), usize::from))[usize::from(to)]) / UNITS_PER_NAT
    }

    /// The logarithm of a topic's share of all sentences.
    pub fn log_prior(&self, topic: u8) -> f32 {
        -f32::from(self.costs(self.topic_count() + 1)[usize::from(topic)]) / UNITS_PER_NAT
    }

    /// About the negated log-probability, in nats, of the word with this key in any topic, if the model knows it.
    pub fn surprisal(&self, key: u64) -> Option<f32> {
        let row = Some(self.index.word_row(key)).filter(|&row| row != EmissionIndex::UNKNOWN)?;
        Some(-f32::from(self.table.bases[row as usize] as i8) * EmissionTable::BASE_STEP as f32 / UNITS_PER_NAT)
    }

    fn width(&self) -> usize {
        self.topic_count().next_multiple_of(LANES)
    }

    fn costs(&self, row: usize) -> &[u8] {
        &self.transitions[row * self.width()..][..self.width()]
    }

    pub(crate) fn check(&self) -> Result<(), &'static str> {
        let (topics, rows) = (self.topic_count(), self.index.row_count());
        let sound = (1..=MAX_TOPICS).contains(&topics)
            && self.summary_words > 0
            && self.importance.len() == topics
            && self.importance.iter().all(|share| (0.0..=1.0).contains(share))
            && self.transitions.len() == (topics + 2) * self.width()
            && self.table.bases.len() == rows
            && rows.checked_mul(self.width()) == Some(self.table.offsets.len());
        if sound { Ok(()) } else { Err("its topic tables do not fit together") }
    }
}
