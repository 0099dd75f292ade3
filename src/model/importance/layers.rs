//! The network's dense layers, and their shapes.

use serde::{Deserialize, Serialize};

use super::{CoarseInputs, FineInputs, Table};
use crate::nn::dense::LANES;

/// The widths of the network's vectors.
#[derive(Debug, Clone, Copy, Serialize, Deserialize)]
pub struct Widths {
    pub token: usize,
    pub sentence: usize,
}

const PAIR: usize = 16;
const DOCUMENT: usize = 32;

macro_rules! layers {
    (|$token:ident, $sentence:ident| $($name:ident: $inputs:expr => $outputs:expr,)*) => {
        #[derive(Debug, Clone, Copy, PartialEq, Eq)]
        pub enum Layer {
            $($name,)*
        }

        impl Layer {
            pub const ALL: &[Self] = &[$(Self::$name,)*];

            /// Its inputs and outputs.
            pub fn shape(self, Widths { token: $token, sentence: $sentence }: Widths) -> (usize, usize) {
                match self {
                    $(Self::$name => ($inputs, $outputs),)*
                }
            }
        }
    };
}

// Three times a width is a convolution. Twice a width out is a recurrence's values and gates.
layers! { |token, sentence|
    Word: Table::Words.width() + CoarseInputs::WORD_FEATURES => token,
    CoarseSentence: 3 * token + CoarseInputs::SENTENCE_FEATURES => sentence,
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
    LengthHidden: token + sentence + DOCUMENT + CoarseInputs::SIZE_FEATURES => DOCUMENT,
    Length: DOCUMENT => LANES,
    Worth: sentence => LANES,
}
