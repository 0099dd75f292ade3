//! What a caller can ask for.

use crate::{Error, Format};

/// How far to lean the length that the model has learned.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Length {
    /// About half of `Normal`.
    Short,
    /// As long as people's summaries of such a document.
    #[default]
    Normal,
    /// About double `Normal`.
    Long,
}

/// The settings of a [`Summarizer`](crate::Summarizer). With the defaults the model decides when to stop.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Options {
    /// Leans the learned length.
    pub length: Length,
    /// Exactly this many sentences, or every eligible one if there are fewer.
    pub sentences: Option<usize>,
    /// About this share of the document's words: above 0 and up to 1. It wins over `length`, and `sentences` over it.
    pub ratio: Option<f32>,
    /// A ceiling on the summary's words. It wins over `sentences`.
    pub max_words: Option<usize>,
    /// A ceiling on the summary's length in UTF-16 units, which also bounds its characters. It wins over `sentences`.
    pub max_chars: Option<usize>,
    /// How the input is marked up.
    pub format: Format,
    /// A word, phrase or question: sentences that bear on it are favoured.
    pub query: Option<String>,
    /// What the piece is called, in place of any title found in it. It informs the choice and is never in the summary.
    pub title: Option<String>,
}

/// One of several documents. What it leaves unsaid is taken from the [`Options`].
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Input<'a> {
    /// The document itself.
    pub text: &'a str,
    /// How it is marked up.
    pub format: Option<Format>,
    /// What it is called.
    pub title: Option<&'a str>,
}

impl<'a> From<&'a str> for Input<'a> {
    fn from(text: &'a str) -> Self {
        Self { text, format: None, title: None }
    }
}

impl Options {
    pub(crate) fn check(&self) -> Result<(), Error> {
        let counts = [("sentences", self.sentences), ("max_words", self.max_words), ("max_chars", self.max_chars)];
        match counts.into_iter().find(|(_, count)| *count == Some(0)) {
            Some((name, _)) => Err(Error::ZeroOption(name)),
            None if self.ratio.is_some_and(|ratio| !(ratio > 0.0 && ratio <= 1.0)) => Err(Error::RatioOutOfRange),
            None => Ok(()),
        }
    }
}
