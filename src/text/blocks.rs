//! Clean text in paragraphs, with the way back to the input. Every format's reader fills one of these.

use std::ops::Range;

/// What a reader knows about a block from its markup or layout.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum BlockKind {
    /// Running text, or text of which nothing more is known.
    Paragraph,
    /// A title or heading.
    Heading,
    /// One item of a list, without its bullet.
    ListItem,
    /// Text beside the prose, such as a caption or table cell: offered only when there is nothing else.
    Aside,
}

/// A paragraph, heading or list item.
#[derive(Debug, Clone)]
pub struct Block {
    pub text: Range<usize>,
    pub kind: BlockKind,
}

/// A stretch of clean text, starting at `clean`, that came from `source`.
#[derive(Debug, Clone)]
struct Piece {
    clean: usize,
    source: Range<usize>,
}

/// The blocks of a document, built up piece by piece.
#[derive(Debug, Default)]
pub struct Blocks {
    pub text: String,
    pub blocks: Vec<Block>,
    pieces: Vec<Piece>,
    open_from: usize,
    space_due: bool,
}

impl Blocks {
    /// Adds `text` to the open block, collapsing its white space. If it is as long as `source` it maps there byte for
    /// byte; otherwise, as with a decoded entity, it maps there as a whole.
    pub fn push(&mut self, text: &str, source: Range<usize>) {
        for word in text.split_inclusive(char::is_whitespace) {
            let bare = word.trim_end();
            if !bare.is_empty() {
                if std::mem::take(&mut self.space_due) && self.text.len() > self.open_from {
                    self.text.push(' ');
                }
                let start = source.start + (word.as_ptr() as usize - text.as_ptr() as usize);
                let source = if text.len() == source.len() { start..start + bare.len() } else { source.clone() };
                self.pieces.push(Piece { clean: self.text.len(), source });
                self.text.push_str(bare);
            }
            self.space_due |= bare.len() < word.len();
        }
    }

    /// Parts what was pushed from what comes next by one space.
    pub fn space(&mut self) {
        self.space_due = true;
    }

    /// Ends the open block. An empty one is dropped.
    pub fn close(&mut self, kind: BlockKind) {
        if self.text.len() > self.open_from {
            self.blocks.push(Block { text: self.open_from..self.text.len(), kind });
            self.open_from = self.text.len();
        }
    }

    /// Where a stretch of clean text lies in the input.
    pub fn source(&self, clean: Range<usize>) -> Range<usize> {
        let piece = |at: usize| &self.pieces[self.pieces.partition_point(|piece| piece.clean <= at) - 1];
        let (first, last) = (piece(clean.start), piece(clean.end - 1));
        first.source.start + clean.start - first.clean..last.source.end.min(last.source.start + clean.end - last.clean)
    }
}
