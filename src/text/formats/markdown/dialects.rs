//! Turns Markdown as MDX, MkDocs, Obsidian and site generators extend it into the CommonMark that shows the same words.

use super::front_matter;
use super::templates::Templates;
use crate::text::ending::{Ending, ending};
use crate::text::lexicon::last_word;
use crate::text::rewrite::Rewrite;
use crate::text::scan::{self, char_before};

/// How far MkDocs indents the body of an admonition or a tab.
const BODY_INDENT: usize = 4;

/// Rewrites what follows the front matter.
#[inline(never)]
pub fn to_common_mark(input: &str) -> Rewrite<'_> {
    let mut reader = Reader {
        input,
        rewrite: Rewrite::new(input),
        templates: Templates::new(input),
        fence: "",
        indents: Vec::new(),
        opens_box: false,
        highlight_end: 0,
    };
    let mut at = input.len() - front_matter::split(input.trim_start_matches('\u{FEFF}')).1.len();
    while at < input.len() {
        at = reader.line(at);
    }
    reader.rewrite
}

struct Reader<'a> {
    input: &'a str,
    rewrite: Rewrite<'a>,
    templates: Templates<'a>,
    /// The marks that opened the block of code that the text is in, if any.
    fence: &'a str,
    /// The indent of the text in each open admonition or component. CommonMark would take that text for code.
    indents: Vec<usize>,
    /// A component has just opened, so the next line shows how far its text is indented.
    opens_box: bool,
    /// Where the `==` stands that ends the open highlight.
    highlight_end: usize,
}

