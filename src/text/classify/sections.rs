//! Runs of paragraphs that are not the document's body: reference lists and closing credits.

use super::boilerplate::has_year;
use crate::text::lexicon::{Lexicon, split_word};
use crate::text::openings::Marker;
use crate::text::scan::{Shape, digits, head};
use crate::text::segment::{Paragraph, Segment};

static REFERENCE_HEADINGS: Lexicon<32> = Lexicon::new(include_str!("words/sections_reference_headings.txt"));

/// What earlier paragraphs say about the ones to come.
#[derive(Default, Clone, Copy, PartialEq, Eq)]
pub enum Section {
    #[default]
    Body,
    References,
}

impl Section {
    /// Reads the next paragraph.
    pub fn is_boilerplate(&mut self, text: &str, paragraph: &Paragraph, count: usize, is_heading: bool) -> bool {
        if count <= 4 && !paragraph.in_turn && REFERENCE_HEADINGS.is_all_of(text) {
            *self = Self::References;
            return false;
        }
        let goes_on = *self == Self::References && count <= 80 && (has_year(text) || text.contains("://"));
        if !goes_on && (is_heading || count > 80) {
            *self = Self::Body;
        }
        goes_on || count <= 80 && is_reference(text, paragraph)
    }
}

/// As in "[3] A. Okoro, Tides, 2011" or "Okoro, A. (2011). Tides."
#[inline(never)]
fn is_reference(text: &str, paragraph: &Paragraph) -> bool {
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
