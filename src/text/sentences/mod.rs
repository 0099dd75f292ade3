//! Cuts blocks into sentences. Every format comes through here, so the same words give the same sentences in all.

mod boundaries;
mod clauses;
mod pairs;
mod passages;
mod run_ons;
mod stops;

use std::ops::Range;

use boundaries::Splitter;
pub use passages::Passage;

use super::lexicon::split_word;
use super::openings::Marker;
use super::scan::{Shape, head};
use super::sketch::{Ending, Sketch, ending};
use super::{BlockKind, Blocks, Document, Role, Sentence, count_words, roles};

/// A sentence of the sketch, with what its role will depend on.
#[derive(Debug, Clone)]
pub struct Unit {
    pub text: Range<usize>,
    /// Where its words start, after any speaker's name.
    pub body: usize,
    pub passage: usize,
    pub words: usize,
    pub ending: Ending,
    pub opens_passage: bool,
    pub is_lower_case: bool,
    pub is_item: bool,
    /// It is, or takes in, a numbered clause of a legal text.
    pub is_clause: bool,
    /// For such a clause that goes on from a lead-in, the index of the unit that has the lead-in.
    pub lead_in: Option<usize>,
    /// It holds half a quotation or bracket, or lies in the middle of a quotation.
    pub is_halved: bool,
    /// It was cut out of a run-on.
    pub is_cut: bool,
}

pub fn split(blocks: Blocks) -> Document {
    let sketch = Sketch::new(&blocks);
    let (passages, is_transcript) = passages::passages(&sketch);
    let mut units = units(&sketch, &passages);
    clauses::join(&sketch, &passages, &mut units);
    let verdicts = roles::judge(&sketch.text, &passages, &units, is_transcript);
    let mut last_end = 0;
    let mut sentence = |text: Range<usize>, words: usize, opens_paragraph, (role, leans_back)| {
        // A cut in a run-on can fall within what is one character here, such as the dots of "…".
        let Range { start, end } = sketch.source(text, &blocks.text);
        let text = end - blocks.text[start.max(last_end)..end].unindented().len()..end;
        last_end = end;
        let source = (!text.is_empty()).then(|| blocks.source(text.clone()))?;
        Some(Sentence { text, source, role, words: words as u32, opens_paragraph, leans_back })
    };
    let judged = units.into_iter().zip(verdicts);
    let mut sentences: Vec<_> =
        judged.filter_map(|(unit, verdict)| sentence(unit.text, unit.words, unit.opens_passage, verdict)).collect();
    if sentences.is_empty() {
        // Figures or marks alone are still all that the text has to say.
        for text in sketch.blocks.iter().flat_map(|block| run_ons::cut(&sketch.text, block.text.clone())) {
            sentences.extend(sentence(text.clone(), sketch.count_words(text), true, (Role::Furniture, 0)));
        }
    }
    Document { text: blocks.text, sentences }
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
            leans_back: u8::from(index > 0 && roles::leans_back(text, false)),
        }
    };
    let sentences = blocks.blocks.iter().enumerate().map(sentence).collect();
    Document { text: blocks.text, sentences }
}

#[inline(never)]
fn units(sketch: &Sketch, passages: &[Passage]) -> Vec<Unit> {
    let mut units = Vec::with_capacity(sketch.text.len() / 100);
    let mut splitter = Splitter::default();
    for (index, passage) in passages.iter().enumerate() {
        let first = units.len();
        let start = passage.text.start;
        for span in splitter.split(&sketch.text[passage.text.clone()], passage.speaker, passage.number) {
            let mut add = |text: Range<usize>, words: usize, is_cut: bool| {
                let body = text.start.max(start + passage.speaker).min(text.end);
                let opens_passage = units.len() == first;
                if sketch.text[text.clone()].has_words() {
                    units.push(Unit {
                        body,
                        passage: index,
                        words,
                        ending: ending(&sketch.text[text.clone()]),
                        opens_passage,
                        is_lower_case: is_lower_case(&sketch.text[body..text.end]),
                        is_item: span.is_item || passage.kind == BlockKind::ListItem,
                        is_clause: opens_passage && passage.marker == Some(Marker::Clause),
                        lead_in: None,
                        is_halved: span.is_halved && !is_cut,
                        is_cut,
                        text,
                    });
                }
            };
            let text = start + span.text.start..start + span.text.end;
            let words = sketch.count_words(text.clone());
            if run_ons::is_run_on(&sketch.text[text.clone()], words) {
                run_ons::cut(&sketch.text, text).for_each(|part| add(part.clone(), sketch.count_words(part), true));
            } else {
                add(text, words, false);
            }
        }
    }
    units
}

/// Whether `text` opens with an ordinary word in small letters, unlike "iPhone" or "p53" or "os.path".
fn is_lower_case(text: &str) -> bool {
    let (word, rest) = split_word(head(text, 40).trim_start_matches(['"', '\'', ' ']));
    !word.is_empty() && word.chars().all(char::is_lowercase) && !rest.starts_with(['.', '_', '(', '-'])
}
