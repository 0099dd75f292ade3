//! Learning a model from documents and their summaries.

mod classifier;
pub mod content_model;
pub mod data;
pub mod default_recipe;
mod flow;
mod gemm;
pub mod general;
pub mod hmm;
mod lstm;
mod muon;
mod optimizer;
pub mod paper;
mod parameters;
pub mod progress;
pub mod tagger;
mod tape;
mod vectors;

/// A document and the summary that a person wrote of it.
#[derive(Debug, Clone, Default)]
pub struct Example {
    /// The document, as plain text.
    pub text: String,
    /// Its summary.
    pub summary: String,
    /// Its title, if that is not part of `text`; otherwise empty.
    pub title: String,
    /// Its genre, numbered from 0. Training balances the genres.
    pub genre: usize,
}
