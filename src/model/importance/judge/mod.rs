//! Judges what each sentence is to a reader: the point, a key fact, an outcome, dependent on an earlier one, or junk.
//!
//! These layers sit on the coarse pass, and see every sentence. They are trained after it, on labelled sentences.

mod cues;
mod features;

#[cfg(feature = "train")]
pub use cues::for_each_cue;

use super::coarse_features::SENTENCE_FEATURES;
use super::counts::Counts;
use crate::model::prediction::Judgment;
use crate::nn::backend::{Backend, Members, Pooling, each, with_context};
use crate::nn::dense::LANES;
use crate::nn::macros::layers;
use crate::nn::matrix::{Fixed, Matrix, to_float};
use crate::nn::quantized::Weights;
use crate::nn::scale::sigmoid;
use crate::nn::vocabulary::Vocabulary;
use cues::CueKind;
use features::JudgeFeatures;

pub const CUE_WIDTH: usize = 8;
const HIDDEN: usize = 32;
const EVERYDAY_SHARPNESS: f32 = 2.0;
const EVERYDAY_THRESHOLD: f32 = 0.5;

layers! { |sentence|
    Input: sentence + SENTENCE_FEATURES + JudgeFeatures::COUNT + CueKind::COUNT * CUE_WIDTH => HIDDEN,
    Neighbours: 3 * HIDDEN => HIDDEN,
    Gru: HIDDEN => 2 * HIDDEN,
    GruOutput: HIDDEN => HIDDEN,
    Output: HIDDEN => LANES,
    Document: HIDDEN => 2 * LANES,
    Everyday: 2 * LANES => LANES,
}

/// The columns of [`Outputs::sentences`]. Each is a logit.
#[derive(Clone, Copy)]
pub enum Head {
    Point,
    /// A softmax of this over the document says which sentence is the point.
    PointShare,
    Key,
    Outcome,
    Leans,
    Stray,
    Junk,
    /// A softmax of this says which sentence has most of a person's summary. It serves only to regularize training.
    #[cfg(feature = "train")]
    Overlap,
}

#[derive(Clone)]
pub struct Inputs {
    /// The coarse pass's vector and its own features for each sentence, and then [`JudgeFeatures`].
    pub sentences: Matrix<Fixed>,
    /// For each [`CueKind`], the rows of the table of cues that each sentence has.
    pub cues: [Members; CueKind::COUNT],
}

impl Inputs {
    /// `coarse` holds the coarse pass's sentence vectors, the features that it was given, and its ranks.
    pub fn new(counts: &Counts, [vectors, given, ranks]: [&Matrix<Fixed>; 3], cues: &Vocabulary) -> Self {
        Self {
            sentences: Matrix::concat(&[vectors, given, &features::sentence_features(counts, ranks)]),
            cues: cues::members(counts, cues),
        }
    }
}

pub struct Outputs<Value> {
    /// `[sentences, 8]`: a column for each [`Head`].
    pub sentences: Value,
    /// `[1, 8]`: the first column is the logit of [`Prediction::everyday`](crate::model::prediction::Prediction::everyday).
    pub document: Value,
}

/// The wiring, for both inference and training.
#[inline(never)]
pub fn forward<B: Backend>(net: &mut B, inputs: Inputs) -> Outputs<B::Value> {
    let count = inputs.sentences.rows();
    let hidden = {
        let [openings, words, pairs] = inputs.cues.map(|cues| {
            let embedded = net.embed(0, &cues.rows);
            net.pool(Pooling::Sum, each(&embedded), &cues.groups, count)
        });
        let sentences = net.input(inputs.sentences);
        let sentences = net.concat(&[&sentences, &openings, &words, &pairs]);
        net.dense(Layer::Input, &sentences, &[], true)
    };
    let hidden = net.dense(Layer::Neighbours, &hidden, &[each(&hidden)], true);
    let hidden = with_context(net, [Layer::Gru, Layer::GruOutput], &hidden);
    let document = net.mean(each(&hidden), &vec![0; count], 1);
    let document = net.dense(Layer::Document, &document, &[], true);
    Outputs {
        sentences: net.dense(Layer::Output, &hidden, &[], false),
        document: net.dense(Layer::Everyday, &document, &[], false),
    }
}

/// A judgment of each sentence of the body, and the chance that the document is an everyday one.
#[inline(never)]
pub fn judge(mut weights: &Weights, inputs: Inputs) -> (Vec<Judgment>, f32) {
    let outputs = forward(&mut weights, inputs);
    let rows = outputs.sentences.data.as_chunks::<LANES>().0;
    let top = rows.iter().map(|row| to_float(row[Head::PointShare as usize])).fold(f32::MIN, f32::max);
    let judgment = |row: &[Fixed; LANES]| {
        let chance = |head: Head| sigmoid(row[head as usize]);
        Judgment {
            point: chance(Head::Point),
            point_share: libm::expf((to_float(row[Head::PointShare as usize]) - top).max(-20.0)),
            key: chance(Head::Key),
            outcome: chance(Head::Outcome),
            leans: chance(Head::Leans),
            stray: chance(Head::Stray),
            junk: chance(Head::Junk),
        }
    };
    let mut judgments: Vec<_> = rows.iter().map(judgment).collect();
    let total: f32 = judgments.iter().map(|judgment| judgment.point_share).sum();
    judgments.iter_mut().for_each(|judgment| judgment.point_share /= total);
    (judgments, everyday(to_float(outputs.document.data[0])))
}

/// The logit is sharpened, so that a document that is fairly surely of one kind is treated as wholly of that kind.
fn everyday(logit: f32) -> f32 {
    1.0 / (1.0 + libm::expf(-EVERYDAY_SHARPNESS * (logit - EVERYDAY_THRESHOLD).clamp(-8.0, 8.0)))
}
