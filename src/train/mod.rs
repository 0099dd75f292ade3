//! Learning a model from documents and their summaries: autodiff, optimizers, the topic model and the default recipe.

pub mod content_model;
pub mod default_recipe;
mod gemm;
pub mod hmm;
mod min_gru;
mod muon;
mod network;
pub(crate) mod optimizer;
pub(crate) mod parameters;
pub mod progress;
pub mod ranker;
pub(crate) mod tape;
