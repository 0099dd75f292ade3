//! The content model: a hidden Markov model whose states are topics.

use serde::{Deserialize, Serialize};

use crate::text::Tokens;

#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub struct Hmm {
    /// For each topic, words typical of it.
    pub topic_words: Vec<Vec<String>>,
}

impl Hmm {
    pub fn topic_count(&self) -> usize {
        self.topic_words.len()
    }

    /// The topic of each sentence.
    pub fn topics(&self, tokens: &Tokens) -> Vec<u8> {
        vec![0; tokens.sentence_count()]
    }

    pub(super) fn check(&self) -> Result<(), &'static str> {
        if self.topic_count() == 0 { Err("it has no topics") } else { Ok(()) }
    }
}
