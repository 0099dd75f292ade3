//! A document with its tokens and topics: what every scorer starts from.

use super::hmm::Hmm;
use crate::text::{Document, Tokens};

/// A document, or several in a row, with all that every recipe needs to know of it.
#[derive(Debug, Clone)]
pub struct AnalyzedDocument {
    pub document: Document,
    pub tokens: Tokens,
    /// The content model's topic for each sentence.
    pub topics: Vec<u8>,
    /// The index of each document's first sentence.
    part_starts: Vec<usize>,
}

impl AnalyzedDocument {
    pub fn new(document: Document, hmm: &Hmm) -> Self {
        let tokens = Tokens::new(&document);
        Self { topics: hmm.topics(&tokens), document, tokens, part_starts: vec![0] }
    }

    /// For training the parts of a model that never look at topics.
    #[cfg(feature = "train")]
    pub fn without_topics(document: Document) -> Self {
        Self {
            tokens: Tokens::new(&document),
            topics: vec![0; document.sentences.len()],
            document,
            part_starts: vec![0],
        }
    }

    /// Several documents as one.
    #[inline(never)]
    pub fn join(parts: &[AnalyzedDocument]) -> Self {
        let (mut document, mut topics, mut part_starts) = (Document::default(), Vec::new(), Vec::new());
        for part in parts {
            part_starts.push(topics.len());
            document.append(&part.document);
            topics.extend_from_slice(&part.topics);
        }
        Self { tokens: Tokens::join(parts.iter().map(|part| &part.tokens)), document, topics, part_starts }
    }

    /// Some of the sentences, as a document of their own with the given title.
    #[inline(never)]
    pub fn section(&self, sentences: std::ops::Range<usize>, title: Option<String>) -> Self {
        Self {
            document: Document { title, ..self.document.section(sentences.clone()) },
            tokens: self.tokens.section(sentences.clone()),
            topics: self.topics[sentences].into(),
            part_starts: vec![0],
        }
    }

    /// How many documents were joined.
    pub fn part_count(&self) -> usize {
        self.part_starts.len()
    }

    /// Which of the joined documents a sentence is from.
    pub fn part_of(&self, sentence: usize) -> usize {
        self.part_starts.partition_point(|&start| start <= sentence) - 1
    }

    /// The first sentence of the document that this one is from.
    pub fn part_start(&self, sentence: usize) -> usize {
        self.part_starts[self.part_of(sentence)]
    }
}
