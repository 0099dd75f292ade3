//! Finds the words that negate a statement or set a condition on it.

use crate::text::{Lexicon, lower_case};

static NEGATIONS: Lexicon<128> = Lexicon::new(include_str!("words/negations.txt"));
static CONDITIONS: Lexicon<64> = Lexicon::new(include_str!("words/conditions.txt"));
/// Of both kinds. In scripts with spaces these are whole words in lower case, and in the others they count anywhere.
const BEYOND_ASCII: &str = include_str!("words/qualifiers_beyond_ascii.txt");

pub fn opens_with_condition(text: &str) -> bool {
    CONDITIONS.opens(text)
}

/// Where each negation or condition in `text` starts.
#[inline(never)]
pub fn qualifiers(text: &str) -> Vec<usize> {
    let (mut found, mut in_word, is_ascii) = (Vec::new(), false, text.is_ascii());
    for (at, c) in text.char_indices() {
        let (rest, is_unspaced) = (&text[at..], c >= '\u{3000}');
        let opens_word = !std::mem::replace(&mut in_word, c.is_alphabetic()) && in_word;
        let is_listed = |entry: &str| {
            let mut letters = rest.chars();
            entry.chars().all(|wanted| letters.next().is_some_and(|letter| lower_case(letter) == wanted))
                && (is_unspaced || !letters.next().is_some_and(char::is_alphabetic))
        };
        // "Won't" in English, and "n'est" in French.
        let elided = rest.strip_prefix("n'").or(rest.strip_prefix("n’"));
        if elided.is_some_and(|after| opens_word || after.starts_with('t'))
            || opens_word && (NEGATIONS.opens(rest) || CONDITIONS.opens(rest))
            || !is_ascii && (opens_word || is_unspaced) && BEYOND_ASCII.split_ascii_whitespace().any(is_listed)
        {
            found.push(at);
        }
    }
    found
}
