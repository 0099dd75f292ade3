//! Plain text as people type, paste and save it. This stage undoes the layout of lines and pages; whatever can be read
//! from the words themselves is left to the stages that all formats share.

mod hyphens;
mod lines;
mod pages;
mod wrapping;

use hyphens::Hyphens;
use lines::{Line, lines};
use wrapping::Layout;

use super::measure::is_unspaced;
use super::scan::{char_at, char_before};
use super::sketch::{Ending, ending};
use super::{BlockKind, Blocks};

const LONGEST_SIGNATURE: usize = 10;

/// Makes a block of each line that is not blank.
pub fn read_lines(input: &str) -> Blocks {
    let mut blocks = Blocks::default();
    for line in lines(input) {
        push(&mut blocks, &line, line.text.len());
        blocks.close(BlockKind::Paragraph);
    }
    blocks
}

pub fn read(input: &str) -> Blocks {
    let mut lines = lines(input);
    pages::remove_furniture(&mut lines);
    let settings = settings(&mut lines);
    let layout = Layout::new(&mut lines);
    let mut hyphens = None;
    let mut blocks = Blocks::default();
    blocks.text.reserve(input.len());
    let mut above = None;
    for (index, (line, &setting)) in lines.iter().zip(&settings).enumerate() {
        let next = lines.get(index + 1).filter(|next| {
            let is_running = matches!(setting, Setting::Text | Setting::Quoted) && settings[index + 1] == setting;
            let is_broken_word =
                next.gap == 0 && next.text.starts_with(char::is_lowercase) && hyphens::halves(line, next).is_some();
            is_running && (is_broken_word || layout.continues(above, line, next))
        });
        above = next.and(Some(line));
        let Some(next) = next else {
            push(&mut blocks, line, line.text.len());
            blocks.close(match setting {
                Setting::Text => BlockKind::Paragraph,
                Setting::Underlined => BlockKind::Heading,
                Setting::Quoted | Setting::Apart => BlockKind::Aside,
            });
            continue;
        };
        let last = char_before(line.text, line.text.len());
        match hyphens::halves(line, next) {
            // As in "pre- and post-war".
            Some((_, "and" | "or" | "und" | "oder")) | None => {
                push(&mut blocks, line, line.text.len());
                if !(is_unspaced(last) && is_unspaced(char_at(next.text, 0))) {
                    blocks.space();
                }
            }
            Some((left, right)) => {
                let is_own =
                    last != '\u{AD}' && hyphens.get_or_insert_with(|| Hyphens::new(&lines)).is_own(left, right);
                push(&mut blocks, line, line.text.len() - if is_own { 0 } else { last.len_utf8() });
            }
        }
    }
    blocks
}

fn push(blocks: &mut Blocks, line: &Line, length: usize) {
    blocks.push(&line.text[..length], line.start..line.start + length);
}

/// How a line is set off from the text around it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Setting {
    Text,
    Underlined,
    /// Behind the `>` of a reply.
    Quoted,
    /// Fenced code, a table row, a rule or a signature.
    Apart,
}

/// Finds each line's setting, and takes the `>` off quoted ones.
fn settings(lines: &mut [Line]) -> Vec<Setting> {
    let mut settings = vec![Setting::Text; lines.len()];
    let is_fence = |line: &Line| line.text.starts_with("```") || line.text.starts_with("~~~") && !is_rule(line.text);
    let mut fences_left = lines.iter().filter(|line| is_fence(line)).count();
    let (mut in_fence, mut in_signature) = (false, false);
    for index in 0..lines.len() {
        let line = lines[index];
        let neighbours = [
            index.checked_sub(1).filter(|_| line.gap == 0),
            Some(index + 1).filter(|&below| lines.get(below).is_some_and(|line| line.gap == 0)),
        ];
        let is_like = |test: &dyn Fn(usize) -> bool| neighbours.into_iter().flatten().any(test);
        in_signature |= line.text == "--"
            && index > 0
            && lines.len() - index <= LONGEST_SIGNATURE
            && lines[index..].iter().all(|line| line.text.len() <= 100);
        settings[index] = if is_fence(&line) {
            fences_left -= 1;
            in_fence = !in_fence && fences_left > 0;
            Setting::Apart
        } else if is_rule(line.text) {
            if let Some(above) =
                neighbours[0].filter(|&above| above == 0 || lines[above].gap > 0 || is_rule(lines[above - 1].text))
                && settings[above] == Setting::Text
                && ending(lines[above].text) != Ending::Stop
            {
                settings[above] = Setting::Underlined;
            }
            Setting::Apart
        } else if in_fence || in_signature || is_like(&|other| are_rows(line.text, lines[other].text)) {
            Setting::Apart
        } else if line.text.starts_with('>')
            // A wrapped line can start with a greater-than sign too.
            && (neighbours[0].is_none_or(|above| ending(lines[above].text) != Ending::Open)
                || is_like(&|other| settings[other] == Setting::Quoted || lines[other].text.starts_with('>')))
            && !char_at(line.text, 1).is_ascii_digit()
        {
            let unquoted = line.text.trim_start_matches(['>', ' ']);
            lines[index] = line.skip(line.text.len() - unquoted.len());
            if unquoted.is_empty() { Setting::Apart } else { Setting::Quoted }
        } else {
            Setting::Text
        };
    }
    settings
}

fn is_rule(text: &str) -> bool {
    text.len() >= 3 && text != "~~~" && text.bytes().all(|byte| b"-=_~*+| :".contains(&byte))
}

/// Whether two lines look like rows of one table.
fn are_rows(line: &str, other: &str) -> bool {
    let columns = columns(line);
    columns >= 2 && columns == self::columns(other)
}

/// The cells of a line that could be a table row. Justified prose has wide gaps too, but small words after them.
fn columns(line: &str) -> usize {
    if line.len() > 200 || !line.contains(['|', '\t']) && !line.contains("   ") {
        return 0;
    }
    let cells =
        || line.split(['|', '\t']).flat_map(|cell| cell.split("   ")).map(str::trim).filter(|cell| !cell.is_empty());
    let is_prose = !line.contains('|')
        && (ending(line) == Ending::Stop
            || super::openings::marker(line).is_some()
            || super::openings::speaker(line).is_some()
            || cells().filter(|cell| cell.starts_with(char::is_lowercase)).count() * 2 >= cells().count());
    if is_prose { 0 } else { cells().count() }
}
