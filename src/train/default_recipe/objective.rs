//! One document's pass through the importance network in training, from its text to its loss.

use fastrand::Rng;

use super::losses;
use super::sample::Sample;
use crate::model::analyzed::AnalyzedDocument;
use crate::model::importance::coarse_features::coarse_inputs;
use crate::model::importance::counts::Counts;
use crate::model::importance::fine_features::fine_inputs;
use crate::model::importance::shortlist::{shortlist, usual_budget};
use crate::model::importance::title::title_matches;
use crate::model::importance::{self, Table};
use crate::nn::vocabulary::Vocabulary;
use crate::train::network::{Network, OnTape};
use crate::train::parameters::Parameters;
use crate::train::tape::Tape;

/// The weights of the other losses beside that of the stems.
const PAIR_WEIGHT: f32 = 1.5;
const RANK_WEIGHT: f32 = 0.3;
const WORTH_WEIGHT: f32 = 0.5;
/// The share of words and pairs that are made unknown.
const WORD_DROPOUT: f32 = 0.1;
/// The share of a general model's documents in which every word is, as in another language.
const FOREIGN_SHARE: f32 = 0.04;
/// How far ranks are shaken, so that sentences just outside the shortlist are learned from too.
const RANK_JITTER: f32 = 0.5;

/// Word dropout and noise on the ranks, so that the network depends on no one signal.
pub struct Noise {
    rng: Rng,
    hidden_share: f32,
}

impl Noise {
    pub fn new(is_general: bool, mut rng: Rng) -> Self {
        Self { hidden_share: if is_general && rng.f32() < FOREIGN_SHARE { 1.0 } else { WORD_DROPOUT }, rng }
    }

    fn hide(&mut self, rows: &mut [u32], vocabulary: &Vocabulary) {
        rows.iter_mut().filter(|_| self.rng.f32() < self.hidden_share).for_each(|row| *row = vocabulary.rows() as u32);
    }
}

/// One document's loss. In training, its gradient is added to the given ones.
pub fn loss(
    network: &Network,
    parameters: &Parameters,
    longest_share: f32,
    sample: Sample,
    mut training: Option<(Noise, &mut Parameters)>,
) -> f32 {
    let analyzed = AnalyzedDocument::without_topics(sample.document);
    let counts = Counts::new(&analyzed);
    if counts.body.is_empty() {
        return 0.0;
    }
    let [known_words, known_pairs] = Table::ALL.map(|table| &network.vocabularies[table as usize]);
    let mut inputs = coarse_inputs(&counts, &title_matches(&counts), known_words);
    if let Some((noise, _)) = &mut training {
        noise.hide(&mut inputs.embedding_rows, known_words);
    }
    let mut net = OnTape { network, tape: Tape::new(parameters) };
    let coarse = importance::coarse_pass(&mut net, inputs);
    let mut jitter = || training.as_mut().map_or(0.0, |(noise, _)| noise.rng.f32() * RANK_JITTER);
    let ranks: Vec<f32> = (0..counts.body.len()).map(|at| net.tape.get(coarse.ranks).row(at)[0] + jitter()).collect();
    let listed = shortlist(&counts, &ranks, usual_budget(counts.token_count(), longest_share), 0);
    let (mut shortlisted, keys) = fine_inputs(&counts, listed, known_pairs);
    if let Some((noise, _)) = &mut training {
        noise.hide(&mut shortlisted.pair_rows, known_pairs);
    }
    let outputs = importance::fine_pass(&mut net, &coarse, counts.body.len(), &shortlisted);

    let stems = occurrences(&shortlisted.token_stems, shortlisted.stem_count);
    let mut pairs = occurrences(&shortlisted.token_pairs, shortlisted.pairs.rows());
    pairs[0] = 0;
    let (tape, summary) = (net.tape, sample.summary);
    let human = keys.iter().map(|&key| summary.count(key));
    // Otherwise the genres with long summaries would drown out the rest.
    let weight = (summary.tokens.max(30) as f32 / 60.0).powf(-0.3);
    let worth = losses::worth(&counts, summary);
    let read_worth: Vec<_> = shortlisted.sentences.iter().map(|&sentence| worth[sentence as usize]).collect();
    let losses = [
        (outputs.stems, losses::counts(tape.get(outputs.stems), human.clone(), &stems, weight)),
        (outputs.pairs, losses::counts(tape.get(outputs.pairs), human.skip(stems.len()), &pairs, weight * PAIR_WEIGHT)),
        (outputs.length, losses::length(tape.get(outputs.length), summary, sample.teaches_length)),
        (coarse.ranks, losses::squared(tape.get(coarse.ranks), &worth, RANK_WEIGHT)),
        (outputs.worth, losses::squared(tape.get(outputs.worth), &read_worth, weight * WORTH_WEIGHT)),
    ];
    let total = losses.iter().map(|(_, loss)| loss.0).sum();
    if let Some((_, gradients)) = training {
        tape.backward(losses.into_iter().map(|(output, loss)| (output, loss.1)).collect(), gradients);
    }
    total
}

