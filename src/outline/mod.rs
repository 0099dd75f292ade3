//! A summary for each section of a document. The document is analyzed once, and each section is a slice of that.

mod divisions;
mod topic_cuts;

use crate::model::analyzed::AnalyzedDocument;
use crate::model::hmm::Hmm;
use crate::output::Outcome;
use crate::output::headings::HeadingPath;
use crate::phrases::Phrases;
use crate::text::Document;
use crate::{Format, Section};
use divisions::{Division, divide};

/// The sections of `whole`, which was read from `input`. `summarize` is given each as a document of its own.
#[inline(never)]
pub fn outline<'a>(
    whole: &AnalyzedDocument,
    hmm: &Hmm,
    input: &str,
    format: Format,
    summarize: &dyn Fn(AnalyzedDocument) -> Outcome<'a>,
) -> Vec<Section> {
    let (document, divisions) = (&whole.document, divide(whole));
    let mut sections: Vec<Section> = Vec::with_capacity(divisions.len());
    let mut path = HeadingPath::default();
    for Division { sentences, headings, level, has_content, .. } in &divisions {
        let outcome = summarize(whole.section(sentences.clone(), headings.last().or(document.title.as_ref()).cloned()));
        // Like any summary, the outline of a text that has words has a sentence.
        let is_summarized = *has_content || divisions.len() == 1;
        let mut summary = if is_summarized { outcome.summary(&[input.into()]) } else { outcome.empty_summary() };
        for sentence in &mut summary.sentences {
            sentence.index += sentences.start;
            sentence.headings = path.above(document, 0, sentence.index);
        }
        let start = sections.last().map_or(0, |last| last.end);
        sections.push(Section {
            heading: headings.last().cloned().unwrap_or_default(),
            level: *level,
            start,
            end: boundary(document, sentences.end, input, format).max(start),
            time: document.sentences[sentences.clone()].iter().find_map(|sentence| sentence.seconds()),
            summary,
        });
    }
    if divisions.iter().any(|division| division.headings.is_empty()) {
        name_the_unnamed(whole, hmm, &divisions, &mut sections);
    }
    sections
}

fn name_the_unnamed(whole: &AnalyzedDocument, hmm: &Hmm, divisions: &[Division], sections: &mut [Section]) {
    let mut is_chosen = vec![false; whole.topics.len()];
    sections.iter().flat_map(|section| &section.summary.sentences).for_each(|it| is_chosen[it.index] = true);
    let division_of = |sentence| divisions.partition_point(|division| division.sentences.end <= sentence);
    let names = Phrases::new(whole, hmm, None).names(divisions.len(), &division_of, &is_chosen, 1);
    for ((section, division), mut names) in sections.iter_mut().zip(divisions).zip(names) {
        if division.headings.is_empty() {
            let first_sentence = whole.document.sentence(division.sentences.start);
            section.heading = names.pop().unwrap_or_else(|| opening_words(first_sentence).into());
        }
    }
}

/// A name for a section that has no phrase at all.
fn opening_words(sentence: &str) -> &str {
    let start = &sentence[..sentence.floor_char_boundary(40)];
    start.match_indices(' ').nth(3).map_or(start, |(end, _)| &start[..end])
}

/// The offset in `input` between the sentence at `at` and the one before, ahead of any markup that opens its line.
fn boundary(document: &Document, at: usize, input: &str, format: Format) -> usize {
    let Some(sentence) = document.sentences.get(at) else { return input.len() };
    let before = document.sentences[at - 1].source.end;
    let gap = input.as_bytes().get(before..sentence.source.start).unwrap_or_default();
    let opening = match format {
        Format::Html => gap.windows(2).rposition(|tag| matches!(tag, [b'<', b'h' | b'H' | b'p' | b'P'])),
        _ => gap.iter().rposition(|&byte| byte == b'\n').map(|newline| newline + 1),
    };
    opening.map_or(sentence.source.start, |offset| before + offset)
}
