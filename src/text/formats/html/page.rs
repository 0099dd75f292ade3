//! A page's shown elements and text. HTML, Markdown and the live DOM each build one.

use super::clues::{EYE_ONLY, HIDDEN, INITIAL, KEEPS_LINES, LINK, MUTED, Marks, NARROW_ONLY};
use super::streaming::Streaming;
use super::titles::Titles;
use super::{Clues, Tag};
use crate::Error;
use crate::text::lexicon::Key;
use crate::text::scan::Shape;
use std::ops::Range;

/// How deeply elements may nest. Browsers stop nesting at about the same depth.
pub const MAX_DEPTH: usize = 512;

/// An element that is shown. They are stored in document order, so a parent comes before its children.
#[derive(Clone, Copy)]
pub(super) struct Element {
    pub parent: usize,
    pub clues: Clues,
    /// The nearest block: itself or an ancestor.
    pub block: usize,
    /// If it is a block, the images of which it is the nearest.
    pub images: u32,
    /// How many children it has, up to 255.
    children: u8,
    /// Newlines in its text are shown as line breaks.
    keeps_lines: bool,
}

/// What parts a run of text from the one before it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Gap {
    None,
    Space,
    Line,
    Block,
}

/// Text that no tag interrupts.
pub(super) struct Run {
    pub text: Range<usize>,
    pub source: Range<usize>,
    pub element: usize,
    pub gap: Gap,
    pub in_link: bool,
}

impl Run {
    /// Whether it is one capital letter, perhaps behind a quotation mark. `text` is the page's.
    pub fn is_one_capital(&self, text: &str) -> bool {
        let letter = text[self.text.clone()].trim().trim_start_matches(['"', '“', '‘', '«']);
        letter.starts_capital() && letter.chars().nth(1).is_none()
    }
}

/// An element whose end has not come yet.
#[derive(Clone, Copy)]
pub(super) struct Open {
    pub name: Key,
    pub tag: Tag,
    /// `None` within a hidden element.
    pub element: Option<usize>,
}

/// A tree of elements with runs of text, built in document order. Element 0 is the whole.
pub struct Page {
    pub(super) elements: Vec<Element>,
    pub(super) runs: Vec<Run>,
    pub(super) text: String,
    pub(super) stack: Vec<Open>,
    /// The depth of the open link. Links cannot nest, and end at their end tag even from within a block.
    pub(super) link: Option<usize>,
    pub titles: Titles,
    pub(super) streaming: Streaming,
    /// Every mark that some element has.
    marks: Marks,
    gap: Gap,
}

impl Default for Page {
    fn default() -> Self {
        let elements = vec![Element {
            parent: 0,
            clues: Clues::new(b"div"),
            block: 0,
            images: 0,
            children: 0,
            keeps_lines: false,
        }];
        Self {
            elements,
            runs: Vec::new(),
            text: String::new(),
            stack: Vec::new(),
            link: None,
            titles: Titles::default(),
            streaming: Streaming::default(),
            marks: 0,
            gap: Gap::Block,
        }
    }
}

impl Page {
    /// Opens an element within the current one.
    pub fn open(&mut self, mut clues: Clues) -> Result<(), Error> {
        if self.depth() == MAX_DEPTH {
            return Err(Error::TooDeep(MAX_DEPTH));
        }
        if clues.streamed_part != 0 {
            self.open_streamed(&mut clues);
        }
        let element = self.current().filter(|_| clues.marks & HIDDEN == 0).map(|parent| {
            let outer = &mut self.elements[parent];
            let part = outer.clues.tag.part_of_formula(outer.children);
            outer.children = outer.children.saturating_add(1);
            // A part of a formula gets an element of its own, since what plays it may be a root or a power itself.
            let holder = part.map_or(parent, |tag| self.add_element(parent, Clues { tag, ..Clues::new(b"") }));
            let element = self.add_element(holder, clues);
            self.marks |= clues.marks;
            if clues.marks & LINK != 0 {
                self.link = Some(self.depth());
            }
            self.mute_footnote_mark(parent, element);
            element
        });
        if element.is_some() && clues.tag.is_block() {
            self.gap = Gap::Block;
        }
        self.stack.push(Open { name: clues.name, tag: clues.tag, element });
        Ok(())
    }

    fn add_element(&mut self, parent: usize, clues: Clues) -> usize {
        let (element, outer) = (self.elements.len(), &self.elements[parent]);
        let block = if clues.tag.is_block() { element } else { outer.block };
        let keeps_lines = clues.marks & KEEPS_LINES != 0 || outer.keeps_lines && clues.tag != Tag::Code;
        self.elements.push(Element { parent, clues, block, images: 0, children: 0, keeps_lines });
        element
    }

