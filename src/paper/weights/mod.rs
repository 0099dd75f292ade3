//! The weights of the `paper` recipe: Liu, Cheung and Louis's NextSum as they describe it.

pub mod importance;
pub mod network;
pub mod tagger;

use serde::{Deserialize, Serialize};

use crate::nn::vectors::WordVectors;
use crate::nn::vocabulary::Vocabulary;
use importance::WordImportance;
use network::{Network, Widths};
use tagger::{ENTITIES, PARTS_OF_SPEECH, Tagger};

/// Positions and lengths fall into this many bins.
pub const BINS: usize = 5;

/// All of a `paper` model but its content model.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Paper {
    pub resources: Resources,
    pub network: Network,
}

/// What the features are worked out with.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Resources {
    pub vectors: WordVectors,
    /// The commonest words of the training documents.
    pub frequent_words: Vocabulary,
    pub tagger: Tagger,
    pub importance: WordImportance,
    /// The numbers of sentences at which a document's next bin of length starts.
    pub sentence_bins: [u32; BINS - 1],
    /// The same for its number of words.
    pub word_bins: [u32; BINS - 1],
}

impl Resources {
    /// How many flags say what a sentence holds: frequent words, then parts of speech, then kinds of entity.
    pub fn content_flags(&self) -> usize {
        self.frequent_words.rows() + PARTS_OF_SPEECH.len() + ENTITIES.len()
    }

    /// How many features there are with a content model of so many topics.
    pub fn widths(&self, topics: usize) -> Widths {
        let vector = self.vectors.width();
        Widths {
            step: 2 * vector + 2 * topics + 2,
            candidate: vector + topics + 13,
            flags: 1 + topics + 2 * self.content_flags() + 4 * BINS,
        }
    }
}

impl Paper {
    #[inline(never)]
    pub fn check(&self, topics: usize) -> Result<(), &'static str> {
        let Resources { vectors, tagger, importance, .. } = &self.resources;
        if !vectors.is_sound() {
            Err("its word vectors do not match their words")
        } else if !tagger.is_sound() {
            Err("its tagger's weights do not match their features")
        } else if !importance.fits(vectors.width()) {
            Err("its word importance layers do not fit together")
        } else if !self.network.fits(self.resources.widths(topics)) {
            Err("its network does not fit its features")
        } else {
            Ok(())
        }
    }
}
