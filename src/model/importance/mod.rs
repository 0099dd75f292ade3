//! The word-importance network. For each stem and each pair of stems it predicts how often a person's summary would
//! use it, as P(count ≥ k) = p·q^(k−1), and it predicts that summary's length.

mod graph;
mod quantized;

use serde::{Deserialize, Serialize};

pub use graph::{Backend, Layer, Members, Passage, Survey, read, skim};
pub use quantized::Quantized;

use super::dense::{Dense, LANES};
use super::vocabulary::Vocabulary;

/// The value of one unit of a stored embedding.
pub const EMBEDDING_STEP: f32 = 0.25;
/// What the length output is relative to: the logarithm of a common summary length in tokens.
pub const USUAL_LOG_LENGTH: f32 = 4.5;

/// The widths of the network's vectors.
#[derive(Debug, Clone, Copy, Serialize, Deserialize)]
pub struct Widths {
    pub embedding: usize,
    pub token: usize,
    pub sentence: usize,
}

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Importance {
    pub widths: Widths,
    pub vocabulary: Vocabulary,
    /// A row for each word and a last one for unknown words. Each value is four bits, low half first, and 8 is zero.
    #[serde(with = "serde_bytes")]
    pub embeddings: Vec<u8>,
    /// In the order of [`Layer::ALL`].
    pub layers: Vec<Dense>,
    /// The largest share of a document's tokens that its summary is expected to have.
    pub longest_share: f32,
}

impl Importance {
    pub(super) fn check(&self) -> Result<(), &'static str> {
        let Widths { embedding, token, sentence } = self.widths;
        let has_shape =
            |(layer, dense): (&Layer, &Dense)| layer.shape(self.widths) == (dense.inputs(), dense.outputs());
        let sound = [embedding, token, sentence].iter().all(|width| (1..=256).contains(width) && width % LANES == 0)
            && (self.vocabulary.rows() + 1).checked_mul(embedding / 2) == Some(self.embeddings.len())
            && self.layers.len() == Layer::ALL.len()
            && Layer::ALL.iter().zip(&self.layers).all(has_shape)
            && (0.001..=1.0).contains(&self.longest_share);
        if sound { Ok(()) } else { Err("its importance network's sizes do not fit together") }
    }
}
