//! Rows of weights to look up and add, at a byte a weight.

use serde::{Deserialize, Serialize};

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct ByteTable {
    columns: u32,
    /// For each row, the size of one unit of its weights.
    steps: Vec<f32>,
    #[serde(with = "serde_bytes")]
    weights: Vec<u8>,
}

impl ByteTable {
    #[cfg(feature = "train")]
    pub fn quantize(matrix: &crate::nn::matrix::Matrix<f32>) -> Self {
        let (mut steps, mut weights) = (Vec::new(), Vec::new());
        for row in matrix.data.chunks_exact(matrix.columns) {
            let step = row.iter().fold(f32::MIN_POSITIVE, |step, weight| step.max(weight.abs() / 127.0));
            steps.push(step);
            weights.extend(row.iter().map(|weight| (weight / step).round() as i8 as u8));
        }
        Self { columns: matrix.columns as u32, steps, weights }
    }

    pub fn columns(&self) -> usize {
        self.columns as usize
    }

    /// Adds a row to `sums`, so many `times`.
    pub fn add_row(&self, row: usize, times: f32, sums: &mut [f32]) {
        let (step, weights) = (self.steps[row] * times, &self.weights[row * self.columns()..][..self.columns()]);
        sums.iter_mut().zip(weights).for_each(|(sum, &weight)| *sum += step * f32::from(weight as i8));
    }

    pub fn has_rows(&self, rows: usize) -> bool {
        !self.weights.is_empty()
            && self.steps.len() == rows
            && rows.checked_mul(self.columns()) == Some(self.weights.len())
    }
}
