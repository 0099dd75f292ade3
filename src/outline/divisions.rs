//! Divides a document at its author's headings, or else where its topic changes.

use std::ops::Range;

use super::topic_cuts::topic_cuts;
use crate::model::analyzed::AnalyzedDocument;
use crate::output::headings::HeadingPath;
use crate::text::{Document, Role, Sentence};

/// A section that has yet to be summarized.
#[derive(Default)]
pub struct Division {
    pub sentences: Range<usize>,
    /// Its own heading, after those that it stands under. Empty if it has none of its own.
    pub headings: Vec<String>,
    pub level: usize,
    /// Markup makes its heading certain.
    is_marked: bool,
    /// A heading may have only code under it, or only lower headings.
    pub has_content: bool,
}

/// The divisions of a document that has sentences. Between them they have all of those.
#[inline(never)]
pub fn divide(analyzed: &AnalyzedDocument) -> Vec<Division> {
    let sentences = &analyzed.document.sentences;
    let mut divisions = at_headings(&analyzed.document);
    // A title alone divides nothing, and one line that looks like a heading may be anything.
    let is_divided = match &divisions[..] {
        [first, second] => !first.headings.is_empty() || second.is_marked,
        all => all.len() > 2,
    };
    if !is_divided {
        divisions.truncate(1);
        let level = divisions[0].headings.len() + 1;
        let from = |start| Division { sentences: start..start, level, ..Division::default() };
        divisions.extend(topic_cuts(analyzed).into_iter().skip(1).map(from));
    }
    let mut end = sentences.len();
    for division in divisions.iter_mut().rev() {
        division.sentences.end = std::mem::replace(&mut end, division.sentences.start);
        division.has_content = sentences[division.sentences.clone()].iter().any(|it| it.role.is_content());
    }
    divisions
}

/// The start of a division for each heading, and of one for any content before the first.
fn at_headings(document: &Document) -> Vec<Division> {
    let (mut divisions, mut path) = (vec![Division { level: 1, ..Division::default() }], HeadingPath::default());
    let is_idle = |division: &Division| !division.has_content && !division.is_marked;
    let mut at = 0;
    let is_one_heading =
        |a: &Sentence, b: &Sentence| a.role == Role::Heading && b.role == Role::Heading && !b.opens_paragraph;
    for run in document.sentences.chunk_by(is_one_heading) {
        if run[0].role == Role::Heading {
            let headings = path.through(document, 0, at + run.len() - 1);
            // A line that looks like a heading and holds nothing is a byline, or an entry in a table of contents.
            let holds_this = |last: &Division| (1..headings.len()).contains(&last.headings.len());
            let start = divisions.pop_if(|last| is_idle(last) && !holds_this(last)).map_or(at, |it| it.sentences.start);
            let (level, is_marked) = (headings.len(), run[0].heading_level > 0);
            divisions.push(Division { sentences: start..start, headings, level, is_marked, has_content: false });
        } else if let Some(last) = divisions.last_mut() {
            last.has_content |= run[0].role.is_content();
        }
        at += run.len();
    }
    if divisions.len() > 1 {
        divisions.pop_if(|last| is_idle(last));
    }
    divisions
}
