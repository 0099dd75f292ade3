//! Takes out what interrupts the text: page numbers and running headers.

use super::wrapping::breaks_mid_sentence;
use crate::text::ending::{Ending, ending};
use crate::text::lexicon::{Lexicon, last_word, words};
use crate::text::lines::{Line, is_unfinished};
use crate::text::scan::{Shape, char_at, digits};
use crate::text::{Interner, hash_word, openings, pair_key};

const LONGEST_HEADER: usize = 120;

pub fn remove_boilerplate(lines: &mut Vec<Line>) {
    remove(lines, |_, line| is_page_number(line.text));
    // Once more for a header of two lines, whose second is at the edge of the page when the first has gone.
    for _ in 0..2 {
        let headers = running_headers(lines);
        if !headers.contains(&true) {
            break;
        }
        remove(lines, |index, _| headers[index]);
    }
}

/// Leaves the lines alone if no words would be left.
#[inline(never)]
fn remove(lines: &mut Vec<Line>, unwanted: impl Fn(usize, &Line) -> bool) {
    if lines.iter().enumerate().all(|(index, line)| unwanted(index, line) || !line.text.has_words()) {
        return;
    }
    let (mut index, mut removed, mut gap) = (0, false, 0);
    lines.retain_mut(|line| {
        let is_unwanted = unwanted(index, line);
        line.after_page |= removed;
        line.gap = line.gap.max(gap);
        (index, removed, gap) = (index + 1, is_unwanted, if is_unwanted { line.gap } else { 0 });
        !is_unwanted
    });
}

static PAGE: Lexicon<16> = Lexicon::new(include_str!("words/pages_page.txt"));
static BETWEEN_NUMBERS: Lexicon<16> = Lexicon::new(include_str!("words/pages_between_numbers.txt"));

/// As in "12", "- 12 -", "12/30" and "Page 12 of 30".
#[inline(never)]
fn is_page_number(text: &str) -> bool {
    let is_number = |word: &str| digits(word, 4) == word.len();
    text.len() <= 32
        && words(text).any(is_number)
        && words(text).filter(|word| is_number(word)).count() <= 2
        && text.chars().all(|c| c.is_alphanumeric() || "-–—[]|/ ".contains(c))
        && !text.trim_matches(['-', ' ']).contains('-')
        && !BETWEEN_NUMBERS.opens(text)
        && !BETWEEN_NUMBERS.has(last_word(text))
        && words(text)
            .all(|word| is_number(word) || PAGE.has(word) || BETWEEN_NUMBERS.has(word) || word == "–" || word == "—")
}

/// What is known of the lines that read the same but for their figures.
#[derive(Default, Clone, Copy)]
struct Repeats {
    count: usize,
    at_page_edge: usize,
    interrupting: usize,
}

/// Which lines are running headers or footers: those that keep coming at the edge of a page, or in mid-sentence.
#[inline(never)]
fn running_headers(lines: &[Line]) -> Vec<bool> {
    let mut keys = Interner::with_capacity(16);
    let mut repeats = Vec::new();
    let mut candidates = Vec::new();
    for (index, line) in lines.iter().enumerate().filter(|(_, line)| could_be_header(line.text)) {
        let (above, below) = (index.checked_sub(1).map(|above| &lines[above]), lines.get(index + 1));
        let at_page_edge = line.after_page || below.is_some_and(|below| below.after_page) || names_a_page(line.text);
        let is_interrupting = above.zip(below).is_some_and(|(above, below)| {
            let is_short = line.text.len() * 4 < above.text.len() * 3;
            let stands_apart = line.gap > 0 && below.gap > 0 || is_short && (at_page_edge || line.gap == below.gap);
            stands_apart && above.text.len() >= 30 && breaks_mid_sentence(above, below) && !below.text.starts_capital()
        });
        let letters = words(line.text).filter(|word| digits(word, 1) == 0);
        let key = keys.intern(letters.fold(0, |key, word| pair_key(key, hash_word(word.as_bytes())))) as usize;
        repeats.resize(repeats.len().max(key + 1), Repeats::default());
        repeats[key].count += 1;
        repeats[key].at_page_edge += usize::from(at_page_edge || above.is_none() || below.is_none());
        repeats[key].interrupting += usize::from(is_interrupting);
        candidates.push((index, key, at_page_edge && is_interrupting));
    }
    let pages = lines.iter().filter(|line| line.after_page).count();
    let mut headers = vec![false; lines.len()];
    for (index, key, is_sure) in candidates {
        let Repeats { count, at_page_edge, interrupting } = repeats[key];
        let is_running =
            at_page_edge >= (pages / 8).max(2) && at_page_edge * 3 >= count * 2 && count * 3 <= lines.len()
                || interrupting >= 2 && interrupting * 3 >= count;
        headers[index] = is_running || is_sure;
    }
    headers
}

fn could_be_header(text: &str) -> bool {
    text.len() <= LONGEST_HEADER
        && !char_at(text, 0).is_lowercase()
        && openings::marker(text).is_none()
        && !is_unfinished(text)
        && match ending(text) {
            Ending::Open => true,
            Ending::Stop => ["al.", "reserved.", "Inc.", "Ltd."].iter().any(|end| text.ends_with(end)),
            Ending::LeadIn | Ending::Pause => false,
        }
}

/// Whether the line has a page number in it, as in "Annual report | Page 3".
fn names_a_page(text: &str) -> bool {
    text.ends_with(|c: char| c.is_ascii_digit()) && words(text).any(|word| word == "Page")
}
