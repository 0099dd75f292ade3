//! From input to blocks, sentences and tokens. Offsets into the input survive every step.
//!
//! Rules that few documents need are `#[inline(never)]`: a browser compiles each wasm function on its first call, so
//! whatever is inlined is paid for at start-up even if it never runs.

mod blocks;
mod characters;
mod classify;
mod conversation;
mod document;
mod ending;
pub mod formats;
mod joining;
mod keys;
mod lexicon;
mod line_shapes;
mod lines;
mod measure;
mod normalize;
mod offset_map;
mod openings;
mod rewrite;
mod scan;
mod search;
mod segment;
mod sentences;
#[cfg(test)]
mod tests;
mod tokenize;
mod unicode;

pub use blocks::{Block, BlockKind, Blocks};
pub use characters::is_invisible;
pub use document::{Document, Role, Sentence, Turn};
pub use joining::joint;
pub use keys::{Interner, hash_word, pair_key};
pub use lexicon::{Key, Lexicon, last_word};
pub use measure::{count_words, is_unspaced, utf16_len};
pub use tokenize::{Marks, Token, Tokens, token_spans};
pub use unicode::lower_case;

use crate::Error;
use formats::{html, markdown, plain, terminal};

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

/// Whether a [`hash_word`] is that of a known word.
pub type Dictionary<'a> = &'a dyn Fn(u64) -> bool;

/// Finds the sentences of `input`.
#[cfg(any(test, feature = "train"))]
pub fn read(input: &str, format: Format) -> Result<Document, Error> {
    read_with(input, format, &|_| false)
}

/// Finds the sentences of `input`, with a dictionary that helps to rejoin words broken across lines.
pub fn read_with(input: &str, format: Format, dictionary: Dictionary) -> Result<Document, Error> {
    let read = |input: &str| match format {
        Format::Text => Ok(sentences::split(plain::read(input, dictionary))),
        Format::Lines => Ok(sentences::keep_whole(plain::read_lines(input))),
        Format::Markdown => markdown::to_common_mark(&markdown::with_newlines(input))
            .read(&|input| Ok(read_markup(markdown::read(input)?, Some(input)))),
        Format::Html => Ok(read_markup(html::read(input)?, None)),
    };
    terminal::without_escapes(input).read(&|input| match format {
        Format::Lines => read(input),
        _ => plain::rejoin_within_lines(input, dictionary).read(&read),
    })
}

/// Finds the sentences in the blocks of a page. `markdown` is their source, if they come from Markdown.
pub fn read_markup(mut blocks: Blocks, markdown: Option<&str>) -> Document {
    conversation::read_blocks(&mut blocks, markdown);
    sentences::split(blocks)
}
