//! Conversations in Markdown and HTML. Their blocks are cut into lines, read as plain text's are, and put together again.

use super::{Signs, read};
use crate::text::blocks::Cue;
use crate::text::lines::{Line, Link, lines};
use crate::text::{Block, BlockKind, Blocks};

/// `markdown` is the input if it is Markdown, where the lines of a paragraph and the `>` before them matter.
pub fn read_blocks(blocks: &mut Blocks, markdown: Option<&str>) {
    if markdown.is_some_and(|input| !Signs::of(&lines(input)).any()) {
        return;
    }
    let mut found = Vec::with_capacity(blocks.blocks.len());
    for block in &blocks.blocks {
        let (mut start, mut gap) = (block.text.start, 1);
        while start < block.text.end {
            let (end, quotes) =
                markdown.map_or((block.text.end, 0), |input| source_line(blocks, start, block.text.end, input));
            let text = blocks.text[start..end].trim_end();
            found.push(Line { text, start, gap, quotes, kind: block.kind, ..Line::default() });
            (start, gap) = (end, 0);
        }
    }
    let conversation = read(&mut found);
    if !conversation.turns.is_empty() || found.iter().any(|line| line.kind == BlockKind::Aside) {
        (blocks.blocks, blocks.cues) = rejoin(&blocks.blocks, &found);
        blocks.set_conversation(conversation);
    }
}

/// Where the input's line ends that the clean text from `start` is on, and how many `>` it starts with.
#[inline(never)]
fn source_line(blocks: &Blocks, start: usize, end: usize, input: &str) -> (usize, u16) {
    let source = |at: usize| blocks.source(at..at + 1).start.min(input.len());
    let (before, rest) = input.as_bytes().split_at(source(start));
    let markup = before.iter().rev().take(200).take_while(|&&byte| byte != b'\n' && byte != b'\r').count();
    let quotes =
        before[before.len() - markup..].iter().take_while(|byte| b"> ".contains(byte)).filter(|&&byte| byte == b'>');
    let rest = &rest[..source(end - 1).saturating_sub(before.len())];
    let line_end = memchr::memchr2(b'\n', b'\r', rest).map(|length| before.len() + length);
    let next_line = line_end.and_then(|line_end| {
        (start + 1..end).find(|&at| blocks.text.as_bytes()[at - 1] == b' ' && source(at) > line_end)
    });
    (next_line.unwrap_or(end), quotes.count() as u16)
}

#[inline(never)]
fn rejoin(original: &[Block], lines: &[Line]) -> (Vec<Block>, Vec<Cue>) {
    let (mut blocks, mut cues): (Vec<Block>, _) = (Vec::new(), Vec::new());
    let (mut index, mut above): (_, Option<&Line>) = (0, None);
    for line in lines {
        while original[index].text.end <= line.start {
            index += 1;
        }
        let text = line.start..line.start + line.text.len();
        let goes_on = above.is_some_and(|above| (above.turn, above.kind) == (line.turn, line.kind))
            && (line.link == Link::Joined || line.link == Link::ByLayout && text.start > original[index].text.start);
        match blocks.last_mut() {
            Some(last) if goes_on && last.text.end + 1 == text.start => last.text.end = text.end,
            _ => blocks.push(Block { text, kind: line.kind, in_turn: line.turn.is_some(), ..original[index] }),
        }
        cues.push(Cue { start: line.start, turn: line.turn, time: line.time });
        above = Some(line);
    }
    (blocks, cues)
}
