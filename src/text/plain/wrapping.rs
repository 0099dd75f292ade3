//! Tells the line breaks that a mail program or a page's margin made from those that the author made.

use super::lines::{Line, width};
use crate::text::lexicon::{UNFINISHING, last_word};
use crate::text::measure::is_unspaced;
use crate::text::openings::{self, Marker};
use crate::text::scan::{char_at, head};
use crate::text::sketch::{Ending, ending};

const WIDEST: usize = 200;

/// Whether a sentence evidently runs on from one line to the next.
pub fn breaks_mid_sentence(line: &Line, next: &Line) -> bool {
    let first = char_at(next.text, 0);
    let is_shouted = |text: &str| text.len() > 40 && !head(text, 40).contains(char::is_lowercase);
    first.is_alphabetic()
        && (!first.is_uppercase() || is_shouted(line.text) && is_shouted(next.text))
        && (matches!(ending(line.text), Ending::Open | Ending::Pause) || line.text.ends_with('-'))
        && openings::marker(next.text).is_none()
}

/// How a document's lines are laid out.
pub struct Layout {
    /// The column at which lines are wrapped, if they are.
    margin: Option<usize>,
    /// Lines are filled by counting characters, so a line with room for the next word was ended on purpose.
    is_exact: bool,
    /// Blank lines part the paragraphs, so a single line break seldom does.
    has_blank_lines: bool,
    has_speakers: bool,
}

impl Layout {
    pub fn new(lines: &mut [Line]) -> Self {
        close_double_spacing(lines);
        let mut widths = [0; WIDEST + 1];
        let (mut breaks, mut wraps, mut speakers, mut blanks) = (0, 0, 0, 0);
        for (line, next) in pairs(lines) {
            blanks += usize::from(next.gap > 0 && !next.after_page);
            if next.gap == 0 {
                breaks += 1;
                if line.text.len() <= WIDEST * 4 && breaks_mid_sentence(line, next) && line.width() <= WIDEST {
                    widths[line.width()] += 1;
                    wraps += 1;
                }
            }
        }
        if breaks > 0 || lines.iter().any(|line| line.after_page) {
            let opens_turn = |(line, next): &(&Line, &Line)| {
                (next.gap > 0 || ending(line.text) == Ending::Stop || next.text.starts_with(char::is_uppercase))
                    && openings::speaker(next.text).is_some()
            };
            speakers = pairs(lines).filter(opens_turn).count();
        }
        // The very widest lines may have overrun the margin, with an address that could not be broken.
        let mut wider = 0;
        let margin = (0..=WIDEST).rev().find(|&width| {
            wider += widths[width];
            wider * 25 > wraps
        });
        let margin = margin.filter(|&margin| margin >= 12 && wraps * 5 >= breaks - speakers.min(breaks));
        let is_exact = margin.is_some_and(|margin| {
            let wrapped = pairs(lines).filter(|(line, next)| next.gap == 0 && breaks_mid_sentence(line, next));
            wraps >= 8 && wrapped.filter(|(line, next)| needed_width(line, next) <= margin).count() * 20 <= wraps
        });
        Self {
            margin,
            is_exact,
            has_blank_lines: blanks * 40 >= lines.len(),
            has_speakers: speakers >= 2 && speakers * 12 >= lines.len(),
        }
    }

    /// Whether `next` goes on with the block that `line` is in. `above` is the line before them in that block.
    pub fn continues(&self, above: Option<&Line>, line: &Line, next: &Line) -> bool {
        if next.gap > 0 && !next.after_page {
            return false;
        }
        let Some(margin) = self.margin.filter(|&margin| line.width() <= margin * 3 / 2 || !line.text.contains(' '))
        else {
            // Without a margin to go by, only a sentence that is plainly unfinished goes on.
            let is_turn = self.has_speakers && openings::speaker(next.text).is_some();
            return next.after_page && !is_turn && (breaks_mid_sentence(line, next) || is_unfinished(line));
        };
        let fills = |percent: usize| needed_width(line, next) * 100 > margin * percent;
        let is_full = fills(if self.is_exact { 100 } else { 90 });
        let ending = ending(line.text);
        if let Some((marker, _)) = openings::marker(next.text) {
            // The margin can also fall before a dash, a figure or a reference to "paragraph (2)".
            let in_list =
                openings::marker(line.text).is_some_and(|other| other.0 == marker) && marker != Marker::Clause;
            let is_inline = match marker {
                Marker::Hashes => false,
                Marker::Reference => ending != Ending::Stop || self.has_blank_lines,
                Marker::Clause => ending == Ending::Open || self.has_blank_lines && self.is_exact,
                Marker::Number | Marker::Bullet => ending == Ending::Open && next.indent >= line.indent,
            };
            return is_full && is_inline && !in_list;
        }
        if self.has_speakers
            && openings::speaker(next.text).is_some()
            && !(is_full && next.text.starts_with(char::is_lowercase))
        {
            return false;
        }
        let is_lower_case = next.text.starts_with(char::is_lowercase);
        if ending == Ending::Stop {
            let is_indented = next.indent > line.indent && above.is_some();
            return is_lower_case && fills(70)
                || !is_indented && (is_full || self.has_blank_lines && next.gap == 0 && fills(80));
        }
        let is_like_above = above.is_some_and(|above| line.width() * 10 >= above.width() * 9);
        is_full
            || !self.is_exact && (fills(78) || is_like_above)
            || is_unfinished(line)
            || is_lower_case && (fills(50) || next.after_page || ending != Ending::LeadIn && !self.is_exact)
    }
}

fn pairs<'a, 'b>(lines: &'a [Line<'b>]) -> impl Iterator<Item = (&'a Line<'b>, &'a Line<'b>)> {
    lines.iter().zip(lines.iter().skip(1))
}

fn is_unfinished(line: &Line) -> bool {
    let last = last_word(line.text);
    last.starts_with(char::is_lowercase) && UNFINISHING.has(last)
}

/// How wide `line` would be with the first word of `next` on it.
fn needed_width(line: &Line, next: &Line) -> usize {
    let word = next.text.split(|c: char| c == ' ' || is_unspaced(c)).next().unwrap_or("");
    line.width() + 1 + width(word).max(1)
}

/// Some PDF readers and mail programs put a blank line after every line.
fn close_double_spacing(lines: &mut [Line]) {
    let is_spaced_wrap = |(line, next): &(&Line, &Line)| {
        next.gap > 0 && !next.after_page && (30..=WIDEST).contains(&line.text.len()) && breaks_mid_sentence(line, next)
    };
    let spaced_wraps = pairs(lines).filter(is_spaced_wrap).count();
    if spaced_wraps >= 3 && spaced_wraps * 5 >= lines.len() * 2 {
        lines.iter_mut().for_each(|line| line.gap = line.gap.saturating_sub(1));
    }
}
