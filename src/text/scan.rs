//! Looks for rare bytes sixteen at a time.

use wide::i8x16;

/// Sixteen bytes of text. They are signed, so bytes outside ASCII compare as less than any within it.
#[derive(Clone, Copy)]
pub struct Lanes(i8x16);

impl Lanes {
    #[inline(always)]
    fn load(bytes: &[u8]) -> Self {
        let chunk = bytes.first_chunk::<16>().copied().unwrap_or_else(|| padded(bytes));
        Self(bytemuck::cast(chunk))
    }

    /// A bit for each byte that is one of `wanted`.
    #[inline(always)]
    pub fn any_of<const N: usize>(self, wanted: &[u8; N]) -> u32 {
        let hits = wanted.iter().fold(i8x16::splat(0), |hits, &byte| hits | self.0.simd_eq(i8x16::splat(byte as i8)));
        hits.to_bitmask()
    }

    /// A bit for each control character and each byte outside ASCII.
    #[inline(always)]
    pub fn unusual(self) -> u32 {
        self.0.simd_lt(i8x16::splat(0x20)).to_bitmask()
    }
}

/// Fills up with a letter, which no search is for.
fn padded(bytes: &[u8]) -> [u8; 16] {
    let mut chunk = [b'a'; 16];
    chunk[..bytes.len()].copy_from_slice(bytes);
    chunk
}

/// The first place at or after `from` whose bit `wanted` sets.
#[inline(always)]
pub fn find(bytes: &[u8], mut from: usize, wanted: impl Fn(Lanes) -> u32) -> Option<usize> {
    while from < bytes.len() {
        match wanted(Lanes::load(&bytes[from..])) {
            // Chunks overlap by a byte, so that a search for two bytes in a row misses none.
            0 => from += 15,
            hits => return Some(from + hits.trailing_zeros() as usize),
        }
    }
    None
}

/// How many bytes `wanted` sets a bit for.
#[inline(always)]
pub fn count(bytes: &[u8], wanted: impl Fn(Lanes) -> u32) -> usize {
    bytes.chunks(16).map(|chunk| wanted(Lanes::load(chunk)).count_ones() as usize).sum()
}

/// The character that starts at `at`, or a space past the end.
pub fn char_at(text: &str, at: usize) -> char {
    text.get(at..).and_then(|rest| rest.chars().next()).unwrap_or(' ')
}

/// The character that ends at `at`, or a space before the start.
pub fn char_before(text: &str, at: usize) -> char {
    text.get(..at).and_then(|rest| rest.chars().next_back()).unwrap_or(' ')
}

/// At most `bytes` bytes from the start of `text`.
pub fn head(text: &str, bytes: usize) -> &str {
    let end = (0..=bytes.min(text.len())).rev().find(|&at| text.is_char_boundary(at));
    &text[..end.unwrap_or(0)]
}

/// How many ASCII digits `text` starts with, up to `most`.
pub fn digits(text: &str, most: usize) -> usize {
    text.bytes().take(most).take_while(u8::is_ascii_digit).count()
}
