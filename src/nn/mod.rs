//! Building blocks that know nothing of summaries: matrices, integer kernels, hashed tables and a priority queue.

pub mod byte_table;
pub mod dense;
pub mod matrix;
pub mod ranking;
pub mod scale;
pub mod vectors;
pub mod vocabulary;
