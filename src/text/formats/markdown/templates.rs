//! Finds the ends of what a site's build would run or replace: template tags, shortcodes and the JavaScript of MDX.

use crate::text::lexicon::{Lexicon, split_word};
use crate::text::scan::{Shape, char_before, head};

/// Tags that come in pairs around a comment or code.
static UNREAD_BODIES: Lexicon<16> = Lexicon::new(include_str!("words/templates_unread_bodies.txt"));
/// What JavaScript can export.
static EXPORTS: Lexicon<16> = Lexicon::new(include_str!("words/templates_exports.txt"));

/// What the text at one place says about the end that is sought.
enum Verdict {
    GoesOn,
    /// It lies this many bytes on.
    EndsAfter(usize),
    NeverEnds,
}

pub struct Templates<'a> {
    input: &'a str,
    /// The bytes that searches may still read. Without a limit, many openings that never close would take quadratic time.
    budget: usize,
}

impl<'a> Templates<'a> {
    pub fn new(input: &'a str) -> Self {
        Self { input, budget: input.len() * 8 + 4096 }
    }

    /// The place just past the first `closing` between `from` and `limit`.
    #[inline(never)]
    pub fn past(&mut self, closing: &str, from: usize, limit: usize) -> Option<usize> {
        let rest = head(self.input.get(from..limit)?, self.budget);
        let found = rest.find(closing).map(|found| found + closing.len());
        self.budget -= found.unwrap_or(rest.len());
        found.map(|length| from + length)
    }

    /// The place just past the first `closing` from `from` on, unless a blank line comes first.
    pub fn past_in_paragraph(&mut self, closing: &str, from: usize) -> Option<usize> {
        self.walk(from, &mut |rest, _| match rest.starts_with(closing.as_bytes()) {
            true => Verdict::EndsAfter(closing.len()),
            false if starts_blank_line(rest) => Verdict::NeverEnds,
            false => Verdict::GoesOn,
        })
    }

    /// The end of the tag that starts with the brace at `at`, with its body if that is not for reading.
    pub fn tag_end(&mut self, at: usize, opens_line: bool, is_address: bool) -> Option<usize> {
        let rest = &self.input[at..];
        let (opening, closing) = match rest.as_bytes() {
            [b'{', b'/', b'*', ..] => return self.past("*/}", at + 3, self.input.len()),
            [b'{', b'%', ..] => ("{%", "%}"),
            [b'{', b'{', b'<', ..] => ("{{<", ">}}"),
            [b'{', b'{', b'%', ..] => ("{{%", "%}}"),
            // In a sentence a variable stands for words, and the sentence would say something else without it.
            [b'{', b'{', ..] => {
                let end = self.past_in_paragraph("}}", at)?;
                return (is_address || opens_line && ends_line(&self.input[end..])).then_some(end);
            }
            // The attributes that kramdown and MkDocs let authors add to a link, picture or paragraph.
            [b'{', b':' | b'.', ..] | [b'{', b' ', b'.', ..]
                if !rest.starts_with("{..") && !rest.starts_with("{ ..") =>
            {
                return self.past_in_paragraph("}", at);
            }
            _ if char_before(self.input, at) == ')' && head(rest, 16).contains('=') => {
                return self.past_in_paragraph("}", at);
            }
            _ => return None,
        };
        let end = self.past_in_paragraph(closing, at + opening.len())?;
        let name = split_word(rest[opening.len()..].trim_start_matches(['-', ' '])).0;
        if !UNREAD_BODIES.has(name) {
            return Some(end);
        }
        let end_tag = [if opening == "{%" { "end" } else { "/" }, name].concat();
        self.past(&end_tag, end, self.input.len()).and_then(|from| self.past_in_paragraph(closing, from)).or(Some(end))
    }

    /// The end of the start or end tag of a component, such as `<Chart year={2020} />`, if one starts at `at`.
    pub fn component_end(&mut self, at: usize) -> Option<usize> {
        let (name, rest) = split_word(head(&self.input[at + 1..], 64).trim_start_matches('/'));
        // HTML's own tags may be written all in capitals.
        if !name.starts_capital() || !name.has_small() || !rest.starts_with([' ', '\r', '\n', '/', '>', '.']) {
            return None;
        }
        let mut quote = None;
        self.walk(at + 1, &mut |rest, depth| {
            match (rest[0], quote) {
                _ if depth > 0 => {}
                _ if starts_blank_line(rest) => return Verdict::NeverEnds,
                (b'"' | b'\'', None) => quote = Some(rest[0]),
                (byte, Some(open)) if byte == open => quote = None,
                (b'>', None) => return Verdict::EndsAfter(1),
                (b'<' | b'@', None) => return Verdict::NeverEnds,
                _ => {}
            }
            Verdict::GoesOn
        })
    }

    /// The end of the `import` or `export` statements that start at `at`, if any do.
    #[inline(never)]
    pub fn module_code_end(&mut self, at: usize) -> Option<usize> {
        let rest = &self.input[at..];
        let line = rest.split('\n').next().unwrap_or(rest).trim_end();
        let is_code = match line.split_once(' ')? {
            ("import", what) => {
                what.starts_with(['{', '*', '"', '\''])
                    || what.contains(" from ") && what.trim_end_matches(';').ends_with(['"', '\''])
                    || what.ends_with('{')
            }
            ("export", what) => what.starts_with(['{', '*']) || EXPORTS.opens(what) && !line.ends_with('.'),
            _ => false,
        };
        if !is_code {
            return None;
        }
        let end = self.walk(at, &mut |rest, depth| {
            if depth == 0 && starts_blank_line(rest) { Verdict::EndsAfter(1) } else { Verdict::GoesOn }
        });
        end.or(Some(at + line.len()))
    }

    /// Shows `judge` the text from each byte on, with the number of open braces, and gives the end that it finds.
    #[inline(never)]
    fn walk(&mut self, from: usize, judge: &mut dyn FnMut(&[u8], usize) -> Verdict) -> Option<usize> {
        let (bytes, mut depth) = (self.input.as_bytes(), 0usize);
        for at in from..bytes.len() {
            self.budget = self.budget.checked_sub(1)?;
            match judge(&bytes[at..], depth) {
                Verdict::EndsAfter(length) => return Some(at + length),
                Verdict::NeverEnds => return None,
                Verdict::GoesOn => {}
            }
            depth = (depth + usize::from(bytes[at] == b'{')).saturating_sub(usize::from(bytes[at] == b'}'));
        }
        None
    }
}

/// Whether `rest` starts with the end of a line after which there is an empty one, or none.
fn starts_blank_line(rest: &[u8]) -> bool {
    matches!(rest, [b'\n'] | [b'\n', b'\n', ..] | [b'\n', b'\r', b'\n', ..])
}

fn ends_line(rest: &str) -> bool {
    rest.trim_start_matches(' ').chars().next().is_none_or(|next| matches!(next, '\r' | '\n'))
}
