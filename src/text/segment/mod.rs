//! Cuts paragraphs into sentences.

mod abbreviations;
mod boundaries;
mod clauses;
mod lost_spaces;
mod pairs;
mod paragraphs;
pub mod run_ons;
mod stops;
mod usage;

use std::ops::Range;

use boundaries::Splitter;
pub use paragraphs::Paragraph;

use crate::text::BlockKind;
use crate::text::ending::{Ending, ending};
use crate::text::lexicon::split_word;
use crate::text::normalize::NormalizedText;
use crate::text::openings::Marker;
use crate::text::scan::{Shape, head};

/// A sentence of the normalized text, with what its role will depend on.
#[derive(Debug, Clone)]
pub struct Segment {
    pub text: Range<usize>,
    pub paragraph: usize,
    pub words: usize,
    pub ending: Ending,
    pub opens_paragraph: bool,
    pub is_lower_case: bool,
    pub is_item: bool,
    /// It is, or takes in, a numbered clause of a legal text.
    pub is_clause: bool,
    /// For such a clause that goes on from a lead-in, the index of the segment that has the lead-in.
    pub lead_in: Option<usize>,
    /// It holds half a quotation or bracket, or lies in the middle of a quotation.
    pub is_halved: bool,
    /// It was cut out of a run-on.
    pub is_cut: bool,
}

/// A document's paragraphs and the sentences cut from them, before their roles are known.
pub struct Segmentation {
    pub paragraphs: Vec<Paragraph>,
    pub segments: Vec<Segment>,
}

pub fn segment(normalized: &NormalizedText) -> Segmentation {
    let paragraphs = paragraphs::paragraphs(normalized);
    let mut segments = segments(normalized, &paragraphs);
    clauses::join(normalized, &paragraphs, &mut segments);
    Segmentation { paragraphs, segments }
}

#[inline(never)]
fn segments(normalized: &NormalizedText, paragraphs: &[Paragraph]) -> Vec<Segment> {
    let mut segments = Vec::with_capacity(normalized.text.len() / 100);
    let mut splitter = Splitter::default();
    for (index, paragraph) in paragraphs.iter().enumerate() {
        let first = segments.len();
        let start = paragraph.text.start;
        for span in splitter.split(&normalized.text, paragraph.text.clone(), paragraph.number) {
            let mut add = |text: Range<usize>, words: usize, is_cut: bool| {
                let opens_paragraph = segments.len() == first;
                if normalized.text[text.clone()].has_words() {
                    segments.push(Segment {
                        paragraph: index,
                        words,
                        ending: ending(&normalized.text[text.clone()]),
                        opens_paragraph,
                        is_lower_case: is_lower_case(&normalized.text[text.clone()]),
                        is_item: span.is_item || paragraph.kind == BlockKind::ListItem,
                        is_clause: opens_paragraph && paragraph.marker == Some(Marker::Clause),
                        lead_in: None,
                        is_halved: span.is_halved && !is_cut,
                        is_cut,
                        text,
                    });
                }
            };
            let text = start + span.text.start..start + span.text.end;
            let words = normalized.count_words(text.clone());
            if run_ons::is_run_on(&normalized.text[text.clone()], words) {
                run_ons::cut(&normalized.text, text)
                    .for_each(|part| add(part.clone(), normalized.count_words(part), true));
            } else {
                add(text, words, false);
            }
        }
    }
    segments
}

/// Whether `text` opens with an ordinary word in small letters, unlike "iPhone" or "p53" or "os.path".
fn is_lower_case(text: &str) -> bool {
    let (word, rest) = split_word(head(text, 40).trim_start_matches(['"', '\'', ' ']));
    !word.is_empty() && word.chars().all(char::is_lowercase) && !rest.starts_with(['.', '_', '(', '-'])
}
