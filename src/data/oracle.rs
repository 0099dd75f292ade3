//! The paper's oracle: the extract that mirrors a person's summary, sentence by sentence.

use crate::text;
use crate::text::{Format, Interner, Tokens};

/// For each sentence of `summary` in turn, the sentence of the document with the greatest cosine between their word
/// counts. The earliest wins a tie. None is given twice, and none for a sentence that shares no word with the document.
pub fn cosine_oracle(document: &Tokens, summary: &str) -> Vec<usize> {
    let summary = Tokens::new(&text::read(summary, Format::Text).unwrap_or_default());
    let mut words = Interner::with_capacity(document.words.len());
    document.words.iter().for_each(|word| _ = words.intern(word.key));
    let mut counts = vec![0.0f64; document.words.len()];
    let norms: Vec<f64> = (0..document.sentence_count())
        .map(|sentence| {
            let tokens = document.sentence(sentence).iter();
            tokens.clone().for_each(|token| counts[token.word as usize] += 1.0);
            tokens.map(|token| std::mem::take(&mut counts[token.word as usize]).powi(2)).sum::<f64>().sqrt()
        })
        .collect();
    let mut chosen = Vec::new();
    for wanted in 0..summary.sentence_count() {
        counts.fill(0.0);
        let shared =
            summary.sentence(wanted).iter().filter_map(|token| words.get(summary.words[token.word as usize].key));
        shared.for_each(|word| counts[word as usize] += 1.0);
        let mut best = (0.0, None);
        for (sentence, norm) in norms.iter().enumerate() {
            let product: f64 = document.sentence(sentence).iter().map(|token| counts[token.word as usize]).sum();
            if product > 0.0 && product / norm > best.0 {
                best = (product / norm, Some(sentence));
            }
        }
        chosen.extend(best.1.filter(|sentence| !chosen.contains(sentence)));
    }
    chosen
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn follows_the_order_of_the_summary_and_repeats_nothing() {
        let text = "The ferry sank off the pier. Divers, cranes, tugs and the mayor came, and the crew swam ashore \
                    before dawn broke. The crew swam ashore. The ferry sank off the pier.";
        let document = Tokens::new(&text::read(text, Format::Text).unwrap());
        let summary = "Its crew swam ashore. Nobody knows why. A ferry sank. It sank off a pier.";
        assert_eq!(cosine_oracle(&document, summary), [2, 0]);
    }
}
