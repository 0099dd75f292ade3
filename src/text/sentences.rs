//! From blocks to a [`Document`]: normalize, segment, classify, and map the results back to the input. Every format
//! comes through here, so the same words give the same sentences in all.

use std::ops::Range;

use super::blocks::Cue;
use super::normalize::NormalizedText;
use super::scan::Shape;
use super::segment::{Segmentation, run_ons, segment};
use super::{Blocks, Document, Role, Sentence, classify, count_words};

pub fn split(blocks: Blocks) -> Document {
    let normalized = NormalizedText::new(&blocks);
    let Segmentation { paragraphs, segments } = segment(&normalized);
    let verdicts = classify::classify(&normalized.text, &paragraphs, &segments, blocks.is_transcript);
    let mut last_end = 0;
    let mut sentence = |text: Range<usize>, words: usize, opens_paragraph, (role, antecedent_distance)| {
        // A cut in a run-on can fall within what is one character here, such as the dots of "…".
        let Range { start, end } = normalized.source(text, &blocks.text);
        let text = end - blocks.text[start.max(last_end)..end].unindented().len()..end;
        last_end = end;
        let source = (!text.is_empty()).then(|| blocks.source(text.clone()))?;
        let heading_level = if role == Role::Heading { blocks.heading_level(text.start) } else { 0 };
        let Cue { turn, time, .. } = blocks.cue_at(text.start);
        Some(Sentence {
            text,
            source,
            role,
            words: words as u32,
            opens_paragraph,
            antecedent_distance,
            heading_level,
            turn,
            time,
        })
    };
    let judged = segments.into_iter().zip(verdicts);
    let mut sentences: Vec<_> = judged
        .filter_map(|(segment, verdict)| sentence(segment.text, segment.words, segment.opens_paragraph, verdict))
        .collect();
    if sentences.is_empty() {
        // Figures or marks alone are still all that the text has to say.
        for text in normalized.blocks.iter().flat_map(|block| run_ons::cut(&normalized.text, block.text.clone())) {
            sentences.extend(sentence(text.clone(), normalized.count_words(text), true, (Role::Boilerplate, 0)));
        }
    }
    let mut document = Document { text: blocks.text, sentences, title: blocks.title, turns: blocks.turns };
    if document.title.is_none() {
        document.title = classify::leading_title(&document);
    }
    document
}

/// Takes each block as one sentence, as the caller cut it.
#[inline(never)]
pub fn keep_whole(blocks: Blocks) -> Document {
    let sentence = |(index, block): (usize, &super::Block)| {
        let text = &blocks.text[block.text.clone()];
        Sentence {
            text: block.text.clone(),
            source: blocks.source(block.text.clone()),
            role: Role::Prose,
            words: count_words(text) as u32,
            opens_paragraph: true,
            heading_level: 0,
            turn: None,
            time: None,
            antecedent_distance: u8::from(index > 0 && classify::opens_with_anaphor(text, false)),
        }
    };
    let sentences = blocks.blocks.iter().enumerate().map(sentence).collect();
    Document { text: blocks.text, sentences, title: blocks.title, turns: Vec::new() }
}
