//! Looks at text: for rare bytes sixteen at a time, and at single characters. The rules ask these things in hundreds of
//! places, so whatever decodes UTF-8 is kept out of line, which makes the wasm much smaller.

use wide::i8x16;

/// Sixteen bytes of text. They are signed, so bytes outside ASCII compare as less than any within it.
#[derive(Clone, Copy)]
pub struct Lanes(i8x16);

impl Lanes {
    /// The first sixteen of `bytes`, filled up with spaces if there are fewer.
    #[inline(always)]
    pub fn load(bytes: &[u8]) -> Self {
        bytes.first_chunk::<16>().map_or_else(|| Self::padded(bytes), |&chunk| Self(bytemuck::cast(chunk)))
    }

    #[cold]
    fn padded(bytes: &[u8]) -> Self {
        let mut chunk = [b' '; 16];
        chunk[..bytes.len()].copy_from_slice(bytes);
        Self(bytemuck::cast(chunk))
    }

    /// A bit for each byte that is one of `wanted`.
    #[inline(always)]
    pub fn any_of<const N: usize>(self, wanted: &[u8; N]) -> u32 {
        let hits = wanted.iter().fold(i8x16::splat(0), |hits, &byte| hits | self.0.simd_eq(i8x16::splat(byte as i8)));
        hits.to_bitmask()
    }

    /// A bit for each byte from `low` to `high`, which lie within ASCII.
    #[inline(always)]
    pub fn between(self, low: u8, high: u8) -> u32 {
        (self.0.simd_gt(i8x16::splat(low as i8 - 1)) & self.0.simd_lt(i8x16::splat(high as i8 + 1))).to_bitmask()
    }

    /// A bit for each ASCII letter and digit.
    #[inline(always)]
    pub fn alphanumeric(self) -> u32 {
        Self(self.0 | i8x16::splat(0x20)).between(b'a', b'z') | self.between(b'0', b'9')
    }

    /// The bytes, with those that are ASCII letters in lower case. Digits stay as they are.
    #[inline(always)]
    pub fn lower_case(self) -> [u8; 16] {
        bytemuck::cast(self.0 | i8x16::splat(0x20))
    }

    /// A bit for each byte outside ASCII.
    #[inline(always)]
    pub fn beyond_ascii(self) -> u32 {
        self.0.to_bitmask()
    }

    /// A bit for each control character and each byte outside ASCII.
    #[inline(always)]
    pub fn unusual(self) -> u32 {
        self.0.simd_lt(i8x16::splat(0x20)).to_bitmask()
    }
}

/// The last `count` bytes, fewer than sixteen, and how many other bytes the chunk has before them.
#[inline(never)]
fn tail(bytes: &[u8], count: usize) -> (Lanes, usize) {
    let chunk = bytes.last_chunk::<16>().copied().unwrap_or_else(|| {
        let mut chunk = [0; 16];
        chunk[16 - bytes.len()..].copy_from_slice(bytes);
        chunk
    });
    (Lanes(bytemuck::cast(chunk)), 16 - count)
}

/// The first place at or after `from` whose bit `wanted` sets.
#[inline(always)]
pub fn find(bytes: &[u8], from: usize, wanted: impl Fn(Lanes) -> u32) -> Option<usize> {
    let mut rest = bytes.get(from..)?;
    let hits = loop {
        let Some(&chunk) = rest.first_chunk::<16>() else {
            let (lanes, before) = tail(bytes, rest.len());
            break wanted(lanes) >> before;
        };
        match wanted(Lanes(bytemuck::cast(chunk))) {
            // Chunks overlap by a byte, so that a search for two bytes in a row misses none.
            0 => rest = &rest[15..],
            hits => break hits,
        }
    };
    (hits != 0).then(|| bytes.len() - rest.len() + hits.trailing_zeros() as usize)
}

/// How many bytes `wanted` sets a bit for.
#[inline(always)]
pub fn count(bytes: &[u8], wanted: impl Fn(Lanes) -> u32) -> usize {
    let (chunks, rest) = bytes.as_chunks::<16>();
    let (last, before) = tail(bytes, rest.len());
    let hits: u32 = chunks.iter().map(|&chunk| wanted(Lanes(bytemuck::cast(chunk))).count_ones()).sum();
    (hits + (wanted(last) >> before).count_ones()) as usize
}

/// The character that starts at `at`, or a space past the end.
#[inline]
pub fn char_at(text: &str, at: usize) -> char {
    match text.as_bytes().get(at) {
        Some(&byte) if byte.is_ascii() => char::from(byte),
        _ => wide_char_at(text, at),
    }
}

#[inline(never)]
fn wide_char_at(text: &str, at: usize) -> char {
    text.get(at..).and_then(|rest| rest.chars().next()).unwrap_or(' ')
}

/// The character that ends at `at`, or a space before the start.
#[inline(never)]
pub fn char_before(text: &str, at: usize) -> char {
    text.get(..at).and_then(|rest| rest.chars().next_back()).unwrap_or(' ')
}

/// At most `bytes` bytes from the start of `text`.
#[inline(never)]
pub fn head(text: &str, bytes: usize) -> &str {
    let mut end = bytes.min(text.len());
    while !text.is_char_boundary(end) {
        end -= 1;
    }
    &text[..end]
}

/// How many ASCII digits `text` starts with, up to `most`.
#[inline(never)]
pub fn digits(text: &str, most: usize) -> usize {
    text.bytes().take(most).take_while(u8::is_ascii_digit).count()
}

/// What the rules keep asking of a word or a line.
pub trait Shape {
    fn starts_small(&self) -> bool;
    fn starts_capital(&self) -> bool;
    fn has_small(&self) -> bool;
    fn has_digit(&self) -> bool;
    fn has_words(&self) -> bool;
    /// Without the white space at its start.
    fn unindented(&self) -> &Self;
}

impl Shape for str {
    #[inline(never)]
    fn starts_small(&self) -> bool {
        char_at(self, 0).is_lowercase()
    }

    #[inline(never)]
    fn starts_capital(&self) -> bool {
        char_at(self, 0).is_uppercase()
    }

    #[inline(never)]
    fn has_small(&self) -> bool {
        self.contains(char::is_lowercase)
    }

    #[inline(never)]
    fn has_digit(&self) -> bool {
        self.bytes().any(|byte| byte.is_ascii_digit())
    }

    #[inline(never)]
    fn has_words(&self) -> bool {
        self.contains(char::is_alphanumeric)
    }

    #[inline(never)]
    fn unindented(&self) -> &Self {
        self.trim_start()
    }
}
