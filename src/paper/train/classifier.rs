//! What the paper's binary classifiers share: their loss, and stopping when it no longer falls on the dev set.

use crate::nn::matrix::Matrix;
use crate::train::optimizer::Adam;
use crate::train::parameters::Parameters;

/// The right answer for one row of logits.
#[derive(Debug, Clone, Copy)]
pub struct Label {
    pub row: usize,
    pub positive: bool,
    pub weight: f32,
}

/// The weighted binary cross-entropy of the first column of `logits`, and its gradient.
pub fn cross_entropy(logits: &Matrix<f32>, labels: &[Label]) -> (f32, Matrix<f32>) {
    let (mut loss, mut gradient) = (0.0, Matrix::zeros(logits.rows(), logits.columns));
    for label in labels {
        let sign = if label.positive { -1.0 } else { 1.0 };
        let error = sign * logits.row(label.row)[0];
        loss += label.weight * (error.max(0.0) + (-error.abs()).exp().ln_1p());
        // Gradients of a row that is surely right would sink into slow subnormal numbers.
        gradient.row_mut(label.row)[0] = label.weight * sign / (1.0 + (-error).min(20.0).exp());
    }
    (loss, gradient)
}

/// A network in training under Adam, which keeps its best weights so far.
pub struct Learner {
    pub parameters: Parameters,
    pub gradients: Parameters,
    adam: Adam,
    best: (f32, Parameters),
    rounds_since_best: usize,
}

impl Learner {
    pub fn new(parameters: Parameters) -> Self {
        Self {
            gradients: parameters.zeros_like(),
            adam: Adam::new(&parameters, 0.0),
            best: (f32::INFINITY, parameters.clone()),
            rounds_since_best: 0,
            parameters,
        }
    }

    pub fn step(&mut self, rate: f32) {
        self.adam.step(&mut self.parameters, &mut self.gradients, rate);
    }

    /// Notes the present weights' loss on the dev set, and says whether `patience` rounds have brought no gain.
    pub fn has_stalled(&mut self, dev_loss: f32, patience: usize) -> bool {
        self.rounds_since_best += 1;
        if dev_loss < self.best.0 {
            (self.best, self.rounds_since_best) = ((dev_loss, self.parameters.clone()), 0);
        }
        self.rounds_since_best >= patience
    }

    pub fn into_best(self) -> Parameters {
        self.best.1
    }
}
