//! Clean text in paragraphs, with the way back to the input. Every format's reader fills one of these.

use std::ops::Range;

use super::Turn;
use super::offset_map::OffsetMap;
use super::scan;
use super::scan::char_at;

/// What a reader knows about a block from its markup or layout.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum BlockKind {
    /// Running text, or text of which nothing more is known.
    #[default]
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
    /// For a heading whose markup gives its level, that level from 1. Otherwise 0.
    pub heading_level: u8,
    /// Someone says or writes it in a conversation.
    pub in_turn: bool,
}

/// Who speaks, and when, from a place in the clean text on.
#[derive(Debug, Clone, Copy, Default)]
pub struct Cue {
    pub start: usize,
    pub turn: Option<u32>,
    /// Milliseconds into the recording.
    pub time: Option<u32>,
}

/// What is known of a conversation as a whole.
#[derive(Debug, Default)]
pub struct Conversation {
    pub turns: Vec<Turn>,
    /// Its turns are spoken, or typed in a chat.
    pub is_transcript: bool,
    /// A mail's subject.
    pub subject: Option<String>,
}

/// The blocks of a document, built up piece by piece. In `text`, one space parts each block from the next.
#[derive(Debug, Default)]
pub struct Blocks {
    pub text: String,
    pub blocks: Vec<Block>,
    /// What the piece is called, where its markup or its headers say so.
    pub title: Option<String>,
    pub turns: Vec<Turn>,
    /// Its turns are spoken, or typed in a chat.
    pub is_transcript: bool,
    pub cues: Vec<Cue>,
    offsets: OffsetMap,
    /// Where the open block starts, once it has any text.
    open_from: Option<usize>,
    space_due: bool,
}

impl Blocks {
    /// Adds `text` to the open block, collapsing its white space. If it is as long as `source` it maps there byte for
    /// byte; otherwise, as with a decoded entity, it maps there as a whole.
    pub fn push(&mut self, text: &str, source: Range<usize>) {
        let mut at = 0;
        while at < text.len() {
            let next = char_at(text, at);
            if next.is_whitespace() {
                self.space_due = true;
                at += next.len_utf8();
                continue;
            }
            if std::mem::take(&mut self.space_due) && !self.text.is_empty() {
                self.text.push(' ');
            }
            self.open_from.get_or_insert(self.text.len());
            if text.len() == source.len() {
                self.offsets.copied(self.text.len(), source.start + at);
            } else {
                self.offsets.replaced(self.text.len(), source.clone());
            }
            let end = tidy_until(text, at);
            self.text.push_str(&text[at..end]);
            at = end;
        }
    }

    /// Parts what was pushed from what comes next by one space.
    pub fn space(&mut self) {
        self.space_due = true;
    }

    /// Ends the open block. An empty one is dropped.
    pub fn close(&mut self, kind: BlockKind) {
        if let Some(start) = self.open_from.take() {
            let in_turn = self.cue_at(start).turn.is_some();
            self.blocks.push(Block { text: start..self.text.len(), kind, heading_level: 0, in_turn });
            self.space_due = true;
        }
    }

    /// Ends the open block as a heading of the given level, from 1.
    pub fn close_heading(&mut self, level: u8) {
        let index = self.blocks.len();
        self.close(BlockKind::Heading);
        self.blocks[index..].iter_mut().for_each(|block| block.heading_level = level);
    }

    /// The heading level of the block that has this offset of the clean text.
    pub fn heading_level(&self, offset: usize) -> u8 {
        let block = self.blocks.get(self.blocks.partition_point(|block| block.text.end <= offset));
        block.map_or(0, |block| block.heading_level)
    }

    #[inline(never)]
    pub fn set_conversation(&mut self, conversation: Conversation) {
        (self.turns, self.is_transcript) = (conversation.turns, conversation.is_transcript);
        self.title = self.title.take().or(conversation.subject);
    }

    /// Notes the turn and time of what is pushed from now on.
    pub fn cue(&mut self, turn: Option<u32>, time: Option<u32>) {
        if self.cues.last().map_or((None, None), |last| (last.turn, last.time)) != (turn, time) {
            self.cues.push(Cue { start: self.text.len(), turn, time });
        }
    }

    /// The turn and time at an offset of the clean text.
    #[inline(never)]
    pub fn cue_at(&self, offset: usize) -> Cue {
        let earlier = &self.cues[..self.cues.partition_point(|cue| cue.start <= offset)];
        earlier.last().copied().unwrap_or_default()
    }

    /// Where a stretch of clean text lies in the input.
    pub fn source(&self, clean: Range<usize>) -> Range<usize> {
        self.offsets.source(clean)
    }
}

/// The end of the stretch from `at` on that can be copied as it is: words with one plain space between them.
fn tidy_until(text: &str, mut at: usize) -> usize {
    let bytes = text.as_bytes();
    let suspect = |lanes: scan::Lanes| {
        let spaces = lanes.any_of(b" ");
        // Every white space character outside ASCII starts with one of these bytes.
        spaces & (spaces >> 1) | lanes.any_of(b"\t\n\x0B\x0C\r\xC2\xE1\xE2\xE3")
    };
    let end = loop {
        match scan::find(bytes, at, suspect) {
            Some(found) if char_at(text, found).is_whitespace() => break found,
            Some(found) => at = found + 1,
            None => break bytes.len(),
        }
    };
    end - usize::from(bytes[end - 1] == b' ')
}
