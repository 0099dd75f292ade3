//! Writes the wanted paragraphs of a page as blocks.

use super::context::Context;
use super::page::{Gap, Run};
use super::paragraphs::Paragraph;
use super::scripts::{self, Spelling};
use super::titles::Headline;
use super::{Page, Tag, article};
use crate::text::scan::{Shape, head};
use crate::text::{BlockKind, Blocks};

/// How many headings on either side of the article's start are compared with the page's title.
const MOST_HEADLINES: usize = 4;
/// A linked sentence shorter than this many bytes is more likely a call to click than a part of the story.
const SHORTEST_LINKED_SENTENCE: usize = 50;

/// How much of a page is wanted.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Extent {
    /// The part with the best claim to be the article.
    Article,
    Whole,
}

impl Page {
    /// The page's prose and headings. If it has no prose, whatever words it shows outside blocks of code.
    pub fn into_blocks(mut self, extent: Extent) -> Blocks {
        self.finish();
        let contexts = self.contexts();
        let mut paragraphs = self.paragraphs(&contexts);
        let inside = article::find(&self.elements, &paragraphs, extent);
        let mut writer = Writer { page: &self, contexts: &contexts, keeps_muted: false };
        for index in 0..paragraphs.len() {
            if paragraphs[index].is_noise() && writer.is_linked_sentence(&paragraphs, index) {
                paragraphs[index].noise = 0;
            }
        }
        let is_wanted = |paragraph: &Paragraph| {
            inside[paragraph.element] && paragraph.kind != BlockKind::Aside && !paragraph.is_noise()
        };
        let is_text = |paragraph| is_wanted(paragraph) && paragraph.is_prose() && writer.shows_words(paragraph);
        let first_prose = paragraphs.iter().position(is_text);
        let mut blocks = Blocks::default();
        blocks.title =
            self.titles.choose(&writer.headlines(&paragraphs, &inside, first_prose.unwrap_or(paragraphs.len())));
        if first_prose.is_some() {
            // A question may be answered by a row of a table.
            paragraphs.retain(|paragraph| is_wanted(paragraph) || paragraph.row != 0 && inside[paragraph.element]);
        }
        writer.keeps_muted = !paragraphs.iter().any(|paragraph| writer.shows_words(paragraph));
        blocks.text.reserve(paragraphs.iter().map(|paragraph| paragraph.size + paragraph.size / 4).sum());
        paragraphs.chunk_by(|a, b| a.row != 0 && a.row == b.row).for_each(|block| writer.write(block, &mut blocks));
        blocks
    }
}

struct Writer<'a> {
    page: &'a Page,
    contexts: &'a [Context],
    keeps_muted: bool,
}

