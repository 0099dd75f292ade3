//! The block of `From:`, `Date:` and `Subject:` lines above a message, and the banner above that.

use super::attributions::{has_address, has_clock, sender, small_words};
use crate::text::conversation::stamps::{date, month};
use crate::text::lexicon::{Glossary, Key, Lexicon, words};
use crate::text::lines::Line;
use crate::text::openings::{clock, is_name, number};
use crate::text::scan::{Shape, digits, head};
use crate::text::search::Search;

/// A raw message has dozens of lines that trace its route.
const MOST_LINES: usize = 200;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Field {
    Unknown,
    From,
    Date,
    /// The date as Outlook gives it for a message that it quotes.
    Sent,
    To,
    Subject,
    Other,
}

static FIELDS: Glossary<Field, 256> = Glossary::new(
    Field::Unknown,
    &[
        (Field::From, include_str!("words/headers_from.txt")),
        (Field::Date, include_str!("words/headers_date.txt")),
        (Field::Sent, include_str!("words/headers_sent.txt")),
        (Field::To, include_str!("words/headers_to.txt")),
        (Field::Subject, include_str!("words/headers_subject.txt")),
        (Field::Other, include_str!("words/headers_other.txt")),
    ],
);
static SUBJECT_PREFIXES: Lexicon<64> = Lexicon::new(include_str!("words/headers_subject_prefixes.txt"));

#[derive(Default)]
pub struct Header<'a> {
    pub lines: usize,
    pub sender: &'a str,
    pub subject: Option<String>,
    pub is_forward: bool,
    pub kind: HeaderKind,
}

/// What shows whether a header is a message's own or was written into a reply.
#[derive(Default, Clone, Copy)]
pub struct HeaderKind {
    /// A number that grows with the time at which the message was sent, or 0.
    pub date: u32,
    /// A bit for each kind of field that it has.
    fields: u8,
}

impl HeaderKind {
    fn has(self, field: Field) -> bool {
        self.fields & 1 << field as u8 != 0
    }

    /// Whether it was copied from a web page that shows a thread, and so has no fields.
    pub fn is_displayed(self) -> bool {
        self.fields == 0
    }

    /// Whether a mail program wrote this header into a reply, given the header that the document starts with.
    pub fn is_quoted_below(self, first: Self) -> bool {
        self.has(Field::Sent) && !(first.has(Field::Sent) && first.date > 0 && self.date > first.date)
            || self.has(Field::To) && !first.has(Field::To)
    }
}

/// The kind of field that a line is, and its value.
#[inline(never)]
fn field(text: &str) -> Option<(Field, &str)> {
    let (name, _) = head(text, 40).split_any(":：")?;
    let value = text.tail(name.len()).trim_start_any(":：*").unindented();
    let name = name.trim_any(" *\u{A0}");
    let field = match FIELDS.get(Key::of(name.parts(" ").next()?)) {
        Field::Sent if name.len() <= 16 => Field::Sent,
        _ if name.has_any(" ") => return None,
        Field::Unknown if name.has_any("-") => Field::Other,
        field => field,
    };
    Some((field, value))
}

pub fn is_sender(text: &str) -> bool {
    matches!(field(text.trim_start_any("> ")), Some((Field::From, _)))
}

/// Whether a line is the "to me, Ben" that Gmail shows.
pub fn is_recipients(text: &str) -> bool {
    text.starts_with("to ") && text.len() <= 100 && text.parts(",").all(|name| small_words(name) <= 2)
}

/// The sender, the date and the recipients, as they are copied from Gmail's page.
fn displayed<'a>(lines: &[Line<'a>]) -> Option<Header<'a>> {
    let recipients = lines.iter().take(4).position(|line| is_recipients(line.text)).filter(|&at| at > 0)?;
    let name = lines[0].text.parts("\t").next().map(sender)?;
    let date = lines[recipients - 1].text;
    let is_header = has_clock(date) && date.len() <= 120 && (is_name(name) || has_address(name));
    // Only the word "Attachments" comes between a name and its date.
    (is_header && (recipients < 3 || lines[1].text == "Attachments")).then(|| Header {
        lines: recipients + 1,
        sender: name,
        ..Header::default()
    })
}

