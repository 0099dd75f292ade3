//! Words that a page has twice, for different screens or readers. One of the two is read.

use super::Page;
use super::clues::{EYE_ONLY, MUTED, Marks, NARROW_ONLY, READER_ONLY, WIDE_ONLY};
use super::page::{Gap, Run};
use crate::text::scan::Shape;

const TWIN: Marks = EYE_ONLY | READER_ONLY | NARROW_ONLY | WIDE_ONLY;

impl Page {
    #[inline(never)]
    pub(super) fn choose_between_twins(&mut self) {
        // For each element, the outermost one around it that may be a twin, or 0.
        let mut owners = vec![0; self.elements.len()];
        for (index, element) in self.elements.iter().enumerate() {
            let outer = owners[element.parent];
            let is_twin = element.clues.marks & TWIN != 0;
            // A wide screen's whole column may hold twins of its own.
            owners[index] =
                if is_twin && (outer == 0 || self.elements[outer].clues.tag.is_block()) { index } else { outer };
        }
        let mut before: Option<&[Run]> = None;
        for runs in self.runs.chunk_by(|a, b| owners[a.element] == owners[b.element]) {
            let Some(earlier) = before.replace(runs) else { continue };
            let (first, second) = (owners[earlier[0].element], owners[runs[0].element]);
            let has = |element: usize, mark: Marks| self.elements[element].clues.marks & mark != 0;
            let are_siblings = self.elements[first].parent == self.elements[second].parent;
            let repeats = |seen, heard| is_same(&letters(&self.text, seen), &letters(&self.text, heard));
            let (changed, mark) = match are_siblings {
                true if has(first, NARROW_ONLY) && has(second, WIDE_ONLY) => (first, MUTED),
                true if has(first, WIDE_ONLY) && has(second, NARROW_ONLY) => (second, MUTED),
                true if has(first, EYE_ONLY) && has(second, READER_ONLY) && repeats(earlier, runs) => {
                    (second, READER_ONLY)
                }
                true if has(first, READER_ONLY) && has(second, EYE_ONLY) && repeats(runs, earlier) => {
                    (first, READER_ONLY)
                }
                _ if has(first, EYE_ONLY) && is_initial(&self.text, earlier, &runs[0]) => (first, EYE_ONLY),
                _ => continue,
            };
            let marks = &mut self.elements[changed].clues.marks;
            *marks = if mark == MUTED { *marks | MUTED } else { *marks & !mark };
            before = None;
        }
    }
}

/// The first letters and digits of some runs.
fn letters(text: &str, runs: &[Run]) -> Vec<u8> {
    let bytes = runs.iter().flat_map(|run| text[run.text.clone()].matches(char::is_alphanumeric)).flat_map(str::bytes);
    bytes.take(16).map(|byte| byte.to_ascii_lowercase()).collect()
}

/// Whether what a screen reader is told is what the eye sees, rather than the meaning of an icon.
fn is_same(seen: &[u8], heard: &[u8]) -> bool {
    seen.first().is_some_and(|first| heard.starts_with(seen) || first.is_ascii_digit() && heard.first() == Some(first))
}

/// Whether `runs` are a capital that `next` goes on from in mid-word.
fn is_initial(text: &str, runs: &[Run], next: &Run) -> bool {
    matches!(runs, [run] if run.is_one_capital(text)) && next.gap == Gap::None && text[next.text.clone()].starts_small()
}
