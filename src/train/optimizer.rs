//! Adam, with decoupled weight decay.

use super::parameters::{Parameter, Parameters};

const MOMENTUM: f32 = 0.9;
const VARIANCE_MOMENTUM: f32 = 0.99;

pub struct Adam {
    mean: Parameters,
    variance: Parameters,
    steps: i32,
    weight_decay: f32,
    /// Matrices that another optimizer moves.
    skipped: Vec<Parameter>,
}

impl Adam {
    pub fn new(parameters: &Parameters, weight_decay: f32) -> Self {
        Self {
            mean: parameters.zeros_like(),
            variance: parameters.zeros_like(),
            steps: 0,
            weight_decay,
            skipped: Vec::new(),
        }
    }

    pub fn skipping(self, skipped: Vec<Parameter>) -> Self {
        Self { skipped, ..self }
    }

    /// Moves `parameters` against `gradients`, and leaves those zero for the next batch.
    pub fn step(&mut self, parameters: &mut Parameters, gradients: &mut Parameters, rate: f32) {
        self.steps += 1;
        let step = rate * (1.0 - VARIANCE_MOMENTUM.powi(self.steps)).sqrt() / (1.0 - MOMENTUM.powi(self.steps));
        for (index, matrix) in parameters.matrices.iter_mut().enumerate() {
            if self.skipped.contains(&Parameter(index)) {
                continue;
            }
            let is_bias = matrix.rows() == 1;
            let kept = if is_bias { 1.0 } else { 1.0 - rate * self.weight_decay };
            let moments = self.mean.matrices[index].data.iter_mut().zip(&mut self.variance.matrices[index].data);
            let values = matrix.data.iter_mut().zip(&mut gradients.matrices[index].data);
            for ((value, gradient), (mean, variance)) in values.zip(moments) {
                // The tiny addition keeps the moments of unused weights from decaying into slow subnormal numbers.
                let gradient = std::mem::take(gradient) + 1e-15;
                *mean = MOMENTUM * *mean + (1.0 - MOMENTUM) * gradient;
                *variance = VARIANCE_MOMENTUM * *variance + (1.0 - VARIANCE_MOMENTUM) * gradient * gradient;
                *value = *value * kept - step * *mean / (variance.sqrt() + 1e-8);
            }
        }
    }
}

/// The share of the peak learning rate to use at `progress`, from 0 to 1: a short climb, then a long straight fall.
pub fn one_cycle(progress: f32) -> f32 {
    const WARM_UP: f32 = 0.03;
    (0.05 + progress / WARM_UP).min((1.0 - progress) / (1.0 - WARM_UP)).clamp(0.0, 1.0)
}
