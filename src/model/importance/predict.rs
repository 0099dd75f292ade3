//! Word importance: runs the network over a document, and predicts what a person's summary of it would say.

use super::counts::Counts;
use super::{Importance, Quantized, Table, USUAL_LOG_LENGTH};
use super::{coarse_features, fine_features};
use crate::model::analyzed::AnalyzedDocument;
use crate::model::importance;
use crate::model::prediction::{NgramMatch, Prediction, SentenceStats};
use crate::nn::matrix::{FRACTION_BITS, Fixed, to_float};

/// What a sentence's relevance to a query adds to its rank, which has a spread of about 1.
const RELEVANCE_IN_RANK: f32 = 4.0;

/// In tokens. However short a document is, its summary may have one sentence of ordinary length.
const ROOM_FOR_A_SENTENCE: f32 = 25.0;

/// What the caller's options need of the close reading of a long document.
#[derive(Default)]
pub struct Focus<'a> {
    /// The fewest sentences to read.
    pub fewest: usize,
    /// Each sentence's relevance to a query, or nothing.
    pub relevance: &'a [f32],
}

pub fn predict(analyzed: &AnalyzedDocument, network: &Importance, focus: &Focus) -> Prediction {
    let counts = Counts::new(analyzed);
    let mut prediction = Prediction::blank(analyzed.document.sentences.len());
    if counts.body.is_empty() {
        return prediction;
    }
    let backend = &mut Quantized(network);
    let coarse =
        importance::coarse_pass(backend, coarse_features::coarse_inputs(&counts, network.vocabulary(Table::Words)));
    let mut ranks = Vec::with_capacity(counts.body.len());
    for (place, &at) in counts.body.iter().enumerate() {
        let (rank, span) = (to_float(coarse.ranks.row(place)[0]), counts.span(place));
        let position = span.start as f32 / counts.token_count() as f32;
        prediction.sentences[at as usize] =
            SentenceStats { ngram_matches: 0..0, tokens: span.len() as f32, rank, place: place as u32, position };
        ranks.push(rank + RELEVANCE_IN_RANK * focus.relevance.get(at as usize).unwrap_or(&0.0));
    }
    let budget = fine_features::usual_budget(counts.token_count(), network.longest_share);
    let listed = fine_features::shortlist(&counts, &ranks, budget, focus.fewest);
    let (shortlisted, keys) = fine_features::fine_inputs(&counts, listed, network.vocabulary(Table::Pairs));
    let outputs = importance::fine_pass(backend, &coarse, counts.body.len(), &shortlisted);

    let length = libm::expf(to_float(outputs.length.data[0]) + USUAL_LOG_LENGTH);
    let tokens = counts.token_count() as f32;
    // A few lines of text must still leave room for an ordinary sentence, or the shortest would always win.
    prediction.longest = (network.longest_share * tokens).max((0.6 * tokens).min(ROOM_FOR_A_SENTENCE));
    prediction.length = length.min(prediction.longest).max(1.0);
    let units = || outputs.stems.data.as_chunks::<8>().0.iter().chain(outputs.pairs.data.as_chunks::<8>().0);
    let mut chances: Vec<f32> = units().map(|logits| sigmoid(logits[0])).collect();
    chances[shortlisted.stem_count] = 0.0;
    prediction.repeats = units().map(|logits| sigmoid(logits[1])).collect();
    prediction.keys = keys;
    prediction.ngram_matches.reserve(shortlisted.token_words.len());
    for (row, &sentence) in shortlisted.sentences.iter().enumerate() {
        let start = prediction.ngram_matches.len();
        let span = start..start + counts.span(sentence as usize).len();
        // A unit's second use in one sentence is worth only what its first has left.
        for token in span.clone() {
            let units =
                [shortlisted.token_stems[token], shortlisted.stem_count as u32 + shortlisted.token_pairs[token]];
            let ngram_match = NgramMatch { units, chances: units.map(|unit| chances[unit as usize]) };
            units.iter().for_each(|&unit| chances[unit as usize] *= prediction.repeats[unit as usize]);
            prediction.ngram_matches.push(ngram_match);
        }
        for ngram_match in prediction.ngram_matches[start..].iter().rev() {
            (0..2).for_each(|order| chances[ngram_match.units[order] as usize] = ngram_match.chances[order]);
        }
        let stats = &mut prediction.sentences[counts.body[sentence as usize] as usize];
        stats.ngram_matches = span.start as u32..span.end as u32;
        stats.rank = to_float(outputs.worth.row(row)[0]);
    }
    prediction
}

/// The logistic function from -12 to 4, in steps of 1/32.
static SIGMOID: [f32; 512] = {
    let (mut table, mut odds, mut step) = ([0.0; 512], 6.240_970_3e-6_f64, 0);
    while step < table.len() {
        table[step] = (odds / (1.0 + odds)) as f32;
        odds *= 1.031_743_407_499;
        step += 1;
    }
    table
};

fn sigmoid(logit: Fixed) -> f32 {
    SIGMOID[((logit >> (FRACTION_BITS - 5)) + 12 * 32).clamp(0, 511) as usize]
}

#[cfg(test)]
mod tests {
    use crate::nn::matrix::to_fixed;

    #[test]
    fn the_table_follows_the_logistic_function() {
        for logit in [-11.0f32, -4.2, -0.3, 0.0, 1.7, 3.9] {
            let ratio = super::sigmoid(to_fixed(logit)) * (1.0 + (-logit).exp());
            assert!((ratio - 1.0).abs() < 0.02, "{logit}: {ratio}");
        }
    }
}
