//! Two shapes of input make the parser's work quadratic before it yields its first event, so they are sought first.

use crate::Error;
use crate::text::formats::html::MAX_DEPTH;

/// The cells that tables may have beyond one for each byte of input.
const SPARE_CELLS: usize = 100_000;

pub struct Findings {
    /// False if wide headers over short rows would have the parser make up a vast number of empty cells.
    pub tables_fit: bool,
}

/// Refuses quotations and lists nested past the limit: the parser walks through all that are open at every line.
pub fn check(markdown: &str) -> Result<Findings, Error> {
    let (mut columns, mut cells) = (0, 0usize);
    let mut rest = markdown.as_bytes();
    while !rest.is_empty() {
        let (line, after) = rest.split_at(memchr::memchr2(b'\n', b'\r', rest).unwrap_or(rest.len()));
        rest = after.strip_prefix(b"\r\n").or(after.get(1..)).unwrap_or_default();
        if line.len() > MAX_DEPTH / 4 && depth(line) > MAX_DEPTH {
            return Err(Error::TooDeep(MAX_DEPTH));
        }
        if line.iter().all(|byte| b" \t".contains(byte)) {
            columns = 0;
        } else if line.iter().all(|byte| b"|-:> \t".contains(byte)) {
            columns = columns.max(line.iter().filter(|&&byte| byte == b'|').count());
        }
        cells = cells.saturating_add(columns);
    }
    Ok(Findings { tables_fit: cells <= markdown.len() + SPARE_CELLS })
}

/// The levels open once a line has opened its last quotation, list item or footnote, or a few more.
fn depth(line: &[u8]) -> usize {
    let is_rule = |mark| line.iter().all(|&byte| byte == mark || byte.is_ascii_whitespace());
    if is_rule(b'-') || is_rule(b'*') {
        return 0;
    }
    // A list and its item are two levels, and take two columns of indent or more to go on.
    let (mut rest, mut columns, mut depth) = (line, 0, 0);
    loop {
        let digits = rest.iter().take_while(|byte| byte.is_ascii_digit()).count();
        let (levels, after) = match (digits, &rest[digits..]) {
            (0, [space @ (b' ' | b'\t'), after @ ..]) => {
                columns += if *space == b' ' { 1 } else { 4 };
                (0, after)
            }
            (0, [b'>', b' ', after @ ..] | [b'>', after @ ..]) => (1, after),
            (0, [b'-' | b'+' | b'*', b' ' | b'\t', after @ ..]) | (1.., [b'.' | b')', b' ' | b'\t', after @ ..]) => {
                (2, after)
            }
            (0, [b'[', b'^', label @ ..]) => (1, after_label(label)),
            _ => return depth,
        };
        if levels > 0 {
            depth += levels + std::mem::take(&mut columns);
        }
        rest = after;
    }
}

/// What follows the `]:` that ends a footnote's label.
fn after_label(mut label: &[u8]) -> &[u8] {
    loop {
        match label {
            [b']', b':', after @ ..] => return after,
            [b'\\', _, rest @ ..] | [_, rest @ ..] => label = rest,
            [] => return label,
        }
    }
}
