//! The lines of plain text, and the space between them.

use crate::text::BlockKind;
use crate::text::characters::{is_accent, is_invisible};
use crate::text::lexicon::{UNFINISHING, last_word};
use crate::text::measure::is_chinese_or_japanese;
use crate::text::scan;
use crate::text::scan::{Shape, char_at};

/// Whether a line is part of the same block as the one above it.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Link {
    #[default]
    ByLayout,
    Joined,
    Parted,
}

/// A line that is not blank.
#[derive(Debug, Clone, Copy, Default)]
pub struct Line<'a> {
    /// Without the white space around it.
    pub text: &'a str,
    /// Where `text` starts in the input.
    pub start: usize,
    /// The bytes of white space before it.
    pub indent: u8,
    /// The blank lines above it.
    pub gap: u8,
    /// A page ended between the line above and this one.
    pub after_page: bool,
    /// The columns of the label or quotation marks that were taken off its start.
    pub skipped: u8,
    /// How many times over it is quoted.
    pub quotes: u16,
    /// What markup, or its place in a mail, says of it.
    pub kind: BlockKind,
    pub link: Link,
    /// In a conversation, the index of its turn.
    pub turn: Option<u32>,
    /// Milliseconds into the recording.
    pub time: Option<u32>,
}

impl Line<'_> {
    /// The line without its first `bytes` bytes.
    #[inline(never)]
    pub fn skip(self, bytes: usize) -> Self {
        let text = self.text[bytes..].unindented();
        let length = self.text.len() - text.len();
        let skipped = self.skipped.saturating_add(length.min(255) as u8);
        Self { text, start: self.start + length, skipped, ..self }
    }

    /// The columns that it fills.
    pub fn width(&self) -> usize {
        usize::from(self.indent) + usize::from(self.skipped) + width(self.text)
    }
}

#[inline(never)]
pub fn width(text: &str) -> usize {
    match text.is_ascii() {
        true => text.len(),
        false => text
            .chars()
            .filter(|&c| !is_invisible(c) && !is_accent(c))
            .map(|c| 1 + usize::from(is_chinese_or_japanese(c)))
            .sum(),
    }
}

/// Whether `line` ends in a word such as "the" or "of".
#[inline(never)]
pub fn is_unfinished(line: &str) -> bool {
    let last = last_word(line);
    last.starts_small() && UNFINISHING.has(last)
}

pub fn lines(input: &str) -> Vec<Line<'_>> {
    let mut lines = Vec::new();
    let (mut start, mut at, mut gap, mut after_page) = (0, 0, 0u8, false);
    while start <= input.len() {
        let end =
            scan::find(input.as_bytes(), at, |lanes| lanes.any_of(b"\n\r\x0B\x0C\xC2\xE2")).unwrap_or(input.len());
        let mark = char_at(input, end);
        at = end + mark.len_utf8();
        if !matches!(mark, '\n'..='\r' | '\u{85}' | '\u{2028}' | '\u{2029}') && end < input.len() {
            continue;
        }
        // Files that were converted twice end their lines in two carriage returns and a line feed.
        if mark == '\r' {
            at += ["\n", "\r\n"].iter().find(|rest| input[at..].starts_with(**rest)).map_or(0, |rest| rest.len());
        }
        let is_blank = |c: char| c.is_whitespace() || is_invisible(c);
        let unindented = input[start..end].trim_start_matches(is_blank);
        // A soft hyphen at the end shows that a word goes on.
        let text = unindented.trim_end_matches(|c| is_blank(c) && c != '\u{AD}');
        if text.is_empty() {
            gap = gap.saturating_add(1);
        } else {
            let text_start = end - unindented.len();
            let indent = width(&input[start..text_start]).min(255) as u8;
            lines.push(Line { text, start: text_start, indent, gap, after_page, ..Line::default() });
            (gap, after_page) = (0, false);
        }
        gap = gap.max(u8::from(mark == '\u{2029}'));
        after_page |= mark == '\x0C';
        start = at;
    }
    lines
}
