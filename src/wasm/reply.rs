//! Results packed as one array of numbers and one string, since a call across the boundary for each field would cost
//! more than the summary. `src/js/reply.ts` reads them in the order written here.

use js_sys::{Array, Float64Array};
use wasm_bindgen::JsValue;

use crate::text::utf16_len;
use crate::{Explanation, Keyword, Section, Sentence, Step, Summary};

/// Stands for a number, or a string's length, that does not apply. No real one is negative.
const ABSENT: f64 = -1.0;

/// A result on its way to JavaScript.
pub struct Reply<'a> {
    numbers: Vec<f64>,
    strings: String,
    /// Turns a document's number and a byte offset in it into the offset to report.
    offset: &'a dyn Fn(usize, usize) -> usize,
}

impl<'a> Reply<'a> {
    pub fn new(offset: &'a dyn Fn(usize, usize) -> usize) -> Self {
        Self { numbers: Vec::with_capacity(64), strings: String::new(), offset }
    }

    #[inline(never)]
    pub fn summary(&mut self, summary: &Summary) -> &mut Self {
        self.string(&summary.text);
        self.sentences(&summary.sentences);
        self.count(summary.truncated.into());
        self.optional_string(&summary.title);
        self.number(summary.matched.map_or(ABSENT, f64::from));
        self
    }

    #[inline(never)]
    pub fn explanation(&mut self, explanation: &Explanation) -> &mut Self {
        self.summary(&explanation.summary);
        self.sentences(&explanation.sentences);
        explanation.topics.iter().for_each(|&topic| self.count(topic));
        self.list(&explanation.steps, Self::step);
        self.list(&explanation.topic_words, |reply, words| reply.strings(words));
        self
    }

    pub fn sections(&mut self, sections: &[Section]) -> &mut Self {
        self.list(sections, |reply, section| {
            reply.string(&section.heading);
            reply.count(section.level);
            reply.count((reply.offset)(0, section.start));
            reply.count((reply.offset)(0, section.end));
            reply.summary(&section.summary);
            reply.number(section.time.unwrap_or(ABSENT));
        });
        self
    }

    pub fn keywords(&mut self, keywords: &[Keyword]) -> &mut Self {
        self.list(keywords, |reply, keyword| {
            reply.string(&keyword.text);
            reply.number(keyword.score.into());
        });
        self
    }

    pub fn finish(&self) -> JsValue {
        self.finish_with(&JsValue::UNDEFINED)
    }

    /// Gives `[numbers, strings, attachment]`.
    #[inline(never)]
    pub fn finish_with(&self, attachment: &JsValue) -> JsValue {
        Array::of3(&Float64Array::from(&self.numbers[..]), &JsValue::from_str(&self.strings), attachment).into()
    }

    #[inline(never)]
    fn sentences(&mut self, sentences: &[Sentence]) {
        self.list(sentences, |reply, sentence| {
            reply.string(&sentence.text);
            reply.count((reply.offset)(sentence.document, sentence.start));
            reply.count((reply.offset)(sentence.document, sentence.end));
            reply.count(sentence.index);
            reply.number(sentence.score.into());
            reply.count(sentence.document);
            reply.strings(&sentence.headings);
            reply.optional_string(&sentence.speaker);
            reply.number(sentence.time.unwrap_or(ABSENT));
            reply.number(sentence.relevance.map_or(ABSENT, f64::from));
            reply.list(&sentence.support, |reply, &document| reply.count(document));
        });
    }

    fn step(&mut self, step: &Step) {
        self.number(step.chosen.map_or(ABSENT, |index| index as f64));
        self.number(step.end.into());
        self.list(&step.candidates, |reply, candidate| {
            reply.count(candidate.index);
            reply.number(candidate.probability.into());
        });
        self.list(&step.reasons, |reply, reason| {
            reply.string(reason.name);
            reply.number(reason.weight.into());
        });
    }

    fn list<Item>(&mut self, items: &[Item], write: impl Fn(&mut Self, &Item)) {
        self.count(items.len());
        items.iter().for_each(|item| write(self, item));
    }

    fn strings(&mut self, texts: &[String]) {
        self.list(texts, |reply, text| reply.string(text));
    }

    fn optional_string(&mut self, text: &Option<String>) {
        match text {
            Some(text) => self.string(text),
            None => self.number(ABSENT),
        }
    }

    #[inline(never)]
    fn string(&mut self, text: &str) {
        self.count(utf16_len(text));
        self.strings += text;
    }

    fn count(&mut self, count: usize) {
        self.number(count as f64);
    }

    #[inline(never)]
    fn number(&mut self, number: f64) {
        self.numbers.push(number);
    }
}
