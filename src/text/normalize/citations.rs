//! Citation marks: `[12]`, `[3, 5–7]`, `[a]`, `[citation needed]`, and raised numbers after punctuation.

use crate::text::characters::is_invisible;
use crate::text::lexicon::Lexicon;
use crate::text::scan::{char_before, head};

static EDITORS_NOTES: Lexicon<32> = Lexicon::new(include_str!("words/citations_editors_notes.txt"));
static NOTE_SERIES: Lexicon<8> = Lexicon::new(include_str!("words/citations_note_series.txt"));

/// The length of the citation mark that starts at `at`, if one does.
pub fn mark_len(text: &str, at: usize) -> Option<usize> {
    let rest = text.get(at..)?;
    let Some(inside) = rest.strip_prefix('[') else {
        let is_raised = |c: char| matches!(c, '¹' | '²' | '³' | '⁰' | '⁴'..='⁹');
        let is_mark = rest.starts_with(is_raised) && matches!(char_before(text, at), '.' | ',' | ';' | '"' | '”');
        return is_mark.then(|| rest.len() - rest.trim_start_matches(is_raised).len());
    };
    let length = head(inside, 64).bytes().position(|byte| byte == b']')?;
    let visible;
    let mut inside = &inside[..length];
    if inside.contains(is_invisible) {
        visible = inside.replace(is_invisible, "");
        inside = &visible;
    }
    let numbers = match inside.split_once(' ') {
        Some((series, number)) if NOTE_SERIES.has(series) => number,
        _ => inside.strip_prefix('^').unwrap_or(inside),
    };
    let is_numbers = numbers.starts_with(|c: char| c.is_ascii_digit())
        && numbers
            .split([',', ';', ' ', '-', '–'])
            .all(|n| n.len() <= 3 && n.bytes().all(|byte| byte.is_ascii_digit()));
    // A letter in brackets before more letters is an editor's change of case, as in "[t]he".
    let is_letter = matches!(inside.as_bytes(), [b'a'..=b'r'])
        && !rest[length + 2..].starts_with(char::is_alphanumeric)
        && char_before(text, at) != ' ';
    (is_numbers || is_letter || EDITORS_NOTES.opens(inside)).then_some(length + 2)
}
