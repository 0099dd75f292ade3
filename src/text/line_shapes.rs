//! Lines whose shape shows that they are not prose.

use super::lexicon::{Lexicon, split_word};
use super::scan;

static KEYWORDS: Lexicon<64> = Lexicon::new(include_str!("words/code_keywords.txt"));

/// Whether a row of dots leads to a page number, as in a table of contents or an index.
pub fn is_contents_entry(text: &str) -> bool {
    let is_page = |byte: &u8| byte.is_ascii_digit() || b"ivx, ".contains(byte);
    let mut before_page = text.bytes().rev().take(48).skip_while(is_page).filter(|&byte| byte != b' ');
    !text.ends_with('.') && (0..5).all(|_| before_page.next() == Some(b'.'))
}

/// Whether a line of `count` words is program code.
#[inline(never)]
pub fn is_code(text: &str, count: usize) -> bool {
    let symbols = scan::count(text.as_bytes(), |lanes| lanes.any_of(b"{}=<>\\$"));
    let has_call = || text.as_bytes().windows(2).any(|pair| pair[0].is_ascii_lowercase() && pair[1] == b'(');
    let is_statement = text.ends_with([';', ':', ')'])
        && count <= 10
        && has_call()
        && (count <= 3 || symbols > 0 || KEYWORDS.has(split_word(text).0));
    text.ends_with('{')
        || text.ends_with('}') && count <= 8
        || text.starts_with("$ ")
        || text.starts_with("//")
        || symbols >= 2 && symbols * 2 >= count
        || is_statement
}
