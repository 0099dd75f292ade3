//! From input to blocks, sentences and tokens. Offsets into the input survive every step.

mod blocks;
mod document;
mod fold;
mod html;
mod markdown;
mod measure;
mod plain;
mod sentences;
mod stem;
mod tokens;

pub use blocks::{BlockKind, Blocks};
pub use document::{Document, Role, Sentence};
pub use measure::{count_words, separator, utf16_len};
pub use tokens::{Interner, Marks, Token, Tokens, Word, hash_word, pair_key};

use crate::Error;

/// How an input is marked up.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Format {
    /// Plain text, as typed, pasted or saved.
    #[default]
    Text,
    /// CommonMark, with front matter, tables and footnotes.
    Markdown,
    /// A whole page or a fragment.
    Html,
    /// The caller's own sentences, one a line.
    Lines,
}

/// Finds the sentences of `input`.
pub fn read(input: &str, format: Format) -> Result<Document, Error> {
    let blocks = match format {
        Format::Text | Format::Lines => plain::read(input),
        Format::Markdown => markdown::read(input)?,
        Format::Html => html::read(input)?,
    };
    Ok(sentences::split(blocks))
}
