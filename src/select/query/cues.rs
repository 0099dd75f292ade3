//! Words that tell what kind of answer a question wants, or what kind a sentence has.

use std::sync::OnceLock;

use crate::text::{Interner, hash_word, pair_key};

/// A line for each cue, in this order: its name, then its words as the tokenizer folds them. `_` joins a phrase.
const LIST: &str = include_str!("words/cues.txt");

/// A set of cues, as bits.
pub type Cues = u16;

pub const ASKS_TIME: Cues = 1;
pub const ASKS_AMOUNT: Cues = 1 << 1;
pub const ASKS_NAME: Cues = 1 << 2;
pub const ASKS_PLACE: Cues = 1 << 3;
pub const ASKS_REASON: Cues = 1 << 4;
pub const ASKS_THING: Cues = 1 << 5;
pub const ASKS_MANNER: Cues = 1 << 6;
/// Every question word.
pub const ASKS: Cues = (1 << 7) - 1;
pub const SEQUEL: Cues = 1 << 7;
pub const BECAUSE: Cues = 1 << 8;
pub const PRELUDE: Cues = 1 << 9;
pub const NUMBER: Cues = 1 << 10;
pub const DATE: Cues = 1 << 11;
pub const CAUSE: Cues = 1 << 12;
/// It says that there are more than one, and not which.
pub const SEVERAL: Cues = 1 << 13;

/// The cue of the word with this key, or of the phrase whose words' keys were joined by [`pair_key`]. Zero if none.
pub fn cue(key: u64) -> Cues {
    static TABLE: OnceLock<(Interner, Vec<Cues>)> = OnceLock::new();
    let (keys, cues) = TABLE.get_or_init(read_list);
    keys.get(key).map_or(0, |number| cues[number as usize])
}

#[inline(never)]
fn read_list() -> (Interner, Vec<Cues>) {
    let (mut keys, mut cues) = (Interner::with_capacity(512), Vec::new());
    for (bit, line) in split(LIST.as_bytes(), b'\n').enumerate() {
        for entry in split(line, b' ').skip(1) {
            keys.intern(split(entry, b'_').map(hash_word).reduce(pair_key).unwrap_or(0));
            cues.resize(keys.keys().len(), 1 << bit);
        }
    }
    (keys, cues)
}

fn split(bytes: &[u8], separator: u8) -> impl Iterator<Item = &[u8]> {
    bytes.split(move |&byte| byte == separator)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::text::Tokens;

    #[test]
    fn every_entry_is_spelled_as_the_tokenizer_folds_it() {
        for (bit, line) in LIST.lines().enumerate() {
            for entry in line.split(' ').skip(1) {
                let tokens = Tokens::of_text(entry);
                let key = tokens.tokens.iter().map(|token| tokens.words[token.word as usize].key).reduce(pair_key);
                assert_eq!(cue(key.unwrap()), 1 << bit, "{entry}");
            }
        }
        assert_eq!(cue(hash_word(b"several")), SEVERAL);
    }
}
