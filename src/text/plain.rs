//! Plain text: paragraphs between blank lines.

use super::{BlockKind, Blocks};

pub fn read(input: &str) -> Blocks {
    let mut blocks = Blocks::default();
    let mut start = 0;
    for line in input.split_inclusive('\n') {
        blocks.push(line, start..start + line.len());
        if line.trim().is_empty() {
            blocks.close(BlockKind::Paragraph);
        }
        start += line.len();
    }
    blocks.close(BlockKind::Paragraph);
    blocks
}
