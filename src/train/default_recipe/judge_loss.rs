//! What the judge is taught, with the gradient.

use crate::data::labels::SentenceLabels;
use crate::model::importance::judge::{Head, Outputs};
use crate::nn::matrix::Matrix;
use crate::train::tape::{Tape, Value};

/// A document has one choice of point but dozens of sentences, so that loss is weighted up.
const POINT_SHARE_WEIGHT: f32 = 4.0;
const EVERYDAY_WEIGHT: f32 = 2.0;

pub enum Target {
    /// The labels of each sentence of the body.
    Everyday(Vec<SentenceLabels>),
    Other,
}

/// The binary cross-entropy of a logit, and its derivative.
fn cross_entropy(logit: f32, is_positive: bool) -> (f32, f32) {
    let sign = if is_positive { -1.0 } else { 1.0 };
    let error = (sign * logit).max(-20.0);
    (error.max(0.0) + (-error.abs()).exp().ln_1p(), sign / (1.0 + (-error).exp()))
}

/// The loss, and its gradient for each output.
pub fn loss(tape: &Tape, outputs: &Outputs<Value>, target: &Target) -> (f32, Vec<(Value, Matrix<f32>)>) {
    let (document, logits) = (tape.get(outputs.document), tape.get(outputs.sentences));
    let (error, slope) = cross_entropy(document.data[0], matches!(target, Target::Everyday(_)));
    let (mut loss, mut of_document) = (EVERYDAY_WEIGHT * error, Matrix::zeros(1, document.columns));
    of_document.data[0] = EVERYDAY_WEIGHT * slope;
    let Target::Everyday(labels) = target else { return (loss, vec![(outputs.document, of_document)]) };

    let mut gradient = Matrix::zeros(logits.rows(), logits.columns);
    for (row, labels) in labels.iter().enumerate() {
        for (head, is_positive) in [
            (Head::Point, labels.point),
            (Head::Key, labels.key),
            (Head::Outcome, labels.outcome),
            (Head::Leans, labels.leans),
            (Head::Stray, labels.leans && !labels.key),
            (Head::Junk, labels.junk),
        ] {
            let (error, slope) = cross_entropy(logits.row(row)[head as usize], is_positive);
            loss += error;
            gradient.row_mut(row)[head as usize] = slope;
        }
    }
    // Any one point will do, so the loss is −ln of the softmax's mass on all of them.
    if labels.iter().any(|labels| labels.point) {
        let column = Head::PointShare as usize;
        let odds: Vec<f32> = (0..labels.len()).map(|row| logits.row(row)[column].clamp(-30.0, 30.0).exp()).collect();
        let of_point = |row: usize| if labels[row].point { odds[row] } else { 0.0 };
        let (all, points) = (odds.iter().sum::<f32>(), (0..labels.len()).map(of_point).sum::<f32>());
        loss += POINT_SHARE_WEIGHT * (all / points).ln();
        for row in 0..labels.len() {
            gradient.row_mut(row)[column] = POINT_SHARE_WEIGHT * (odds[row] / all - of_point(row) / points);
        }
    }
    (loss, vec![(outputs.document, of_document), (outputs.sentences, gradient)])
}