impl Reader<'_> {
    /// Reads the line at `start`, and gives the start of the next one that it does not reach into.
    fn line(&mut self, start: usize) -> usize {
        let end = self.line_end(start);
        let text = self.input[start..end].trim_ascii_start();
        if text.is_empty() {
            return end;
        }
        let indent = self.unindent(start, end - text.len());
        let text = text.trim_start_matches(['>', ' ', '\t']);
        let (at, is_quoted) = (end - text.len(), self.input[start..end - text.len()].contains('>'));
        match text.as_bytes() {
            _ if !self.fence.is_empty() => {
                if text.starts_with(self.fence) && text.trim_ascii_end().bytes().all(|byte| b"`~".contains(&byte)) {
                    self.fence = "";
                }
                end
            }
            [mark @ (b'`' | b'~'), ..] => {
                let info = text.trim_start_matches(char::from(*mark));
                if text.len() - info.len() < 3 || info.contains('`') {
                    return self.inline(at, at, end);
                }
                self.fence = &self.input[at..end - info.len()];
                end
            }
            [b':', b':', b':', ..] | [b'-', b'-', b'8', b'<', ..] => self.replace(at, end, "\n"),
            [b'!', b'!', b'!', b' ', ..] | [b'?', b'?', b'?', b' ' | b'+', ..] | [b'=', b'=', b'=', b' ', b'"', ..] => {
                self.admonition(at, end, indent)
            }
            [b'[', b'!', first, ..] if is_quoted && first.is_ascii_alphabetic() => self.callout(at, end),
            [b'i' | b'e', ..] if at == start => match self.templates.module_code_end(at) {
                Some(code_end) => self.replace(at, code_end, "\n"),
                None => self.inline(at, at, end),
            },
            _ => self.inline(at, at, end),
        }
    }

    fn line_end(&self, at: usize) -> usize {
        memchr::memchr(b'\n', &self.input.as_bytes()[at..]).map_or(self.input.len(), |found| at + found + 1)
    }

    fn replace(&mut self, start: usize, end: usize, text: &str) -> usize {
        self.rewrite.replace(start..end, text);
        end
    }

    /// Takes the indent of the open boxes off the white space from `start` to `end`, and gives its whole width.
    fn unindent(&mut self, start: usize, end: usize) -> usize {
        let columns = |byte: u8| if byte == b'\t' { BODY_INDENT } else { 1 };
        let indent = self.input[start..end].bytes().map(columns).sum();
        while self.indents.pop_if(|body| *body > indent).is_some() {}
        if std::mem::take(&mut self.opens_box) && self.indents.last().is_none_or(|&body| body < indent) && indent > 0 {
            self.indents.push(indent);
        }
        if let Some(&body) = self.indents.last() {
            let mut taken = 0;
            let is_taken = |&byte: &u8| {
                taken += columns(byte);
                taken <= body
            };
            self.replace(start, start + self.input[start..end].bytes().take_while(is_taken).count(), "");
        }
        indent
    }

    /// Reads a line such as `!!! note "Tickets"`, whose body is indented below it.
    #[inline(never)]
    fn admonition(&mut self, start: usize, end: usize, indent: usize) -> usize {
        let line = self.input[start..end].trim_end();
        let title = line.split_once('"').and_then(|(_, rest)| rest.strip_suffix('"'));
        if title.is_none() && (line.split(' ').count() > 4 || ending(line) == Ending::Stop) {
            return self.inline(start, start, end);
        }
        self.indents.push(indent + BODY_INDENT);
        match title.filter(|title| ending(title) == Ending::Stop) {
            Some(sentence) => {
                let sentence_end = start + line.len() - 1;
                self.replace(start, sentence_end - sentence.len(), "\n");
                self.replace(sentence_end, end, "\n\n")
            }
            None => self.replace(start, end, "\n"),
        }
    }

    /// Reads the first line of a quotation such as `> [!info]- Ferry times`.
    #[inline(never)]
    fn callout(&mut self, start: usize, end: usize) -> usize {
        let Some((_, rest)) = self.input[start..end].split_once(']').filter(|parts| !parts.1.starts_with('(')) else {
            return self.inline(start, start, end);
        };
        let title = self.replace(start, end - rest.trim_start_matches(['+', '-', ' ']).len(), "");
        let next = self.inline(start, title, end);
        // A hard break parts a title from the body, and still lets a sentence run on.
        if next == end && self.input[title..end].ends_with('\n') {
            let line_break = end - if self.input[title..end].ends_with("\r\n") { 2 } else { 1 };
            self.replace(line_break, line_break, "  ");
        }
        next
    }

    /// Reads from `at` to the `end` of a line whose text began at `start`. Gives the end of the last line that it read.
    fn inline(&mut self, start: usize, mut at: usize, mut end: usize) -> usize {
        let bytes = self.input.as_bytes();
        while let Some(found) = scan::find(&bytes[..end], at, |lanes| lanes.any_of(b"`\\{<%=^")) {
            at = self.mark(start, found, end);
            if at >= end {
                end = if bytes[at - 1] == b'\n' { at } else { self.line_end(at) };
            }
        }
        end
    }

    /// Reads what starts with the mark at `at`, and gives the place to go on from.
    #[inline(never)]
    fn mark(&mut self, start: usize, at: usize, end: usize) -> usize {
        let (rest, before) = (&self.input[at..end], char_before(self.input, at));
        let markup_end = match rest.as_bytes() {
            [b'\\', escaped, ..] if escaped.is_ascii_punctuation() => return at + 2,
            [b'`', ..] => {
                let ticks = &rest[..rest.len() - rest.trim_start_matches('`').len()];
                return self.templates.past(ticks, at + ticks.len(), end).unwrap_or(at + ticks.len());
            }
            [b'=', b'=', ..] if at == self.highlight_end && at > 0 => Some(at + 2),
            [b'=', b'=', first, ..]
                if !before.is_ascii_alphanumeric() && before != '=' && !b"=> \t\r\n".contains(first) =>
            {
                let closed = self
                    .templates
                    .past_in_paragraph("==", at + 2)
                    .filter(|&past| char_before(self.input, past - 2) != ' ');
                closed.map(|past| {
                    self.highlight_end = past - 2;
                    at + 2
                })
            }
            // Indented, this is more likely a command of a notebook than one of Obsidian's comments.
            [b'%', b'%', ..] if !before.is_ascii_digit() && !self.input[..at].ends_with("    ") => {
                self.templates.past("%%", at + 2, self.input.len())
            }
            // Obsidian's name for a block, by which other notes link to it.
            [b'^', ..]
                if before == ' '
                    && rest.len() <= 40
                    && ending(self.input[start..at].trim_end_matches(['=', ' '])) == Ending::Stop =>
            {
                let name = rest[1..].trim_ascii_end();
                name.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'-').then_some(at + 1 + name.len())
            }
            [b'{', ..] => {
                // In a link's address, a tag leaves something that keeps the address whole.
                let line = &self.input[start..at];
                let is_address = last_word(line).contains("](") || line.ends_with("]: ");
                match self.templates.tag_end(at, at == start, is_address) {
                    Some(tag_end) => return self.replace(at, tag_end, if is_address { "#" } else { "" }),
                    None => None,
                }
            }
            [b'<', ..] => self.templates.component_end(at).inspect(|&tag_end| {
                let is_alone = at == start && self.input[tag_end..].trim_start_matches(' ').starts_with(['\r', '\n']);
                self.opens_box |= is_alone && !rest.starts_with("</") && !self.input[..tag_end].ends_with("/>");
            }),
            _ => None,
        };
        markup_end.map_or(at + 1, |markup_end| self.replace(at, markup_end, ""))
    }
}
