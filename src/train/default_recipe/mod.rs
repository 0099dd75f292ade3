//! Trains the default recipe: the content model, then the importance network, then the chooser on top of both.

mod chooser;
mod importance;
mod lesson;
mod library;
mod losses;
mod network;
mod words;

use super::{Example, content_model};
use crate::Model;
use crate::model::Recipe;
use crate::model::chooser::DefaultRecipe;
use library::Library;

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

/// Learns from `train`, and keeps the weights that do best on `dev`.
pub fn train(train: &[Example], dev: &[Example], settings: &Settings) -> Model {
    let (library, dev) = (Library::new(train), Library::new(dev));
    let start = settings.start.and_then(|model| match &model.recipe {
        Recipe::Default(recipe) => Some((&model.hmm, &recipe.importance)),
        Recipe::Paper(_) => None,
    });
    let same_language = start.filter(|(_, importance)| words::covers(&importance.vocabulary, &library));
    let topics = content_model::Settings { seed: settings.seed, ..Default::default() };
    let hmm = match same_language {
        Some((hmm, _)) => content_model::adapt(hmm, train, &topics),
        None => content_model::learn(train, &topics),
    };
    let importance = match start {
        Some(start) if crate::knob("keep", 0.0) > 0.0 => start.1.clone(),
        _ => importance::train(&library, &dev, start.map(|start| start.1), same_language.is_some(), settings),
    };
    let chooser = chooser::train(&library, &hmm, &importance, settings.seed);
    Model { hmm, recipe: Recipe::Default(Box::new(DefaultRecipe { importance, chooser })) }
}
