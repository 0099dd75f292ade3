//! Unicode's canonical decompositions and lower cases, from tables that `build.rs` writes.

use std::sync::LazyLock;

use super::keys::{Interner, pair_key};

static DECOMPOSITIONS: LazyLock<Table> =
    LazyLock::new(|| Table::read(include_str!(concat!(env!("OUT_DIR"), "/decompositions.txt"))));
static LOWER_CASES: LazyLock<Table> =
    LazyLock::new(|| Table::read(include_str!(concat!(env!("OUT_DIR"), "/lower_cases.txt"))));

/// Gives the letter and accents that make up `c`, or `c` itself.
#[inline(never)]
pub fn decompose(c: char, emit: &mut dyn FnMut(char)) {
    match c {
        '가'..='힣' => decompose_hangul(c as u32 - '가' as u32, emit),
        _ => DECOMPOSITIONS.get(c).unwrap_or(&[c]).iter().copied().for_each(emit),
    }
}

/// The first character that [`char::to_lowercase`] gives. Only `İ` has a second, which is its dot.
#[inline(never)]
pub fn lower_case(c: char) -> char {
    if c.is_ascii() { c.to_ascii_lowercase() } else { LOWER_CASES.get(c).map_or(c, |parts| parts[0]) }
}

/// Syllables are numbered by their first consonant, then their vowel, then their last consonant, which may be none.
fn decompose_hangul(syllable: u32, emit: &mut dyn FnMut(char)) {
    let (first, vowel, last) = (syllable / (21 * 28), syllable / 28 % 21, syllable % 28);
    let codes = [0x1100 + first, 0x1161 + vowel, 0x11A7 + last];
    codes[..2 + usize::from(last > 0)].iter().filter_map(|&code| char::from_u32(code)).for_each(emit);
}

/// What some characters become.
struct Table {
    numbers: Interner,
    /// Where each one's parts start, and where the last end.
    starts: Vec<usize>,
    parts: Vec<char>,
}

impl Table {
    /// `build.rs` describes the form.
    #[inline(never)]
    fn read(written: &str) -> Self {
        let mut table = Self { numbers: Interner::with_capacity(2048), starts: vec![0], parts: Vec::new() };
        let (mut rest, mut code) = (written.chars(), 0);
        while let (Some(gap), Some(count)) = (rest.next(), rest.next()) {
            code += u32::from(gap);
            table.numbers.intern(pair_key(0, code.into()));
            let base = if count == '\0' { code } else { 0 };
            for part in rest.by_ref().take((count as usize).max(1)) {
                table.parts.extend(char::from_u32(base ^ u32::from(part)));
            }
            table.starts.push(table.parts.len());
        }
        table
    }

    #[inline(never)]
    fn get(&self, c: char) -> Option<&[char]> {
        let number = self.numbers.get(pair_key(0, c.into()))? as usize;
        Some(&self.parts[self.starts[number]..self.starts[number + 1]])
    }
}

#[cfg(test)]
mod tests {
    use super::{decompose, lower_case};

    #[test]
    fn the_tables_agree_with_the_libraries_on_every_character() {
        for c in '\0'..=char::MAX {
            let (mut parts, mut expected) = (Vec::new(), Vec::new());
            decompose(c, &mut |part| parts.push(part));
            unicode_normalization::char::decompose_canonical(c, |part| expected.push(part));
            assert_eq!(parts, expected, "{c:?}");
            assert_eq!(Some(lower_case(c)), c.to_lowercase().next(), "{c:?}");
        }
    }
}
