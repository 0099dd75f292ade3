//! What each sentence of a document is to a reader, and how a summary fares by that.

use std::ops::Range;

use serde::Deserialize;

/// Labels for the sentences of one document. Each is an index into `spans`, which need not be cut as NextSum cuts them.
#[derive(Debug, Clone, Default, Deserialize)]
#[serde(default)]
pub struct Labels {
    /// Each sentence's start and end: UTF-16 offsets in a file, and bytes once it is read.
    spans: Vec<(usize, usize)>,
    /// Any one of these tells what the piece is about.
    point: Vec<usize>,
    /// The further things that a good summary tells, each as the sentences that tell it.
    key: Vec<Vec<usize>>,
    /// The answer, decision or next step of a thread or meeting.
    outcome: Vec<usize>,
    /// Puzzling without the sentences just before.
    leans: Vec<usize>,
    /// No content.
    junk: Vec<usize>,
}

/// The labels of one sentence.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct SentenceLabels {
    pub point: bool,
    /// It tells the point, an outcome or a key thing.
    pub key: bool,
    pub outcome: bool,
    pub leans: bool,
    pub junk: bool,
}

/// How one summary fares.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Assessment {
    /// Whether it has the point, if the document has one.
    pub point: Option<bool>,
    /// Whether it has an outcome, if the document has one.
    pub outcome: Option<bool>,
    /// How many of the document's things it tells, the point and the outcome among them.
    pub told: usize,
    /// How many such things the document has.
    pub things: usize,
    /// Its sentences.
    pub sentences: usize,
    /// Those that tell any such thing.
    pub useful: usize,
    /// Those that have no content.
    pub junk: usize,
    /// Those that lean, without the sentence before.
    pub dangling: usize,
    /// Those that dangle and tell nothing.
    pub stray: usize,
}

impl Assessment {
    /// It has the point, no junk and no stray sentence.
    pub fn is_showable(&self) -> bool {
        self.point != Some(false) && self.junk == 0 && self.stray == 0
    }
}

impl Labels {
    /// Checks labels as a file gave them for `text`, and turns their offsets into bytes.
    pub(super) fn for_text(mut self, text: &str) -> Result<Self, String> {
        let mut bytes: Vec<_> =
            text.char_indices().flat_map(|(at, c)| std::iter::repeat_n(at, c.len_utf16())).collect();
        bytes.push(text.len());
        let is_ordered = self.spans.iter().flat_map(|span| [span.0, span.1]).is_sorted();
        if !is_ordered || self.spans.last().is_some_and(|last| last.1 >= bytes.len()) {
            return Err("\"spans\" must be [start, end] offsets into the text, in order".into());
        }
        let lists = self.key.iter().chain([&self.point, &self.outcome, &self.leans, &self.junk]);
        if let Some(index) = lists.flatten().find(|&&index| index >= self.spans.len()) {
            return Err(format!("a label names sentence {index}, but \"spans\" has only {}", self.spans.len()));
        }
        self.spans.iter_mut().for_each(|span| *span = (bytes[span.0], bytes[span.1]));
        Ok(self)
    }

    /// The labelled sentences that the given bytes of the text mostly hold, or mostly lie in.
    fn matching(&self, source: &Range<usize>) -> impl Iterator<Item = usize> + Clone {
        let first = self.spans.partition_point(|span| span.1 <= source.start);
        let near = (first..self.spans.len()).take_while(|&at| self.spans[at].0 < source.end);
        near.filter(|&at| {
            let (start, end) = self.spans[at];
            2 * (end.min(source.end) - start.max(source.start)) > (end - start).min(source.len())
        })
    }

    fn things(&self) -> impl Iterator<Item = &Vec<usize>> {
        [&self.point, &self.outcome].into_iter().chain(&self.key).filter(|thing| !thing.is_empty())
    }

    fn is_key(&self, index: usize) -> bool {
        self.things().any(|thing| thing.contains(&index))
    }

    /// The nearest sentence before this one that is not junk.
    fn previous(&self, index: usize) -> Option<usize> {
        (0..index).rfind(|before| !self.junk.contains(before))
    }

    /// The labels of the sentence at these bytes of the text. Text that has none is junk.
    pub(crate) fn of(&self, source: &Range<usize>) -> SentenceLabels {
        let matching = || self.matching(source);
        SentenceLabels {
            point: matching().any(|index| self.point.contains(&index)),
            key: matching().any(|index| self.is_key(index)),
            outcome: matching().any(|index| self.outcome.contains(&index)),
            leans: matching().next().is_some_and(|index| self.leans.contains(&index) && self.previous(index).is_some()),
            junk: matching().all(|index| self.junk.contains(&index)),
        }
    }

    /// How the summary made of these bytes of the text fares.
    pub fn assess(&self, sentences: &[Range<usize>]) -> Assessment {
        let chosen: Vec<_> = sentences.iter().flat_map(|source| self.matching(source)).collect();
        let has = |thing: &Vec<usize>| thing.iter().any(|index| chosen.contains(index));
        let dangles = |&&index: &&usize| {
            self.leans.contains(&index) && self.previous(index).is_some_and(|before| !chosen.contains(&before))
        };
        let labels: Vec<_> = sentences.iter().map(|source| self.of(source)).collect();
        Assessment {
            point: (!self.point.is_empty()).then(|| has(&self.point)),
            outcome: (!self.outcome.is_empty()).then(|| has(&self.outcome)),
            told: self.things().filter(|thing| has(thing)).count(),
            things: self.things().count(),
            sentences: sentences.len(),
            useful: labels.iter().filter(|labels| labels.key).count(),
            junk: labels.iter().filter(|labels| labels.junk).count(),
            dangling: chosen.iter().filter(dangles).count(),
            stray: chosen.iter().filter(dangles).filter(|&&index| !self.is_key(index)).count(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_summary_is_assessed_by_the_spans_that_it_overlaps() {
        let text = "Café 😀\nThe lift is broken. It creaks. It is fixed now.";
        let labels =
            r#"{"spans": [[0,7],[8,27],[28,38],[39,55]], "junk": [0], "point": [1], "outcome": [3], "leans": [1,2,3]}"#;
        let labels = serde_json::from_str::<Labels>(labels).unwrap().for_text(text).unwrap();
        let assess = |parts: &[&str]| {
            labels.assess(&Vec::from_iter(
                parts.iter().map(|part| text.find(part).map(|at| at..at + part.len()).unwrap()),
            ))
        };
        let good = assess(&["The lift is broken.", "fixed now."]);
        assert_eq!((good.is_showable(), good.outcome, good.told, good.dangling), (true, Some(true), 2, 1));
        let bad = assess(&["Café 😀", "It creaks."]);
        assert_eq!((bad.point, bad.junk, bad.stray, bad.useful), (Some(false), 1, 1, 0));
        assert_eq!(assess(&["The lift is broken. It creaks."]).stray, 0);
    }
}
