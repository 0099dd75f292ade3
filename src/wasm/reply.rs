//! Results packed as one array of numbers and one string, since a call across the boundary for each field would cost
//! more than the summary. `src/js/reply.ts` reads them in the order written here.

use js_sys::{Array, Float64Array};
use wasm_bindgen::JsValue;

use crate::text::utf16_len;
use crate::{Explanation, Sentence, Step, Summary};

/// A result on its way to JavaScript. Where a method takes `offset`, that turns a document's number and a byte offset
/// in it into the offset to report.
#[derive(Default)]
pub struct Reply {
    numbers: Vec<f64>,
    strings: String,
}

impl Reply {
    pub fn summary(&mut self, summary: &Summary, offset: impl Fn(usize, usize) -> usize) {
        self.string(&summary.text);
        self.sentences(&summary.sentences, &offset);
        self.count(summary.truncated.into());
    }

    pub fn explanation(&mut self, explanation: &Explanation, offset: impl Fn(usize, usize) -> usize) {
        self.summary(&explanation.summary, &offset);
        self.sentences(&explanation.sentences, &offset);
        explanation.topics.iter().for_each(|&topic| self.count(topic));
        self.count(explanation.steps.len());
        explanation.steps.iter().for_each(|step| self.step(step));
    }

    /// Gives `[numbers, strings, attachment]`.
    pub fn finish(self, attachment: &JsValue) -> JsValue {
        Array::of3(&Float64Array::from(&self.numbers[..]), &JsValue::from_str(&self.strings), attachment).into()
    }

    fn sentences(&mut self, sentences: &[Sentence], offset: &dyn Fn(usize, usize) -> usize) {
        self.count(sentences.len());
        for sentence in sentences {
            self.string(&sentence.text);
            self.count(offset(sentence.document, sentence.start));
            self.count(offset(sentence.document, sentence.end));
            self.count(sentence.index);
            self.numbers.push(sentence.score.into());
            self.count(sentence.document);
        }
    }

    fn step(&mut self, step: &Step) {
        self.numbers.extend([step.chosen.map_or(-1.0, |index| index as f64), step.end.into()]);
        self.count(step.candidates.len());
        for candidate in &step.candidates {
            self.numbers.extend([candidate.index as f64, candidate.probability.into()]);
        }
    }

    fn string(&mut self, text: &str) {
        self.count(utf16_len(text));
        self.strings += text;
    }

    fn count(&mut self, count: usize) {
        self.numbers.push(count as f64);
    }
}
