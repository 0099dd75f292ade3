//! Laws and contracts spread one sentence over a lead-in and numbered clauses. This puts short ones back together, and
//! ties each clause of a long one to its lead-in.

use super::{Paragraph, Segment};
use crate::text::ending::Ending;
use crate::text::lexicon::{last_word, split_word};
use crate::text::normalize::NormalizedText;
use crate::text::openings::Marker;

/// A lead-in takes in all its clauses up to this many words.
const MOST_JOINED_WORDS: usize = 70;
/// It cannot stand without its first, so for that one it may grow longer.
const MOST_WORDS_WITH_FIRST: usize = 120;
/// Lists are not nested deeper than this by anyone who wants to be read.
const MOST_OPEN_LISTS: usize = 8;

/// Joins each lead-in to all its clauses if they are short, or else to the first.
#[inline(never)]
pub fn join(normalized: &NormalizedText, paragraphs: &[Paragraph], segments: &mut Vec<Segment>) {
    let (mut read, mut kept, mut lists) = (0, 0, OpenLists::default());
    while read < segments.len() {
        let last = last_clause(paragraphs, segments, read);
        let mut segment = segments[read].clone();
        lists.read(normalized, paragraphs, &segment, kept);
        segment.lead_in = lists.lead_in().filter(|_| segment.is_clause && segment.is_lower_case);
        for part in &segments[read + 1..=last] {
            lists.read(normalized, paragraphs, part, kept);
            segment.text.end = part.text.end;
            segment.ending = part.ending;
            segment.is_halved |= part.is_halved;
            segment.is_clause = true;
        }
        if last > read {
            segment.words = normalized.count_words(segment.text.clone());
        }
        if let Some(before) = segments[..kept].last_mut().filter(|_| segment.lead_in.is_some()) {
            pass_on_conjunction(normalized, before, &mut segment);
        }
        segments[kept] = segment;
        (read, kept) = (last + 1, kept + 1);
    }
    segments.truncate(kept);
}

/// The last of the segments that the one at `first` takes in, which may be itself.
fn last_clause(paragraphs: &[Paragraph], segments: &[Segment], first: usize) -> usize {
    if segments[first].ending != Ending::LeadIn {
        return first;
    }
    let (mut words, mut last) = (segments[first].words, first);
    for (index, segment) in segments.iter().enumerate().skip(first + 1) {
        words += segment.words + 1;
        if paragraphs[segment.paragraph].marker != Some(Marker::Clause)
            || !segment.opens_paragraph
            || !segment.is_lower_case && segment.ending == Ending::Stop && index == first + 1
            || words > if last == first { MOST_WORDS_WITH_FIRST } else { MOST_JOINED_WORDS }
        {
            break;
        }
        match segment.ending {
            Ending::Stop => return index,
            Ending::Pause if last == first => last = index,
            _ => {}
        }
    }
    last
}

/// Gives the "and" or "or" that ends a clause to the next, so that it is only ever read before what it joins on.
fn pass_on_conjunction(normalized: &NormalizedText, before: &mut Segment, clause: &mut Segment) {
    let conjunction = last_word(&normalized.text[before.text.clone()]);
    if before.ending == Ending::Pause && matches!(conjunction, "and" | "or") {
        clause.text.start = before.text.end - conjunction.len();
        before.text.end = clause.text.start - 1;
        before.words -= 1;
        clause.words = normalized.count_words(clause.text.clone());
    }
}

/// The lists that the text is inside, the innermost last.
#[derive(Default)]
struct OpenLists {
    /// Each one's first label, such as `1`, `A` or `i`, and the index of the segment that has its lead-in.
    lists: Vec<(u8, usize)>,
    /// The index of the segment before, if it ended in a lead-in.
    promise: Option<usize>,
}

impl OpenLists {
    /// Reads the next segment, which will be all or part of the one at `index`.
    fn read(&mut self, normalized: &NormalizedText, paragraphs: &[Paragraph], segment: &Segment, index: usize) {
        let promise = std::mem::replace(&mut self.promise, (segment.ending == Ending::LeadIn).then_some(index));
        if !segment.is_clause {
            if segment.opens_paragraph && !segment.is_lower_case {
                self.lists.clear();
            }
            return;
        }
        let marker = last_word(normalized.text[..paragraphs[segment.paragraph].text.start].trim_end());
        let label = split_word(marker.trim_start_matches('(')).0.as_bytes();
        if let (Some(lead_in), Some(&first)) = (promise, label.first()) {
            self.lists.truncate(MOST_OPEN_LISTS - 1);
            self.lists.push((first, lead_in));
        } else if let Some(depth) = self.lists.iter().rposition(|list| counts_on(list.0, label)) {
            self.lists.truncate(depth + 1);
        }
    }

    fn lead_in(&self) -> Option<usize> {
        self.lists.last().map(|list| list.1)
    }
}

/// Whether `label` could come later in a list whose first label was `first`.
fn counts_on(first: u8, label: &[u8]) -> bool {
    label.iter().all(|letter| match first {
        b'i' => b"ivx".contains(letter),
        b'I' => b"IVX".contains(letter),
        _ => {
            letter.is_ascii_digit() == first.is_ascii_digit()
                && letter.is_ascii_uppercase() == first.is_ascii_uppercase()
        }
    })
}
