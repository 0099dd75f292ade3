//! Gathers a page's runs into paragraphs, and writes the wanted ones as blocks.

use super::clues::{CHROME, DOUBTFUL, MUTED};
use super::page::{Gap, Run};
use super::{Page, Tag, article};
use crate::text::{BlockKind, Blocks};
use std::ops::Range;

/// A line of this many bytes that stops in mid-sentence was wrapped there.
const WRAPPED_LINE: usize = 50;
/// A table cell shorter than this holds a datum, unless it is a sentence.
const LONG_CELL: usize = 100;

/// The text between two block boundaries.
pub(super) struct Paragraph {
    runs: Range<usize>,
    /// The block that holds it.
    pub element: usize,
    pub kind: BlockKind,
    /// Its bytes, without white space.
    pub size: usize,
    /// Those of them in links, or in inline elements that are named like captions, bylines and so on.
    pub noise: usize,
    pub ends_sentence: bool,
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

/// What an element's ancestors, and it, mean for its text.
#[derive(Clone, Copy, Default)]
struct Context {
    muted: bool,
    noisy: bool,
    preformatted: bool,
    code: bool,
    heading: bool,
    /// The nearest table, or 0.
    table: usize,
    /// The nearest list item, or 0.
    item: usize,
}

/// How much of a page is wanted.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Extent {
    /// The part with the best claim to be the article.
    Article,
    Whole,
}

impl Page {
    /// The page's prose and headings. If it has no prose, whatever words it shows outside blocks of code.
    pub fn into_blocks(self, extent: Extent) -> Blocks {
        let contexts = self.contexts();
        let mut paragraphs = self.paragraphs(&contexts);
        let inside = article::find(&self.elements, &paragraphs, extent);
        let is_wanted = |paragraph: &Paragraph| {
            inside[paragraph.element] && paragraph.kind != BlockKind::Aside && !paragraph.is_noise()
        };
        let has_words = |run: &Run| self.text[run.text.clone()].chars().any(char::is_alphanumeric);
        let shows_words = |paragraph: &Paragraph| {
            self.runs[paragraph.runs.clone()].iter().any(|run| !contexts[run.element].muted && has_words(run))
        };
        if paragraphs.iter().any(|paragraph| is_wanted(paragraph) && paragraph.is_prose() && shows_words(paragraph)) {
            paragraphs.retain(is_wanted);
        }
        let keep_muted = !paragraphs.iter().any(shows_words);
        let mut blocks = Blocks::default();
        for paragraph in &paragraphs {
            for run in &self.runs[paragraph.runs.clone()] {
                if run.gap != Gap::None {
                    blocks.space();
                }
                if keep_muted || !contexts[run.element].muted {
                    blocks.push(&self.text[run.text.clone()], run.source.clone());
                }
            }
            blocks.close(paragraph.kind);
        }
        blocks
    }

    fn contexts(&self) -> Vec<Context> {
        let mut contexts = vec![Context::default(); self.elements.len()];
        for (index, element) in self.elements.iter().enumerate().skip(1) {
            let (outer, tag, marks) = (contexts[element.parent], element.clues.tag, element.clues.marks);
            // Marks on what holds blocks are weighed when the article is sought.
            let is_inline = !tag.is_block();
            contexts[index] = Context {
                muted: is_inline && (outer.muted || marks & MUTED != 0),
                noisy: is_inline && (outer.noisy || marks & (DOUBTFUL | CHROME) != 0),
                preformatted: outer.preformatted || tag == Tag::Preformatted,
                code: outer.code || outer.preformatted && tag == Tag::Code,
                heading: outer.heading && is_inline || tag.is_heading() || tag == Tag::Term,
                table: if tag == Tag::Table { index } else { outer.table },
                item: if tag == Tag::Item { index } else { outer.item },
            };
        }
        contexts
    }

    fn paragraphs(&self, contexts: &[Context]) -> Vec<Paragraph> {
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
            let is_datum = self.elements[element].clues.tag.is_cell() && !paragraph.ends_sentence;
            if context.preformatted || holds_data[context.table] || is_datum && paragraph.size < LONG_CELL {
                paragraph.kind = BlockKind::Aside;
            } else if context.heading {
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
        paragraphs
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
                let bytes = text.bytes().filter(|&byte| byte > b' ').count();
                size += bytes;
                noise += if run.in_link || context.noisy { bytes } else { 0 };
                latest = text;
            }
        }
        let (kind, ends_sentence) = (BlockKind::Paragraph, ends_sentence(latest));
        Paragraph { runs: start..end, element, kind, size, noise, ends_sentence, is_code }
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
