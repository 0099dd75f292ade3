//! A whole model of either recipe, and the file that holds it.

mod header;
mod version1;

#[cfg(feature = "train")]
pub use header::crc32;

use std::sync::OnceLock;

use serde::{Deserialize, Serialize};

use crate::model::chooser::DefaultRecipe;
use crate::model::hmm::Hmm;
use crate::model::importance::Table;
use crate::paper::weights::Paper;

/// A trained summarizer: the shipped one, or one from `nextsum-train`.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Model {
    pub(crate) hmm: Hmm,
    pub(crate) recipe: Recipe,
}

/// The weights that choose the next sentence. The order of the variants is part of the file format.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub enum Recipe {
    Default(Box<DefaultRecipe>),
    Paper(#[serde(deserialize_with = "out_of_line")] Box<Paper>),
}

/// Engines compile a wasm function when it is first called, so code that few callers need is kept out of the common.
#[inline(never)]
fn out_of_line<'de, D: serde::Deserializer<'de>>(deserializer: D) -> Result<Box<Paper>, D::Error> {
    Box::deserialize(deserializer)
}

impl Model {
    /// The model that is compiled in, trained on English.
    pub fn shipped() -> &'static Model {
        static SHIPPED: OnceLock<Model> = OnceLock::new();
        let bytes = include_bytes!("../../models/nextsum.model");
        SHIPPED.get_or_init(|| Self::from_trusted_bytes(bytes).expect("the shipped model is sound"))
    }

    /// Whether the word with this key is in the model's vocabulary.
    pub(crate) fn knows(&self, key: u64) -> bool {
        matches!(&self.recipe, Recipe::Default(recipe) if recipe.importance.vocabulary(Table::Words).row(key).is_some())
    }

    /// Checks every size that inference relies on, so that no file can make it panic.
    fn check(&self) -> Result<(), &'static str> {
        self.hmm.check()?;
        match &self.recipe {
            Recipe::Default(recipe) => recipe.check(),
            Recipe::Paper(paper) => paper.check(self.hmm.topic_count()),
        }
    }
}
