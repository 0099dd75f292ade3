//! Small sets of words and phrases, hashed when the crate is compiled.

/// A set that ignores ASCII case. `SLOTS` is a power of two, well above the number of entries.
pub struct Lexicon<const SLOTS: usize>([u32; SLOTS]);

impl<const SLOTS: usize> Lexicon<SLOTS> {
    /// White space parts the entries, and `_` the words of a phrase.
    pub const fn new(entries: &str) -> Self {
        let bytes = entries.as_bytes();
        let (mut slots, mut filled) = ([0; SLOTS], 0);
        let (mut at, mut key) = (0, Key::EMPTY);
        while at <= bytes.len() {
            if at < bytes.len() && !bytes[at].is_ascii_whitespace() {
                key = key.with(bytes[at]);
            } else if key.0 != Key::EMPTY.0 {
                let mut slot = key.slot(SLOTS);
                while slots[slot] != 0 {
                    slot = (slot + 1) % SLOTS;
                }
                slots[slot] = key.0 | 1;
                filled += 1;
                assert!(filled * 4 <= SLOTS * 3, "the lexicon needs more slots");
                key = Key::EMPTY;
            }
            at += 1;
        }
        Self(slots)
    }

    pub fn has(&self, word: &str) -> bool {
        self.has_key(Key::of(word))
    }

    pub fn has_key(&self, key: Key) -> bool {
        holds(&self.0, key)
    }

    /// Whether `text` starts with an entry of up to four words.
    pub fn opens(&self, text: &str) -> bool {
        let mut phrase = None;
        words(text).take(4).any(|word| {
            let key = phrase.map_or_else(|| Key::of(word), |before: Key| before.then(word));
            phrase = Some(key);
            self.has_key(key)
        })
    }
}

fn holds(slots: &[u32], key: Key) -> bool {
    let mut slot = key.slot(slots.len());
    while slots[slot] != 0 && slots[slot] != key.0 | 1 {
        slot = (slot + 1) & (slots.len() - 1);
    }
    slots[slot] != 0
}

/// The FNV-1a hash of a word or phrase.
#[derive(Clone, Copy)]
pub struct Key(u32);

impl Key {
    pub const EMPTY: Self = Self(0x811C_9DC5);

    pub fn of(word: &str) -> Self {
        word.bytes().fold(Self::EMPTY, Self::with)
    }

    /// The key of this phrase with one more word.
    pub fn then(self, word: &str) -> Self {
        word.bytes().fold(self.with(b'_'), Self::with)
    }

    const fn with(self, byte: u8) -> Self {
        Self((self.0 ^ byte.to_ascii_lowercase() as u32).wrapping_mul(0x0100_0193))
    }

    const fn slot(self, slots: usize) -> usize {
        (self.0 ^ self.0 >> 15) as usize & (slots - 1)
    }
}

fn is_word_byte(byte: u8) -> bool {
    byte.is_ascii_alphanumeric() || !byte.is_ascii()
}

/// The runs of letters and digits in `text`. Whatever lies outside ASCII counts as a letter.
pub fn words(mut text: &str) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        let (word, rest) = split_word(&text[text.bytes().position(is_word_byte)?..]);
        text = rest;
        Some(word)
    })
}

/// The letters and digits that `text` starts with, and the rest.
pub fn split_word(text: &str) -> (&str, &str) {
    text.split_at(text.bytes().position(|byte| !is_word_byte(byte)).unwrap_or(text.len()))
}

/// The last word of `text` between spaces, or its last 40 bytes.
pub fn last_word(text: &str) -> &str {
    let length = text.bytes().rev().take(40).take_while(|&byte| byte != b' ').count();
    let start = (text.len() - length..text.len()).find(|&at| text.is_char_boundary(at));
    &text[start.unwrap_or(text.len())..]
}

/// Words after which a sentence has to go on.
pub static UNFINISHING: Lexicon<128> = Lexicon::new(
    "a an the of to in on at by for from with into and or but nor than as that which whose is are was were be been has
     have had will would can could should my our your their its very between if because i we they",
);
