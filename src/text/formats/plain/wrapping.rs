//! Tells the line breaks that a mail program or a page's margin made from those that the author made.

use crate::text::ending::{Ending, ending};
use crate::text::lexicon::last_word;
use crate::text::lines::{Line, is_unfinished, width};
use crate::text::measure::is_unspaced;
use crate::text::openings;
use crate::text::openings::Marker;
use crate::text::scan::{Shape, char_at, head};

const WIDEST: usize = 200;
const NARROWEST: usize = 20;

/// Whether a sentence evidently runs on from one line to the next.
#[inline(never)]
pub fn breaks_mid_sentence(line: &Line, next: &Line) -> bool {
    let first = char_at(next.text, 0);
    let is_shouted = |text: &str| text.len() >= NARROWEST && !head(text, 40).has_small();
    first.is_alphabetic()
        && (!first.is_uppercase() || is_unfinished(line.text) || is_shouted(line.text) && is_shouted(next.text))
        && (matches!(ending(line.text), Ending::Open | Ending::Pause) || line.text.ends_with('-'))
        && openings::marker(next.text).is_none()
}

/// How a document's lines are laid out.
#[derive(Default)]
pub struct Layout {
    /// The column at which lines are wrapped, if they are.
    margin: Option<usize>,
    /// Lines are filled by counting characters, so a line with room for the next word was ended on purpose.
    is_exact: bool,
    /// Blank lines part the paragraphs, so a single line break seldom does.
    has_blank_lines: bool,
    /// Most sentences end their paragraph, as in a news report.
    has_short_paragraphs: bool,
    has_speakers: bool,
}

impl Layout {
    pub fn new(lines: &mut [Line]) -> Self {
        close_double_spacing(lines);
        if lines.iter().skip(1).all(|line| line.gap > 0 && !line.after_page) {
            return Self::default();
        }
        Self::measure(lines)
    }

    #[inline(never)]
    fn measure(lines: &[Line]) -> Self {
        let opens_turn = |line: &&Line| openings::speaker(line.text).is_some();
        let speakers = lines.iter().filter(opens_turn).count();
        let blanks = lines.iter().skip(1).filter(|line| line.gap > 0 && !line.after_page).count();
        let has_speakers = speakers >= 2 && speakers * 12 >= lines.len();
        let mut layout = Self { has_speakers, has_blank_lines: blanks * 40 >= lines.len(), ..Self::default() };
        let breaks = pairs(lines).filter(|(_, next)| next.gap == 0 && !(has_speakers && opens_turn(next)));
        let breaks: Vec<_> = breaks.map(|(line, next)| Break::new(line, next)).collect();
        layout.margin = margin(&breaks);
        if let Some(margin) = layout.margin {
            let count = |test: &dyn Fn(&Break) -> bool| breaks.iter().filter(|&at| test(at)).count();
            let wraps = count(&|at| at.is_mid_sentence);
            layout.is_exact = wraps >= 8 && count(&|at| at.is_mid_sentence && at.needed <= margin) * 20 <= wraps;
            let short_stops = blanks + count(&|at| at.is_after_stop && at.needed <= margin);
            layout.has_short_paragraphs = count(&|at| at.is_after_stop && at.needed > margin) * 5 < short_stops;
        }
        layout
    }

    /// Whether `next` goes on with the block that the lines `so_far` make.
    pub fn continues(&self, so_far: &[Line], next: &Line) -> bool {
        (next.gap == 0 || next.after_page) && (self.continues_below(so_far, next) || is_wrapped_turn(so_far, next))
    }

    #[inline(never)]
    fn continues_below(&self, so_far: &[Line], next: &Line) -> bool {
        let Some((line, earlier)) = so_far.split_last() else { return false };
        let above = earlier.last();
        let is_turn = self.has_speakers && openings::speaker(next.text).is_some();
        let Some(margin) = self.margin.filter(|&margin| line.width() <= margin * 3 / 2 || !line.text.contains(' '))
        else {
            // A short text may have a single wrapped line, too few to show a margin.
            let is_lone_wrap = || {
                self.has_blank_lines
                    && line.width() >= next.width().max(60)
                    && line.width() <= 120
                    && (ending(line.text), ending(next.text)) == (Ending::Open, Ending::Stop)
                    && openings::marker(next.text).is_none()
            };
            return !is_turn && (next.after_page && breaks_mid_sentence(line, next) || is_lone_wrap());
        };
        let needed = needed_width(line, next);
        let fills = |percent: usize| needed * 100 > margin * percent;
        let is_full = fills(if self.is_exact { 100 } else { 90 });
        let is_lower_case = next.text.starts_small();
        let ending = ending(line.text);
        if let Some((marker, _)) = openings::marker(next.text) {
            return is_full && next.indent >= line.indent && self.is_in_sentence(marker, ending, &so_far[0], next);
        }
        if is_turn && !(is_full && (is_lower_case || self.has_blank_lines && next.gap == 0)) {
            return false;
        }
        if ending == Ending::Stop {
            let is_indented = next.indent > line.indent && above.is_some();
            let is_within_paragraph = match self.has_blank_lines && next.gap == 0 {
                true => is_full || fills(80),
                false => is_full && !(self.has_short_paragraphs && ends_in_whole_word(line)),
            };
            return is_lower_case && fills(70) || is_within_paragraph && !is_indented;
        }
        let is_like_above = above.is_some_and(|above| line.width() * 10 >= above.width() * 9);
        is_full
            || !self.is_exact && (fills(78) || is_like_above)
            || is_unfinished(line.text)
            || is_lower_case && (fills(50) || next.after_page || ending != Ending::LeadIn && !self.is_exact)
    }