    /// Closes elements until only `depth` are open.
    pub fn close_to(&mut self, depth: usize) {
        if self.stack.iter().skip(depth).any(|open| open.element.is_some() && open.tag.is_block()) {
            self.gap = Gap::Block;
        }
        self.stack.truncate(depth);
        self.link = self.link.filter(|&link| link < depth);
    }

    pub fn depth(&self) -> usize {
        self.stack.len()
    }

    pub fn is_hidden(&self) -> bool {
        self.current().is_none()
    }

    /// Adds text to the current element. `source` is as for [`Blocks::push`](crate::text::Blocks::push).
    pub fn text(&mut self, text: &str, source: Range<usize>) {
        let Some(element) = self.current().filter(|_| !text.is_empty()) else { return };
        match self.elements[element].keeps_lines {
            true => self.lines(text, source),
            false => self.add_run(element, text, source),
        }
    }

    /// Adds text whose newlines are line breaks.
    #[inline(never)]
    pub fn lines(&mut self, text: &str, source: Range<usize>) {
        let Some(element) = self.current() else { return };
        let mut start = source.start;
        for line in text.split_inclusive('\n') {
            let is_verbatim = text.len() == source.len();
            self.add_run(element, line, if is_verbatim { start..start + line.len() } else { source.clone() });
            if line.ends_with('\n') {
                self.line_break();
            }
            start += line.len();
        }
    }

    fn add_run(&mut self, element: usize, text: &str, source: Range<usize>) {
        if text.trim_start().is_empty() {
            return self.space();
        }
        if self.marks & INITIAL != 0 && self.gap == Gap::Block {
            self.join_initial(element, text);
        }
        let start = self.text.len();
        self.text.push_str(text);
        let gap = std::mem::replace(&mut self.gap, Gap::None);
        self.runs.push(Run { text: start..self.text.len(), source, element, gap, in_link: self.link.is_some() });
    }

    /// Moves a drop cap that has a block to itself into the paragraph whose first word it starts.
    #[inline(never)]
    fn join_initial(&mut self, element: usize, text: &str) {
        let is_initial =
            |run: &&mut Run| self.elements[run.element].clues.marks & INITIAL != 0 && run.is_one_capital(&self.text);
        if let Some(run) = self.runs.last_mut().filter(is_initial).filter(|_| text.unindented().starts_small()) {
            (run.element, self.gap) = (element, Gap::None);
        }
    }

    /// Settles what only the whole page shows.
    pub(super) fn finish(&mut self) {
        self.move_streamed_parts();
        if self.marks & (EYE_ONLY | NARROW_ONLY) != 0 {
            self.choose_between_twins();
        }
    }

    /// Notes that the current element may be a drop cap.
    #[cfg(target_arch = "wasm32")]
    pub fn mark_initial(&mut self) {
        if let Some(element) = self.current() {
            self.elements[element].clues.marks |= INITIAL;
            self.marks |= INITIAL;
        }
    }

    /// Whether the open paragraph has any text yet.
    #[cfg(target_arch = "wasm32")]
    pub fn is_mid_paragraph(&self) -> bool {
        self.gap != Gap::Block
    }

    /// Adds an element of a kind that has no content, such as a line break. Gives false for any other kind.
    pub fn add_if_empty(&mut self, tag: Tag) -> bool {
        match (tag, self.current()) {
            (Tag::Break, _) => self.line_break(),
            (Tag::Rule, _) => self.block_break(),
            (Tag::Image, Some(element)) => {
                let block = self.elements[element].block;
                self.elements[block].images += 1;
            }
            (Tag::Image, None) => {}
            _ => return false,
        }
        true
    }

    pub fn space(&mut self) {
        self.gap = self.gap.max(Gap::Space);
    }

    /// Ends a line. Two in a row end a paragraph.
    pub fn line_break(&mut self) {
        if !self.is_hidden() {
            self.gap = if self.gap >= Gap::Line { Gap::Block } else { Gap::Line };
        }
    }

    pub fn block_break(&mut self) {
        if !self.is_hidden() {
            self.gap = Gap::Block;
        }
    }

    fn current(&self) -> Option<usize> {
        self.stack.last().map_or(Some(0), |open| open.element)
    }

    /// A raised link is a footnote's mark, whichever of the two elements is outside.
    fn mute_footnote_mark(&mut self, parent: usize, child: usize) {
        let is_link = |element: usize| self.elements[element].clues.marks & LINK != 0;
        let is_raised = |element: usize| self.elements[element].clues.tag == Tag::Superscript;
        if is_raised(parent) && is_link(child) {
            self.elements[parent].clues.marks |= MUTED;
        } else if is_link(parent) && is_raised(child) && self.runs.last().is_none_or(|run| run.element != parent) {
            self.elements[child].clues.marks |= MUTED;
        }
    }
}
