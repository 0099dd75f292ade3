//! The baseline that takes sentences from the top.

use super::{Logits, Scorer};
use crate::features::{Source, State};

pub struct Lead<'a>(pub &'a Source);

impl Scorer for Lead<'_> {
    type Memory = ();

    fn start(&self) {}

    fn candidates(&self, _: &mut State<()>, open: &dyn Fn(usize) -> bool) -> Vec<usize> {
        (0..self.0.document.sentences.len()).filter(|&sentence| open(sentence)).take(10).collect()
    }

    fn score(&self, _: &State<()>, sentences: &[usize]) -> Logits {
        Logits { sentences: sentences.iter().map(|&sentence| -(sentence as f32)).collect(), end: -2.5 }
    }
}
