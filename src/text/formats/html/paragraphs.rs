//! Gathers a page's runs into paragraphs.

use super::context::Context;
use super::page::Gap;
use super::{Page, Tag};
use crate::text::BlockKind;
use crate::text::scan::{self, Shape};
use std::ops::Range;

/// A line of this many bytes that stops in mid-sentence was wrapped there.
const WRAPPED_LINE: usize = 50;
/// A table cell shorter than this holds a datum, unless it is a sentence.
const LONG_CELL: usize = 100;
/// A paragraph of a `pre` element is prose if it has at most one of code's symbols in this many bytes.
const BYTES_PER_SYMBOL: usize = 40;

/// The text between two block boundaries.
pub(super) struct Paragraph {
    pub runs: Range<usize>,
    /// The block that holds it.
    pub element: usize,
    pub kind: BlockKind,
    /// Its bytes, without white space.
    pub size: usize,
    /// Those of them in links, or in inline elements that are named like captions, bylines and so on.
    pub noise: usize,
    pub ends_sentence: bool,
    /// Its row, if it is in a table of data, or 0.
    pub row: usize,
    /// It is a block of code.
    is_code: bool,
}

impl Paragraph {
    /// Whether it is there to be clicked rather than read. A sentence may be mostly links and still be a sentence.
    pub fn is_noise(&self) -> bool {
        self.noise * 10 > self.size * if self.ends_sentence { 8 } else { 5 }
    }

    pub fn is_prose(&self) -> bool {
        matches!(self.kind, BlockKind::Paragraph | BlockKind::ListItem) && !self.is_noise()
    }
}

impl Page {
    pub(super) fn paragraphs(&self, contexts: &[Context]) -> Vec<Paragraph> {
        // A table with header cells holds data. Any other may be the page's layout.
        let mut holds_data = vec![false; contexts.len()];
        for (element, context) in self.elements.iter().zip(contexts) {
            holds_data[context.table] |= context.table != 0 && element.clues.tag == Tag::HeaderCell;
        }
        let mut paragraphs = Vec::new();
        let (mut start, mut latest_item) = (0, 0);
        while let Some(first) = self.runs.get(start) {
            let element = self.elements[first.element].block;
            let mut paragraph = self.measure(start, element, contexts);
            let context = contexts[element];
            paragraph.row = if holds_data[context.table] { context.row } else { 0 };
            let is_datum = self.elements[element].clues.tag.is_cell() && !paragraph.ends_sentence;
            if holds_data[context.table] || is_datum && paragraph.size < LONG_CELL {
                paragraph.kind = BlockKind::Aside;
            } else if context.heading.is_some() {
                paragraph.kind = BlockKind::Heading;
            } else if context.item > latest_item {
                // Only the paragraph that bears the bullet.
                paragraph.kind = BlockKind::ListItem;
            }
            (start, latest_item) = (paragraph.runs.end, latest_item.max(context.item));
            if !paragraph.is_code {
                paragraphs.push(paragraph);
            }
        }
        if paragraphs.iter().any(|paragraph| contexts[paragraph.element].preformatted != 0) {
            self.set_listings_aside(&mut paragraphs, contexts);
        }
        paragraphs
    }

    /// Mail archives, standards and notices put prose in `pre`. Unless most of one is sentences, it is a listing.
    #[inline(never)]
    fn set_listings_aside(&self, paragraphs: &mut [Paragraph], contexts: &[Context]) {
        let listing = |paragraph: &Paragraph| contexts[paragraph.element].preformatted;
        for group in paragraphs.chunk_by_mut(|a, b| listing(a) == listing(b)).filter(|group| listing(&group[0]) != 0) {
            let (mut prose, mut size) = (0, 0);
            for paragraph in group.iter_mut() {
                let runs = &self.runs[paragraph.runs.clone()];
                let text = self.text[runs[0].text.start..runs[runs.len() - 1].text.end].trim();
                let symbols = scan::count(text.as_bytes(), |lanes| lanes.any_of(b"{}=<>_\\$#|/*;`"));
                let opens_as_prose = text.starts_with(|c: char| c.is_alphanumeric() || "\"“(".contains(c));
                let is_prose =
                    paragraph.ends_sentence && opens_as_prose && symbols * BYTES_PER_SYMBOL <= paragraph.size;
                size += paragraph.size;
                prose += if is_prose && !text.starts_small() && !text.ends_with(':') { paragraph.size } else { 0 };
                if !is_prose {
                    paragraph.kind = BlockKind::Aside;
                }
            }
            if prose * 2 < size || prose < WRAPPED_LINE {
                group.iter_mut().for_each(|paragraph| paragraph.kind = BlockKind::Aside);
            }
        }
    }

    /// The paragraph whose first run is at `start`.
    fn measure(&self, start: usize, element: usize, contexts: &[Context]) -> Paragraph {
        let (mut end, mut size, mut noise, mut is_code) = (start, 0, 0, false);
        let (mut line_start, mut latest) = (0, "");
        for run in &self.runs[start..] {
            let (text, context) = (&self.text[run.text.clone()], contexts[run.element]);
            let breaks = match run.gap {
                Gap::Block => true,
                Gap::Line => !is_wrapped(latest, size - std::mem::replace(&mut line_start, size), text),
                _ => false,
            };
            if breaks && end > start {
                break;
            }
            end += 1;
            is_code |= context.code;
            if !context.muted {
                let bytes = text.len() - scan::count(text.as_bytes(), |lanes| lanes.any_of(b" \t\n\r"));
                size += bytes;
                noise += if run.in_link || context.noisy { bytes } else { 0 };
                latest = if context.script == 0 { text } else { latest };
            }
        }
        let (kind, ends_sentence) = (BlockKind::Paragraph, ends_sentence(latest));
        Paragraph { runs: start..end, element, kind, size, noise, ends_sentence, row: 0, is_code }
    }
}

/// Whether a single line break falls within a sentence, as in mail and verse, rather than between paragraphs.
fn is_wrapped(before: &str, line_size: usize, after: &str) -> bool {
    after.trim_start().starts_with(char::is_lowercase)
        || before.trim_end().ends_with(',')
        || line_size >= WRAPPED_LINE && !ends_sentence(before)
}

/// Whether the last run of a paragraph ends as a sentence does. A run of closing marks alone is taken to.
fn ends_sentence(text: &str) -> bool {
    let last = text.chars().rev().find(|c| !c.is_whitespace() && !"\"')”’»」".contains(*c));
    last.is_none_or(|last| ".!?:。！？؟।".contains(last)) && !text.is_empty()
}
