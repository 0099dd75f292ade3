//! Small sets of words and phrases, hashed when the crate is compiled.

use wide::i32x8;

use super::scan::{self, Lanes};

/// Slots are searched in groups of this many, all at once.
const GROUP: usize = 8;

/// A set that ignores ASCII case. `SLOTS` is a power of two, at least [`GROUP`] and well above the number of entries.
pub struct Lexicon<const SLOTS: usize>([u32; SLOTS]);

impl<const SLOTS: usize> Lexicon<SLOTS> {
    /// White space parts the entries, and `_` the words of a phrase.
    pub const fn new(entries: &str) -> Self {
        Self(Glossary::new((), &[((), entries)]).slots)
    }

    pub fn has(&self, word: &str) -> bool {
        self.has_key(Key::of(word))
    }

    #[inline]
    pub fn has_key(&self, key: Key) -> bool {
        key.is_in(&self.0)
    }

    /// Whether `text` starts with an entry.
    pub fn opens(&self, text: &str) -> bool {
        let mut words = words(text);
        words.next().is_some_and(|first| self.opens_with(Key::of(first), words.rest))
    }

    /// Whether an entry starts with the word whose key is `first`, and goes on as `rest` does.
    #[inline]
    pub fn opens_with(&self, first: Key, rest: &str) -> bool {
        self.has_key(first) || self.has_key(first.with(b'_')) && goes_on(&self.0, first, rest)
    }

    /// Whether the words of `text` are one entry.
    pub fn is_all_of(&self, text: &str) -> bool {
        let mut words = words(text);
        words.next().is_some_and(|first| self.has_key(words.fold(Key::of(first), Key::then)))
    }
}

#[inline(never)]
fn goes_on(slots: &[u32], mut phrase: Key, rest: &str) -> bool {
    for word in words(rest) {
        phrase = phrase.then(word);
        if phrase.is_in(slots) || !phrase.with(b'_').is_in(slots) {
            return phrase.is_in(slots);
        }
    }
    false
}

/// A [`Lexicon`] whose entries have values.
pub struct Glossary<T, const SLOTS: usize> {
    slots: [u32; SLOTS],
    values: [T; SLOTS],
}

impl<T: Copy, const SLOTS: usize> Glossary<T, SLOTS> {
    /// Each group is a value and the entries that have it. Anything else has the value `otherwise`.
    pub const fn new(otherwise: T, mut groups: &[(T, &str)]) -> Self {
        let (mut slots, mut values, mut filled) = ([0; SLOTS], [otherwise; SLOTS], 0);
        while let [(value, entries), other_groups @ ..] = groups {
            let bytes = entries.as_bytes();
            let (mut at, mut key) = (0, Key::EMPTY);
            while at <= bytes.len() {
                let is_end = at == bytes.len() || bytes[at].is_ascii_whitespace();
                if !is_end {
                    key = key.with(bytes[at]);
                }
                // A phrase is also entered up to each `_`, so that a search can tell when to give up.
                if key.0 != Key::EMPTY.0 && (is_end || bytes[at] == b'_') {
                    let mut slot = key.home(SLOTS);
                    while slots[slot] != 0 && slots[slot] != key.0 | 1 {
                        slot = (slot + 1) % SLOTS;
                    }
                    filled += (slots[slot] == 0) as usize;
                    assert!(filled * 4 <= SLOTS * 3, "the lexicon needs more slots");
                    (slots[slot], values[slot]) = (key.0 | 1, *value);
                }
                if is_end {
                    key = Key::EMPTY;
                }
                at += 1;
            }
            groups = other_groups;
        }
        Self { slots, values }
    }

    #[inline(never)]
    pub fn get(&self, key: Key) -> T {
        self.values[key.slot(&self.slots)]
    }
}

/// The FNV-1a hash of a word or phrase.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Key(u32);

impl Key {
    pub const EMPTY: Self = Self(0x811C_9DC5);

    pub const fn of_bytes(mut bytes: &[u8]) -> Self {
        let mut key = Self::EMPTY;
        while let [first, rest @ ..] = bytes {
            (key, bytes) = (key.with(*first), rest);
        }
        key
    }

    /// The key of the first `length` of `bytes`, or of the first `N` if that is fewer. It has no branch to mispredict.
    #[inline(always)]
    pub fn of_short<const N: usize>(bytes: &[u8], length: usize) -> Self {
        let step = |key: Self, (at, &byte)| std::hint::select_unpredictable(at < length, key.with(byte), key);
        bytes[..N].iter().enumerate().fold(Self::EMPTY, step)
    }

    #[inline(never)]
    pub fn of(word: &str) -> Self {
        Self::of_bytes(word.as_bytes())
    }

    /// The key of this phrase with one more word.
    #[inline(never)]
    fn then(self, word: &str) -> Self {
        word.bytes().fold(self.with(b'_'), Self::with)
    }

    pub const fn with(self, byte: u8) -> Self {
        Self((self.0 ^ (byte | 0x20) as u32).wrapping_mul(0x0100_0193))
    }

    /// The first slot of the group where the search for this key starts.
    const fn home(self, slots: usize) -> usize {
        (self.0 >> 16) as usize & (slots - GROUP)
    }

    /// The slot that holds this key, or the empty one where it would go.
    #[inline(always)]
    fn slot(self, slots: &[u32]) -> usize {
        let mut start = self.home(slots.len());
        loop {
            let group: i32x8 = bytemuck::cast(slots[start..].as_chunks::<GROUP>().0[0]);
            match (group.simd_eq(i32x8::splat(self.0 as i32 | 1)) | group.simd_eq(i32x8::ZERO)).to_bitmask() {
                0 => start = (start + GROUP) & (slots.len() - 1),
                hits => return start + hits.trailing_zeros() as usize,
            }
        }
    }

    #[inline(never)]
    fn is_in(self, slots: &[u32]) -> bool {
        slots[self.slot(slots)] != 0
    }
}

fn is_word_byte(byte: u8) -> bool {
    !byte.is_ascii() | byte.is_ascii_alphanumeric()
}

/// The runs of letters and digits in `text`. Whatever lies outside ASCII counts as a letter.
pub fn words(text: &str) -> Words<'_> {
    Words { rest: text }
}

pub struct Words<'a> {
    /// What comes after the last word given.
    pub rest: &'a str,
}

impl<'a> Iterator for Words<'a> {
    type Item = &'a str;

    #[inline(never)]
    fn next(&mut self) -> Option<&'a str> {
        let word;
        (word, self.rest) = split_word(&self.rest[self.rest.bytes().position(is_word_byte)?..]);
        Some(word)
    }
}

/// The letters and digits that `text` starts with, and the rest.
#[inline(never)]
pub fn split_word(text: &str) -> (&str, &str) {
    let ends_word = |lanes: Lanes| (lanes.alphanumeric() | lanes.beyond_ascii()) ^ 0xFFFF;
    text.split_at(scan::find(text.as_bytes(), 0, ends_word).unwrap_or(text.len()))
}

/// The last word of `text` between spaces, or its last 40 bytes.
#[inline(never)]
pub fn last_word(text: &str) -> &str {
    let length = text.bytes().rev().take(40).take_while(|&byte| byte != b' ').count();
    let start = (text.len() - length..text.len()).find(|&at| text.is_char_boundary(at));
    &text[start.unwrap_or(text.len())..]
}

/// Words after which a sentence has to go on.
pub static UNFINISHING: Lexicon<128> = Lexicon::new(include_str!("words/unfinishing.txt"));
