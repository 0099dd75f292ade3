//! Mends an input before it is read, and keeps the way back to it.

use std::ops::Range;

use super::Document;
use super::offset_map::OffsetMap;
use crate::Error;

/// A text with some stretches replaced. Nothing is copied unless one is.
pub struct Rewrite<'a> {
    source: &'a str,
    text: String,
    offsets: OffsetMap,
    /// How much of `source` is dealt with, once anything is replaced.
    done: Option<usize>,
}

impl<'a> Rewrite<'a> {
    pub fn new(source: &'a str) -> Self {
        Self { source, text: String::new(), offsets: OffsetMap::default(), done: None }
    }

    /// Puts `text` in place of `range`, which lies after all that was replaced so far.
    #[inline(never)]
    pub fn replace(&mut self, range: Range<usize>, text: &str) {
        let from = self.done.replace(range.end).unwrap_or(0);
        if from < range.start {
            self.offsets.copied(self.text.len(), from);
            self.text += &self.source[from..range.start];
        }
        if !text.is_empty() {
            self.offsets.replaced(self.text.len(), range);
            self.text += text;
        }
    }

    /// Has `read` find the sentences of the new text, and gives them their places in the old.
    #[inline(never)]
    pub fn read(mut self, read: &dyn Fn(&str) -> Result<Document, Error>) -> Result<Document, Error> {
        if self.done.is_none() {
            return read(self.source);
        }
        self.replace(self.source.len()..self.source.len(), "");
        let mut document = read(&self.text)?;
        for sentence in &mut document.sentences {
            sentence.source = self.offsets.source(sentence.source.clone());
        }
        Ok(document)
    }
}
