//! The one cheap pass that spares an article all the rest.

use super::mail;
use super::turns::name_key;
use crate::text::lines::Line;
use crate::text::scan::{self, Lanes};
use crate::text::{Interner, hash_word};

/// A label ends within this many bytes of the start of its line.
const LABEL_BYTES: usize = 64;

/// Which of the readers could find anything.
#[derive(Clone, Copy)]
pub struct Signs {
    pub of_messages: bool,
    pub of_labels: bool,
}

impl Signs {
    #[inline(never)]
    pub fn of(lines: &[Line]) -> Self {
        let mut openings = None;
        let (mut of_messages, mut labels, mut repeats) = (false, 0, 0);
        for line in lines {
            let start = &line.text.as_bytes()[..line.text.len().min(LABEL_BYTES)];
            let is_short = start.len() == line.text.len() && !line.text.ends_with('.');
            let mark = label_end(start);
            if is_short || line.text.ends_with([':', '：']) || mark.is_some_and(|at| at <= 16) {
                of_messages = of_messages || mail::is_sign(line.text);
            }
            labels += usize::from(mark.is_some());
            if let Some(end) = mark.or(is_short.then_some(start.len())) {
                // All time stamps count as the same label.
                let opening = if end > 0 && start[end - 1].is_ascii_digit() { "" } else { &line.text[..end] };
                let key = if opening.is_ascii() { hash_word(opening.as_bytes()) } else { name_key(opening) };
                let openings = openings.get_or_insert_with(|| Interner::with_capacity(32));
                let known = openings.keys().len();
                repeats += usize::from((openings.intern(key) as usize) < known);
            }
        }
        let of_labels = repeats > 0 && (repeats + 1) * 50 >= lines.len() || labels >= 2 && labels * 3 >= lines.len();
        Self { of_messages, of_labels }
    }

    pub fn any(self) -> bool {
        self.of_messages || self.of_labels
    }
}

/// Where the first colon, bracket or dash stands that could end a label.
fn label_end(start: &[u8]) -> Option<usize> {
    let marks = |lanes: Lanes| lanes.any_of(b":>\xEF") | lanes.any_of(b"-\xE2") & lanes.any_of(b" ") << 1;
    let mut from = 1;
    loop {
        let at = scan::find(start, from, marks)?;
        // In UTF-8: the en dash, the em dash, and the colon of Chinese and Japanese.
        if let [b':' | b'>', ..] | [b'-', b' ', ..] | [0xE2, 0x80, 0x93 | 0x94, ..] | [0xEF, 0xBC, 0x9A, ..] =
            start[at..]
        {
            return Some(at);
        }
        from = at + 1;
    }
}
