//! The escape sequences of ECMA-48, by which programs colour and link what they print to a terminal.

use crate::text::rewrite::Rewrite;

const ESCAPE: u8 = 0x1B;
const BELL: u8 = 7;

/// Takes them out of `input`.
pub fn without_escapes(input: &str) -> Rewrite<'_> {
    let (mut rewrite, mut at) = (Rewrite::new(input), 0);
    while let Some(start) = memchr::memchr(ESCAPE, &input.as_bytes()[at..]).map(|found| at + found) {
        at = start + 1 + sequence_len(&input.as_bytes()[start + 1..]);
        rewrite.replace(start..at, "");
    }
    rewrite
}

/// The length of the sequence that `rest` starts with, after its escape character.
#[inline(never)]
fn sequence_len(rest: &[u8]) -> usize {
    let ended_after = |length: usize| length + usize::from(rest.get(length).is_some_and(u8::is_ascii_graphic));
    let skip = |low: u8, high: u8| 1 + rest[1..].iter().take_while(|byte| (low..=high).contains(byte)).count();
    match rest {
        [b'[', ..] => ended_after(skip(b'0', b'?')),
        [b'(' | b')', ..] => ended_after(1),
        // A link's address or a window's title, which a bell or another sequence ends.
        [b']', ..] => match rest.iter().position(|byte| matches!(*byte, BELL | ESCAPE | b'\n')) {
            Some(end) => end + usize::from(rest[end] == BELL),
            None => rest.len(),
        },
        [b'\\' | b'7' | b'8' | b'=' | b'>', ..] => 1,
        _ => 0,
    }
}
