//! Runs a model over documents and writes up what it chose.

use crate::decode::{Lead, Rules, Scorer, decode};
use crate::features::Source;
use crate::text::{self, Document, separator, utf16_len};
use crate::{Error, Explanation, MAX_INPUT_UNITS, Model, Options, Sentence, Summary};

/// Summarizes with given options and a given model.
#[derive(Debug, Clone)]
pub struct Summarizer<'model> {
    model: &'model Model,
    options: Options,
}

impl Default for Summarizer<'_> {
    fn default() -> Self {
        Self::new(Options::default())
    }
}

impl<'model> Summarizer<'model> {
    /// A summarizer that uses the shipped model.
    pub fn new(options: Options) -> Self {
        Self::with_model(Model::shipped(), options)
    }

    /// A summarizer that uses a model of one's own.
    pub fn with_model(model: &'model Model, options: Options) -> Self {
        Self { model, options }
    }

    /// Summarizes one document.
    pub fn summarize(&self, text: &str) -> Result<Summary, Error> {
        self.summarize_many(&[text])
    }

    /// Writes one summary of several documents. What several of them report counts for more, and is said once.
    pub fn summarize_many(&self, texts: &[&str]) -> Result<Summary, Error> {
        self.summarize_documents(self.read(texts)?)
    }

    /// Summarizes one document, and gives every sentence's worth and topic, and each step's choice.
    pub fn explain(&self, text: &str) -> Result<Explanation, Error> {
        self.run(self.read(&[text])?, true)
    }

    /// Summarizes documents that are already cut into sentences.
    pub(crate) fn summarize_documents(&self, documents: Vec<Document>) -> Result<Summary, Error> {
        Ok(self.run(documents, false)?.summary)
    }

    /// The sentences that the model takes under `rules`, in the order chosen.
    #[cfg(feature = "train")]
    pub(crate) fn choose(&self, source: &Source, mut rules: Rules) -> Vec<usize> {
        decode(&Lead(source), source, &mut rules).iter().filter_map(|step| step.chosen).collect()
    }

    fn read(&self, texts: &[&str]) -> Result<Vec<Document>, Error> {
        let total = |length: fn(&str) -> usize| texts.iter().map(|text| length(text)).sum::<usize>();
        if total(str::len) > MAX_INPUT_UNITS && total(utf16_len) > MAX_INPUT_UNITS {
            return Err(Error::TooLong);
        }
        texts.iter().map(|text| text::read(text, self.options.format)).collect()
    }

    fn run(&self, documents: Vec<Document>, whole: bool) -> Result<Explanation, Error> {
        self.options.check()?;
        let mut joined = Document::default();
        let mut places = Vec::new();
        for (number, document) in documents.iter().enumerate() {
            joined.append(document);
            places.extend((0..document.sentences.len()).map(|index| (number, index)));
        }
        let source = Source::new(joined, &self.model.hmm);
        let scorer = Lead(&source);
        let steps = decode(&scorer, &source, &mut Rules::new(&source, &self.options));
        let describe = |indices: &[usize]| -> Vec<Sentence> {
            let sentence = |(&at, score): (&usize, f32)| Sentence {
                text: source.document.sentence(at).into(),
                start: source.document.sentences[at].source.start,
                end: source.document.sentences[at].source.end,
                index: places[at].1,
                score,
                document: places[at].0,
            };
            indices.iter().zip(scorer.worth(indices)).map(sentence).collect()
        };
        let mut chosen: Vec<_> = steps.iter().filter_map(|step| step.chosen).collect();
        chosen.sort_unstable();
        let sentences = describe(&chosen);
        let mut text = String::new();
        for sentence in &sentences {
            text += if text.is_empty() { "" } else { separator(&text, &sentence.text) };
            text += &sentence.text;
        }
        let summary = Summary { text, sentences, truncated: false };
        if !whole {
            return Ok(Explanation { summary, ..Default::default() });
        }
        Ok(Explanation {
            summary,
            sentences: describe(&(0..places.len()).collect::<Vec<_>>()),
            topics: source.topics.iter().map(|&topic| topic.into()).collect(),
            topic_words: self.model.hmm.topic_words.clone(),
            steps,
        })
    }
}
