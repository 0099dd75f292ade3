//! Turns the model's decision into what callers get.

pub mod cut;
pub mod headings;

use crate::model::analyzed::AnalyzedDocument;
use crate::select::Decision;
use crate::text::joint;
use crate::{Explanation, Format, Input, Options, Sentence, Summary};
use headings::HeadingPath;

/// A decision, and what it was made about.
pub struct Outcome<'a> {
    pub analyzed: AnalyzedDocument,
    /// The caller's number for each of the analyzed documents.
    pub numbers: Vec<usize>,
    pub title: Option<String>,
    pub decision: Decision,
    pub options: &'a Options,
}

impl Outcome<'_> {
    /// `inputs` are the documents as given, if they were text.
    #[inline(never)]
    pub fn summary(&self, inputs: &[Input]) -> Summary {
        let Decision { is_chosen, is_cut, .. } = &self.decision;
        let mut summary = Summary { truncated: *is_cut, ..self.empty_summary() };
        let (mut path, mut previous) = (HeadingPath::default(), None);
        for at in (0..is_chosen.len()).filter(|&at| is_chosen[at]) {
            let mut sentence = self.sentence(at, &mut path);
            summary.text.extend(joint(&self.analyzed.document, previous.replace(at), at));
            if *is_cut {
                let source = self.plain_source(inputs, sentence.document);
                cut::fit(&mut summary.text, &mut sentence, source, self.options);
            }
            summary.text += &sentence.text;
            summary.sentences.push(sentence);
        }
        summary
    }

    /// What a summary says of the whole document, whatever its sentences.
    pub fn empty_summary(&self) -> Summary {
        Summary { title: self.title.clone(), matched: self.decision.matched, ..Summary::default() }
    }

    pub fn explanation(self, inputs: &[Input], topic_words: Vec<Vec<String>>) -> Explanation {
        let mut path = HeadingPath::default();
        Explanation {
            summary: self.summary(inputs),
            sentences: (0..self.analyzed.topics.len()).map(|at| self.sentence(at, &mut path)).collect(),
            topics: self.analyzed.topics.iter().map(|&topic| topic.into()).collect(),
            topic_words,
            steps: self.decision.steps,
        }
    }

    /// A document as given, unless it is markup, where the letters of tags could pass for the text's.
    pub fn plain_source<'a>(&self, inputs: &[Input<'a>], document: usize) -> Option<&'a str> {
        let input = inputs.get(document)?;
        matches!(input.format.unwrap_or(self.options.format), Format::Text | Format::Lines).then_some(input.text)
    }

    /// Sentences must be asked for in order, since `path` only moves forward.
    #[inline(never)]
    pub fn sentence(&self, at: usize, path: &mut HeadingPath) -> Sentence {
        let (document, decision) = (&self.analyzed.document, &self.decision);
        let (sentence, part_start) = (&document.sentences[at], self.analyzed.part_start(at));
        Sentence {
            text: document.sentence(at).into(),
            start: sentence.source.start,
            end: sentence.source.end,
            index: at - part_start,
            score: decision.scores[at],
            document: self.numbers[self.analyzed.part_of(at)],
            headings: path.above(document, part_start, at),
            speaker: document.turn(at).and_then(|turn| turn.speaker.clone()),
            time: sentence.seconds(),
            relevance: decision.matched.map(|_| decision.relevance.get(at).copied().unwrap_or(0.0)),
            support: decision.support.get(at).cloned().unwrap_or_default(),
        }
    }
}
