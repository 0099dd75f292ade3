//! Building blocks that know nothing of summaries: matrices, integer kernels, hashed tables and a priority queue.

pub mod backend;
pub mod byte_table;
pub mod dense;
pub mod embeddings;
pub mod macros;
pub mod matrix;
pub mod quantized;
pub mod ranking;
pub mod scale;
pub mod vectors;
pub mod vocabulary;
