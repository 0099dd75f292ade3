//! Word importance: runs the network over a document, and forecasts what a person's summary of it would say.

pub mod counts;
pub mod passage;
pub mod survey;

use super::Source;
use super::forecast::{Claim, Forecast, Outlook};
use crate::model::importance::{self, Importance, Quantized, Table, USUAL_LOG_LENGTH};
use crate::model::matrix::{FRACTION_BITS, Fixed, to_float};
use counts::Counts;

/// What a sentence's relevance to a query adds to its rank, which has a spread of about 1.
const RELEVANCE_IN_RANK: f32 = 4.0;

const SENTENCE_TOKENS: f32 = 25.0;

/// What the caller's options need of the close reading of a long document.
#[derive(Default)]
pub struct Focus<'a> {
    /// The fewest sentences to read.
    pub fewest: usize,
    /// Each sentence's relevance to a query, or nothing.
    pub relevance: &'a [f32],
}

pub fn forecast(source: &Source, network: &Importance, focus: &Focus) -> Forecast {
    let counts = Counts::new(source);
    let mut forecast = Forecast::blank(source.document.sentences.len());
    if counts.body.is_empty() {
        return forecast;
    }
    let backend = &mut Quantized(network);
    let skim = importance::skim(backend, survey::survey(&counts, network.vocabulary(Table::Words)));
    let mut ranks = Vec::with_capacity(counts.body.len());
    for (place, &at) in counts.body.iter().enumerate() {
        let (rank, span) = (to_float(skim.ranks.row(place)[0]), counts.span(place));
        let position = span.start as f32 / counts.token_count() as f32;
        forecast.sentences[at as usize] =
            Outlook { claims: 0..0, tokens: span.len() as f32, rank, place: place as u32, position };
        ranks.push(rank + RELEVANCE_IN_RANK * focus.relevance.get(at as usize).unwrap_or(&0.0));
    }
    let budget = passage::usual_budget(counts.token_count(), network.longest_share);
    let listed = passage::shortlist(&counts, &ranks, budget, focus.fewest);
    let (passage, keys) = passage::passage(&counts, listed, network.vocabulary(Table::Pairs));
    let reading = importance::read(backend, &skim, counts.body.len(), &passage);

    let length = libm::expf(to_float(reading.length.data[0]) + USUAL_LOG_LENGTH);
    let tokens = counts.token_count() as f32;
    // A few lines of text must still leave room for an ordinary sentence, or the shortest would always win.
    forecast.longest = (network.longest_share * tokens).max((0.6 * tokens).min(SENTENCE_TOKENS));
    forecast.length = length.min(forecast.longest).max(1.0);
    let units = || reading.stems.data.as_chunks::<8>().0.iter().chain(reading.pairs.data.as_chunks::<8>().0);
    let mut chances: Vec<f32> = units().map(|logits| sigmoid(logits[0])).collect();
    chances[passage.stem_count] = 0.0;
    forecast.repeats = units().map(|logits| sigmoid(logits[1])).collect();
    forecast.keys = keys;
    forecast.claims.reserve(passage.token_words.len());
    for (row, &sentence) in passage.sentences.iter().enumerate() {
        let start = forecast.claims.len();
        let span = start..start + counts.span(sentence as usize).len();
        // A unit's second use in one sentence is worth only what its first has left.
        for token in span.clone() {
            let units = [passage.token_stems[token], passage.stem_count as u32 + passage.token_pairs[token]];
            let claim = Claim { units, chances: units.map(|unit| chances[unit as usize]) };
            units.iter().for_each(|&unit| chances[unit as usize] *= forecast.repeats[unit as usize]);
            forecast.claims.push(claim);
        }
        for claim in forecast.claims[start..].iter().rev() {
            (0..2).for_each(|order| chances[claim.units[order] as usize] = claim.chances[order]);
        }
        let outlook = &mut forecast.sentences[counts.body[sentence as usize] as usize];
        outlook.claims = span.start as u32..span.end as u32;
        outlook.rank = to_float(reading.worth.row(row)[0]);
    }
    forecast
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
    use crate::model::matrix::to_fixed;

    #[test]
    fn the_table_follows_the_logistic_function() {
        for logit in [-11.0f32, -4.2, -0.3, 0.0, 1.7, 3.9] {
            let ratio = super::sigmoid(to_fixed(logit)) * (1.0 + (-logit).exp());
            assert!((ratio - 1.0).abs() < 0.02, "{logit}: {ratio}");
        }
    }
}
