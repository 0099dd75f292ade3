//! What can stand before the words of a line: a bullet or number, a time stamp, a speaker's name.

use super::characters::{BULLET, simplify};
use super::lexicon::Lexicon;
use super::measure::is_unspaced;
use super::scan;
use super::scan::{Shape, char_at, digits, head};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Marker {
    Bullet,
    /// `3.`, `3)` or `c)`.
    Number,
    /// `(3)`, `(c)` or `(iv)`, as laws and contracts number their clauses.
    Clause,
    /// `[3]`, as references are numbered.
    Reference,
    /// `##`, as headings are typed.
    Hashes,
}

/// The marker that `text` starts with, and its length with the space after it.
pub fn marker(text: &str) -> Option<(Marker, usize)> {
    let first = char_at(text, 0);
    let (marker, length) = match first {
        '-' | '*' | '+' | '–' | '·' | '→' | '✓' | '✔' | '☐' => (Marker::Bullet, first.len_utf8()),
        '#' => (Marker::Hashes, text.bytes().take(6).take_while(|&byte| byte == b'#').count()),
        '(' => (Marker::Clause, clause_labels(text)?),
        '[' if digits(&text[1..], 3) > 0 && char_at(text, 1 + digits(&text[1..], 3)) == ']' => {
            (Marker::Reference, 2 + digits(&text[1..], 3))
        }
        _ if first.is_ascii_alphanumeric() => (Marker::Number, number_label(text)?),
        _ if first == char::from(BULLET) || first == '・' || simplify(first) == Some("\u{2}") => {
            return Some((Marker::Bullet, text.len() - text[first.len_utf8()..].unindented().len()));
        }
        _ => return None,
    };
    let next = char_at(text, length);
    (next.is_whitespace() || marker == Marker::Number && is_unspaced(next))
        .then(|| (marker, text.len() - text[length..].unindented().len()))
}

/// The length of a figure, letter or Roman numeral that could number an item.
fn ordinal(text: &str) -> Option<usize> {
    let length = text.bytes().take(6).take_while(u8::is_ascii_alphanumeric).count();
    let is_ordinal = match &text.as_bytes()[..length] {
        [] => false,
        [_] => true,
        [a, b] if a == b => true,
        label => digits(text, 3) == length || label.iter().all(|letter| b"ivx".contains(&(letter | 0x20))),
    };
    is_ordinal.then_some(length)
}

/// The length of labels such as `(b)(2)`.
fn clause_labels(text: &str) -> Option<usize> {
    let label = |at: usize| {
        let length = ordinal(text[at..].strip_prefix('(')?)?;
        (char_at(text, at + 1 + length) == ')').then_some(at + length + 2)
    };
    std::iter::successors(label(0), |&at| label(at)).take(4).last()
}

static MONTHS_AFTER_A_DAY: Lexicon<32> = Lexicon::new(include_str!("words/openings_months_after_a_day.txt"));

fn number_label(text: &str) -> Option<usize> {
    let mut length = ordinal(text)?;
    let is_figure = digits(text, 1) == 1;
    while is_figure && length < 9 && char_at(text, length) == '.' && digits(&text[length + 1..], 2) > 0 {
        length += 1 + digits(&text[length + 1..], 2);
    }
    match char_at(text, length) {
        ')' => Some(length + 1),
        '.' if char_at(text, length + 1) == ')' => Some(length + 2),
        '.' if is_figure => (!MONTHS_AFTER_A_DAY.opens(head(&text[length..], 16))).then_some(length + 1),
        // A capital and a stop is more often an initial, and "z. B." or "p. 12" an abbreviation.
        '.' if length > 1 && text.starts_with(['i', 'v', 'I', 'V', 'X']) => Some(length + 1),
        '.' if text.starts_with(|c| matches!(c, 'a'..='h')) && char_at(text, 4) != '.' => {
            (!char_at(text, 3).is_ascii_digit()).then_some(2)
        }
        _ => None,
    }
}