impl Writer<'_> {
    fn runs(&self, paragraph: &Paragraph) -> &[Run] {
        &self.page.runs[paragraph.runs.clone()]
    }

    fn text(&self, run: &Run) -> &str {
        &self.page.text[run.text.clone()]
    }

    fn is_read(&self, run: &Run) -> bool {
        self.keeps_muted || !self.contexts[run.element].muted
    }

    fn shows_words(&self, paragraph: &Paragraph) -> bool {
        self.runs(paragraph).iter().any(|run| self.is_read(run) && self.text(run).has_words())
    }

    /// Whether a paragraph is a sentence of the running text that happens to be a link. Teasers come in groups or
    /// lists, follow a label such as "Read more:", or end as headlines do.
    #[inline(never)]
    fn is_linked_sentence(&self, paragraphs: &[Paragraph], index: usize) -> bool {
        let (paragraph, runs) = (&paragraphs[index], self.runs(&paragraphs[index]));
        let element = &self.page.elements[paragraph.element];
        let sibling = |index: usize| {
            paragraphs.get(index).filter(|other| self.page.elements[other.element].parent == element.parent)
        };
        let neighbours = [sibling(index.wrapping_sub(1)), sibling(index + 1)];
        element.clues.tag == Tag::Paragraph
            && paragraph.kind == BlockKind::Paragraph
            && paragraph.size >= SHORTEST_LINKED_SENTENCE
            && paragraph.size - paragraph.noise <= ".”".len()
            && neighbours.iter().flatten().any(|other| other.is_prose() && other.ends_sentence)
            && !neighbours.iter().flatten().any(|other| other.is_noise() && other.ends_sentence)
            && runs.iter().all(|run| !self.contexts[run.element].noisy)
            && !runs.iter().take(2).any(|run| head(self.text(run), 20).contains(':'))
            && runs
                .last()
                .is_some_and(|run| self.text(run).trim_end_matches([' ', '\n', '"', '”']).ends_with(['.', '。']))
    }

    /// The headings that could be the page's title, given the index of the article's first prose.
    #[inline(never)]
    fn headlines(&self, paragraphs: &[Paragraph], inside: &[bool], first_prose: usize) -> Vec<Headline> {
        let level = |index: usize| self.contexts[paragraphs[index].element].heading.unwrap_or(0);
        // An article's own header is set aside with its byline, so its `h1` counts even from there.
        let is_own = |&index: &usize| {
            let paragraph = &paragraphs[index];
            level(index) > 0 && inside[paragraph.element]
                || level(index) == 1 && !paragraph.is_noise() && self.contexts[paragraph.element].in_article
        };
        let opening = (0..first_prose).find(is_own);
        let above = (0..first_prose).rev().filter(|&index| level(index) > 0).take(MOST_HEADLINES);
        let below = (first_prose..paragraphs.len()).filter(|&index| level(index) == 1).take(MOST_HEADLINES);
        let mut headlines = Vec::new();
        for index in opening.into_iter().chain(above).chain(below) {
            let mut blocks = Blocks::default();
            self.write(&paragraphs[index..=index], &mut blocks);
            let (opens_article, is_link) = (Some(index) == opening, paragraphs[index].is_noise());
            headlines.extend(blocks.text.has_words().then_some(Headline { text: blocks.text, opens_article, is_link }));
        }
        headlines
    }

    /// Writes one block: a paragraph, or the cells of a row.
    #[inline(never)]
    fn write(&self, cells: &[Paragraph], blocks: &mut Blocks) {
        let (paragraph, start) = (&cells[0], blocks.text.len());
        for cell in cells {
            if blocks.text.len() > start && self.shows_words(cell) {
                let at = self.runs(cell)[0].source.start;
                blocks.push(" | ", at..at);
            }
            self.write_runs(self.runs(cell), 0, blocks);
        }
        match paragraph.kind {
            BlockKind::Heading => blocks.close_heading(self.contexts[paragraph.element].heading.unwrap_or(0)),
            kind => blocks.close(kind),
        }
    }

    /// Writes runs that lie within `depth` scripts.
    fn write_runs(&self, mut runs: &[Run], depth: u8, blocks: &mut Blocks) {
        while let [run, rest @ ..] = runs {
            if run.gap != Gap::None {
                blocks.space();
            }
            if self.is_read(run) {
                if self.contexts[run.element].script_depth > depth {
                    runs = self.write_script(runs, depth, blocks);
                    continue;
                }
                blocks.push(self.text(run), run.source.clone());
            }
            runs = rest;
        }
    }

    /// Writes the script that `runs` start with, and gives the runs after it.
    #[inline(never)]
    fn write_script<'a>(&self, runs: &'a [Run], depth: u8, blocks: &mut Blocks) -> &'a [Run] {
        let script_of = |run: &Run| {
            let mut context = self.contexts[run.element];
            while context.script_depth > depth + 1 {
                context = self.contexts[self.page.elements[context.script].parent];
            }
            context.script
        };
        let script = script_of(&runs[0]);
        let (runs, rest) = runs.split_at(runs.iter().take_while(|run| script_of(run) == script).count());
        let read = || runs.iter().filter(|run| self.is_read(run));
        let mut text = String::new();
        read().flat_map(|run| self.text(run).split_whitespace()).for_each(|word| text += word);
        let is_nested = read().any(|run| self.contexts[run.element].script != script);
        let (tag, is_attached) = (self.page.elements[script].clues.tag, runs[0].gap == Gap::None);
        let (start, end) = (runs[0].source.start, runs[runs.len() - 1].source.end);
        match scripts::spelling(tag, &text, &blocks.text, is_attached, is_nested) {
            Spelling::Omitted if !blocks.text.is_empty() => {}
            Spelling::Omitted => self.write_runs(runs, depth + 1, blocks),
            Spelling::Between(opening, closing) => {
                blocks.push(opening, start..start);
                self.write_runs(runs, depth + 1, blocks);
                blocks.push(closing, end..end);
            }
            Spelling::Shifted(shift) => {
                for run in read() {
                    let is_verbatim = run.text.len() == run.source.len();
                    for (at, c) in self.text(run).char_indices() {
                        let at = run.source.start + at;
                        let source = if is_verbatim { at..at + c.len_utf8() } else { run.source.clone() };
                        blocks.push(shift(c).unwrap_or(c).encode_utf8(&mut [0; 4]), source);
                    }
                }
            }
        }
        if self.text(&runs[runs.len() - 1]).ends_with(char::is_whitespace) {
            blocks.space();
        }
        rest
    }
}
