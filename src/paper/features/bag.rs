//! A sentence as counts of its words.

use crate::text::{Interner, Tokens};

pub struct Bag {
    /// Each distinct word, as an index into [`Tokens::words`], and its count.
    pub counts: Vec<(u32, f32)>,
    /// From a word's key to its place in `counts`.
    places: Interner,
}

impl Bag {
    pub fn new(tokens: &Tokens, sentence: usize) -> Self {
        let (mut counts, mut places) = (Vec::new(), Interner::with_capacity(16));
        for token in tokens.sentence(sentence) {
            let place = places.intern(tokens.words[token.word as usize].key) as usize;
            if place == counts.len() {
                counts.push((token.word, 0.0));
            }
            counts[place].1 += 1.0;
        }
        Self { counts, places }
    }

    pub fn cosine(&self, other: &Self) -> f32 {
        let lengths = libm::sqrtf(self.dot(self) * other.dot(other));
        if lengths > 0.0 { self.dot(other) / lengths } else { 0.0 }
    }

    fn dot(&self, other: &Self) -> f32 {
        let product = |(&key, own): (&u64, &(u32, f32))| Some(own.1 * other.counts[other.places.get(key)? as usize].1);
        self.places.keys().iter().zip(&self.counts).filter_map(product).sum()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::text::{Format, read};

    #[test]
    fn cosine_weighs_words_by_their_counts() {
        let tokens = Tokens::new(&read("Rain, rain and wind.\n\nRain fell.\n\nSnow.", Format::Text).unwrap());
        let [first, second, third] = [0, 1, 2].map(|sentence| Bag::new(&tokens, sentence));
        assert!((first.cosine(&second) - 2.0 / 12f32.sqrt()).abs() < 1e-6);
        assert_eq!((first.cosine(&first), first.cosine(&third)), (1.0, 0.0));
    }
}
