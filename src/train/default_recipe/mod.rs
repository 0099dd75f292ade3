//! Trains the default recipe: the importance network, its judge, the content model, and then the chooser on top of them all.

mod augment;
mod chooser;
mod dataset;
mod importance;
mod judge;
mod judge_loss;
mod labelled;
mod losses;
mod objective;
mod projection;
mod rollout;
mod sample;
mod words;

use std::path::Path;

use anyhow::{Result, bail, ensure};

use super::progress::log;
use crate::Model;
use crate::data::Example;
use crate::model::chooser::DefaultRecipe;
use crate::model::hmm::Hmm;
use crate::model::importance::Table;
use crate::model_file::Recipe;
use crate::train::content_model;
use dataset::Dataset;
use labelled::Labelled;

/// How to train.
#[derive(Debug, Clone, Default)]
pub struct Settings<'a> {
    /// The same seed and examples give the same model.
    pub seed: u64,
    /// A model to start from.
    pub start: Option<&'a Model>,
    /// How many tokens to train on, or `None` to choose from the data.
    pub tokens: Option<usize>,
    /// A word2vec text file, from which a model trained from scratch takes its embeddings.
    pub vectors: Option<&'a Path>,
}

/// A trained model to go on from.
#[derive(Clone, Copy)]
struct Start<'a> {
    hmm: &'a Hmm,
    recipe: &'a DefaultRecipe,
    /// If not, its words and topics are of no use, and only the rest of its importance network is kept.
    knows_language: bool,
}

/// Learns from `train`, and keeps the weights that do best on `dev`. Fails if the word vectors cannot be read, or the
/// model to start from is of another recipe.
pub fn train(train: &[Example], dev: &[Example], settings: &Settings) -> Result<Model> {
    let start = match settings.start {
        Some(Model { hmm, recipe: Recipe::Default(recipe) }) => Some((hmm, recipe)),
        Some(_) => {
            bail!("the default recipe cannot go on from a model of the paper recipe: start from another, or from none")
        }
        None => None,
    };
    let (dataset, dev) = (Dataset::new(train), Dataset::new(dev));
    ensure!(
        !dataset.entries.is_empty(),
        "training needs documents with summaries: labelled sentences alone are not enough"
    );
    let start = start.map(|(hmm, recipe)| Start {
        hmm,
        recipe,
        knows_language: words::covers(recipe.importance.vocabulary(Table::Words), &dataset),
    });
    if start.is_some_and(|start| !start.knows_language) {
        log("The model to start from does not know this language, so its words and topics are learned afresh.".into());
    }
    let mut importance = importance::train(&dataset, &dev, start, settings)?;
    let labelled = Labelled::all(train);
    let judges = (!labelled.is_empty()).then(|| judge::train(&labelled, &dataset, &importance, settings.seed));
    let start = start.filter(|start| start.knows_language);
    importance.judge = match &judges {
        Some(judges) => Some(judges.whole.clone()),
        None => start.and_then(|start| start.recipe.importance.judge.clone()),
    };
    // Whoever labels sentences wants the model to go by them.
    importance.is_general |= judges.is_some();
    let topics = content_model::Settings { seed: settings.seed, ..Default::default() };
    let hmm = match start {
        Some(start) => content_model::adapt(start.hmm, train, &topics),
        None => content_model::learn(train, &topics),
    };
    let data = chooser::Data { dataset: &dataset, labelled: judges.as_ref().map(|judges| (&labelled[..], judges)) };
    let chooser = chooser::train(&data, &hmm, &importance, start.map(|start| &start.recipe.chooser), settings.seed);
    Ok(Model { hmm, recipe: Recipe::Default(Box::new(DefaultRecipe { importance, chooser })) })
}
