//! Blocks as their words show them to be: with their markers read, and joined where a sentence runs across them.

use std::ops::Range;

use crate::text::lexicon::{UNFINISHING, last_word, split_word};
use crate::text::openings::{self, Marker};
use crate::text::scan::{Shape, char_at};
use crate::text::sketch::{Ending, Sketch, ending};
use crate::text::{BlockKind, Interner, hash_word};

#[derive(Debug, Clone)]
pub struct Passage {
    /// In the sketch, after any marker and time stamp.
    pub text: Range<usize>,
    /// The length of the speaker's name that it opens with, or 0.
    pub speaker: usize,
    pub kind: BlockKind,
    pub marker: Option<Marker>,
    /// The figure of a marker such as `3.`, or 0.
    pub number: u32,
}

/// The passages of a document, and whether it is a transcript.
#[inline(never)]
pub fn passages(sketch: &Sketch) -> (Vec<Passage>, bool) {
    let mut passages: Vec<Passage> = Vec::with_capacity(sketch.blocks.len());
    for block in &sketch.blocks {
        let passage = read_opening(&sketch.text, block.text.clone(), block.kind);
        match passages.last_mut() {
            Some(last) if last.text.end + 1 == passage.text.start && runs_on(sketch, last, &passage) => {
                last.text.end = passage.text.end;
            }
            _ if sketch.text[passage.text.clone()].contains(char::is_alphabetic) => passages.push(passage),
            _ => {}
        }
    }
    let is_transcript = takes_turns(&sketch.text, &passages);
    if !is_transcript {
        passages.iter_mut().for_each(|passage| passage.speaker = 0);
    }
    (passages, is_transcript)
}

fn read_opening(sketch: &str, mut text: Range<usize>, kind: BlockKind) -> Passage {
    let (mut marker, mut number) = (None, 0);
    for _ in 0..3 {
        let rest = &sketch[text.clone()];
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
    Passage { speaker: openings::speaker(&sketch[text.clone()]).unwrap_or(0), text, kind, marker, number }
}

/// Whether `next` finishes a sentence that `last` leaves open, as when a column, a figure or a formula came between.
fn runs_on(sketch: &Sketch, last: &Passage, next: &Passage) -> bool {
    let (before, after) = (&sketch.text[last.text.clone()], &sketch.text[next.text.clone()]);
    let first = split_word(after).0;
    (last.kind, next.kind, next.speaker) == (BlockKind::Paragraph, BlockKind::Paragraph, 0)
        && (ending(before) == Ending::Open || before.ends_with(','))
        && !before.starts_small()
        && before.len() >= 12
        && match last_word(before) {
            word if word.starts_small() && UNFINISHING.has(word) => before.len() >= 40 || first.starts_small(),
            _ => before.len() >= 60 && !first.is_empty() && first.chars().all(char::is_lowercase),
        }
}

/// Whether a good share of the passages open with a name, and names come back.
fn takes_turns(sketch: &str, passages: &[Passage]) -> bool {
    let mut names = Interner::with_capacity(8);
    let mut turns = 0;
    for passage in passages.iter().filter(|passage| passage.speaker > 0) {
        let label = &sketch[passage.text.start..][..passage.speaker];
        names.intern(hash_word(label.split(['(', '[', ':']).next().unwrap_or(label).as_bytes()));
        turns += 1;
    }
    turns >= 3 && turns * 4 >= passages.len() && names.keys().len() * 4 <= turns * 3
}
