//! WebVTT, SRT and SBV. Cues are cut wherever the screen is full, so their text is joined again, one block to a turn.

use std::ops::Range;

use super::html;
use crate::text::blocks::Conversation;
use crate::text::conversation::{Turns, is_speaker_name};
use crate::text::ending::{Ending, ending};
use crate::text::lines::Line;
use crate::text::measure::is_unspaced;
use crate::text::openings::clock;
use crate::text::scan::{Shape, char_at, char_before, digits, head};
use crate::text::search::Search;
use crate::text::{BlockKind, Blocks};

/// A silence of this many milliseconds after a full stop starts a new paragraph.
const PAUSE: u32 = 2000;

/// A line of a cue, without its tags.
#[derive(Default)]
struct Caption<'a> {
    /// Within [`Captions::text`].
    text: Range<usize>,
    /// The name in its `<v>` tag.
    voice: Option<&'a str>,
    /// Its cue's start and end.
    time: (u32, u32),
    /// Its place among its cue's lines.
    row: usize,
}

#[derive(Default)]
struct Captions<'a> {
    text: String,
    /// Where each piece of `text` starts, and where it lies in the input.
    pieces: Vec<(usize, Range<usize>)>,
    lines: Vec<Caption<'a>>,
}

/// Reads the lines as subtitles, if that is what they are.
pub fn read(lines: &[Line]) -> Option<Blocks> {
    let is_vtt = lines.first()?.text.starts_with("WEBVTT");
    let first = lines.iter().take(if is_vtt { lines.len() } else { 4 }).position(|line| timing(line.text).is_some())?;
    Some(Captions::new(lines, first).into_blocks()).filter(|blocks| blocks.text.has_words())
}

/// The start and end in a cue's line of times.
#[inline(never)]
fn timing(text: &str) -> Option<(u32, u32)> {
    let (length, start) = clock(text)?;
    let rest = text.tail(length).unindented();
    let rest = rest.strip_prefix("-->").or_else(|| rest.strip_prefix(','))?.unindented();
    let (length, end) = clock(rest)?;
    rest.tail(length).parts(" ").all(|setting| setting.is_empty() || setting.has_any(":")).then_some((start, end))
}

