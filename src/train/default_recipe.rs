//! Trains the default recipe.

use super::{Example, content_model};
use crate::Model;
use crate::model::Recipe;

/// How to train.
#[derive(Debug, Clone, Default)]
pub struct Settings<'a> {
    /// The same seed and examples give the same model.
    pub seed: u64,
    /// A model to start from.
    pub start: Option<&'a Model>,
    /// How many tokens to train on, or `None` to choose from the data.
    pub tokens: Option<usize>,
}

/// So far, learns the content model alone.
pub fn train(train: &[Example], _dev: &[Example], settings: &Settings) -> Model {
    let hmm = content_model::learn(train, &content_model::Settings { seed: settings.seed, ..Default::default() });
    Model { hmm, recipe: Recipe::Default }
}
