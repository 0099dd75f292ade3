//! Plain text as people type, paste and save it. This stage undoes the layout of lines and pages; whatever can be read
//! from the words themselves is left to the stages that all formats share.

mod hyphens;
mod line_kinds;
mod pages;
mod wrapping;

use super::subtitles;
pub use hyphens::rejoin_within_lines;
use hyphens::{Hyphen, Hyphens};
use line_kinds::{LineKind, heading_level, kinds};
use wrapping::Layout;

use crate::text::lines::{Line, Link, lines};
use crate::text::measure::is_unspaced;
use crate::text::scan::{Shape, char_at, char_before};

use crate::text::{BlockKind, Blocks, Dictionary, conversation};

/// Makes a block of each line that is not blank.
#[inline(never)]
pub fn read_lines(input: &str) -> Blocks {
    let mut blocks = Blocks::default();
    for line in lines(input) {
        push(&mut blocks, &line, line.text.len());
        blocks.close(BlockKind::Paragraph);
    }
    blocks
}

pub fn read(input: &str, dictionary: Dictionary) -> Blocks {
    let mut lines = lines(input);
    if let Some(blocks) = subtitles::read(&lines) {
        return blocks;
    }
    let conversation = conversation::read(&mut lines);
    pages::remove_boilerplate(&mut lines);
    let kinds = kinds(&mut lines);
    let layout = Layout::new(&mut lines);
    let mut hyphens = None;
    let mut blocks = Blocks::default();
    blocks.text.reserve(input.len());
    blocks.set_conversation(conversation);
    let mut first = 0;
    for (index, (line, &kind)) in lines.iter().zip(&kinds).enumerate() {
        blocks.cue(line.turn, line.time);
        let next = lines.get(index + 1).filter(|next| {
            let is_running = matches!(kind, LineKind::Text | LineKind::Quoted) && kinds[index + 1] == kind;
            let is_broken_word = || next.gap == 0 && next.text.starts_small() && hyphens::halves(line, next).is_some();
            is_running
                && next.turn == line.turn
                && match next.link {
                    Link::ByLayout => is_broken_word() || layout.continues(&lines[first..=index], next),
                    link => link == Link::Joined,
                }
        });

        let Some(next) = next else {
            push(&mut blocks, line, line.text.len());
            match (kind, heading_level(kind, &lines[first..], index - first)) {
                (_, Some(level)) => blocks.close_heading(level),
                (LineKind::Text, _) => blocks.close(BlockKind::Paragraph),
                _ => blocks.close(BlockKind::Aside),
            }
            first = index + 1;
            continue;
        };
        let last = char_before(line.text, line.text.len());
        let hyphen = hyphens::halves(line, next).map(|halves| match last {
            '\u{AD}' => Hyphen::Break,
            _ => hyphens.get_or_insert_with(|| Hyphens::new(input, &lines, dictionary)).judge(halves),
        });
        push(&mut blocks, line, line.text.len() - if hyphen == Some(Hyphen::Break) { last.len_utf8() } else { 0 });
        if matches!(hyphen, None | Some(Hyphen::Hanging)) && !(is_unspaced(last) && is_unspaced(char_at(next.text, 0)))
        {
            blocks.space();
        }
    }
    blocks
}

fn push(blocks: &mut Blocks, line: &Line, length: usize) {
    blocks.push(&line.text[..length], line.start..line.start + length);
}
