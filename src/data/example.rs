//! One row of a data file.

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