/// The header that starts at `index`.
#[inline(never)]
pub fn header<'a>(lines: &[Line<'a>], index: usize) -> Option<Header<'a>> {
    let is_known = |line: &Line| field(line.text).is_some_and(|(field, _)| field != Field::Unknown);
    let (above, lines) = lines.split_at(index);
    let first = lines.first()?;
    // A run of fields has been tried from its start.
    if first.gap == 0 && above.last().is_some_and(is_known) && !is_sender(first.text) {
        return None;
    }
    // An mbox file has a line such as "From ana@example.com Mon Mar 3 09:12:00 2025" above each header.
    let is_envelope = first.text.starts_with("From ") && has_clock(first.text) && lines.get(1).is_some_and(is_known);
    if !is_envelope && !is_known(first) {
        return displayed(lines);
    }
    let mut header = Header::default();
    let (mut is_sure, mut last) = (false, Field::Unknown);
    for (index, line) in lines.iter().enumerate().take(MOST_LINES).skip(usize::from(is_envelope)) {
        let found = field(line.text).filter(|&(field, _)| field != Field::Unknown);
        let is_repeat = |field| !matches!(field, Field::Other | Field::To) && header.kind.has(field);
        if let Some((field, value)) = found {
            // Some programs put a blank line after every line, up to the subject.
            if is_repeat(field)
                || index > 0 && line.gap > 0 && (header.kind.has(Field::Subject) || line.gap > 1 || index > 6)
            {
                break;
            }
            match field {
                Field::From => header.sender = sender(value),
                Field::Date | Field::Sent => header.kind.date = date_number(value),
                Field::Subject => {
                    header.subject = Some(subject(value).into());
                    header.is_forward = matches!(value.as_bytes(), [b'F', b'W' | b'w', ..]);
                }
                _ => {}
            }
            is_sure |= matches!(field, Field::Subject | Field::Sent) || field == Field::From && has_address(value);
            header.kind.fields |= 1 << field as u8;
            last = field;
        } else {
            let above = &lines[index - 1];
            let mut below = lines[index + 1..].iter().take(4).take_while(|below| below.gap == 0);
            let is_folded = line.indent > first.indent
                || above.text.len() >= 60
                    && line.text.len() < 60
                    && lines.get(index + 1).is_some_and(|below| below.gap > 0)
                || !header.kind.has(Field::Subject) && has_address(line.text)
                || below.any(|below| {
                    field(below.text).is_some_and(|(field, _)| field != Field::Unknown && !is_repeat(field))
                });
            if line.gap > 0 || !is_folded {
                break;
            }
            if let Some(subject) = header.subject.as_mut().filter(|_| last == Field::Subject) {
                subject.push(' ');
                subject.push_str(line.text);
            }
        }
        header.lines = index + 1;
    }
    header.subject = header.subject.filter(|subject| subject.has_words());
    (is_sure && header.kind.has(Field::From) && header.kind.fields.count_ones() >= 2).then_some(header)
}

/// A subject without "Re:", "Fwd:" and the tags of lists.
fn subject(mut text: &str) -> &str {
    loop {
        let tag = text.strip_prefix('[').and_then(|rest| rest.split_any("]"));
        match tag.or_else(|| {
            text.split_any(":").filter(|(prefix, _)| SUBJECT_PREFIXES.has(prefix.trim_end_any(" \t\u{A0}")))
        }) {
            Some((_, rest)) => text = rest.unindented(),
            None => return text,
        }
    }
}

/// Roughly the minutes since 1970 of a date that has its month in English or its year first. Otherwise 0.
fn date_number(text: &str) -> u32 {
    let (mut year, mut months, mut day, mut minutes) = (0, None, 0, 0);
    for part in text.parts(" ,") {
        if let Some((length, milliseconds)) = clock(part) {
            minutes = milliseconds / if length > 5 { 60_000 } else { 1000 };
        } else if date(part).is_some() && digits(part, 4) == 4 {
            let mut fields = words(part).map(|field| number(field, 4));
            (year, months, day) = (fields.next().unwrap_or(0), fields.next(), fields.next().unwrap_or(0));
        } else if matches!(part, "AM" | "PM") {
            minutes = minutes % 720 + if part == "PM" { 720 } else { 0 };
        } else {
            months = months.or(month(part).map(|month| month as u32 + 1));
            match digits(part, 5) {
                1 | 2 => day = number(part, 2),
                4 => year = number(part, 4),
                _ => {}
            }
        }
    }
    months.map_or(0, |months| {
        ((year.saturating_sub(1970).min(200) * 12 + months.min(12)) * 31 + day.min(31)) * 1440 + minutes
    })
}

/// Whether a line above a header belongs to it, as a rule or "-----Original Message-----" does.
pub fn is_banner(text: &str) -> bool {
    text.len() <= 120
        && (text.starts_with("--") || text.starts_with("__") || text.starts_with("==") || text.ends_with("message:"))
}
