//! What the scorers know about a document, a candidate and the summary so far.

use crate::model::hmm::Hmm;
use crate::text::{Document, Tokens};

/// A document with all that every recipe needs to know of it.
#[derive(Debug, Clone)]
pub struct Source {
    pub document: Document,
    pub tokens: Tokens,
    /// The content model's topic for each sentence.
    pub topics: Vec<u8>,
}

impl Source {
    pub fn new(document: Document, hmm: &Hmm) -> Self {
        let tokens = Tokens::new(&document);
        Self { topics: hmm.topics(&tokens), document, tokens }
    }
}

/// The summary so far.
#[derive(Debug, Clone, Default)]
pub struct State<Memory> {
    /// Sentence indices, in the order chosen.
    pub chosen: Vec<usize>,
    pub words: usize,
    /// What the scorer keeps up to date, so that a step need not go over the whole summary again.
    pub memory: Memory,
}
