//! What the network is told of a document.

use crate::nn::backend::Members;
use crate::nn::matrix::{Fixed, Matrix};

/// What [`coarse_pass`](super::coarse_pass) sees: the whole document, word by distinct word and sentence by sentence.
pub struct CoarseInputs<'a> {
    pub embedding_rows: Vec<u32>,
    pub words: Matrix<Fixed>,
    pub sentences: Matrix<Fixed>,
    /// One row, on the size of the whole.
    pub size: Matrix<Fixed>,
    pub token_words: &'a [u32],
    pub token_sentences: &'a [u32],
    /// The first few words of every sentence, where cues such as "in conclusion" are.
    pub openings: Members,
    /// For every sentence under a heading, that heading.
    pub headings: Members,
}

/// What [`fine_pass`](super::fine_pass) sees: some sentences, token by token. Their sentences, stems and pairs are numbered afresh.
#[derive(Default)]
pub struct FineInputs {
    /// Rows of [`CoarseInputs::sentences`], in order.
    pub sentences: Vec<u32>,
    pub tokens: Matrix<Fixed>,
    pub pairs: Matrix<Fixed>,
    /// For each pair, its row of the table of pairs, and its first and second stems.
    pub pair_rows: Vec<u32>,
    pub pair_stems: [Vec<u32>; 2],
    pub stem_count: usize,
    pub token_words: Vec<u32>,
    pub token_sentences: Vec<u32>,
    pub token_stems: Vec<u32>,
    /// The pair that each token starts. The last token of every sentence has pair 0, which stands for none.
    pub token_pairs: Vec<u32>,
}

impl FineInputs {
    pub const TOKEN_FEATURES: usize = 24;
    pub const PAIR_FEATURES: usize = 8;
}
