//! Which side a sentence takes. "The battery is good" and "The battery is terrible" share most of their words, and must
//! not count as agreeing.

use crate::text::{Key, Lexicon, Tokens};

static NEGATIONS: Lexicon<32> = Lexicon::new(include_str!("words/negations.txt"));
static COMPLAINTS: Lexicon<64> = Lexicon::new(include_str!("words/complaints.txt"));

/// A negation cancels a complaint that comes within this many tokens of it, as in "not bad" and "never had a problem".
const REACH_OF_A_NEGATION: usize = 4;

/// Whether the sentence denies or complains.
#[inline(never)]
pub fn is_negative(tokens: &Tokens, sentence: usize) -> bool {
    let (mut denials, mut reach) = (0, 0);
    for (at, token) in tokens.sentence(sentence).iter().enumerate() {
        let key = Key::of_bytes(tokens.spelling(token.word as usize));
        if NEGATIONS.has_key(key) {
            (denials, reach) = (denials + 1, at + 1 + REACH_OF_A_NEGATION);
        } else if COMPLAINTS.has_key(key) {
            if at >= reach {
                return true;
            }
            (denials, reach) = (denials - 1, 0);
        }
    }
    denials > 0
}
