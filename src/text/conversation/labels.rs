//! The label that says who speaks a line, and when. Whether it really is one depends on the rest of the document.

use super::stamps::{Stamp, stamp};
use crate::text::characters::is_invisible;
use crate::text::lexicon::{Lexicon, words};
use crate::text::openings::{self, Marker};
use crate::text::scan::{Shape, char_at, char_before, head};
use crate::text::search::Search;

/// Words that label a part of a document, as in "Note:" and "Step 2:".
static NOT_PEOPLE: Lexicon<1024> = Lexicon::new(include_str!("words/labels_not_people.txt"));

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Form {
    /// No one is named, though there may be a time stamp.
    #[default]
    Nameless,
    /// A name on a line of its own.
    Alone,
    /// `Ana - Hello`
    Dash,
    /// `Ana: Hello`
    Colon,
    /// `[0:04] Ana: Hello`, `Ana (0:04): Hello` or `Ana  10:32 AM`.
    Stamped,
    /// `<ana> Hello`, as on IRC.
    Nick,
}

#[derive(Debug, Clone, Copy, Default)]
pub struct Label<'a> {
    pub form: Form,
    pub name: &'a str,
    pub stamp: Option<Stamp>,
    /// The bytes up to the end of a stamp that opens the line.
    pub stamp_length: usize,
    /// The bytes before what is said.
    pub length: usize,
}

#[inline(never)]
pub fn label(text: &str) -> Label<'_> {
    let marker = openings::marker(text).filter(|(marker, _)| *marker == Marker::Bullet);
    let mut rest = skip_marks(text.tail(marker.map_or(0, |(_, length)| length)));
    let mut label = Label { stamp: stamp(rest), ..Label::default() };
    if let Some(stamp) = label.stamp {
        rest = skip_marks(rest.tail(stamp.length));
        label.stamp_length = text.len() - rest.len();
    }
    if let Some((form, name, said)) = named(rest, &mut label.stamp) {
        label.form = if label.stamp.is_some() && form != Form::Nick { Form::Stamped } else { form };
        label.name = name;
        label.length = text.len() - said.unindented().len();
    }
    label
}

/// Skips what parts a stamp from a name, and the stars of bold type.
#[inline(never)]
fn skip_marks(text: &str) -> &str {
    text.trim_start_matches(|c: char| {
        c.is_whitespace() || is_invisible(c) || matches!(c, '*' | '-' | '–' | '—' | ':' | '|' | '~')
    })
}

#[inline(never)]
fn tidy(name: &str) -> &str {
    skip_marks(name).trim_any(" \t\u{A0}\u{202F}\u{202C}\u{200E}*-–—:|,•·[]@")
}

/// The name that `text` starts with, and what is said after it. A stamp that follows the name is put in `time`.
fn named<'a>(text: &'a str, time: &mut Option<Stamp>) -> Option<(Form, &'a str, &'a str)> {
    let start = head(text, 100);
    if let Some((nick, _)) = start.strip_prefix('<').and_then(|rest| rest.split_any(">")) {
        let (name, said) = (nick.trim_start_any("@+ "), text.tail(nick.len() + 2));
        let is_nick = name.has_words() && !name.has_any(" /@") && said.starts_in(" \t");
        return (is_nick && !said.has_text("</")).then_some((Form::Nick, name, said));
    }
    let colon = start.find_any(":：");
    let after = |colon: usize| {
        text.tail(colon + char_at(text, colon).len_utf8()).trim_start_matches(|c| c == '*' || is_invisible(c))
    };
    if let (Some(time), Some(colon)) = (time.as_mut(), colon) {
        // Zoom's chat has "From Ana to Everyone:", and WhatsApp calls strangers by their numbers.
        let sender = start
            .up_to(colon)
            .strip_prefix("From ")
            .map(|names| names.up_to(names.find_text(" to ").unwrap_or(names.len())));
        time.is_time_of_day |= sender.is_some();
        let name = tidy(sender.unwrap_or(start.up_to(colon)));
        if time.is_time_of_day && name.parts(" ").count() <= 4 && char_at(after(colon), 0).is_whitespace() {
            return is_person(name).then_some((Form::Colon, name, after(colon)));
        }
    }
    if let Some(colon) = colon.filter(|&colon| time.is_none() && char_before(text, colon).is_ascii_digit()) {
        for at in (1..colon).filter(|&at| text.as_bytes()[at - 1] == b' ') {
            let Some(found) = stamp(text.tail(at)) else { continue };
            let (name, rest) = (bare_name(text.up_to(at)), text.tail(at + found.length));
            let is_set_off = text.tail(at).starts_in("[(")
                || !rest.unindented().starts_with(char::is_alphanumeric) && !rest.starts_in(".,");
            if is_set_off && is_speaker_name(name) {
                *time = Some(found);
                return Some((Form::Stamped, name, skip_marks(rest)));
            }
            break;
        }
    }
    let dash =
        [" - ", " – ", " — "].into_iter().find_map(|dash| start.up_to(colon.unwrap_or(start.len())).find_text(dash));
    if let Some(name) = dash
        .map(|at| text.up_to(at))
        .filter(|name| name.starts_capital() | name.starts_in("*") && is_speaker_name(bare_name(name)))
    {
        return Some((Form::Dash, bare_name(name), skip_marks(text.tail(name.len()))));
    }
    let name = bare_name(colon.map_or(text, |colon| text.up_to(colon)));
    let said = colon.map_or("", after);
    let is_label = match colon {
        Some(colon) => char_at(said, 0).is_whitespace() || char_at(text, colon) == '：',
        None => text.len() <= 40 && !name.starts_small() && !name.ends_in(".。") && !name.has_any(","),
    };
    (is_label && is_speaker_name(name)).then_some((if said.is_empty() { Form::Alone } else { Form::Colon }, name, said))
}

/// A name without the party, post or pronouns that follow it in brackets.
#[inline(never)]
fn bare_name(text: &str) -> &str {
    let text = tidy(text);
    match text.find_any("([") {
        Some(bracket) if text.ends_in(")") || !text.tail(bracket).has_any(")]") => tidy(text.up_to(bracket)),
        _ => text,
    }
}

pub fn is_speaker_name(name: &str) -> bool {
    openings::is_name(name) && is_person(name)
}

#[inline(never)]
pub fn is_person(name: &str) -> bool {
    name.has_words()
        && !words(name).all(|word| {
            NOT_PEOPLE.has(word)
                || word.len() < name.len() && (word.len() == 1 || word.has_digit()) && !name.starts_in("+")
        })
}
