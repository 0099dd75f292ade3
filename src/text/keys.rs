//! Hashes that stand in for words, stems and pairs, and a table that numbers them.

const MIXER: u64 = 0x9E37_79B9_7F4A_7C15;

fn mix(value: u64) -> u64 {
    let product = value.wrapping_mul(MIXER);
    product ^ (product >> 32)
}

/// The key of a folded spelling. Model files store parts of these keys, so the function is part of their format.
pub fn hash_word(spelling: &[u8]) -> u64 {
    hash_by_blocks(spelling, spelling.len())
}

/// The key of the first `length` of `bytes`. It is quickest when there are sixteen or more.
#[inline(always)]
pub fn hash_start(bytes: &[u8], length: usize) -> u64 {
    let Some(&sixteen) = bytes.first_chunk::<16>().filter(|_| (1..=16).contains(&length)) else {
        return hash_by_blocks(bytes, length);
    };
    // The same with no branch on the length, which cannot be predicted.
    let [first, second] = bytemuck::cast::<_, [[u8; 8]; 2]>(sixteen).map(u64::from_le_bytes);
    let (last_bytes, is_long) = (u64::MAX >> (8 * (length.wrapping_neg() % 8)), length > 8);
    let (before, last) = std::hint::select_unpredictable(is_long, (mix(first), second), (0, first));
    mix(mix(before ^ last & last_bytes))
}

#[inline(never)]
fn hash_by_blocks(bytes: &[u8], length: usize) -> u64 {
    let (mut hash, mut at) = (0, 0);
    while at < length {
        let block =
            bytes[at..].first_chunk().map_or_else(|| short_block(&bytes[at..]), |&block| u64::from_le_bytes(block));
        hash = mix(hash ^ block & u64::MAX >> (64 - 8 * (length - at).min(8)));
        at += 8;
    }
    mix(hash)
}

#[inline(never)]
fn short_block(bytes: &[u8]) -> u64 {
    bytes.iter().rev().fold(0, |block, &byte| block << 8 | u64::from(byte))
}

/// The key of two keys in order.
pub fn pair_key(first: u64, second: u64) -> u64 {
    mix(first.rotate_left(23) ^ second)
}

/// Numbers well-mixed keys in order of first appearance.
#[derive(Debug, Clone)]
pub struct Interner {
    /// Each holds a key's number plus one, or zero.
    slots: Vec<u32>,
    keys: Vec<u64>,
}

impl Interner {
    pub fn with_capacity(keys: usize) -> Self {
        Self { slots: vec![0; (keys.max(8) * 2).next_power_of_two()], keys: Vec::with_capacity(keys) }
    }

    #[inline]
    fn slot(&self, key: u64) -> usize {
        let mask = self.slots.len() - 1;
        let mut slot = (key >> 32) as usize & mask;
        while self.slots[slot] != 0 && self.keys[self.slots[slot] as usize - 1] != key {
            slot = (slot + 1) & mask;
        }
        slot
    }

    pub fn get(&self, key: u64) -> Option<u32> {
        self.slots[self.slot(key)].checked_sub(1)
    }

    #[inline(never)]
    pub fn intern(&mut self, key: u64) -> u32 {
        self.intern_inline(key)
    }

    /// Appends the number of each of `keys` to `numbers`.
    #[inline]
    pub fn intern_all(&mut self, keys: &[u64], numbers: &mut Vec<u32>) {
        const CACHED_KEYS: usize = 1 << 13;
        if self.keys.len() > CACHED_KEYS {
            // A search waits for memory at each key in turn. This loop has no such waits, and brings all into the cache.
            let home = |key: u64| self.slots[(key >> 32) as usize & (self.slots.len() - 1)].saturating_sub(1);
            std::hint::black_box(keys.iter().fold(0, |seen, &key| seen ^ self.keys[home(key) as usize]));
        }
        numbers.extend(keys.iter().map(|&key| self.intern_inline(key)));
    }

    /// For the loops that run at every token.
    #[inline(always)]
    pub fn intern_inline(&mut self, key: u64) -> u32 {
        let slot = self.slot(key);
        if self.slots[slot] != 0 {
            return self.slots[slot] - 1;
        }
        self.keys.push(key);
        self.slots[slot] = self.keys.len() as u32;
        if self.keys.len() * 2 > self.slots.len() {
            self.grow();
        }
        self.keys.len() as u32 - 1
    }

    #[cold]
    #[inline(never)]
    fn grow(&mut self) {
        // Small tables grow fast to save time, and large ones slowly to save memory.
        let length = self.slots.len() * if self.slots.len() < 1 << 20 { 4 } else { 2 };
        self.slots = Vec::new();
        self.slots = vec![0; length];
        for number in 0..self.keys.len() {
            let slot = self.slot(self.keys[number]);
            self.slots[slot] = number as u32 + 1;
        }
    }

    pub fn into_keys(self) -> Vec<u64> {
        self.keys
    }

    pub fn keys(&self) -> &[u64] {
        &self.keys
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn what_follows_a_word_does_not_change_its_key() {
        let text = b"pneumonoultramicroscopicsilicovolcanoconiosis";
        for length in 0..text.len() {
            assert_eq!(super::hash_start(text, length), super::hash_word(&text[..length]), "{length}");
        }
    }
}
