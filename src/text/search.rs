//! The searches of `str`, for any of a set of characters. The standard library's are inlined at each use, which bloats
//! rules that make hundreds of them, so these are kept out of line.

use super::scan::{self, Lanes, char_at, char_before};

pub trait Search {
    fn starts_in(&self, set: &str) -> bool;
    fn ends_in(&self, set: &str) -> bool;
    fn find_any(&self, set: &str) -> Option<usize>;
    fn find_text(&self, text: &str) -> Option<usize>;
    /// What comes before and after the first of the characters.
    fn split_any(&self, set: &str) -> Option<(&str, &str)>;
    fn trim_start_any(&self, set: &str) -> &str;
    fn trim_end_any(&self, set: &str) -> &str;
    fn trim_any(&self, set: &str) -> &str;
    /// The parts between the characters, empty ones included.
    fn parts<'a>(&'a self, set: &'a str) -> Parts<'a>;
    /// The text from a byte on.
    fn tail(&self, start: usize) -> &str;
    /// The text up to a byte.
    fn up_to(&self, end: usize) -> &str;

    fn has_any(&self, set: &str) -> bool {
        self.find_any(set).is_some()
    }

    fn has_text(&self, text: &str) -> bool {
        self.find_text(text).is_some()
    }
}

#[inline(never)]
fn is_in(set: &str, c: char) -> bool {
    if c.is_ascii() { set.bytes().any(|byte| byte == c as u8) } else { set.chars().any(|other| other == c) }
}

impl Search for str {
    #[inline(never)]
    fn starts_in(&self, set: &str) -> bool {
        !self.is_empty() && is_in(set, char_at(self, 0))
    }

    #[inline(never)]
    fn ends_in(&self, set: &str) -> bool {
        !self.is_empty() && is_in(set, char_before(self, self.len()))
    }

    #[inline(never)]
    fn find_any(&self, set: &str) -> Option<usize> {
        let starts = |lanes: Lanes| set.bytes().fold(0, |hits, byte| hits | lanes.any_of(&[byte]));
        let mut from = 0;
        loop {
            let at = scan::find(self.as_bytes(), from, starts)?;
            if self.is_char_boundary(at) && is_in(set, char_at(self, at)) {
                return Some(at);
            }
            from = at + 1;
        }
    }

    #[inline(never)]
    fn find_text(&self, text: &str) -> Option<usize> {
        let (bytes, text, mut from) = (self.as_bytes(), text.as_bytes(), 0);
        loop {
            let at = scan::find(bytes, from, |lanes| lanes.any_of(&[text[0]]))?;
            if bytes[at..].iter().take(text.len()).eq(text) {
                return Some(at);
            }
            from = at + 1;
        }
    }

    #[inline(never)]
    fn split_any(&self, set: &str) -> Option<(&str, &str)> {
        let at = self.find_any(set)?;
        Some((self.up_to(at), self.tail(at + char_at(self, at).len_utf8())))
    }

    #[inline(never)]
    fn trim_start_any(&self, set: &str) -> &str {
        self.trim_start_matches(|c| is_in(set, c))
    }

    #[inline(never)]
    fn trim_end_any(&self, set: &str) -> &str {
        self.trim_end_matches(|c| is_in(set, c))
    }

    #[inline(never)]
    fn trim_any(&self, set: &str) -> &str {
        self.trim_start_any(set).trim_end_any(set)
    }

    fn parts<'a>(&'a self, set: &'a str) -> Parts<'a> {
        Parts { rest: Some(self), set }
    }

    #[inline(never)]
    fn tail(&self, start: usize) -> &str {
        &self[start..]
    }

    #[inline(never)]
    fn up_to(&self, end: usize) -> &str {
        &self[..end]
    }
}

pub struct Parts<'a> {
    rest: Option<&'a str>,
    set: &'a str,
}

impl<'a> Iterator for Parts<'a> {
    type Item = &'a str;

    #[inline(never)]
    fn next(&mut self) -> Option<&'a str> {
        let text = self.rest?;
        let halves = text.split_any(self.set);
        self.rest = halves.map(|(_, rest)| rest);
        Some(halves.map_or(text, |(part, _)| part))
    }
}
