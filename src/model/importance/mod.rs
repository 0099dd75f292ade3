//! The word-importance network. For each stem and each pair of stems it predicts how often a person's summary would
//! use it, as P(count ≥ k) = p·q^(k−1), and it predicts that summary's length.

pub mod coarse_features;
pub mod counts;
mod embeddings;
pub mod fine_features;
mod graph;
mod inputs;
mod layers;
mod predict;
mod quantized;

use serde::{Deserialize, Serialize};

pub use embeddings::{Embeddings, Table};
pub use graph::{Backend, coarse_pass, fine_pass};
pub use inputs::{CoarseInputs, FineInputs, Members};
pub use layers::{Layer, Widths};
pub use predict::{Focus, predict};
pub use quantized::Quantized;

use crate::nn::dense::{Dense, LANES};
use crate::nn::vocabulary::Vocabulary;

/// What the length output is relative to: the logarithm of a common summary length in tokens.
pub const USUAL_LOG_LENGTH: f32 = 4.5;

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Importance {
    pub widths: Widths,
    /// In the order of [`Table::ALL`].
    pub tables: [Embeddings; 2],
    /// In the order of [`Layer::ALL`].
    pub layers: Vec<Dense>,
    /// The largest share of a document's tokens that its summary is expected to have.
    pub longest_share: f32,
}

impl Importance {
    pub fn vocabulary(&self, table: Table) -> &Vocabulary {
        &self.tables[table as usize].vocabulary
    }

    pub(super) fn check(&self) -> Result<(), &'static str> {
        let Widths { token, sentence } = self.widths;
        let has_shape =
            |(layer, dense): (&Layer, &Dense)| layer.shape(self.widths) == (dense.inputs(), dense.outputs());
        let sound = [(token, LANES), (sentence, 2 * LANES)]
            .iter()
            .all(|(width, step)| (1..=256).contains(width) && width % step == 0)
            && Table::ALL.iter().zip(&self.tables).all(|(table, embeddings)| embeddings.has_width(table.width()))
            && self.layers.len() == Layer::ALL.len()
            && Layer::ALL.iter().zip(&self.layers).all(has_shape)
            && (0.001..=1.0).contains(&self.longest_share);
        if sound { Ok(()) } else { Err("its importance network's sizes do not fit together") }
    }
}
