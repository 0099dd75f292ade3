//! The marks that a mail program puts before each line that it quotes.

use crate::text::lexicon::words;
use crate::text::lines::Line;
use crate::text::scan::char_at;
use crate::text::search::Search;

/// The lines without their marks, and with the count of them. A line that has nothing else is blank.
#[inline(never)]
pub fn unquote<'a>(quoted: &[Line<'a>]) -> Vec<Line<'a>> {
    let mut lines: Vec<Line> = Vec::with_capacity(quoted.len());
    let mut is_below_blank = false;
    for (index, original) in quoted.iter().enumerate() {
        let is_above_marked = index > 0 && is_marked(&quoted[index - 1]);
        let is_below_marked = quoted.get(index + 1).is_some_and(|below| below.gap == 0 && is_marked(below));
        // A wrapped line, or one such as ">50% agreed", can start with a greater-than sign too.
        let is_chance = || {
            let is_wrapped = index > 0 && original.gap == 0 && !quoted[index - 1].text.ends_in(":.?!");
            !is_above_marked && !is_below_marked && (is_wrapped || char_at(original.text, 1).is_ascii_digit())
        };
        let mut line = *original;
        if is_marked(original) && !is_chance() {
            let length = line.text.bytes().take_while(|byte| b">| \t".contains(byte)).count();
            line.quotes =
                line.text.bytes().take(length.min(usize::from(u16::MAX))).filter(|&byte| byte > b' ').count() as u16;
            line = line.skip(length);
        }
        if line.text.is_empty() {
            is_below_blank = true;
            continue;
        }
        line.gap = line.gap.max(u8::from(std::mem::take(&mut is_below_blank)));
        // A program that wraps a quoted line again leaves its last words on a line with fewer marks.
        if let Some(above) = lines.last().filter(|above| is_below_marked && line.gap == 0 && above.quotes > line.quotes)
            && above.width() >= 60
            && words(line.text).count() <= 4
        {
            line.quotes = above.quotes;
        }
        lines.push(line);
    }
    lines
}

/// Some people quote with a bar, which also starts the rows of a table.
fn is_marked(line: &Line) -> bool {
    line.text.starts_in(">") || line.text == "|" || line.text.starts_with("| ") && !line.text.ends_in("|")
}
