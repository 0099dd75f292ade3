//! Pretrained word vectors.

use serde::{Deserialize, Serialize};

use super::byte_table::ByteTable;
use super::vocabulary::Vocabulary;

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct WordVectors {
    pub words: Vocabulary,
    pub table: ByteTable,
}

impl WordVectors {
    pub fn width(&self) -> usize {
        self.table.columns()
    }

    /// Adds a word's vector to `sums` so many `times`, and says whether it has one.
    pub fn add(&self, key: u64, times: f32, sums: &mut [f32]) -> bool {
        self.words.row(key).map(|row| self.table.add_row(row, times, sums)).is_some()
    }

    pub fn is_sound(&self) -> bool {
        self.table.has_rows(self.words.rows())
    }
}
