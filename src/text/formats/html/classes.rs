//! The classes whose meaning is the same on every site, because a CSS framework or a word processor defines them.

use super::clues::{HIDING_CLASS, INITIAL, KEEPS_LINES, MUTED, Marks, NARROW_ONLY, READER_ONLY, WIDE_ONLY};
use crate::text::lexicon::{Glossary, Key, Lexicon};

static CLASSES: Glossary<Marks, 32> = Glossary::new(
    0,
    &[
        (MUTED, "headerlink"),
        (HIDING_CLASS, include_str!("words/classes_hiding.txt")),
        (READER_ONLY, include_str!("words/classes_for_readers.txt")),
        (INITIAL, include_str!("words/classes_initials.txt")),
        (KEEPS_LINES, include_str!("words/classes_keeping_lines.txt")),
    ],
);
static BREAKPOINTS: Lexicon<32> = Lexicon::new(include_str!("words/classes_breakpoints.txt"));
static SHOWING: Lexicon<32> = Lexicon::new(include_str!("words/classes_showing.txt"));

/// What one class says.
pub fn marks(class: &[u8]) -> Marks {
    let is_conditional = class.starts_with(b"d-") || class.contains(&b':');
    CLASSES.get(Key::of_bytes(class)) | if is_conditional { responsive_marks(class) } else { 0 }
}

/// What the marks of all an element's classes come to. What a screen of some width shows is not hidden.
pub fn combined(marks: Marks) -> Marks {
    match (marks & WIDE_ONLY != 0, marks & (HIDING_CLASS | READER_ONLY) != 0) {
        (true, true) => marks & !(HIDING_CLASS | READER_ONLY | NARROW_ONLY),
        _ => marks & !WIDE_ONLY,
    }
}

/// Whether a class is one of Word's styles for running heads, which authors apply to their text as well. The real
/// heads are marked by their `style`.
pub fn is_word_style(class: &[u8]) -> bool {
    matches!(class, b"MsoHeader" | b"MsoFooter")
}

/// Reads a class that applies from some width on, such as Tailwind's `md:block` or Bootstrap's `d-md-none`.
#[inline(never)]
fn responsive_marks(class: &[u8]) -> Marks {
    let (class, separator) = class.strip_prefix(b"d-").map_or((class, b':'), |rest| (rest, b'-'));
    let Some(at) = class.iter().position(|&byte| byte == separator) else { return 0 };
    let (condition, display) = (&class[..at], &class[at + 1..]);
    let mut parts = condition.split(|byte| !byte.is_ascii_alphanumeric()).filter(|part| !part.is_empty());
    match display.strip_prefix(b"!").or(display.strip_suffix(b"!")).unwrap_or(display) {
        _ if !parts.next().is_some_and(|first| BREAKPOINTS.has_key(Key::of_bytes(first))) => 0,
        b"hidden" | b"none" if condition.starts_with(b"max") => 0,
        b"hidden" | b"none" => NARROW_ONLY,
        display if SHOWING.has_key(Key::of_bytes(display)) => WIDE_ONLY,
        _ => 0,
    }
}
