//! The punctuation that a line or sentence ends in.

use super::characters::simplify;
use super::scan::char_at;

/// How a stretch of text ends, behind any closing quotes and brackets.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Ending {
    Stop,
    /// A colon or dash, which promises more.
    LeadIn,
    /// A comma or semicolon, perhaps with an "and" or "or" after it.
    Pause,
    Open,
}

/// How `text` ends, whether it is normalized or not.
#[inline(never)]
pub fn ending(text: &str) -> Ending {
    let joined = text.strip_suffix(" and").or_else(|| text.strip_suffix(" or"));
    if joined.is_some_and(|clause| clause.ends_with([';', ','])) {
        return Ending::Pause;
    }
    for c in text.chars().rev().take(8) {
        match if c.is_ascii() { c } else { simplify(c).map_or(c, |simple| char_at(simple, 0)) } {
            '"' | '\'' | ')' | ']' | '*' | '_' | ' ' => {}
            '.' | '?' | '!' | '\u{1}' => return Ending::Stop,
            ':' | '-' => return Ending::LeadIn,
            ',' | ';' => return Ending::Pause,
            _ => break,
        }
    }
    Ending::Open
}
