//! Finds where the sentences of one paragraph end.

use std::ops::Range;

use super::pairs::Pairs;
use super::stops::Stop;
use super::usage::Usage;
use crate::text::characters::{BULLET, FULL_STOP};
use crate::text::lexicon::{Lexicon, last_word};
use crate::text::openings::Marker;
use crate::text::scan::{Shape, char_at, char_before, digits};
use crate::text::{openings, scan};

/// A quotation or bracket of up to this many bytes stays in one piece, however many sentences it holds.
const LONGEST_ENCLOSURE: usize = 260;

/// Words after which a figure is part of the sentence, and not the next number of a list.
static BEFORE_A_FIGURE: Lexicon<64> = Lexicon::new(include_str!("words/boundaries_before_a_figure.txt"));

/// A place between two sentences.
struct Cut {
    end: usize,
    /// Where the next starts, after any marker.
    next: usize,
    opens_item: bool,
}

/// A sentence within its paragraph.
pub struct Span {
    pub text: Range<usize>,
    /// It follows a bullet or number in mid-line.
    pub is_item: bool,
    /// It holds half a quotation or bracket, or lies in the middle of a quotation.
    pub is_halved: bool,
}

/// Keeps its buffers from one paragraph to the next.
#[derive(Default)]
pub struct Splitter {
    cuts: Vec<Cut>,
    pairs: Pairs,
    /// The figure of the last list item.
    number: u32,
}

impl Splitter {
    /// The sentences of a `paragraph` of `document`. `number` is the figure of the paragraph's own marker, or 0.
    pub fn split(&mut self, document: &str, paragraph: Range<usize>, number: u32) -> impl Iterator<Item = Span> {
        let text = &document[paragraph.clone()];
        self.cuts.clear();
        self.pairs.clear();
        self.number = number;
        let mut at = 0;
        while let Some(found) = scan::find(text.as_bytes(), at, |lanes| lanes.any_of(b".?!\"'()[]\x01\x02")) {
            at = match text.as_bytes()[found] {
                b'.' | b')' if self.cut_before_number(text, found) => self.start(),
                b'.' | b'?' | b'!' | FULL_STOP => {
                    self.read_stop(text, found, Usage { text: document, at: paragraph.start + found })
                }
                BULLET => {
                    let next = text.len() - text[found + 1..].unindented().len();
                    self.cut_before_item(text, found..next);
                    next
                }
                _ => {
                    self.read_mark(text, found);
                    found + 1
                }
            };
        }
        self.cuts.push(Cut { end: text.len(), next: text.len(), opens_item: false });
        let (mut start, mut is_item) = (0, false);
        let (pairs, source) = (&self.pairs, text);
        self.cuts.iter().filter_map(move |cut| {
            let text = start..cut.end;
            let span = (start < cut.end).then(|| Span {
                is_halved: pairs.is_halved(source, &text) || pairs.is_quoted(source, text.start),
                text,
                is_item,
            });
            (start, is_item) = (cut.next, cut.opens_item);
            span
        })
    }

    /// Where the sentence being read starts.
    fn start(&self) -> usize {
        self.cuts.last().map_or(0, |cut| cut.next)
    }

    fn read_mark(&mut self, text: &str, at: usize) {
        if let Some(opened) = self.pairs.read(text, at).filter(|opened| at - opened <= LONGEST_ENCLOSURE) {
            while self.cuts.pop_if(|cut| cut.end > opened).is_some() {}
        }
    }

    /// Reads a stop and whatever closes after it, and gives the place to go on from.
    fn read_stop(&mut self, text: &str, at: usize, usage: Usage) -> usize {
        let bytes = text.as_bytes();
        let mut marks_end = at;
        loop {
            match bytes[marks_end..] {
                [b'.' | b'?' | b'!' | FULL_STOP, ..] => marks_end += 1,
                [b' ', b'.'] | [b' ', b'.', b' ' | b'.' | b'"' | b'\'', ..] => marks_end += 2,
                _ => break,
            }
        }
        let mut end = marks_end;
        loop {
            end += usize::from(self.pairs.closes_after_space(text, end));
            if !self.pairs.closes(text, end) {
                break;
            }
            self.read_mark(text, end);
            end += 1;
        }
        let is_enclosed = end > marks_end;
        end += bytes[end..].iter().take_while(|byte| matches!(byte, b'*' | b'_')).count();
        let before = &text[self.start()..at];
        let stop = Stop { before, marks: &text[at..marks_end], is_enclosed, after: &text[end..], usage };
        if let Some(length) = char_at(text, end).is_ascii_digit().then(|| stop.citation_len()).flatten() {
            let next = text.len().min(end + length + 1);
            self.cuts.push(Cut { end, next, opens_item: false });
            return next;
        }
        let is_end = end < text.len()
            && match stop.marks.as_bytes().contains(&FULL_STOP) {
                // In Japanese, a particle ties a quotation to the verb that reports it.
                true => {
                    let is_reported = is_enclosed && stop.after.starts_with(['と', 'っ', 'の', 'を', 'が', 'は']);
                    !(is_reported || stop.after.starts_with([',', '.', char::from(FULL_STOP)]))
                }
                false => stop.ends_sentence(),
            };
        if !is_end {
            return end;
        }
        let next = end + usize::from(bytes[end] == b' ');
        let marker = openings::marker(&text[next..]).filter(|marker| match marker.0 {
            Marker::Number | Marker::Clause => {
                next + marker.1 < text.len() && !char_at(text, next + marker.1).is_lowercase()
            }
            Marker::Bullet => true,
            Marker::Reference | Marker::Hashes => false,
        });
        if let Some((Marker::Number, _)) = marker {
            self.number = text[next..][..digits(&text[next..], 2)].parse().unwrap_or(0);
        }
        let next = next + marker.map_or(0, |marker| marker.1);
        self.cuts.push(Cut { end, next, opens_item: marker.is_some_and(|marker| marker.0 != Marker::Clause) });
        next
    }

    /// Cuts a list that runs together on one line, if the mark at `at` follows its next number.
    #[inline(never)]
    fn cut_before_number(&mut self, text: &str, at: usize) -> bool {
        if !char_before(text, at).is_ascii_digit() {
            return false;
        }
        let figure = last_word(&text[self.start()..at]);
        let start = at - figure.len();
        if figure.parse() != Ok(self.number + 1) && figure != "1" {
            return false;
        }
        let Some((_, length)) = openings::marker(&text[start..]) else { return false };
        let rest = &text[start + length..];
        let is_item = rest.starts_capital()
            && match figure {
                // "Step 1. Then" is no list: one needs a colon before it and a second item after it.
                "1" => {
                    text[..start].ends_with(": ")
                        && [" 2. ", " 2) ", " 2.) "].iter().any(|second| scan::head(rest, 400).contains(second))
                }
                _ => !BEFORE_A_FIGURE.has(last_word(text[..start].trim_end())),
            };
        if is_item {
            self.number = if figure == "1" { 1 } else { self.number + 1 };
            self.cut_before_item(text, start..start + length);
        }
        is_item
    }

    #[inline(never)]
    fn cut_before_item(&mut self, text: &str, marker: Range<usize>) {
        let end = text[..marker.start].trim_end().len().max(self.start());
        self.cuts.push(Cut { end, next: marker.end, opens_item: true });
    }
}
