//! Trained weights, and the file that holds them.

pub mod dense;
mod file;
pub mod hmm;
pub mod matrix;
pub mod vocabulary;

use std::sync::OnceLock;

use serde::{Deserialize, Serialize};

use hmm::Hmm;

/// A trained summarizer: the shipped one, or one from `nextsum-train`.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Model {
    pub(crate) hmm: Hmm,
    pub(crate) recipe: Recipe,
}

/// The weights that choose the next sentence. The order of the variants is part of the file format.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub enum Recipe {
    Default,
}

impl Model {
    /// The model that is compiled in, trained on English.
    pub fn shipped() -> &'static Model {
        static SHIPPED: OnceLock<Model> = OnceLock::new();
        SHIPPED.get_or_init(|| Model { hmm: Hmm::default(), recipe: Recipe::Default })
    }

    /// Checks every size that inference relies on, so that no file can make it panic.
    fn check(&self) -> Result<(), &'static str> {
        self.hmm.check()
    }
}
