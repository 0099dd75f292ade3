//! Pairs up quotation marks and brackets, by the characters around them: straight quotes show no direction.

use std::ops::Range;

use crate::text::lexicon::{Lexicon, last_word, split_word};
use crate::text::measure::is_unspaced;
use crate::text::scan::{char_at, char_before, head};

static ELIDED: Lexicon<32> = Lexicon::new(include_str!("words/pairs_elided.txt"));

/// Marks further apart than this many bytes more likely enclose a whole document, or were paired by mistake.
const LONGEST_QUOTATION: usize = 1200;

struct Mark {
    at: usize,
    partner: Option<usize>,
}

/// The marks of one paragraph.
#[derive(Default)]
pub struct Pairs {
    marks: Vec<Mark>,
    /// What is open, as indices into `marks`.
    double: Option<usize>,
    single: Option<usize>,
    brackets: Vec<usize>,
    /// A single quotation that seemed to close after an "s", where the mark may have been an apostrophe.
    doubtful: Option<(usize, usize)>,
}

impl Pairs {
    pub fn clear(&mut self) {
        self.marks.clear();
        self.brackets.clear();
        (self.double, self.single, self.doubtful) = (None, None, None);
    }

    /// Whether the mark at `at`, which follows a stop, closes something and so belongs to the sentence before it.
    pub fn closes(&self, text: &str, at: usize) -> bool {
        let next = char_at(text, at + 1);
        match char_at(text, at) {
            ')' | ']' => true,
            '"' => self.double.is_some() || !next.is_alphanumeric(),
            '\'' => !next.is_alphanumeric() || is_unspaced(next) && self.single.is_some(),
            _ => false,
        }
    }

    /// Whether a quotation set off by spaces, as in French, closes at `at`.
    pub fn closes_after_space(&self, text: &str, at: usize) -> bool {
        self.double.is_some() && text[at..].starts_with(" \"") && matches!(char_at(text, at + 2), ' ' | ',' | '.')
    }

    /// Reads the mark at `at`. If it closes a pair, gives the place where that opened.
    pub fn read(&mut self, text: &str, at: usize) -> Option<usize> {
        let (before, after) = (char_before(text, at), char_at(text, at + 1));
        let starts_word =
            matches!(before, ' ' | '(' | '[' | '-' | ':' | '/' | '=') && !matches!(after, ' ' | ',' | ')');
        let here = self.marks.len();
        let opener = match text.as_bytes()[at] {
            b'(' | b'[' => {
                self.brackets.push(here);
                None
            }
            b')' | b']' => match self.brackets.pop() {
                // A label such as "b)", or a smile.
                None if last_word(&text[..at]).len() <= 3 => return None,
                opener => opener,
            },
            b'"' if self.double.is_some() && !(before == ' ' && after.is_alphanumeric()) => self.double.take(),
            b'"' if before.is_ascii_digit() => return None,
            b'"' => {
                self.double = (before == ' ' || after != ' ').then_some(here);
                None
            }
            _ if starts_word || before == '"' && after.is_alphabetic() => {
                let word = split_word(head(&text[at + 1..], 8)).0;
                if after.is_ascii_digit() && word.len() <= 3
                    || ELIDED.has(word) && char_at(text, at + 1 + word.len()) != '\''
                    || word == "n"
                {
                    return None;
                }
                (self.single, self.doubtful) = (Some(here), None);
                None
            }
            _ if after.is_alphanumeric() && !is_unspaced(after) => return None,
            _ if self.single.is_some() => {
                self.doubtful = self.single.filter(|_| before == 's').map(|opener| (opener, here));
                self.single.take()
            }
            _ if !matches!(before, '.' | ',' | '?' | '!') => return None,
            _ => self.doubtful.take().map(|(opener, apostrophe)| {
                self.marks[apostrophe].partner = Some(self.marks[apostrophe].at);
                opener
            }),
        };
        let partner = opener.map(|opener| {
            self.marks[opener].partner = Some(at);
            self.marks[opener].at
        });
        self.marks.push(Mark { at, partner });
        partner
    }

    /// Whether the place `at` is inside a quotation.
    pub fn is_quoted(&self, text: &str, at: usize) -> bool {
        let before = self.marks[..self.marks.partition_point(|mark| mark.at < at)].iter().rev();
        before.take(8).any(|mark| {
            mark.partner.is_some_and(|partner| partner > at && partner - mark.at <= LONGEST_QUOTATION)
                && matches!(text.as_bytes()[mark.at], b'"' | b'\'')
        })
    }

    /// Whether `range` holds one mark of a pair without the other.
    pub fn is_halved(&self, text: &str, range: &Range<usize>) -> bool {
        let first = self.marks.partition_point(|mark| mark.at < range.start);
        let mut inside = self.marks[first..].iter().take_while(|mark| mark.at < range.end);
        inside.any(|mark| match mark.partner {
            Some(partner) => !range.contains(&partner),
            None => text.as_bytes()[mark.at] != b'\'' || !is_only_misspaced(&text[range.clone()]),
        })
    }
}

/// Whether a sentence has just two single quotes outside its words, which then enclose something however they are spaced.
#[inline(never)]
fn is_only_misspaced(sentence: &str) -> bool {
    let is_in_word =
        |at: usize| char_before(sentence, at).is_alphanumeric() && char_at(sentence, at + 1).is_alphanumeric();
    let mut quotes = memchr::memchr_iter(b'\'', sentence.as_bytes()).filter(|&at| !is_in_word(at));
    matches!([(); 3].map(|()| quotes.next()), [Some(open), Some(close), None] if open > 0 && close - open <= 80 && !sentence[open..close].contains(':'))
}
