//! Cuts blocks into sentences.

use super::{Blocks, Document, Role, Sentence, count_words};

pub fn split(blocks: Blocks) -> Document {
    let mut sentences = Vec::new();
    for block in &blocks.blocks {
        let bytes = blocks.text[block.text.clone()].as_bytes();
        let is_end =
            |&at: &usize| bytes[at] == b' ' && b".?!".contains(&bytes[at - 1]) && !bytes[at + 1].is_ascii_lowercase();
        let mut start = 0;
        for end in (1..bytes.len()).filter(is_end).chain([bytes.len()]) {
            let text = block.text.start + start..block.text.start + end;
            let words = count_words(&blocks.text[text.clone()]) as u32;
            let role = if words < 10 && bytes[end - 1].is_ascii_alphanumeric() { Role::Heading } else { Role::Prose };
            let source = blocks.source(text.clone());
            sentences.push(Sentence { text, source, role, words, opens_paragraph: start == 0, leans_back: false });
            start = end + 1;
        }
    }
    Document { text: blocks.text, sentences }
}
