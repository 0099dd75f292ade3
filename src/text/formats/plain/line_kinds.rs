//! Lines that their layout sets off from the running text: underlined headings, quoted replies, code and tables.

use crate::text::ending::{Ending, ending};
use crate::text::line_shapes::{is_code, is_contents_entry};
use crate::text::lines::Line;
use crate::text::scan::{Shape, char_at};
use crate::text::{BlockKind, openings, scan};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum LineKind {
    Text,
    Underlined,
    /// Behind the `>` of a reply.
    Quoted,
    /// Fenced code, a row of a table or of the contents, a rule or a signature.
    Apart,
}

/// Finds each line's kind, and takes the `>` off quoted ones.
#[inline(never)]
pub fn kinds(lines: &mut [Line]) -> Vec<LineKind> {
    let mut kinds = vec![LineKind::Text; lines.len()];
    let mut fences_left = lines.iter().filter(|line| is_fence(line.text)).count();
    let mut in_fence = false;
    for index in 0..lines.len() {
        let line = lines[index];
        let above = index.checked_sub(1).filter(|_| line.gap == 0);
        let below = Some(index + 1).filter(|&below| lines.get(below).is_some_and(|line| line.gap == 0));
        let mut neighbours = above.into_iter().chain(below);
        kinds[index] = if is_fence(line.text) {
            fences_left -= 1;
            in_fence = !in_fence && fences_left > 0;
            LineKind::Apart
        } else if is_rule(line.text) {
            if let Some(title) = above.filter(|&above| kinds[above] == LineKind::Text && is_title(lines, above)) {
                kinds[title] = LineKind::Underlined;
            }
            LineKind::Apart
        } else if in_fence
            || line.kind == BlockKind::Aside
            || is_contents_entry(line.text)
            || neighbours.clone().any(|other| are_rows(&line, &lines[other]))
            || is_code_line(&line, above.is_some_and(|above| kinds[above] == LineKind::Apart))
        {
            LineKind::Apart
        } else if line.text.starts_with('>') {
            // A wrapped line can start with a greater-than sign too.
            let is_quoted = neighbours
                .any(|other| kinds[other] == LineKind::Quoted || lines[other].text.starts_with('>'))
                || above.is_none_or(|above| ending(lines[above].text) != Ending::Open)
                    && !char_at(line.text, 1).is_ascii_digit();
            if is_quoted { unquote(&mut lines[index]) } else { LineKind::Text }
        } else {
            LineKind::Text
        };
    }
    kinds
}

/// The level of the block that runs from the first of `lines` to the one at `last`, if it is marked as a heading.
pub fn heading_level(kind: LineKind, lines: &[Line], last: usize) -> Option<u8> {
    let text = lines[0].text;
    match kind {
        LineKind::Underlined => Some(match char_at(lines.get(last + 1)?.text, 0) {
            '=' | '*' => 1,
            '-' => 2,
            _ => 3,
        }),
        LineKind::Text if text.starts_with('#') && openings::marker(text).is_some() => {
            Some(text.bytes().take_while(|&byte| byte == b'#').count() as u8)
        }
        _ => None,
    }
}

#[inline(never)]
fn unquote(line: &mut Line) -> LineKind {
    let unquoted = line.text.trim_start_matches(|c: char| c == '>' || c.is_whitespace());
    if unquoted.is_empty() {
        return LineKind::Apart;
    }
    *line = line.skip(line.text.len() - unquoted.len());
    LineKind::Quoted
}

fn is_fence(text: &str) -> bool {
    text.starts_with("```") && !text.trim_start_matches('`').contains('`') || text == "~~~"
}

/// Whether a line is code that no fence marks. Only its layout shows that it is no formula in a wrapped sentence.
fn is_code_line(line: &Line, follows_code: bool) -> bool {
    let is_indented_code = || match follows_code {
        true => ending(line.text) != Ending::Stop,
        false => line.gap > 0 && line.text.len() <= 100 && is_code(line.text, line.text.split(' ').count()),
    };
    line.text.ends_with(" {") || matches!(line.text, "}" | "};" | "});") || line.indent >= 2 && is_indented_code()
}

fn is_rule(text: &str) -> bool {
    text.len() >= 3 && text.bytes().all(|byte| b"-=_~*+| :".contains(&byte))
}

/// Whether the line at `index`, which has a rule under it, stands alone and is no sentence.
#[inline(never)]
fn is_title(lines: &[Line], index: usize) -> bool {
    (index == 0 || lines[index].gap > 0 || is_rule(lines[index - 1].text)) && ending(lines[index].text) != Ending::Stop
}

/// Whether two lines look like rows of one table.
#[inline(never)]
fn are_rows(line: &Line, other: &Line) -> bool {
    let columns = columns(line.text);
    columns >= 2 && columns == self::columns(other.text)
}

/// The cells of a line that could be a table row. Justified prose has wide gaps too, but small words after them.
fn columns(line: &str) -> usize {
    let gaps = |lanes: scan::Lanes| lanes.any_of(b"|\t") | lanes.any_of(b" ") & lanes.any_of(b" ") >> 1;
    if line.len() > 200 || scan::find(line.as_bytes(), 0, gaps).is_none() {
        return 0;
    }
    let cells =
        line.split(['|', '\t']).flat_map(|cell| cell.split("   ")).map(str::trim).filter(|cell| !cell.is_empty());
    let (count, small) =
        cells.fold((0, 0), |(count, small), cell| (count + 1, small + usize::from(cell.starts_small())));
    let is_prose = ending(line) == Ending::Stop
        || small * 2 >= count
        || line.split_whitespace().count() > count * 4
        || openings::marker(line).is_some()
        || openings::speaker(line).is_some();
    if is_prose && !line.starts_with('|') { 0 } else { count }
}
