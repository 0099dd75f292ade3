//! Time stamps as recorders and chat programs write them: `[00:01:02]`, `0:04`, `3/12/24, 10:32 PM`, `Today at 9:15`.

use crate::text::lexicon::{Lexicon, split_word};
use crate::text::openings::clock;
use crate::text::scan::{Shape, char_at, digits, head};
use crate::text::search::Search;

static DAYS: Lexicon<64> = Lexicon::new(include_str!("words/stamps_days.txt"));

#[derive(Debug, Clone, Copy)]
pub struct Stamp {
    /// Its bytes, with its brackets.
    pub length: usize,
    pub milliseconds: u32,
    /// A date or a "PM" shows that it is no place in a recording.
    pub is_time_of_day: bool,
}

/// The stamp that `text` starts with.
#[inline(never)]
pub fn stamp(text: &str) -> Option<Stamp> {
    let is_bracketed = text.starts_in("[(");
    let mut rest = text.tail(usize::from(is_bracketed));
    let (mut time, mut is_time_of_day, mut end) = (None, false, 0);
    for _ in 0..8 {
        let (word, after) = split_word(head(rest, 24));
        let length = if let Some((length, milliseconds)) = clock(rest) {
            time = time.or(Some(milliseconds));
            length + usize::from(char_at(rest, length) == 'Z')
        } else {
            let is_day = DAYS.has(word) && (is_time_of_day || word != "at")
                || month(word).is_some() && digits(after.unindented(), 1) == 1 && clock(after.unindented()).is_none()
                || is_time_of_day && digits(word, 1) == 1;
            let length = match time {
                None => date(rest).or(is_day.then_some(word.len())),
                Some(_) => date(rest).filter(|_| is_bracketed).or_else(|| half_of_day(rest)),
            };
            let Some(length) = length else { break };
            is_time_of_day = true;
            length
        };
        end = text.len() - rest.len() + length;
        rest = text.tail(end).trim_start_any(" ,-–>\u{A0}\u{202F}");
    }
    let next = char_at(text, end);
    let is_closed = if is_bracketed { matches!(next, ']' | ')') } else { !next.is_alphanumeric() };
    Some(Stamp { length: end + usize::from(is_bracketed), milliseconds: time.filter(|_| is_closed)?, is_time_of_day })
}

/// The length of a date in figures, such as `3/12/24` or `2024-03-12T`.
pub fn date(text: &str) -> Option<usize> {
    let field = |at: usize| Some(at + digits(text.tail(at), 4)).filter(|&end| end > at);
    let next = |at: usize| matches!(char_at(text, at), '/' | '.' | '-').then(|| field(at + 1))?;
    let end = next(next(field(0)?)?)?;
    Some(end + usize::from(char_at(text, end) == 'T'))
}

/// The month that `word` names or abbreviates, from 0.
#[inline(never)]
pub fn month(word: &str) -> Option<usize> {
    let mut months = "January February March April May June July August September October November December".parts(" ");
    months.position(|month| word.len() >= 3 && month.starts_with(word))
}

/// The length of the "AM" or "p.m." that `text` starts with. In "0:04 am I late" there is none.
fn half_of_day(text: &str) -> Option<usize> {
    let forms = ["AM", "PM", "UTC", "a.m.", "p.m.", "pm", "am"];
    let form = forms.into_iter().find(|form| text.starts_with(form))?;
    let rest = text.tail(form.len());
    let rest = if form == "am" { rest.unindented() } else { rest };
    (!char_at(rest, 0).is_alphanumeric()).then_some(form.len())
}
