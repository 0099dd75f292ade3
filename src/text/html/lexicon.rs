//! Sets of names, hashed at compile time: a `match` on this many strings would be several times the code.

/// A name, known by its hash and without regard to ASCII case.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Name(u32);

impl Name {
    pub const EMPTY: Self = Self(0x811C_9DC5);

    pub const fn of(mut bytes: &[u8]) -> Self {
        let mut name = Self::EMPTY;
        while let [first, rest @ ..] = bytes {
            (name, bytes) = (name.then(*first), rest);
        }
        name
    }

    /// This name with one more byte, by FNV-1a.
    pub const fn then(self, byte: u8) -> Self {
        Self((self.0 ^ byte.to_ascii_lowercase() as u32).wrapping_mul(0x0100_0193))
    }
}

impl Default for Name {
    fn default() -> Self {
        Self::EMPTY
    }
}

/// Maps names to values, with open addressing.
pub struct Lexicon<T, const SLOTS: usize> {
    /// Zero marks a free slot.
    names: [u32; SLOTS],
    values: [T; SLOTS],
}

impl<T: Copy, const SLOTS: usize> Lexicon<T, SLOTS> {
    /// Each group is a value and the names that have it, parted by spaces. Any other name has the value `otherwise`.
    pub const fn new(otherwise: T, mut groups: &[(T, &str)]) -> Self {
        let mut lexicon = Self { names: [0; SLOTS], values: [otherwise; SLOTS] };
        while let [(value, names), other_groups @ ..] = groups {
            let (mut bytes, mut name) = (names.as_bytes(), Name::EMPTY);
            while let [byte, rest @ ..] = bytes {
                name = if *byte == b' ' { Name::EMPTY } else { name.then(*byte) };
                if matches!(rest, [] | [b' ', ..]) {
                    let slot = lexicon.slot(name);
                    assert!(lexicon.names[slot] == 0, "a name is listed twice");
                    (lexicon.names[slot], lexicon.values[slot]) = (name.0, *value);
                }
                bytes = rest;
            }
            groups = other_groups;
        }
        lexicon
    }

    pub fn get(&self, name: Name) -> T {
        self.values[self.slot(name)]
    }

    const fn slot(&self, name: Name) -> usize {
        let mut slot = (name.0 >> 8) as usize % SLOTS;
        while self.names[slot] != 0 && self.names[slot] != name.0 {
            slot = (slot + 1) % SLOTS;
        }
        slot
    }
}