fn occurrences(units: &[u32], count: usize) -> Vec<u16> {
    let mut occurrences = vec![0u16; count];
    units.iter().for_each(|&unit| occurrences[unit as usize] = occurrences[unit as usize].saturating_add(1));
    occurrences
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Model;
    use crate::model::importance::Importance;
    use crate::model_file::Recipe;
    use crate::nn::backend::Backend;
    use crate::nn::matrix::to_float;
    use crate::text;
    use crate::text::{Document, Format};
    use crate::train::default_recipe::sample::HumanSummary;
    use crate::train::tape::check_gradients;

    fn document() -> Document {
        text::read(include_str!("../../../tests/samples/report.txt"), Format::Text).unwrap()
    }

    fn shipped() -> &'static Importance {
        let Recipe::Default(recipe) = &Model::shipped().recipe else { panic!("the default recipe ships") };
        &recipe.importance
    }

    #[test]
    fn the_whole_networks_gradients_match_finite_differences() {
        let (network, parameters) = super::super::importance::random_network(
            shipped().vocabulary(Table::Words).clone(),
            &mut Rng::with_seed(1),
        );
        let mut document = document();
        document.sentences.truncate(7);
        let summary = HumanSummary::new(&format!("{} {}", document.sentence(3), document.sentence(5)));
        check_gradients(&parameters, |parameters, gradients| {
            let sample = Sample { document: document.clone(), summary: &summary, teaches_length: true };
            loss(&network, parameters, 1.0, sample, Some((Noise::new(false, Rng::with_seed(2)), gradients)))
        });
    }

    /// The logits of stems and of pairs, and the length.
    fn outputs<B: Backend>(net: &mut B) -> [B::Value; 3] {
        let analyzed = AnalyzedDocument::without_topics(document());
        let counts = Counts::new(&analyzed);
        let coarse = importance::coarse_pass(
            net,
            coarse_inputs(&counts, &title_matches(&counts), shipped().vocabulary(Table::Words)),
        );
        let (shortlisted, _) =
            fine_inputs(&counts, (0..counts.body.len() as u32).collect(), shipped().vocabulary(Table::Pairs));
        let outputs = importance::fine_pass(net, &coarse, counts.body.len(), &shortlisted);
        [outputs.stems, outputs.pairs, outputs.length]
    }

    #[test]
    fn quantized_scores_match_float_ones() {
        let (network, mut parameters) = Network::resume(&shipped().weights, None);
        // Off the grid of stored values, as weights are in training.
        let mut rng = Rng::with_seed(1);
        let weights = parameters.matrices.iter_mut().flat_map(|matrix| &mut matrix.data);
        weights.for_each(|weight| *weight *= 0.97 + 0.06 * rng.f32());
        let (quantized, parameters) = (network.quantize(&parameters), network.rounded(&parameters));
        let mut floats = OnTape { network: &network, tape: Tape::new(&parameters) };
        let actual = outputs(&mut &quantized);
        for (expected, actual) in outputs(&mut floats).into_iter().zip(actual) {
            let errors =
                (0..actual.rows()).map(|row| to_float(actual.row(row)[0]) - floats.tape.get(expected).row(row)[0]);
            let mean = errors.map(f32::abs).sum::<f32>() / actual.rows() as f32;
            assert!(mean < 0.03, "logits are off by {mean} on average");
        }
    }
}
