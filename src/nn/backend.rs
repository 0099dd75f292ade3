//! The operations that networks are wired from, so that one wiring serves both inference and training.

use super::matrix::{Fixed, Matrix, Term};

/// How the members of a group are combined.
#[derive(Clone, Copy)]
pub enum Pooling {
    Mean,
    /// A quarter of their sum, in which one telling word counts the same in a long sentence as in a short one.
    Sum,
}

impl Pooling {
    /// What each member of a group of this size is multiplied by.
    pub fn weight(self, size: u32) -> f32 {
        match self {
            Self::Mean => 1.0 / size.max(1) as f32,
            Self::Sum => 0.25,
        }
    }
}

/// The arithmetic that a network runs on: integers in inference, and an autodiff tape in training. Every value is a
/// matrix, and tables and layers are named by their index.
pub trait Backend {
    type Value;

    fn input(&mut self, matrix: Matrix<Fixed>) -> Self::Value;
    fn embed(&mut self, table: usize, rows: &[u32]) -> Self::Value;
    fn concat(&mut self, parts: &[&Self::Value]) -> Self::Value;
    /// See [`Dense::apply`](super::dense::Dense::apply).
    fn dense(
        &mut self,
        layer: impl Into<usize>,
        input: &Self::Value,
        terms: &[Term<Self::Value>],
        relu: bool,
    ) -> Self::Value;
    /// A row for each of `count` groups. Member `i` is in `groups[i]`, and is the row that `members` gives for `i`.
    fn pool(&mut self, pooling: Pooling, members: Term<Self::Value>, groups: &[u32], count: usize) -> Self::Value;
    /// The given rows of `value`.
    fn pick(&mut self, value: &Self::Value, rows: &[u32]) -> Self::Value;
    /// A bidirectional minGRU (Feng et al., 2024) over the rows: `[rows, 2n]` in, `[rows, n]` out. The first half of a
    /// row is values and the second their gates, and `state += clamp(gate / 4 + 1 / 2, 0, 1) · (value − state)`. The
    /// first half of the state runs down the rows, and the second half up.
    fn bi_min_gru(&mut self, gated: &Self::Value) -> Self::Value;

    fn mean(&mut self, members: Term<Self::Value>, groups: &[u32], count: usize) -> Self::Value {
        self.pool(Pooling::Mean, members, groups, count)
    }
}

/// The rows of `value`, in order.
pub fn each<Value>(value: &Value) -> Term<'_, Value> {
    Term { value, rows: None }
}

/// The given rows of `value`.
pub fn by<'a, Value>(value: &'a Value, rows: &'a [u32]) -> Term<'a, Value> {
    Term { value, rows: Some(rows) }
}

/// A residual recurrent block, after which each row depends on all the rows before it and after it.
pub fn with_context<B: Backend>(net: &mut B, [gating, output]: [impl Into<usize>; 2], rows: &B::Value) -> B::Value {
    let gated = net.dense(gating, rows, &[], false);
    let states = net.bi_min_gru(&gated);
    drop(gated);
    net.dense(output, &states, &[each(rows)], true)
}

/// Rows to pool, each with the group that it belongs to.
#[derive(Clone, Default)]
pub struct Members {
    pub rows: Vec<u32>,
    pub groups: Vec<u32>,
}

impl Members {
    pub fn push(&mut self, row: u32, group: usize) {
        self.rows.push(row);
        self.groups.push(group as u32);
    }
}
