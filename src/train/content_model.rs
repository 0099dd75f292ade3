//! The content model of a corpus, with all that the paper's baselines need to know of its summaries.

use rayon::prelude::*;

use super::hmm;
pub use super::hmm::Settings;
use crate::data::Example;
use crate::data::oracle::cosine_oracle;
use crate::model::hmm::Hmm;
use crate::text::{Document, Tokens, count_words};

/// Learns topics, their names and their importance from a sample of `examples`, and the summary length from them all.
pub fn learn(examples: &[Example], settings: &Settings) -> Hmm {
    let sample = sample(examples, settings);
    let read = |example: &&Example| {
        let document = example.document();
        let tokens = Tokens::new(&document);
        (document, tokens)
    };
    let documents: Vec<(Document, Tokens)> = sample.par_iter().map(read).collect();
    let tokens: Vec<_> = documents.iter().map(|document| &document.1).collect();
    let mut model = hmm::learn(&tokens, settings);
    hmm::respell(&mut model.topic_words, &documents.iter().map(|pair| (&pair.0, &pair.1)).collect::<Vec<_>>());
    model.importance = importance(&model, &sample, &tokens);
    model.summary_words = mean_summary_words(examples);
    model
}

/// Keeps the topics of `model`, and learns their importance and the summary length afresh from `examples`.
pub fn adapt(model: &Hmm, examples: &[Example], settings: &Settings) -> Hmm {
    let sample = sample(examples, settings);
    let read = |example: &&Example| Tokens::new(&example.document());
    let tokens: Vec<_> = sample.par_iter().map(read).collect();
    let importance = importance(model, &sample, &tokens.iter().collect::<Vec<_>>());
    Hmm { importance, summary_words: mean_summary_words(examples), ..model.clone() }
}

/// The length at which the paper's baselines stop, and at least 1.
pub fn mean_summary_words<'a>(examples: impl IntoIterator<Item = &'a Example>) -> u32 {
    let lengths: Vec<_> =
        examples.into_iter().map(|example| count_words(&example.summary)).filter(|&words| words > 0).collect();
    let mean = lengths.iter().sum::<usize>() as f64 / lengths.len().max(1) as f64;
    (mean.round() as u32).max(1)
}

/// Random examples, up to about the budget of words. A genre's share goes by the root of its number of documents, so
/// that neither the genre with the most documents nor the one with the longest takes all the topics.
fn sample<'a>(examples: &'a [Example], settings: &Settings) -> Vec<&'a Example> {
    let mut sizes = vec![0.0f64; examples.iter().map(|example| example.genre + 1).max().unwrap_or(0)];
    examples.iter().for_each(|example| sizes[example.genre] += 1.0);
    let total: f64 = sizes.iter().map(|size| size.sqrt()).sum();
    let mut budgets: Vec<f64> = sizes.iter().map(|size| settings.tokens as f64 * size.sqrt() / total).collect();
    let mut sample: Vec<_> = examples.iter().collect();
    fastrand::Rng::with_seed(settings.seed).shuffle(&mut sample);
    sample.retain(|example| {
        let fits = budgets[example.genre] > 0.0;
        budgets[example.genre] -= if fits { count_words(&example.text) as f64 } else { 0.0 };
        fits
    });
    sample
}

/// For each topic, the share of the documents that have it whose oracle summary has it too.
fn importance(model: &Hmm, examples: &[&Example], tokens: &[&Tokens]) -> Vec<f32> {
    let topic_sets = |(example, tokens): (&&Example, &&Tokens)| {
        let topics = model.topics(tokens);
        let in_summary = cosine_oracle(tokens, &example.summary).iter().fold(0u32, |set, &at| set | 1 << topics[at]);
        [topics.iter().fold(0u32, |set, topic| set | 1 << topic), in_summary]
    };
    let sets: Vec<_> =
        examples.par_iter().zip(tokens).filter(|(example, _)| !example.summary.is_empty()).map(topic_sets).collect();
    let having = |topic: usize, side: usize| sets.iter().filter(|sets| sets[side] >> topic & 1 == 1).count() as f32;
    (0..model.topic_count()).map(|topic| having(topic, 1) / having(topic, 0).max(1.0)).collect()
}