impl<'a> Captions<'a> {
    #[inline(never)]
    fn new(lines: &[Line<'a>], first: usize) -> Self {
        let mut captions = Self::default();
        let (mut time, mut row) = (None, 0);
        for (index, line) in lines.iter().enumerate().skip(first) {
            if let Some(timing) = timing(line.text) {
                (time, row) = (Some(timing), 0);
                continue;
            }
            let is_above_timing = lines.get(index + 1).is_some_and(|next| timing(next.text).is_some());
            let is_number = digits(line.text, 12) == line.text.len();
            let is_identifier = is_above_timing
                && (line.gap > 0 && lines[index + 1].gap == 0 && (row > 0 || is_number) || is_number && row > 0);
            if line.gap > 0 && matches!(line.text.parts(" \t").next(), Some("NOTE" | "STYLE" | "REGION")) {
                time = None;
            }
            if let Some(time) = time.filter(|_| !is_identifier) {
                captions.add(line, Caption { time, row, ..Caption::default() });
                row += 1;
            }
        }
        captions
    }

    /// Adds a line without its tags and its sounds in square brackets, and with its entities decoded.
    fn add(&mut self, line: &Line<'a>, mut caption: Caption<'a>) {
        caption.text.start = self.text.len();
        let mut at = 0;
        while at < line.text.len() {
            let rest = line.text.tail(at);
            let closed_by = |mark: &str| head(rest, 200).find_any(mark).map(|end| end + 1);
            let markup = match rest.as_bytes() {
                [b'<', b'/' | b'0'..=b'9' | b'a'..=b'z' | b'A'..=b'Z', ..] => closed_by(">"),
                [b'{', b'\\', ..] => closed_by("}"),
                [b'[', ..] => closed_by("]").filter(|&end| !rest.tail(end).starts_in(":")),
                [b'&', ..] => closed_by(";").filter(|&end| end <= 12 && !rest.up_to(end).has_any(" ")),
                [0xE2, 0x99, 0xAA | 0xAB, ..] => Some('♪'.len_utf8()),
                _ => None,
            };
            let plain =
                || rest.bytes().skip(1).position(|byte| b"<{[&\xE2".contains(&byte)).map_or(rest.len(), |it| it + 1);
            let piece = rest.up_to(markup.unwrap_or_else(plain));
            let source = line.start + at..line.start + at + piece.len();
            at += piece.len();
            if markup.is_none() {
                self.pieces.push((self.text.len(), source));
                self.text.push_str(piece);
            } else if piece.starts_in("&") {
                let decoded = html::read(piece).map(|blocks| blocks.text).unwrap_or_default();
                self.pieces.push((self.text.len(), source));
                self.text.push_str(if decoded.is_empty() { " " } else { &decoded });
            } else if piece.starts_with("<v ") || piece.starts_with("<v.") {
                self.end_line(&mut caption);
                caption.voice = piece.up_to(piece.len() - 1).split_any(" ").map(|(_, name)| name);
            }
        }
        self.end_line(&mut caption);
    }

    fn end_line(&mut self, caption: &mut Caption<'a>) {
        let text = &self.text[caption.text.start..];
        let start = self.text.len() - text.unindented().len();
        let text = text.unindented().trim_end_any(" \t\u{A0}");
        // A whole line in brackets is a sound.
        if text.has_words() && !(text.starts_in("(") && text.find_any(")") == Some(text.len() - 1)) {
            self.lines.push(Caption { text: start..start + text.len(), ..*caption });
        }
        caption.text.start = self.text.len();
    }

    fn line(&self, index: usize) -> &str {
        &self.text[self.lines[index].text.clone()]
    }

    /// How many bytes at the start of a line were already on the screen, as in captions that roll up or grow.
    fn repeated(&self, index: usize) -> usize {
        let (line, caption) = (self.line(index), &self.lines[index]);
        let shown = (index.saturating_sub(3)..index)
            .filter(|&at| self.lines[at].time != caption.time && self.lines[at].voice == caption.voice);
        let is_start = |earlier: &&str| line.strip_prefix(*earlier).is_some_and(|rest| char_at(rest, 0) == ' ');
        shown.map(|at| self.line(at)).filter(is_start).map(str::len).max().unwrap_or(0)
    }

    /// The name that a line starts with, and the length of that label.
    fn label(&self, index: usize) -> Option<(&str, usize)> {
        let line = self.line(index);
        let (name, _) = head(line, 80).split_any(":")?;
        let length = name.len() + 1;
        let name = name.trim_start_any(">- [").parts("(]").next()?.trim_end_any(" \t\u{A0}");
        (char_at(line, length) == ' ' && is_speaker_name(name)).then_some((name, length))
    }

    #[inline(never)]
    fn into_blocks(self) -> Blocks {
        let count = |test: &dyn Fn(usize) -> bool| (0..self.lines.len()).filter(|&index| test(index)).count();
        let cues = count(&|index| self.lines[index].row == 0);
        // People do say the same thing twice, so repeats go only where the file is full of them.
        let is_rolling = count(&|index| self.repeated(index) > 0) * 4 >= cues.max(4);
        let is_labelled = count(&|index| self.label(index).is_some()) * 5 >= cues;
        // Teams once put the name on a line of its own.
        let is_name_row = |index: usize| {
            let is_above_text =
                self.lines[index].row == 0 && self.lines.get(index + 1).is_some_and(|next| next.row == 1);
            is_above_text && self.line(index).starts_capital() && is_speaker_name(self.line(index))
        };
        let has_name_rows = count(&is_name_row) * 10 >= cues.max(2) * 9;
        let (mut blocks, mut turns) = (Blocks::default(), Turns::default());
        let (mut turn, mut last_end) = (None, 0u32);
        for (index, caption) in self.lines.iter().enumerate() {
            let (line, repeated) = (self.line(index), if is_rolling { self.repeated(index) } else { 0 });
            let label = self
                .label(index)
                .filter(|(name, _)| !name.has_small() || is_labelled && name.starts_capital() | (caption.row == 0));
            let label = if has_name_rows && is_name_row(index) { Some((line, line.len())) } else { label };
            let label = label.filter(|_| repeated == 0 && caption.voice.is_none());
            let mut name = caption.voice.or(label.map(|(name, _)| name));
            let mut start = caption.text.start + label.map_or(repeated, |(_, length)| length);
            // A dash at the start of a line, or ">>" anywhere, marks a change of speaker.
            let mut is_change =
                start == caption.text.start && line.starts_in("-–") && !char_at(line, 1).is_ascii_digit();
            start += if is_change { char_at(line, 0).len_utf8() } else { 0 };
            while let Some(rest) = self.text.get(start..caption.text.end) {
                let part = rest.up_to(rest.find_text(">>").unwrap_or(rest.len()));
                let last = turn;
                if let Some(name) = name.take() {
                    turn = Some(turns.speak(name));
                } else if part.has_words() && (is_change || turn.is_none()) {
                    turn = Some(turns.add(""));
                }
                let is_pause = caption.time.0 >= last_end.saturating_add(PAUSE) && ending(&blocks.text) == Ending::Stop;
                if turn != last || is_pause {
                    blocks.close(BlockKind::Paragraph);
                }
                if part.has_words() {
                    blocks.cue(turn, Some(caption.time.0));
                    if !(is_unspaced(char_before(&blocks.text, blocks.text.len())) && is_unspaced(char_at(part, 0))) {
                        blocks.space();
                    }
                    let marks = part.len() - part.trim_start_any(">").len();
                    self.copy(start + marks..start + part.len(), &mut blocks);
                }
                (start, is_change, last_end) = (start + part.len() + 2, true, caption.time.1);
            }
        }
        blocks.close(BlockKind::Paragraph);
        blocks.set_conversation(Conversation { is_transcript: turns.list.len() > 1, turns: turns.list, subject: None });
        blocks
    }

    fn copy(&self, text: Range<usize>, blocks: &mut Blocks) {
        let first = self.pieces.partition_point(|(start, _)| *start <= text.start) - 1;
        for (index, (start, source)) in self.pieces.iter().enumerate().skip(first).take_while(|(_, it)| it.0 < text.end)
        {
            let end = self.pieces.get(index + 1).map_or(self.text.len(), |next| next.0);
            let part = text.start.max(*start)..text.end.min(end);
            let is_verbatim = end - start == source.len();
            let source = if is_verbatim {
                source.start + part.start - start..source.start + part.end - start
            } else {
                source.clone()
            };
            blocks.push(&self.text[part], source);
        }
    }
}
