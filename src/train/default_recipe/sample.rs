//! One training document, with the summary of it that the model should predict.

use crate::text::{Document, Interner, Tokens, pair_key};

pub struct Sample<'a> {
    pub document: Document,
    pub summary: &'a HumanSummary,
    pub teaches_length: bool,
}

/// How often a person's summary uses each stem and each pair of stems.
pub struct HumanSummary {
    units: Interner,
    counts: Vec<u16>,
    pub tokens: usize,
}

impl HumanSummary {
    pub fn new(text: &str) -> Self {
        let tokens = Tokens::of_text(text);
        let stems: Vec<u64> = tokens.tokens.iter().map(|&token| tokens.stems[tokens.stem(token) as usize]).collect();
        let (mut units, mut counts) = (Interner::with_capacity(stems.len() * 2), Vec::new());
        for key in stems.iter().copied().chain(stems.windows(2).map(|pair| pair_key(pair[0], pair[1]))) {
            let unit = units.intern(key) as usize;
            counts.resize(units.keys().len(), 0u16);
            counts[unit] = counts[unit].saturating_add(1);
        }
        Self { units, counts, tokens: stems.len() }
    }

    pub fn count(&self, key: u64) -> u16 {
        self.units.get(key).map_or(0, |unit| self.counts[unit as usize])
    }
}
