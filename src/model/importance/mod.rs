//! The word-importance network. For each stem and each pair of stems it predicts how often a person's summary would
//! use it, as P(count ≥ k) = p·q^(k−1), and it predicts that summary's length. Its [`judge`] layers say what
//! each sentence is to a reader.

pub mod coarse_features;
pub mod counts;
pub mod fine_features;
mod graph;
mod inputs;
pub mod judge;
mod layers;
mod predict;
pub mod shortlist;
pub mod title;
mod turns;

use serde::{Deserialize, Serialize};

pub use graph::{coarse_pass, fine_pass};
pub use inputs::{CoarseInputs, FineInputs};
pub use layers::{Layer, Table, Widths};
#[cfg(feature = "train")]
pub use predict::first_pass;
pub use predict::{Focus, predict};

use crate::nn::quantized::Weights;
use crate::nn::vocabulary::Vocabulary;

/// What the length output is relative to: the logarithm of a common summary length in tokens.
pub const USUAL_LOG_LENGTH: f32 = 4.5;

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Importance {
    pub widths: Widths,
    pub weights: Weights,
    /// The largest share of a document's tokens that its summary is expected to have.
    pub longest_share: f32,
    /// It was trained on several genres, to serve any document. Otherwise its training summaries alone set its taste and
    /// its length.
    pub is_general: bool,
    /// False only in a model from version 1 of the file format, which learned of titles as sentences like any other.
    pub skips_top_headings: bool,
    /// The layers that judge each sentence, if it or the model that it started from was trained on labelled sentences.
    pub judge: Option<Weights>,
}

impl Importance {
    pub fn vocabulary(&self, table: Table) -> &Vocabulary {
        &self.weights.tables[table as usize].vocabulary
    }

    pub(super) fn check(&self) -> Result<(), &'static str> {
        let Widths { token, sentence } = self.widths;
        let sound = self.widths.are_sound()
            && self.weights.has_shapes(&Table::ALL.map(Table::width), &Layer::shapes(token, sentence))
            && self.judge.iter().all(|judge| judge.has_shapes(&[judge::CUE_WIDTH], &judge::Layer::shapes(sentence)))
            && (0.001..=1.0).contains(&self.longest_share);
        if sound { Ok(()) } else { Err("its importance network's sizes do not fit together") }
    }
}
