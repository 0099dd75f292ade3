//! The MLP that scores each candidate, and End, as what comes next.

use serde::{Deserialize, Serialize};

use super::importance::Importance;
use crate::nn::dense::{Dense, LANES};
use crate::nn::matrix::{Fixed, Matrix, to_float};

/// The weights of the default recipe.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct DefaultRecipe {
    pub importance: Importance,
    pub chooser: Chooser,
}

impl DefaultRecipe {
    pub fn check(&self) -> Result<(), &'static str> {
        self.importance.check()?;
        let outputs = |inputs, layer: &Dense| (layer.inputs() == inputs).then(|| layer.outputs());
        match self.chooser.layers.iter().try_fold(Chooser::FEATURES, outputs) {
            Some(LANES) => Ok(()),
            _ => Err("its chooser's layers do not fit together"),
        }
    }
}

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Chooser {
    pub layers: Vec<Dense>,
}

impl Chooser {
    pub const FEATURES: usize = 80;

    /// A score for each row. The first feature, the expected gain in word overlap, also has a skip connection to the
    /// output, so that a model trained on a few documents starts from a sound choice.
    pub fn score(&self, features: &Matrix<Fixed>) -> Vec<f32> {
        let mut hidden = None;
        for (depth, layer) in self.layers.iter().enumerate() {
            hidden = Some(layer.apply(hidden.as_ref().unwrap_or(features), &[], depth + 1 < self.layers.len()));
        }
        let output = hidden.as_ref().unwrap_or(features);
        (0..features.rows()).map(|row| to_float(features.row(row)[0]) + to_float(output.row(row)[0])).collect()
    }
}
