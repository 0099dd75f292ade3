//! The way back from a rewritten text to the one it was made from.

use std::cell::Cell;
use std::ops::Range;

/// A stretch of the new text. It runs up to the next piece.
#[derive(Debug, Clone)]
struct Piece {
    start: usize,
    source_start: usize,
    /// Where its source ends, if it stands for that as a whole and not byte for byte.
    source_end: Option<usize>,
}

#[derive(Debug, Default)]
pub struct OffsetMap {
    pieces: Vec<Piece>,
    /// The piece last looked up. Sentences are traced in order, so the next is seldom far on.
    last_found: Cell<usize>,
}

impl OffsetMap {
    /// Notes that the text from `start` on is a copy of the source from `source_start` on.
    pub fn copied(&mut self, start: usize, source_start: usize) {
        let in_step =
            |last: &Piece| last.source_end.is_none() && last.source_start + (start - last.start) == source_start;
        if !self.pieces.last().is_some_and(in_step) {
            self.pieces.push(Piece { start, source_start, source_end: None });
        }
    }

    /// Notes that the text from `start` on stands for the whole of `source`.
    pub fn replaced(&mut self, start: usize, source: Range<usize>) {
        self.pieces.push(Piece { start, source_start: source.start, source_end: Some(source.end) });
    }

    /// Where a stretch of the new text came from. It must not be empty.
    pub fn source(&self, text: Range<usize>) -> Range<usize> {
        let (first, last) = (self.piece(text.start), self.piece(text.end - 1));
        let start = first.source_start + if first.source_end.is_none() { text.start - first.start } else { 0 };
        start..last.source_end.unwrap_or(last.source_start + (text.end - last.start))
    }

    fn piece(&self, at: usize) -> &Piece {
        let from = self.last_found.get();
        let near = self.pieces[from..].iter().take(8).position(|piece| piece.start > at).filter(|&steps| steps > 0);
        let index =
            near.map_or_else(|| self.pieces.partition_point(|piece| piece.start <= at), |steps| from + steps) - 1;
        self.last_found.set(index);
        &self.pieces[index]
    }
}
