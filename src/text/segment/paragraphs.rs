//! Blocks as their words show them to be: with their markers read, and joined where a sentence runs across them.

use std::ops::Range;

use crate::text::ending::{Ending, ending};
use crate::text::lexicon::{UNFINISHING, last_word, split_word};
use crate::text::normalize::NormalizedText;
use crate::text::openings::Marker;
use crate::text::scan::{Shape, char_at};
use crate::text::{Block, BlockKind, openings};

#[derive(Debug, Clone)]
pub struct Paragraph {
    /// In the normalized text, after any marker and time stamp.
    pub text: Range<usize>,
    /// Someone says or writes it in a conversation.
    pub in_turn: bool,
    pub kind: BlockKind,
    pub marker: Option<Marker>,
    /// The figure of a marker such as `3.`, or 0.
    pub number: u32,
}

#[inline(never)]
pub fn paragraphs(normalized: &NormalizedText) -> Vec<Paragraph> {
    let mut paragraphs: Vec<Paragraph> = Vec::with_capacity(normalized.blocks.len());
    for block in &normalized.blocks {
        let paragraph = read_opening(&normalized.text, block);
        match paragraphs.last_mut() {
            Some(last) if last.text.end + 1 == paragraph.text.start && runs_on(normalized, last, &paragraph) => {
                last.text.end = paragraph.text.end;
            }
            _ if normalized.text[paragraph.text.clone()].contains(char::is_alphabetic) => paragraphs.push(paragraph),
            _ => {}
        }
    }
    paragraphs
}

fn read_opening(normalized: &str, block: &Block) -> Paragraph {
    let (mut text, kind) = (block.text.clone(), block.kind);
    let (mut marker, mut number) = (None, 0);
    for _ in 0..3 {
        let rest = &normalized[text.clone()];
        if let Some((found, length)) = openings::marker(rest) {
            marker = marker.or(Some(found));
            number = split_word(rest).0.parse().unwrap_or(0);
            text.start += length;
        } else if let Some(length) = openings::time_stamp(rest) {
            // "10:30 was too late" opens with a time, but with no time stamp.
            let is_subject = char_at(rest, length).is_lowercase() && !rest.starts_with(['[', '(', '0']);
            text.start += if is_subject { 0 } else { length };
        } else {
            break;
        }
    }
    let kind = match (kind, marker) {
        (BlockKind::Paragraph, Some(Marker::Hashes)) => BlockKind::Heading,
        (BlockKind::Paragraph, Some(Marker::Bullet | Marker::Number)) => BlockKind::ListItem,
        _ => kind,
    };
    Paragraph { in_turn: block.in_turn, text, kind, marker, number }
}

/// Whether `next` finishes a sentence that `last` leaves open, as when a column, a figure or a formula came between.
fn runs_on(normalized: &NormalizedText, last: &Paragraph, next: &Paragraph) -> bool {
    let (before, after) = (&normalized.text[last.text.clone()], &normalized.text[next.text.clone()]);
    let first = split_word(after).0;
    (last.kind, next.kind, next.in_turn) == (BlockKind::Paragraph, BlockKind::Paragraph, false)
        && !last.in_turn
        && (ending(before) == Ending::Open || before.ends_with(','))
        && !before.starts_small()
        && before.len() >= 12
        && openings::speaker(after).is_none()
        && match last_word(before) {
            word if word.starts_small() && UNFINISHING.has(word) => before.len() >= 40 || first.starts_small(),
            _ => before.len() >= 60 && !first.is_empty() && first.chars().all(char::is_lowercase),
        }
}
