//! A table of short vectors, at four bits a value.

use bytemuck::cast;
use serde::{Deserialize, Serialize};
use wide::{i16x8, i32x4};

use super::dense::LANES;
use super::matrix::{Fixed, Matrix, to_fixed};
use super::vocabulary::Vocabulary;

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Embeddings {
    pub vocabulary: Vocabulary,
    /// A row for each entry and a last one for all else. The low half of a byte comes first, and 8 is zero.
    #[serde(with = "serde_bytes")]
    pub values: Vec<u8>,
}

impl Embeddings {
    /// What one unit of a stored value stands for.
    pub const STEP: f32 = 0.25;

    pub fn width(&self) -> usize {
        self.values.len() / (self.vocabulary.rows() + 1) * 2
    }

    pub fn has_width(&self, width: usize) -> bool {
        (self.vocabulary.rows() + 1).checked_mul(width / 2) == Some(self.values.len())
    }

    pub fn unpack(&self, rows: &[u32]) -> Matrix<Fixed> {
        let width = self.width();
        let mut embedded = Matrix::zeros(rows.len(), width);
        for (values, &row) in embedded.data.chunks_exact_mut(width).zip(rows) {
            let bytes = self.values[row as usize * width / 2..].as_chunks::<4>().0;
            for (values, bytes) in values.as_chunks_mut::<LANES>().0.iter_mut().zip(bytes) {
                let on_top =
                    i32x4::splat(i32::from_le_bytes(*bytes)) * i32x4::from_array([1 << 24, 1 << 16, 1 << 8, 1]);
                let bytes: i32x4 = (on_top >> 24) & i32x4::splat(0xFF);
                let halves: i16x8 = cast((bytes | bytes << 12) & i32x4::splat(0x000F_000F));
                *values = ((halves - 8) * to_fixed(Self::STEP)).to_array();
            }
        }
        embedded
    }
}
