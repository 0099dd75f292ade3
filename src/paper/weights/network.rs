//! The feed-forward network that scores a candidate. Its first layer is in three parts whose results are added: one
//! for what all candidates of a step share, one for a candidate's numbers, and one for its flags, of which few are set.

use serde::{Deserialize, Serialize};

use crate::nn::byte_table::ByteTable;
use crate::nn::dense::Dense;
use crate::nn::matrix::{Matrix, Term, to_fixed, to_float};

/// Stands for a number that a candidate does not have, as End has no position. It is read as the feature's mean.
pub const ABSENT: f32 = f32::NAN;
/// In deviations from the mean. It keeps a document far longer than any in training from swamping the network.
const FURTHEST: f32 = 6.0;

/// How many features of each kind there are.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Widths {
    pub step: usize,
    pub candidate: usize,
    pub flags: usize,
}

/// The features of one candidate.
#[derive(Debug, Clone, Default)]
pub struct Row {
    pub numbers: Vec<f32>,
    /// The flags that are set.
    pub flags: Vec<u32>,
    pub flag_count: usize,
}

impl Row {
    /// Adds `count` flags, and sets the given ones among them.
    pub fn add_flags(&mut self, count: usize, set: &[u32]) {
        self.flags.extend(set.iter().map(|flag| self.flag_count as u32 + flag));
        self.flag_count += count;
    }

    /// Adds `count` flags, and sets at most one.
    pub fn add_choice(&mut self, count: usize, choice: Option<usize>) {
        self.add_flags(count, choice.map(|choice| choice as u32).as_slice());
    }
}

/// For each number, its mean in training and the factor that brings it to the scale of the others.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Scaling(pub Vec<(f32, f32)>);

impl Scaling {
    /// A layer needs an even number of inputs.
    pub fn width(&self) -> usize {
        self.0.len().next_multiple_of(2)
    }

    pub fn apply(&self, rows: &[&[f32]]) -> Matrix<f32> {
        let mut matrix = Matrix::zeros(rows.len(), self.width());
        for (row, numbers) in rows.iter().enumerate() {
            for ((scaled, number), (mean, factor)) in matrix.row_mut(row).iter_mut().zip(*numbers).zip(&self.0) {
                *scaled = if number.is_nan() { 0.0 } else { ((number - mean) * factor).clamp(-FURTHEST, FURTHEST) };
            }
        }
        matrix
    }
}

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Network {
    pub step_scaling: Scaling,
    pub candidate_scaling: Scaling,
    pub step: Dense,
    pub candidate: Dense,
    pub flags: ByteTable,
    /// The hidden layers after the first.
    pub hidden: Vec<Dense>,
    /// Its first column is the logit.
    pub output: Dense,
}

impl Network {
    /// For each candidate of one step, the logit of its being next.
    pub fn logits(&self, step: &[f32], candidates: &[Row]) -> Vec<f32> {
        let shared = self.step.apply(&self.step_scaling.apply(&[step]).map(to_fixed), &[], false);
        let mut flags = Matrix::zeros(candidates.len(), self.flags.columns());
        for (row, candidate) in candidates.iter().enumerate() {
            candidate.flags.iter().for_each(|&flag| self.flags.add_row(flag as usize, 1.0, flags.row_mut(row)));
        }
        let numbers: Vec<_> = candidates.iter().map(|candidate| &candidate.numbers[..]).collect();
        let (flags, first_row) = (flags.map(to_fixed), vec![0; candidates.len()]);
        let terms = [Term { value: &shared, rows: Some(&first_row) }, Term { value: &flags, rows: None }];
        let first = self.candidate.apply(&self.candidate_scaling.apply(&numbers).map(to_fixed), &terms, true);
        let last = self.hidden.iter().fold(first, |input, layer| layer.apply(&input, &[], true));
        let output = self.output.apply(&last, &[], false);
        (0..candidates.len()).map(|row| to_float(output.row(row)[0])).collect()
    }

    pub(super) fn fits(&self, widths: Widths) -> bool {
        let width = self.candidate.outputs();
        let reads = |layer: &Dense, scaling: &Scaling, numbers: usize| {
            scaling.0.len() == numbers && layer.inputs() == scaling.width() && layer.outputs() == width
        };
        reads(&self.step, &self.step_scaling, widths.step)
            && reads(&self.candidate, &self.candidate_scaling, widths.candidate)
            && self.flags.has_rows(widths.flags)
            && self.flags.columns() == width
            && self.hidden.iter().all(|layer| layer.inputs() == width && layer.outputs() == width)
            && self.output.inputs() == width
    }
}
