//! Runs the network over a document, and turns its outputs into a [`Prediction`].

use super::coarse_features::coarse_inputs;
use super::counts::Counts;
use super::fine_features::fine_inputs;
use super::graph::{CoarseOutputs, FineOutputs};
use super::shortlist::{even_out, shortlist, usual_budget};
use super::title::{TitleMatch, title_matches};
use super::{FineInputs, Importance, Table, USUAL_LOG_LENGTH, coarse_pass, fine_pass, judge};
use crate::model::analyzed::AnalyzedDocument;
use crate::model::prediction::{NgramMatch, Prediction, SentenceStats};
use crate::nn::matrix::{Fixed, Matrix, to_float};
use crate::nn::scale::sigmoid;
use crate::nn::vocabulary::Vocabulary;

/// What a sentence's relevance to a query adds to its rank, which has a spread of about 1.
const RELEVANCE_IN_RANK: f32 = 4.0;
/// In tokens. However short a document is, its summary may have one sentence of ordinary length.
const ROOM_FOR_A_SENTENCE: f32 = 25.0;

/// What the caller's options need of the shortlist of a long document.
#[derive(Default)]
pub struct Focus<'a> {
    /// The fewest sentences to list.
    pub fewest: usize,
    /// Each sentence's relevance to a query, or nothing.
    pub relevance: &'a [f32],
}

pub fn predict(analyzed: &AnalyzedDocument, network: &Importance, focus: &Focus) -> Prediction {
    let counts = Counts::of_body(analyzed, network.skips_top_headings);
    let mut prediction = Prediction::blank(analyzed.document.sentences.len());
    if counts.body.is_empty() {
        return prediction;
    }
    let titles = title_matches(&counts);
    let (coarse, to_judge) =
        first_pass(&counts, &titles, network, network.judge.as_ref().map(|judge| &judge.tables[0].vocabulary));
    let (judgments, everyday) =
        network.judge.as_ref().zip(to_judge).map(|(weights, inputs)| judge::judge(weights, inputs)).unwrap_or_default();
    prediction.everyday = if network.is_general { everyday } else { 0.0 };
    (prediction.is_general, prediction.tokens) = (network.is_general, counts.token_count() as f32);

    let mut priorities = Vec::with_capacity(counts.body.len());
    for (place, &at) in counts.body.iter().enumerate() {
        let span = counts.span(place);
        let stats = SentenceStats {
            ngram_matches: 0..0,
            tokens: span.len() as f32,
            rank: to_float(coarse.ranks.row(place)[0]),
            place: place as u32,
            position: span.start as f32 / prediction.tokens,
            judgment: judgments.get(place).copied().unwrap_or_default(),
            title_match: titles.get(place).map_or(0.0, |title| title.coverage),
        };
        let relevance = focus.relevance.get(at as usize).unwrap_or(&0.0);
        priorities.push(stats.rank + prediction.everyday * stats.judgment.promise() + RELEVANCE_IN_RANK * relevance);
        prediction.sentences[at as usize] = stats;
    }
    even_out(&mut priorities, prediction.stretches());
    let budget = usual_budget(counts.token_count(), network.longest_share);
    let listed = shortlist(&counts, &priorities, budget, focus.fewest);
    let (shortlisted, keys) = fine_inputs(&counts, listed, network.vocabulary(Table::Pairs));
    let outputs = fine_pass(&mut &network.weights, &coarse, counts.body.len(), &shortlisted);

    let (length, tokens) = (libm::expf(to_float(outputs.length.data[0]) + USUAL_LOG_LENGTH), prediction.tokens);
    // A few lines of text must still leave room for an ordinary sentence, or the shortest would always win.
    prediction.longest = (network.longest_share * tokens).max((0.6 * tokens).min(ROOM_FOR_A_SENTENCE));
    prediction.length = length.min(prediction.longest).max(1.0);
    prediction.keys = keys;
    add_matches(&mut prediction, &counts, &shortlisted, &outputs);
    prediction
}

/// Runs the coarse pass and, given the judge's cues, also gives what the judge is to see.
pub fn first_pass(
    counts: &Counts,
    titles: &[TitleMatch],
    network: &Importance,
    cues: Option<&Vocabulary>,
) -> (CoarseOutputs<Matrix<Fixed>>, Option<judge::Inputs>) {
    let inputs = coarse_inputs(counts, titles, network.vocabulary(Table::Words));
    let given = cues.map(|cues| (cues, inputs.sentences.clone()));
    let coarse = coarse_pass(&mut &network.weights, inputs);
    let to_judge =
        given.map(|(cues, given)| judge::Inputs::new(counts, [&coarse.sentence_vectors, &given, &coarse.ranks], cues));
    (coarse, to_judge)
}

/// Gives each token of the shortlisted sentences its chances of matching the human summary.
fn add_matches(
    prediction: &mut Prediction,
    counts: &Counts,
    shortlisted: &FineInputs,
    outputs: &FineOutputs<Matrix<Fixed>>,
) {
    let units = || outputs.stems.data.as_chunks::<8>().0.iter().chain(outputs.pairs.data.as_chunks::<8>().0);
    let mut chances: Vec<f32> = units().map(|logits| sigmoid(logits[0])).collect();
    chances[shortlisted.stem_count] = 0.0;
    prediction.repeats = units().map(|logits| sigmoid(logits[1])).collect();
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
}