    /// Whether what looks like a marker is a dash, a figure or a "paragraph (2)" that the margin happened to fall before.
    fn is_in_sentence(&self, marker: Marker, ending: Ending, first: &Line, next: &Line) -> bool {
        let is_next_item = openings::marker(first.text).is_some_and(|(other, _)| other == marker);
        let is_one_paragraph = self.has_blank_lines && self.is_exact;
        match marker {
            Marker::Hashes => false,
            Marker::Bullet if !next.text.starts_with(['-', '–', '+', '*', '·']) => false,
            Marker::Reference => !is_next_item && (ending != Ending::Stop || self.has_blank_lines),
            Marker::Clause => ending == Ending::Open || is_one_paragraph,
            Marker::Number | Marker::Bullet => {
                !is_next_item
                    && (matches!(ending, Ending::Open | Ending::Pause) || ending != Ending::LeadIn && is_one_paragraph)
            }
        }
    }
}

/// Each message of a thread has its own margin, or none, and is wrapped once more when it is quoted.
#[inline(never)]
fn is_wrapped_turn(so_far: &[Line], next: &Line) -> bool {
    let is_full = |line: &Line| (50..=100).contains(&line.width());
    let [earlier @ .., line] = so_far else { return false };
    next.turn.is_some() && (is_full(line) || !earlier.is_empty() && is_full(next)) && breaks_mid_sentence(line, next)
}

/// A line break with no blank line in it.
struct Break {
    width: usize,
    /// The width with the next word on the line.
    needed: usize,
    is_mid_sentence: bool,
    is_after_stop: bool,
}

impl Break {
    fn new(line: &Line, next: &Line) -> Self {
        Self {
            width: line.width(),
            needed: needed_width(line, next),
            is_mid_sentence: breaks_mid_sentence(line, next),
            is_after_stop: ending(line.text) == Ending::Stop,
        }
    }
}

/// The width that lines broken in mid-sentence come up to, if there are enough of them and they agree.
fn margin(breaks: &[Break]) -> Option<usize> {
    let mut widths = [0; WIDEST + 1];
    breaks.iter().filter(|at| at.is_mid_sentence && at.width <= WIDEST).for_each(|at| widths[at.width] += 1);
    let wraps: usize = widths.iter().sum();
    // The very widest lines may have overrun the margin, with an address that could not be broken.
    let mut wider = 0;
    let margin = (NARROWEST..=WIDEST).rev().find(|&width| {
        wider += widths[width];
        wider * 25 > wraps
    })?;
    let near_margin: usize = widths[margin * 2 / 3..].iter().sum();
    let overruns = breaks.iter().filter(|at| at.width > margin * 3 / 2).count();
    (wraps * 5 >= breaks.len() && near_margin * 5 >= wraps * 2 && overruns * 4 <= wraps).then_some(margin)
}

fn pairs<'a, 'b>(lines: &'a [Line<'b>]) -> impl Iterator<Item = (&'a Line<'b>, &'a Line<'b>)> {
    lines.iter().zip(lines.iter().skip(1))
}

/// Whether the stop at the end of `line` cannot be an abbreviation's.
fn ends_in_whole_word(line: &Line) -> bool {
    let last = last_word(line.text);
    last.len() > 5 && last.matches('.').count() <= 1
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
    let is_narrow = || lines.iter().filter(|line| line.text.len() > WIDEST).count() * 50 <= lines.len();
    if spaced_wraps >= 3 && spaced_wraps * 5 >= lines.len() * 2 && is_narrow() {
        lines.iter_mut().for_each(|line| line.gap = line.gap.saturating_sub(1));
    }
}
