//! Lengths of text, as the ceilings count them.

use super::characters::{is_accent, is_invisible};

/// Whether `c` belongs to a script that puts no spaces between words.
#[inline(never)]
pub fn is_unspaced(c: char) -> bool {
    matches!(c, '\u{0E00}'..='\u{0EFF}' | '\u{1000}'..='\u{109F}' | '\u{1780}'..='\u{17FF}' | '\u{3001}'..='\u{30FF}'
        | '\u{3400}'..='\u{9FFF}' | '\u{F900}'..='\u{FAFF}' | '\u{FF01}'..='\u{FF9F}' | '\u{20000}'..='\u{3FFFF}')
}

/// Words between spaces; in scripts without spaces, two characters count as a word.
pub fn count_words(text: &str) -> usize {
    let words = |run: &str| match !run.is_ascii() && run.chars().any(is_unspaced) {
        true => run.chars().filter(|&c| !is_accent(c) && !is_invisible(c)).count().div_ceil(2),
        false => 1,
    };
    text.split_whitespace().map(words).sum()
}

/// The length that JavaScript would give.
pub fn utf16_len(text: &str) -> usize {
    text.bytes().map(|byte| usize::from(byte as i8 >= -0x40) + usize::from(byte >= 0xF0)).sum()
}

/// Whether `c` is Chinese or Japanese, where not even sentences have spaces between them.
pub fn is_chinese_or_japanese(c: char) -> bool {
    c >= '\u{3001}' && is_unspaced(c)
}

/// What goes between two sentences of a summary.
pub fn separator(before: &str, after: &str) -> &'static str {
    // Quotes, figures and a Latin stop say nothing of the language, so the nearest letter or wide mark decides.
    let tells = |c: &char| c.is_alphabetic() || is_unspaced(*c);
    let last = before.chars().rev().take(16).find(tells);
    let unspaced = last.is_some_and(is_chinese_or_japanese) && after.chars().any(is_chinese_or_japanese);
    if unspaced { "" } else { " " }
}
