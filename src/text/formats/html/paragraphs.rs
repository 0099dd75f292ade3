//! Gathers a page's runs into paragraphs, and writes the wanted ones as blocks.

use super::clues::{CHROME, DOUBTFUL, MAIN, MUTED};
use super::page::{Gap, Run};
use super::titles::Headline;
use super::{Page, Tag, article};
use crate::text::{BlockKind, Blocks};
use std::ops::Range;

/// A line of this many bytes that stops in mid-sentence was wrapped there.
const WRAPPED_LINE: usize = 50;
/// A table cell shorter than this holds a datum, unless it is a sentence.
const LONG_CELL: usize = 100;
/// How many headings on either side of the article's start are compared with the page's title.
const MOST_HEADLINES: usize = 4;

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
    /// The level of the heading that it is in, or 0 where the markup gives none.
    heading: Option<u8>,
    /// It is in an `article` or the main content.
    in_article: bool,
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
        let first_prose = paragraphs
            .iter()
            .position(|paragraph| is_wanted(paragraph) && paragraph.is_prose() && shows_words(paragraph));
        let title = self.titles.choose(&self.headlines(&paragraphs, &contexts, &inside, first_prose));
        if first_prose.is_some() {
            paragraphs.retain(is_wanted);
        }
        let keep_muted = !paragraphs.iter().any(shows_words);
        let mut blocks = Blocks::default();
        blocks.text.reserve(paragraphs.iter().map(|paragraph| paragraph.size + paragraph.size / 4).sum());
        paragraphs.iter().for_each(|paragraph| self.write(paragraph, &contexts, keep_muted, &mut blocks));
        blocks.title = title;
        blocks
    }

    fn write(&self, paragraph: &Paragraph, contexts: &[Context], keep_muted: bool, blocks: &mut Blocks) {
        for run in &self.runs[paragraph.runs.clone()] {
            if run.gap != Gap::None {
                blocks.space();
            }
            if keep_muted || !contexts[run.element].muted {
                blocks.push(&self.text[run.text.clone()], run.source.clone());
            }
        }
        match paragraph.kind {
            BlockKind::Heading => blocks.close_heading(contexts[paragraph.element].heading.unwrap_or(0)),
            kind => blocks.close(kind),
        }
    }

    /// The `h1` elements and the headings just above the article's first prose, those nearest to it first.
    #[inline(never)]
    fn headlines(
        &self,
        paragraphs: &[Paragraph],
        contexts: &[Context],
        inside: &[bool],
        first_prose: Option<usize>,
    ) -> Vec<Headline> {
        let level = |index: usize| contexts[paragraphs[index].element].heading.unwrap_or(0);
        let (above, below) =
            (0..first_prose.unwrap_or(paragraphs.len()), first_prose.unwrap_or(paragraphs.len())..paragraphs.len());
        // An article's own header is set aside with its byline, so its `h1` counts even from there.
        let is_own = |&index: &usize| {
            let paragraph = &paragraphs[index];
            level(index) > 0 && inside[paragraph.element]
                || level(index) == 1 && !paragraph.is_noise() && contexts[paragraph.element].in_article
        };
        let opening = above.clone().find(is_own);
        let others = above.rev().filter(|&index| level(index) > 0).take(MOST_HEADLINES);
        let later = below.filter(|&index| level(index) == 1).take(MOST_HEADLINES);
        let headline = |index: usize| {
            let mut blocks = Blocks::default();
            self.write(&paragraphs[index], contexts, false, &mut blocks);
            Headline { text: blocks.text, opens_article: Some(index) == opening, is_link: paragraphs[index].is_noise() }
        };
        opening
            .into_iter()
            .chain(others)
            .chain(later)
            .map(headline)
            .filter(|headline| !headline.text.is_empty())
            .collect()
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
                heading: match tag {
                    Tag::Title | Tag::Heading | Tag::Term => Some(element.clues.level),
                    _ => outer.heading.filter(|_| is_inline || tag == Tag::Division),
                },
                in_article: outer.in_article || tag == Tag::Article || marks & MAIN != 0,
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
