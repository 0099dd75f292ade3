//! The clean text in one spelling, on which boundaries and roles are judged. However a document's quotes, accents and
//! ligatures were typed, and whatever invisible characters and citation marks it carries, its normalized text is the same.

pub mod citations;

use std::ops::Range;

use crate::text::characters::{is_accent, is_ideograph, simplify};
use crate::text::measure::{count_words, is_unspaced};
use crate::text::offset_map::OffsetMap;
use crate::text::scan::char_at;
use crate::text::{Block, Blocks, scan, unicode};

pub struct NormalizedText {
    pub text: String,
    pub blocks: Vec<Block>,
    offsets: OffsetMap,
    has_unspaced_script: bool,
}

impl NormalizedText {
    #[inline(never)]
    pub fn new(clean: &Blocks) -> Self {
        let mut normalized = Self {
            text: String::with_capacity(clean.text.len()),
            blocks: Vec::with_capacity(clean.blocks.len()),
            offsets: OffsetMap::default(),
            has_unspaced_script: false,
        };
        for block in &clean.blocks {
            let start = normalized.text.len();
            normalized.add(&clean.text[..block.text.end], block.text.start);
            normalized.drop_space(start);
            if normalized.text.len() > start {
                normalized.blocks.push(Block { text: start..normalized.text.len(), ..*block });
                normalized.text.push(' ');
            }
        }
        normalized
    }

    /// Adds the block that runs from `block_start` to the end of `clean`.
    fn add(&mut self, clean: &str, block_start: usize) {
        let start = self.text.len();
        let (mut copied, mut at) = (block_start, block_start);
        while let Some(found) = scan::find(clean.as_bytes(), at, |lanes| lanes.unusual() | lanes.any_of(b"[;")) {
            let c = char_at(clean, found);
            at = found + c.len_utf8();
            if is_ideograph(c) {
                self.has_unspaced_script = true;
                continue;
            }
            // At the start of a block, a number in brackets labels a reference.
            let citation = citations::mark_len(clean, found).filter(|_| found > copied || self.text.len() > start);
            let mut letter = [0; 4];
            let simple = match (citation, simplify(c), unaccented(c)) {
                (Some(_), ..) => "",
                (_, Some(simple), _) => simple,
                _ if c == ';' && ends_in_greek(&clean[block_start..found]) => "?",
                (.., Some(base)) => base.encode_utf8(&mut letter),
                _ => {
                    self.has_unspaced_script |= is_unspaced(c);
                    continue;
                }
            };
            self.copy(clean, copied..found);
            at = citation.map_or(at, |length| found + length);
            if !simple.is_empty() {
                self.offsets.replaced(self.text.len(), found..at);
                self.text.push_str(simple);
            } else if char_at(clean, at) == ' ' || citation.is_some() && !char_at(clean, at).is_alphanumeric() {
                self.drop_space(start);
                at = clean.len().min(at + usize::from(self.text.len() == start && char_at(clean, at) == ' '));
            }
            copied = at;
        }
        self.copy(clean, copied..clean.len());
    }

    fn copy(&mut self, clean: &str, range: Range<usize>) {
        if !range.is_empty() {
            self.offsets.copied(self.text.len(), range.start);
            self.text.push_str(&clean[range]);
        }
    }

    fn drop_space(&mut self, block_start: usize) {
        if self.text.len() > block_start && self.text.ends_with(' ') {
            self.text.pop();
        }
    }

    /// Where a stretch of the normalized text lies in the `clean` text that it was made from.
    pub fn source(&self, range: Range<usize>, clean: &str) -> Range<usize> {
        let Range { start, end } = self.offsets.source(range);
        start..clean.len() - clean[end..].trim_start_matches(is_accent).len()
    }

    pub fn count_words(&self, range: Range<usize>) -> usize {
        match self.has_unspaced_script && !self.text[range.clone()].is_ascii() {
            true => count_words(&self.text[range]),
            false => 1 + scan::count(&self.text.as_bytes()[range], |lanes| lanes.any_of(b" ")),
        }
    }
}

/// Whether the last words of `text` are Greek, in which a semicolon is the question mark. A formula has fewer letters.
#[inline(never)]
fn ends_in_greek(text: &str) -> bool {
    // Every letter of modern Greek starts with one of these bytes.
    let letters = text.bytes().rev().take(32).filter(|byte| matches!(byte, 0xCE | 0xCF)).count();
    letters >= 6 || letters * 3 >= text.len().max(6)
}

/// The letter under the accents of a Latin, Greek or Cyrillic one.
#[inline(never)]
fn unaccented(c: char) -> Option<char> {
    let mut base = None;
    if matches!(c, 'À'..='ӿ' | 'Ḁ'..='ῼ') {
        unicode::decompose(c, &mut |part| base = base.or(Some(part)));
    }
    base.filter(|&base| base != c)
}
