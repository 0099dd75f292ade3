//! Turns the model's decision into what callers get.

use crate::model::analyzed::AnalyzedDocument;
use crate::model::hmm::Hmm;
use crate::select::Decision;
use crate::text::{count_words, is_unspaced, separator, utf16_len};
use crate::{Explanation, Format, Options, Sentence, Summary};

const ELLIPSIS: char = '…';

pub struct Outcome<'a> {
    pub analyzed: AnalyzedDocument,
    /// The caller's number for each of the source's documents.
    pub numbers: Vec<usize>,
    pub decision: Decision,
    pub options: &'a Options,
}

impl Outcome<'_> {
    /// `inputs` are the documents as given, if they were text.
    pub fn summary(&self, inputs: &[&str]) -> Summary {
        let chosen = (0..self.decision.is_chosen.len()).filter(|&at| self.decision.is_chosen[at]);
        let mut sentences: Vec<_> = chosen.map(|at| self.sentence(at)).collect();
        if let (true, [sentence]) = (self.decision.is_cut, &mut sentences[..]) {
            let kept = longest_start(&sentence.text, self.options);
            // The letters of tags could pass for the text's, so in markup the span stays that of the whole sentence.
            if let (Some(input), Format::Text | Format::Lines) = (inputs.get(sentence.document), self.options.format) {
                sentence.end = sentence.start + source_len(kept, &input[sentence.start..sentence.end]);
            }
            sentence.text = format!("{kept}{ELLIPSIS}");
        }
        let (mut text, mut previous) = (String::new(), None);
        for sentence in &sentences {
            text += previous.replace(&sentence.text).map_or("", |previous| separator(previous, &sentence.text));
            text += &sentence.text;
        }
        Summary { text, sentences, truncated: self.decision.is_cut }
    }

    pub fn explanation(self, input: &str, hmm: &Hmm) -> Explanation {
        Explanation {
            summary: self.summary(&[input]),
            sentences: (0..self.analyzed.topics.len()).map(|at| self.sentence(at)).collect(),
            topics: self.analyzed.topics.iter().map(|&topic| topic.into()).collect(),
            topic_words: hmm.topic_words.clone(),
            steps: self.decision.steps,
        }
    }

    fn sentence(&self, at: usize) -> Sentence {
        let span = &self.analyzed.document.sentences[at].source;
        Sentence {
            text: self.analyzed.document.sentence(at).into(),
            start: span.start,
            end: span.end,
            index: at - self.analyzed.part_start(at),
            score: self.decision.scores[at],
            document: self.numbers[self.analyzed.part_of(at)],
        }
    }
}

/// The most of `text` that fits the ceilings with an ellipsis after it: whole words, unless not even one fits.
#[inline(never)]
fn longest_start<'a>(text: &'a str, options: &Options) -> &'a str {
    let fits = |end: &usize| {
        let cut = format!("{}{ELLIPSIS}", &text[..*end]);
        options.max_words.is_none_or(|most| count_words(&cut) <= most)
            && options.max_chars.is_none_or(|most| utf16_len(&cut) <= most)
    };
    let ends: Vec<usize> = text.char_indices().map(|(end, _)| end).collect();
    let fitting = &ends[..ends.partition_point(fits)];
    let is_word_end = |&&end: &&usize| text[end..].starts_with(|c| c == ' ' || is_unspaced(c)) && end > 0;
    let end = fitting.iter().rfind(is_word_end).or(fitting.last());
    text[..*end.unwrap_or(&0)].trim_end_matches([' ', ',', ';', ':'])
}

/// How much of `source` it takes to spell `text`, which is its start less some white space, hyphens and page boilerplate.
fn source_len(text: &str, analyzed: &str) -> usize {
    let mut rest = analyzed.chars();
    text.chars().filter(|&c| c != ' ').for_each(|c| _ = rest.find(|&found| found == c));
    analyzed.len() - rest.as_str().len()
}
