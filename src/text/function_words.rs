//! English words that carry grammar rather than content.

const FUNCTION_WORDS: &str = "a about after all also am an and any are as at be been before being both but by can could d \
    did do does for from had has have he her here him his how i if in into is it its ll m me more most my no not of on \
    or our out over re s she should so some such t than that the their them then there these they this those to up ve \
    was we were what when where which while who whom whose why will with would you your";

const SLOTS: usize = 512;

/// The first eight bytes of a word as one number.
const fn packed(word: &[u8]) -> u64 {
    let (mut packed, mut at) = (0, 0);
    while at < word.len() && at < 8 {
        packed |= (word[at] as u64) << (8 * at);
        at += 1;
    }
    packed
}

/// The slot that holds `word`, or the empty one where it would go.
const fn slot(table: &[u64; SLOTS], word: u64) -> usize {
    let mut slot = (word.wrapping_mul(0x9E37_79B9_7F4A_7C15) >> 55) as usize;
    while table[slot] != 0 && table[slot] != word {
        slot = (slot + 1) % SLOTS;
    }
    slot
}

static TABLE: [u64; SLOTS] = {
    let (mut table, mut rest) = ([0; SLOTS], FUNCTION_WORDS.as_bytes());
    while !rest.is_empty() {
        let mut length = 0;
        while length < rest.len() && rest[length] != b' ' {
            length += 1;
        }
        let word = packed(rest.split_at(length).0);
        table[slot(&table, word)] = word;
        rest = rest.split_at(if length < rest.len() { length + 1 } else { length }).1;
    }
    table
};

/// Whether a folded spelling is one of them.
pub fn is_function_word(spelling: &[u8]) -> bool {
    spelling.len() < 8 && TABLE[slot(&TABLE, packed(spelling))] != 0
}
