//! One spelling for characters that differ only in how they were typed or saved.

use crate::text::characters::is_invisible;
use crate::text::measure::is_unspaced;
use crate::text::unicode::{decompose, lower_case};

/// What a character outside ASCII is to the tokenizer.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    /// Part of a word.
    Letter,
    /// A token on its own, in a script without spaces; pairs of them then stand in for words.
    Ideograph,
    /// Neither part of a word nor a break in one.
    Invisible,
    /// Acts as this ASCII mark.
    Mark(u8),
}

pub fn kind(c: char) -> Kind {
    match c {
        _ if is_invisible(c) => Kind::Invisible,
        '\u{300}'..='\u{36F}' | '\u{64B}'..='\u{655}' | '\u{3099}' | '\u{309A}' => Kind::Invisible,
        '‘' | '’' | '‚' | 'ʼ' => Kind::Mark(b'\''),
        '“' | '”' | '„' | '«' | '»' | '「' | '」' => Kind::Mark(b'"'),
        '‐' | '‑' | '–' | '—' | '−' => Kind::Mark(b'-'),
        '，' | '、' | '،' => Kind::Mark(b','),
        '。' | '।' | '॥' | '…' => Kind::Mark(b'.'),
        '？' | '؟' => Kind::Mark(b'?'),
        '：' | '；' => Kind::Mark(b':'),
        '（' => Kind::Mark(b'('),
        '）' => Kind::Mark(b')'),
        '£' | '€' | '¥' | '₹' => Kind::Mark(b'$'),
        // Viramas and nuktas are not alphabetic, yet sit inside the words of every Indic script.
        '\u{900}'..='\u{DFF}' => Kind::Letter,
        _ if !c.is_alphanumeric() => Kind::Mark(b' '),
        _ if is_unspaced(c) => Kind::Ideograph,
        _ => Kind::Letter,
    }
}

/// Gives a letter in lower case, without accents, and with ligatures spelled out.
pub fn fold_letter(c: char, emit: &mut dyn FnMut(char)) {
    const LIGATURES: [&str; 7] = ["ff", "fi", "fl", "ffi", "ffl", "st", "st"];
    if let Some(letters) = LIGATURES.get((c as usize).wrapping_sub(0xFB00)) {
        return letters.chars().for_each(emit);
    }
    decompose(c, &mut |part| {
        if kind(part) != Kind::Invisible {
            emit(lower_case(part));
        }
    });
}