/// The value of the digits that `text` starts with, up to `most` of them.
#[inline(never)]
pub fn number(text: &str, most: usize) -> u32 {
    text.bytes().take(digits(text, most)).fold(0, |sum, digit| sum * 10 + u32::from(digit - b'0'))
}

/// The length of a time such as `1:02:03.5`, and its milliseconds. Two fields are minutes and seconds.
#[inline(never)]
pub fn clock(text: &str) -> Option<(usize, u32)> {
    let number = |at: usize, length: usize| number(&text[at..], length);
    let mut length = digits(text, 3);
    let (mut seconds, mut fields, mut is_padded) = (number(0, length), 1, true);
    while length > 0 && fields < 3 && char_at(text, length) == ':' {
        let figures @ 1..=2 = digits(&text[length + 1..], 3) else { break };
        seconds = seconds * 60 + number(length + 1, figures);
        (length, fields, is_padded) = (length + 1 + figures, fields + 1, is_padded && figures == 2);
    }
    let figures = if matches!(char_at(text, length), '.' | ',') { digits(&text[length + 1..], 3) } else { 0 };
    let milliseconds = if figures > 0 { number(length + 1, figures) * [100, 10, 1][figures - 1] } else { 0 };
    // Teams has written "0:0:4.5", but "3:1" is a score.
    (fields > 1 && is_padded || fields == 3 && figures > 0).then_some((
        length + figures + usize::from(figures > 0),
        seconds.saturating_mul(1000).saturating_add(milliseconds),
    ))
}

static AFTER_A_TIME_OF_DAY: Lexicon<16> = Lexicon::new(include_str!("words/openings_after_a_time_of_day.txt"));

/// The length of the time stamp that `text` starts with, with the space after it.
pub fn time_stamp(text: &str) -> Option<usize> {
    let bracketed = text.starts_with(['[', '(']);
    let inside = &text[usize::from(bracketed)..];
    let mut rest = &inside[clock(inside)?.0..];
    let range = rest.trim_start_matches([' ', '-', '–', '>']);
    if let Some((length, _)) = clock(range) {
        rest = &range[length..];
    }
    if bracketed {
        rest = &rest[head(rest, 5).find([']', ')'])? + 1..];
    } else if !char_at(rest, 0).is_whitespace() || AFTER_A_TIME_OF_DAY.opens(head(rest, 6)) {
        return None;
    }
    let rest = rest.unindented();
    Some(
        text.len()
            - rest
                .strip_prefix(['-', '–', ':'])
                .filter(|rest| rest.starts_with(' '))
                .unwrap_or(rest)
                .unindented()
                .len(),
    )
}

static NAME_PARTICLES: Lexicon<32> = Lexicon::new(include_str!("words/openings_name_particles.txt"));

/// The length of the name and colon that `text` starts with, with the space after them.
pub fn speaker(text: &str) -> Option<usize> {
    let opening = head(text, 120);
    let mut colon = scan::find(opening.as_bytes(), 0, |lanes| lanes.any_of(b":"))?;
    while digits(&opening[colon + 1..], 1) == 1 {
        colon += 1 + opening[colon + 1..].find(':')?;
    }
    // A party, a post or a time may follow the name in brackets.
    let name = opening[..colon].split(['(', '[']).next()?.trim_end();
    let after = char_at(text, colon + 1);
    let is_label = (after.is_whitespace() || is_unspaced(after) && name.len() <= 12) && is_name(name);
    is_label.then(|| text.len() - text[colon + 1..].unindented().len())
}

/// Whether `name` has the shape of a person's name, a role or a handle.
#[inline(never)]
pub fn is_name(name: &str) -> bool {
    char_at(name, 0).is_alphabetic()
        && name.len() <= 48
        && name.split(' ').count() <= if char_at(name, 0).is_uppercase() { 6 } else { 2 }
        && !name.contains(['"', '“', '?', '!', '=', '`'])
        && name.split(' ').skip(1).all(|word| !char_at(word, 0).is_lowercase() || NAME_PARTICLES.has(word))
}
