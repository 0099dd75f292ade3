//! Finds what a thread quotes of itself. Quotations are wrapped anew and cut short, so they are compared by runs of words.

use super::{BodyLine, Message};
use crate::text::lexicon::words;
use crate::text::{Interner, hash_word, pair_key};

/// In a message that is mostly a repeat, a new paragraph needs this many words to be more than a mangled old one.
const NEW_PARAGRAPH_WORDS: usize = 12;

/// Which lines repeat others. Of a message and its quotation the message stays, and of two quotations the first.
#[inline(never)]
pub fn find(messages: &[Message], body: &[BodyLine]) -> Vec<bool> {
    let mut trigrams = Interner::with_capacity(body.len().min(4096) * 4);
    let mut repeated = vec![false; body.len()];
    // For each message, how many of its words were seen before, and how many it has.
    let mut totals = vec![(0, 0); messages.len()];
    let mut doubtful = Vec::new();
    for wants_quoted in [false, true] {
        let mut start = 0;
        for paragraph in body.chunk_by(|a, b| (a.message, a.is_excerpt) == (b.message, b.is_excerpt) && b.line.gap == 0)
        {
            let (first, lines) = (&paragraph[0], start..start + paragraph.len());
            start = lines.end;
            if (first.is_excerpt || messages[first.message].is_quoted) != wants_quoted {
                continue;
            }
            let (seen, count) = note(paragraph, &mut trigrams);
            let is_repeat =
                if wants_quoted { seen * 3 >= count * 2 } else { seen == count && count >= NEW_PARAGRAPH_WORDS };
            if !first.is_excerpt {
                totals[first.message] = (totals[first.message].0 + seen, totals[first.message].1 + count);
            }
            // Everyone writes "Yes, please.", so a short paragraph goes by the message that it is in.
            if wants_quoted && !first.is_excerpt && count < NEW_PARAGRAPH_WORDS {
                doubtful.push((lines, first.message));
            } else {
                repeated[lines].fill(is_repeat);
            }
        }
    }
    for (lines, message) in doubtful {
        let (seen, count) = totals[message];
        repeated[lines].fill(seen * 2 > count);
    }
    repeated
}

/// Adds the runs of three words in a paragraph to those known. Gives how many were known before, and how many it has.
fn note(paragraph: &[BodyLine], trigrams: &mut Interner) -> (usize, usize) {
    let known = trigrams.keys().len() as u32;
    let (mut seen, mut count, mut last, mut last_two, mut opening) = (0, 0, 0, 0, 0);
    for word in paragraph.iter().flat_map(|body| words(body.line.text)).map(|word| hash_word(word.as_bytes())) {
        let is_seen = trigrams.intern(pair_key(last_two, word)) < known;
        (last_two, last) = (pair_key(last, word), word);
        count += 1;
        // A quotation can start in mid-paragraph, so its first two words count as the third does.
        seen += match count {
            1 | 2 => {
                opening += usize::from(is_seen);
                usize::from(is_seen)
            }
            3 if is_seen => 3 - opening,
            _ => usize::from(is_seen),
        };
    }
    (seen, count)
}
