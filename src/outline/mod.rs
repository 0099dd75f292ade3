//! Divides a document into named sections: at its author's headings, or else where its topic changes.

mod topic_cuts;

use std::ops::Range;

use crate::model::analyzed::AnalyzedDocument;
use crate::model::hmm::Hmm;
use crate::output::headings::HeadingPath;
use crate::phrases::Phrases;
use crate::text::{Document, Role};
use crate::{Format, Section, Summary};

/// A section that has yet to be summarized.
pub struct Division {
    pub sentences: Range<usize>,
    /// The author's headings over it, outermost first. The last is its own.
    pub headings: Vec<String>,
    /// Its own heading, or its key phrase.
    pub name: String,
    level: usize,
}

/// The sections of a document that has sentences. Between them they have all of those.
#[inline(never)]
pub fn divide(analyzed: &AnalyzedDocument, hmm: &Hmm) -> Vec<Division> {
    let document = &analyzed.document;
    let mut divisions = at_headings(document);
    if !is_divided_by_its_author(document, &divisions) {
        let cuts = topic_cuts::topic_cuts(analyzed);
        let title = divisions.drain(..).next().filter(|first| first.sentences.len() == document.sentences.len());
        match title {
            Some(whole) if cuts.len() == 1 => divisions.push(whole),
            _ => divisions.extend(cuts.into_iter().map(|start| Division::unnamed(start..start))),
        }
    }
    let mut end = document.sentences.len();
    for division in divisions.iter_mut().rev() {
        division.sentences.end = std::mem::replace(&mut end, division.sentences.start);
    }
    name_the_unnamed(analyzed, hmm, &mut divisions);
    divisions
}

impl Division {
    fn unnamed(sentences: Range<usize>) -> Self {
        Self { sentences, headings: Vec::new(), name: String::new(), level: 1 }
    }

    /// What the model is told that it is about.
    pub fn title(&self, document: &Document) -> Option<String> {
        self.headings.last().or(document.title.as_ref()).cloned()
    }

    /// Whether it has anything to summarize. A heading may have only code under it, or only lower headings.
    pub fn has_content(&self, document: &Document) -> bool {
        document.sentences[self.sentences.clone()].iter().any(|sentence| sentence.role.is_content())
    }

    /// Gives it `summary`, which was made of its sentences alone.
    pub fn into_section(self, document: &Document, mut summary: Summary, input: &str, format: Format) -> Section {
        for sentence in &mut summary.sentences {
            sentence.index += self.sentences.start;
            sentence.headings.clone_from(&self.headings);
        }
        let time = document.sentences[self.sentences.clone()].iter().find_map(|sentence| sentence.time);
        let [start, end] = [self.sentences.start, self.sentences.end].map(|at| boundary(document, at, input, format));
        let time = time.map(|milliseconds| f64::from(milliseconds) / 1000.0);
        Section { heading: self.name, level: self.level, start, end: end.max(start), time, summary }
    }
}

/// A division for each heading, and one for any content before the first.
fn at_headings(document: &Document) -> Vec<Division> {
    let (mut divisions, mut path) = (vec![Division::unnamed(0..0)], HeadingPath::default());
    // Whether the last division has earned its place, by its content or by its markup.
    let mut is_kept = false;
    for (at, sentence) in document.sentences.iter().enumerate() {
        is_kept |= sentence.role.is_content();
        let goes_on = |next: &crate::text::Sentence| next.role == Role::Heading && !next.opens_paragraph;
        if sentence.role == Role::Heading && !document.sentences.get(at + 1).is_some_and(goes_on) {
            let headings = path.through(document, 0, at);
            let mut start = (0..=at)
                .rfind(|&first| {
                    first == 0
                        || !goes_on(&document.sentences[first])
                        || document.sentences[first - 1].role != Role::Heading
                })
                .unwrap_or(at);
            // A line that looks like a heading, with nothing under it, is a byline or an entry in a table of contents.
            if let Some(empty) =
                divisions.pop_if(|last| !is_kept && (last.headings.is_empty() || last.level >= headings.len()))
            {
                start = empty.sentences.start;
            }
            let (name, level) = (headings.last().cloned().unwrap_or_default(), headings.len());
            divisions.push(Division { sentences: start..start, headings, name, level });
            is_kept = sentence.heading_level > 0;
        }
    }
    if !is_kept && divisions.len() > 1 {
        divisions.pop();
    }
    if let Some(last) = divisions.last_mut() {
        last.sentences.end = document.sentences.len();
    }
    divisions
}

/// A title alone divides nothing, and one line that looks like a heading may be anything.
fn is_divided_by_its_author(document: &Document, divisions: &[Division]) -> bool {
    let is_marked = |division: &Division| {
        let first_heading = document.sentences[division.sentences.start..].iter().find(|it| it.role == Role::Heading);
        first_heading.is_some_and(|heading| heading.heading_level > 0)
    };
    match divisions {
        [] | [_] => false,
        [first, second] => !first.headings.is_empty() || is_marked(second),
        _ => true,
    }
}

fn name_the_unnamed(analyzed: &AnalyzedDocument, hmm: &Hmm, divisions: &mut [Division]) {
    let document = &analyzed.document;
    if divisions.iter().all(|division| !division.name.is_empty()) {
        return;
    }
    let division_of = |sentence| divisions.partition_point(|division| division.sentences.end <= sentence);
    let names = Phrases::new(analyzed, hmm, None).names(divisions.len(), &division_of, 1);
    for (division, mut names) in divisions.iter_mut().zip(names).filter(|(division, _)| division.name.is_empty()) {
        division.name =
            names.pop().unwrap_or_else(|| opening_words(document.sentence(division.sentences.start)).into());
        if let Some(initial) = division.name.get_mut(..1) {
            initial.make_ascii_uppercase();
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
    let Some(before) = at.checked_sub(1).map(|at| document.sentences[at].source.end) else { return 0 };
    let gap = input.as_bytes().get(before..sentence.source.start).unwrap_or_default();
    let opening = match format {
        Format::Html => gap.windows(2).rposition(|tag| matches!(tag, [b'<', b'h' | b'H' | b'p' | b'P'])),
        _ => gap.iter().rposition(|&byte| byte == b'\n').map(|newline| newline + 1),
    };
    opening.map_or(sentence.source.start, |offset| before + offset)
}
