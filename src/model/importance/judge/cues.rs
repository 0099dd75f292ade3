//! Cues: the words, pairs and openings that have an embedding of their own in the judge. They do the work of word lists,
//! and are learned: "as mentioned" points back, "fixed by" tells an outcome, and "thanks for" is junk.

use crate::model::importance::counts::Counts;
use crate::nn::backend::Members;
use crate::nn::vocabulary::Vocabulary;
use crate::text::pair_key;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum CueKind {
    /// A sentence's first word, its second, the two together, or its last.
    Opening,
    Word,
    Pair,
}

impl CueKind {
    pub const COUNT: usize = 3;
}

/// Visits the key of each cue that the sentence at this place in the body has.
#[inline(always)]
pub fn for_each_cue(counts: &Counts, place: usize, mut visit: impl FnMut(CueKind, u64)) {
    let span = counts.span(place);
    let word = |token: usize| counts.analyzed.tokens.words[counts.token_words[token] as usize].key;
    let (first, second, last) = (word(span.start), word((span.start + 1).min(span.end - 1)), word(span.end - 1));
    for (slot, key) in (1..).zip([first, second, pair_key(first, second), last]) {
        visit(CueKind::Opening, pair_key(key, slot));
    }
    // A word counts once in a sentence, and the last token starts no pair.
    for token in span.clone().take(MOST_TOKENS) {
        if counts.token_gaps[token] > 0 {
            visit(CueKind::Word, word(token));
        }
        if token + 1 < span.end {
            visit(CueKind::Pair, counts.pair_keys[counts.token_pairs[token] as usize]);
        }
    }
}

/// What a sentence is to a reader shows in its first words, and the bound keeps the sums within 16 bits.
const MOST_TOKENS: usize = 40;

#[inline(never)]
pub fn members(counts: &Counts, cues: &Vocabulary) -> [Members; CueKind::COUNT] {
    let mut members: [Members; CueKind::COUNT] = Default::default();
    let unknown = cues.rows() as u32;
    for place in 0..counts.body.len() {
        for_each_cue(
            counts,
            place,
            #[inline(always)]
            |kind, key| {
                // Whether a cue is known cannot be predicted, so it is added and taken back, which needs no branch.
                let (rows, row) = (&mut members[kind as usize].rows, cues.row_or_last(key));
                rows.push(row);
                rows.truncate(rows.len() - usize::from(row == unknown));
            },
        );
        members.iter_mut().for_each(|members| members.groups.resize(members.rows.len(), place as u32));
    }
    members
}
