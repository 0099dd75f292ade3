//! Opens files of format version 1. Every weight is kept, and the inputs that have been added since get weights of zero.

use serde::Deserialize;

use super::{Model, Recipe};
use crate::model::chooser::{Chooser, DefaultRecipe};
use crate::model::hmm::Hmm;
use crate::model::importance::{Importance, Layer, Widths};
use crate::nn::dense::Dense;
use crate::nn::embeddings::Embeddings;
use crate::nn::quantized::Weights;
use crate::paper::weights::Paper;

#[derive(Deserialize)]
pub struct StoredModel {
    hmm: Hmm,
    recipe: StoredRecipe,
}

#[derive(Deserialize)]
enum StoredRecipe {
    Default(Box<StoredDefault>),
    Paper(Box<Paper>),
}

#[derive(Deserialize)]
struct StoredDefault {
    widths: Widths,
    tables: [Embeddings; 2],
    layers: Vec<Dense>,
    longest_share: f32,
    chooser: Chooser,
}

impl StoredModel {
    pub fn migrate(self) -> Result<Model, &'static str> {
        let recipe = match self.recipe {
            StoredRecipe::Default(stored) => Recipe::Default(Box::new(stored.migrate()?)),
            StoredRecipe::Paper(paper) => Recipe::Paper(paper),
        };
        Ok(Model { hmm: self.hmm, recipe })
    }
}

impl StoredDefault {
    fn migrate(self) -> Result<DefaultRecipe, &'static str> {
        let Self { widths, tables, mut layers, longest_share, mut chooser } = self;
        if !widths.are_sound() {
            return Err("its importance network's widths are out of range");
        }
        let shapes = Layer::shapes(widths.token, widths.sentence);
        for grown in [Layer::Word, Layer::CoarseSentence].map(usize::from) {
            widen(layers.get_mut(grown), shapes[grown].0)?;
        }
        widen(chooser.layers.first_mut(), Chooser::FEATURES)?;
        let weights = Weights { tables: tables.into(), layers };
        Ok(DefaultRecipe {
            importance: Importance {
                widths,
                weights,
                longest_share,
                is_general: false,
                judge: None,
                skips_top_headings: false,
            },
            chooser,
        })
    }
}

fn widen(layer: Option<&mut Dense>, inputs: usize) -> Result<(), &'static str> {
    let layer = layer.ok_or("a layer is missing")?;
    *layer = layer.widened(inputs)?;
    Ok(())
}
