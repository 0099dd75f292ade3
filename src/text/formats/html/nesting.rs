//! Turns start and end tags into a tree, supplying the end tags that HTML lets authors leave out. This follows the
//! standard's tree construction where that decides which element holds a text, and never moves text.

use super::clues::{HIDDEN, INITIAL, NARROW_ONLY, SILENT, WIDE_ONLY};
use super::{Clues, Page, Tag};
use crate::Error;
use crate::text::lexicon::Key;

impl Page {
    pub(super) fn start_tag(&mut self, clues: Clues, self_closing: bool) -> Result<(), Error> {
        let tag = clues.tag;
        self.close_implied_by(&clues);
        match tag {
            Tag::Void | Tag::Root => {}
            _ if self.add_if_empty(tag) => {}
            Tag::Style
                if clues.marks & (HIDDEN | SILENT | WIDE_ONLY | NARROW_ONLY | INITIAL) == 0 && !self.is_hidden() => {}
            // SVG and XHTML mean it. HTML does not, but there it is seldom written on anything but a `div` or a `p`.
            _ if self_closing && !matches!(tag, Tag::Division | Tag::Paragraph) => {}
            _ => self.open(clues)?,
        }
        Ok(())
    }

    pub(super) fn end_tag(&mut self, name: Key) {
        let tag = Tag::named(name);
        let is_barrier = |open: Tag| match tag {
            Tag::Unseen | Tag::Interjection => false,
            _ if tag.is_tabular() => open == Tag::Table,
            _ if tag.is_block() => open.is_tabular(),
            _ => open.is_block(),
        };
        let closed = match tag {
            Tag::Void | Tag::Root => return,
            Tag::Break => return self.line_break(),
            Tag::Title | Tag::Heading => self.close_nearest(&|_, open| open.is_heading(), &is_barrier),
            _ => self.close_nearest(&|open, _| open == name, &is_barrier),
        };
        match tag {
            Tag::Anchor => self.link = None,
            Tag::Paragraph if !closed => self.block_break(),
            _ => {}
        }
    }

    fn close_implied_by(&mut self, clues: &Clues) {
        let tag = clues.tag;
        let is_term = |tag| matches!(tag, Tag::Term | Tag::Definition);
        let ends = |name: Key, open: Tag| match tag {
            Tag::Term | Tag::Definition => is_term(open),
            Tag::Cell | Tag::HeaderCell => open.is_cell(),
            Tag::Title | Tag::Heading => open.is_heading(),
            Tag::Interjection => name == clues.name,
            _ => open == tag,
        };
        match tag {
            Tag::Item | Tag::Term | Tag::Definition => {
                self.close_nearest(&ends, &|open| open == Tag::List || open.is_tabular())
            }
            Tag::Cell | Tag::HeaderCell | Tag::Row | Tag::RowGroup => {
                self.close_nearest(&ends, &|open| open == Tag::Table)
            }
            Tag::Anchor | Tag::Ruby | Tag::Interjection | Tag::Title | Tag::Heading => {
                self.close_nearest(&ends, &Tag::is_block)
            }
            _ => false,
        };
        if tag.is_block() {
            self.close_nearest(&|_, open| open == Tag::Paragraph, &|open| open.is_block() || open == Tag::Interjection);
        }
    }

    /// Closes the innermost element that `is_sought` and all within it, unless a barrier comes first.
    fn close_nearest(&mut self, is_sought: &dyn Fn(Key, Tag) -> bool, is_barrier: &dyn Fn(Tag) -> bool) -> bool {
        for (depth, open) in self.stack.iter().enumerate().rev() {
            if is_sought(open.name, open.tag) {
                self.close_to(depth);
                return true;
            }
            // What is inside a template cannot end what is outside it.
            if is_barrier(open.tag) || open.name == const { Key::of_bytes(b"template") } {
                break;
            }
        }
        false
    }
}
