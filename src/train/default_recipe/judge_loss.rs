//! What the judge is taught, with the gradient.

use crate::data::labels::SentenceLabels;
use crate::model::importance::judge::{Head, Outputs};
use crate::nn::matrix::Matrix;
use crate::train::tape::{Tape, Value};

/// A document has one choice of point but dozens of sentences, so that loss is weighted up.
const POINT_SHARE_WEIGHT: f32 = 2.0;
const OVERLAP_WEIGHT: f32 = 2.0;
const EVERYDAY_WEIGHT: f32 = 2.0;

pub enum Target {
    /// The labels of each sentence of the body.
    Everyday(Vec<SentenceLabels>),
    /// How much of each sentence a person's summary has. Labels are few, and learning this beside them from many more
    /// documents keeps the judge from memorizing them. Only a document with a settled form of summary is known not to be
    /// an everyday one.
    Summarized { worth: Vec<f32>, has_settled_form: bool },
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
    let [mut of_document, mut of_sentences] = [document, logits].map(|it| Matrix::zeros(it.rows(), it.columns));
    let (mut loss, is_everyday) = match target {
        Target::Everyday(labels) => (label_loss(logits, labels, &mut of_sentences), Some(true)),
        Target::Summarized { worth, has_settled_form } => {
            (overlap_loss(logits, worth, &mut of_sentences), has_settled_form.then_some(false))
        }
    };
    if let Some(is_everyday) = is_everyday {
        let (error, slope) = cross_entropy(document.data[0], is_everyday);
        loss += EVERYDAY_WEIGHT * error;
        of_document.data[0] = EVERYDAY_WEIGHT * slope;
    }
    (loss, vec![(outputs.document, of_document), (outputs.sentences, of_sentences)])
}

fn softmax(logits: impl Iterator<Item = f32>) -> Vec<f32> {
    let odds: Vec<f32> = logits.map(|logit| logit.clamp(-30.0, 30.0).exp()).collect();
    let total: f32 = odds.iter().sum();
    odds.iter().map(|odds| odds / total).collect()
}

fn shares(logits: &Matrix<f32>, head: Head) -> Vec<f32> {
    softmax((0..logits.rows()).map(|row| logits.row(row)[head as usize]))
}

fn label_loss(logits: &Matrix<f32>, labels: &[SentenceLabels], gradient: &mut Matrix<f32>) -> f32 {
    let mut loss = 0.0;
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
    let shares = shares(logits, Head::PointShare);
    let of_point = |row: usize| if labels[row].point { shares[row] } else { 0.0 };
    let mass: f32 = (0..labels.len()).map(of_point).sum();
    if mass > 0.0 {
        loss -= POINT_SHARE_WEIGHT * mass.ln();
        for (row, share) in shares.iter().enumerate() {
            gradient.row_mut(row)[Head::PointShare as usize] = POINT_SHARE_WEIGHT * (share - of_point(row) / mass);
        }
    }
    loss
}

/// The cross-entropy between the softmax of the head and that of twice the sentences' worth.
fn overlap_loss(logits: &Matrix<f32>, worth: &[f32], gradient: &mut Matrix<f32>) -> f32 {
    let (shares, targets) = (shares(logits, Head::Overlap), softmax(worth.iter().map(|worth| 2.0 * worth)));
    let mut loss = 0.0;
    for (row, (share, target)) in shares.into_iter().zip(targets).enumerate() {
        loss -= OVERLAP_WEIGHT * target * share.ln();
        gradient.row_mut(row)[Head::Overlap as usize] = OVERLAP_WEIGHT * (share - target);
    }
    loss
}

#[cfg(test)]
mod tests {
    use fastrand::Rng;

    use super::*;
    use crate::train::parameters::Parameters;
    use crate::train::tape::check_gradients;

    #[test]
    fn gradients_match_finite_differences() {
        let labels = |at| SentenceLabels { point: at % 3 == 1, key: at < 3, leans: at > 1, ..Default::default() };
        let worth = vec![0.5, -1.0, 1.5, 0.0, -1.0];
        for target in
            [Target::Everyday((0..5).map(labels).collect()), Target::Summarized { worth, has_settled_form: true }]
        {
            let (mut parameters, mut rng) = (Parameters::default(), Rng::with_seed(1));
            let tables = [5, 1].map(|rows| parameters.random(rows, 8, 1.0, &mut rng));
            check_gradients(&parameters, |parameters, gradients| {
                let mut tape = Tape::new(parameters);
                let [sentences, document] =
                    tables.map(|table| tape.embed(table, (0..parameters[table].rows() as u32).collect()));
                let (loss, seeds) = loss(&tape, &Outputs { sentences, document }, &target);
                tape.backward(seeds, gradients);
                loss
            });
        }
    }
}
