//! The learned part of answering a query: the weight of common words of questions, and an MLP over each sentence.

use std::sync::OnceLock;

use serde::{Deserialize, Serialize};

use crate::nn::dense::Dense;
use crate::nn::matrix::{Fixed, Matrix, to_float};
use crate::nn::vocabulary::Vocabulary;

/// How often a word of a question is also in its answer: seldom for "happen" or "kind", and often for most.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Recall {
    pub stems: Vocabulary,
    /// In 255ths, for each of the stems and then for any other.
    #[serde(with = "serde_bytes")]
    pub shares: Vec<u8>,
}

impl Recall {
    /// The share for a stem, against that of an unlisted one.
    pub fn of(&self, stem: u64) -> f32 {
        f32::from(self.shares[self.stems.row_or_last(stem) as usize]) / f32::from(self.shares[self.stems.rows()])
    }
}

/// What the ranker makes of one sentence, as logits.
#[derive(Debug, Clone, Copy, Default)]
pub struct Verdict {
    /// That it is the answer, against the document's other sentences.
    pub rank: f32,
    /// That the query is about this document at all. It is learned only for the sentence that ranks first.
    pub is_about: f32,
}

/// Finds the sentences that answer a query.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Ranker {
    pub(crate) recall: Recall,
    pub(crate) layers: Vec<Dense>,
}

impl Ranker {
    pub(crate) fn shipped() -> &'static Ranker {
        static SHIPPED: OnceLock<Ranker> = OnceLock::new();
        let bytes = include_bytes!("../../../models/ranker.bin");
        SHIPPED.get_or_init(|| postcard::from_bytes(bytes).expect("the shipped ranker is sound"))
    }

    /// Appends a verdict for each row of `features`.
    pub(crate) fn judge(&self, features: Matrix<Fixed>, verdicts: &mut Vec<Verdict>) {
        let apply = |input, (depth, layer): (usize, &Dense)| layer.apply(&input, &[], depth + 1 < self.layers.len());
        let output = self.layers.iter().enumerate().fold(features, apply);
        let rows = output.data.chunks_exact(output.columns);
        verdicts.extend(rows.map(|row| Verdict { rank: to_float(row[0]), is_about: to_float(row[1]) }));
    }
}
