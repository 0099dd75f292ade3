//! Spells superscripts, subscripts, fractions and roots in plain text, so that 10<sup>6</sup> does not become 106.

use super::Tag;
use crate::text::lexicon::Lexicon;
use crate::text::scan::{Shape, char_before};

/// Raised letters that end an ordinal or an abbreviation, as in 1st, 2e and Mme.
static WORD_ENDINGS: Lexicon<32> = Lexicon::new(include_str!("words/scripts_word_endings.txt"));

/// A script longer than this many bytes is small print rather than notation.
const LONGEST: usize = 40;

/// How a script is written.
#[derive(Clone, Copy)]
pub enum Spelling {
    /// It is a footnote's mark.
    Omitted,
    /// Each character has a raised or lowered form.
    Shifted(fn(char) -> Option<char>),
    /// As it is, between two marks.
    Between(&'static str, &'static str),
}

/// How to write `script`, the text of an element of the kind `tag`, after the words `before`.
#[inline(never)]
pub fn spelling(tag: Tag, script: &str, before: &str, is_attached: bool, is_nested: bool) -> Spelling {
    let last = if is_attached { char_before(before, before.len()) } else { ' ' };
    let is_term = !is_nested && script.chars().enumerate().all(|(at, c)| c.is_alphanumeric() || c == '.' || at == 0);
    let marked =
        |bare, bracketed| if is_term { Spelling::Between(bare, "") } else { Spelling::Between(bracketed, ")") };
    let shift = if tag == Tag::Superscript { raised } else { lowered };
    match tag {
        Tag::Numerator if last.is_ascii_digit() => marked(" ", " ("),
        Tag::Numerator => marked("", "("),
        Tag::Denominator => marked("/", "/("),
        Tag::Radical => marked("√", "√("),
        _ if script.len() > LONGEST => Spelling::Between(" ", ""),
        Tag::Superscript if is_note_mark(script, last) => Spelling::Omitted,
        Tag::Superscript if WORD_ENDINGS.has(script) || script == "TM" => Spelling::Between("", ""),
        _ if !is_nested && script.chars().all(|c| shift(c).is_some()) => Spelling::Shifted(shift),
        _ if !script.has_words() || last == ' ' => Spelling::Between("", ""),
        Tag::Superscript => marked("^", "^("),
        _ => marked("_", "_("),
    }
}

/// Whether raised text that follows the character `last` points to a note, as `[2]`, `†`, `.2` and `words2,5` do.
fn is_note_mark(script: &str, last: char) -> bool {
    let is_numbers = script.starts_with(|c: char| c.is_ascii_digit())
        && script.ends_with(|c: char| c.is_ascii_digit())
        && script.chars().all(|c| c.is_ascii_digit() || ",-–".contains(c));
    let is_list = script.contains([',', '–']) && !last.is_ascii_digit();
    script.starts_with('[') && script.ends_with(']')
        || script.chars().all(|c| "†‡§¶,".contains(c))
        || is_numbers && (is_list || ".,;:!?\"”»。".contains(last))
}

fn raised(c: char) -> Option<char> {
    shifted(c, "0123456789+-−–=()nioa", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁻⁼⁽⁾ⁿⁱºª")
}

fn lowered(c: char) -> Option<char> {
    shifted(c, "0123456789+-−–=().", "₀₁₂₃₄₅₆₇₈₉₊₋₋₋₌₍₎.")
}

#[inline(never)]
fn shifted(c: char, plain: &str, shifted: &str) -> Option<char> {
    shifted.chars().nth(plain.chars().position(|other| other == c)?)
}
