//! The training documents that have labelled sentences.

use fastrand::Rng;
use rayon::prelude::*;

use super::augment::{stray_paragraph, vary_paragraphs};
use crate::data::Example;
use crate::data::labels::Labels;
use crate::text::{Document, hash_word};

pub struct Labelled<'a> {
    pub document: Document,
    pub labels: &'a Labels,
    title: &'a str,
    /// A number that copies of the document share, by which it is dealt to a fold.
    pub lot: usize,
}

impl<'a> Labelled<'a> {
    pub fn all(examples: &'a [Example]) -> Vec<Self> {
        let read = |example: &'a Example| {
            let (labels, lot) = (example.labels.as_ref()?, hash_word(example.text.as_bytes()) as u32 as usize);
            Some(Self { document: example.document(), labels, title: &example.title, lot })
        };
        examples.par_iter().filter_map(read).collect()
    }

    /// The document in one of the forms it might have come in. Its sentences keep their offsets, and so their labels.
    pub fn augment(&self, others: &[Self], rng: &mut Rng) -> Document {
        let has_stray = self.document.turns.is_empty() && rng.f32() < 0.04;
        let mut document = if has_stray {
            stray_paragraph(&others[rng.usize(..others.len())].document, rng)
        } else {
            Document::default()
        };
        document.append(&self.document);
        if self.document.turns.is_empty() && rng.f32() < 0.5 {
            vary_paragraphs(&mut document.sentences, rng);
        }
        document.title = match rng.f32() {
            ..0.2 => None,
            0.8.. if !self.title.is_empty() => Some(self.title.into()),
            _ => self.document.title.clone(),
        };
        document
    }
}
