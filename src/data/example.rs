//! One row of a data file.

use super::labels::Labels;
use crate::text::{self, Document, Format};

/// A document, with a summary that a person wrote of it or with labels for its sentences.
#[derive(Debug, Clone, Default)]
pub struct Example {
    /// The document.
    pub text: String,
    /// How `text` is marked up.
    pub format: Format,
    /// Its summary. Empty only where there are labels.
    pub summary: String,
    /// Its title, if the row gives one; otherwise empty.
    pub title: String,
    /// What its sentences are to a reader.
    pub labels: Option<Labels>,
    /// Its genre, numbered from 0. Training balances the genres.
    pub genre: usize,
}

impl Example {
    /// Its sentences. Markup that nests too deeply has none.
    pub(crate) fn document(&self) -> Document {
        text::read(&self.text, self.format).unwrap_or_default()
    }
}
