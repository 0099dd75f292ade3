//! Runs of paragraphs that are not the document's body: reference lists, an e-book's licence and closing credits.

use super::boilerplate::has_year;
use crate::text::BlockKind;
use crate::text::lexicon::{Lexicon, split_word};
use crate::text::openings::Marker;
use crate::text::scan::{Shape, digits, head};
use crate::text::segment::{Paragraph, Segment};

static REFERENCE_HEADINGS: Lexicon<64> = Lexicon::new(include_str!("words/sections_reference_headings.txt"));

/// No reference is longer than this, so a list of them has a date or an address at least as often.
const MOST_REFERENCE_WORDS: usize = 80;
const LONGEST_HEADING: usize = 40;

/// For each paragraph, whether it lies in a reference list or outside an e-book's text.
#[inline(never)]
pub fn outside_body(normalized: &str, paragraphs: &[Paragraph]) -> Vec<bool> {
    let mut outside = vec![false; paragraphs.len()];
    // Where the latest e-book ended, unless one is open.
    let (mut book_end, mut list_end) = (Some(0), 0);
    for (index, paragraph) in paragraphs.iter().enumerate() {
        let text = &normalized[paragraph.text.clone()];
        if is_book_mark(text, "START OF") {
            outside[book_end.take().unwrap_or(index)..=index].fill(true);
        } else if is_book_mark(text, "END OF") {
            book_end = book_end.filter(|&end| end > 0).or(Some(index));
        } else if index >= list_end && is_reference_heading(text) && !paragraph.in_turn {
            list_end = index + 1 + list_len(normalized, &paragraphs[index + 1..]);
            outside[index + 1..list_end].fill(true);
        }
    }
    outside[book_end.filter(|&end| end > 0).unwrap_or(paragraphs.len())..].fill(true);
    outside
}

/// Whether `text` is a line such as `*** START OF THE … EBOOK ***`, by which libraries part a book from its licence.
fn is_book_mark(text: &str, opening: &str) -> bool {
    text.starts_with("***")
        && text.trim_start_matches(['*', ' ']).starts_with(opening)
        && ["BOOK", "ETEXT"].iter().any(|name| head(text, 120).contains(name))
}

fn is_reference_heading(text: &str) -> bool {
    text.len() <= LONGEST_HEADING && REFERENCE_HEADINGS.is_all_of(text.trim_start_matches(|c: char| c.is_ascii_digit()))
}

/// How many of the paragraphs under such a heading are its list. An entry may be cut into several, as in a PDF.
#[inline(never)]
fn list_len(normalized: &str, paragraphs: &[Paragraph]) -> usize {
    let (mut length, mut undated_words) = (0, 0);
    for (index, paragraph) in paragraphs.iter().enumerate() {
        let text = &normalized[paragraph.text.clone()];
        let (mut words, mut dates, mut before) = (0, 0, "");
        for word in text.split(' ') {
            // Prose says "in 1998", where a reference sets the year apart.
            let is_told = before.starts_small() && before.ends_with(char::is_alphabetic);
            dates += usize::from(has_year(word) && !is_told || word.contains("://"));
            (words, before) = (words + 1, word);
        }
        let is_bare = text.len() <= LONGEST_HEADING && text.starts_capital() && !text.contains([',', '.']);
        if dates * MOST_REFERENCE_WORDS >= words {
            (length, undated_words) = (index + 1, 0);
        } else {
            undated_words += words;
            if paragraph.kind == BlockKind::Heading || is_bare || undated_words > MOST_REFERENCE_WORDS {
                break;
            }
        }
    }
    length
}

/// Whether a paragraph of `count` words is a reference wherever it stands, as "\[3\] A. Okoro, Tides, 2011" and
/// "Okoro, A. (2011). Tides." are.
#[inline(never)]
pub fn is_reference(text: &str, paragraph: &Paragraph, count: usize) -> bool {
    if count > MOST_REFERENCE_WORDS {
        return false;
    }
    let (surname, rest) = split_word(text);
    let has_initial = matches!(rest.as_bytes(), [b',', b' ', b'A'..=b'Z', b'.', b' ' | b',' | b'A'..=b'Z', ..]);
    let is_dated = || {
        head(text, 160).split(['(', ' ']).any(|word| {
            digits(word, 5) == 4
                && word.trim_start_matches(char::is_alphanumeric).trim_start_matches(')').starts_with('.')
        })
    };
    paragraph.marker == Some(Marker::Reference)
        && (has_year(text) && text.matches([',', '.']).count() >= 3 || text.contains("://"))
        || has_initial && surname.starts_capital() && !leans_on_comma(surname) && is_dated()
}

/// Whether `word` is an adverb that opens a sentence, as in "However, E. coli".
fn leans_on_comma(word: &str) -> bool {
    word.ends_with("ly") || super::anaphora::opens_with_anaphor(word, false)
}

static BACK_MATTER: Lexicon<64> = Lexicon::new(include_str!("words/back_matter.txt"));

/// Where the sections start that end a document with its credits and terms. Earlier on, such a heading may well be the
/// subject itself, as in a contract.
#[inline(never)]
pub fn back_matter(normalized: &str, segments: &[Segment], is_heading: &dyn Fn(usize) -> bool) -> usize {
    let headings = (0..segments.len()).rev().filter(|&at| is_heading(at));
    let start = headings.take_while(|&at| BACK_MATTER.is_all_of(&normalized[segments[at].text.clone()])).last();
    start.filter(|&start| segments[start].text.start > normalized.len() / 2).unwrap_or(segments.len())
}
