//! The importance network's tables and dense layers, and their shapes.

use serde::{Deserialize, Serialize};

use super::FineInputs;
use super::coarse_features::{SENTENCE_FEATURES, SizeFeatures, WORD_FEATURES};
use crate::nn::dense::LANES;
use crate::nn::macros::layers;

/// The network's tables, in the order in which they are stored.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Table {
    Words,
    /// Pairs of stems. Only models from version 1 of the file format have entries in it.
    Pairs,
}

impl Table {
    pub const ALL: [Self; 2] = [Self::Words, Self::Pairs];

    pub const fn width(self) -> usize {
        match self {
            Self::Words => 16,
            Self::Pairs => 8,
        }
    }
}

/// The widths of the network's vectors.
#[derive(Debug, Clone, Copy, Serialize, Deserialize)]
pub struct Widths {
    pub token: usize,
    pub sentence: usize,
}

impl Widths {
    pub fn are_sound(self) -> bool {
        let fits = |width: usize, step: usize| (1..=256).contains(&width) && width.is_multiple_of(step);
        fits(self.token, LANES) && fits(self.sentence, 2 * LANES)
    }
}

const PAIR: usize = 16;
const DOCUMENT: usize = 32;

// A layer with three times a width as input is a convolution over three rows. One with twice a width as output gives a
// recurrence its values and gates.
layers! { |token, sentence|
    Word: Table::Words.width() + WORD_FEATURES => token,
    CoarseSentence: 3 * token + SENTENCE_FEATURES => sentence,
    CoarseGru: sentence => 2 * sentence,
    CoarseGruOutput: sentence => sentence,
    Rank: 3 * sentence => LANES,
    CoarseToToken: sentence => token,
    Token: FineInputs::TOKEN_FEATURES => token,
    Phrase: 3 * token => token,
    Stem: token => token,
    Sentence: 2 * token => sentence,
    Document: 2 * sentence => DOCUMENT,
    DocumentToSentence: DOCUMENT => sentence,
    Context: 3 * sentence => sentence,
    FineGru: sentence => 2 * sentence,
    FineGruOutput: sentence => sentence,
    SentenceToToken: sentence => token,
    StemToToken: token => token,
    Informed: token => token,
    StemHidden: token => token,
    StemOutput: token => LANES,
    StemToPair: token => LANES,
    PairInPlace: 3 * token => PAIR,
    PairHidden: PAIR + FineInputs::PAIR_FEATURES + Table::Pairs.width() + 2 * LANES => PAIR,
    PairOutput: PAIR => LANES,
    LengthHidden: token + sentence + DOCUMENT + SizeFeatures::COUNT => DOCUMENT,
    Length: DOCUMENT => LANES,
    Worth: sentence => LANES,
}
