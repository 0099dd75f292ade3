//! Chooses the number of topics: that whose content model finds the dev documents likeliest.

use crate::data::Example;
use crate::model::hmm::Hmm;
use crate::text::Tokens;
use crate::train::content_model;

/// The paper's domains had from 10 to 27.
const TOPIC_COUNTS: [usize; 4] = [10, 15, 20, 27];

pub fn learn(train: &[Example], dev: &[Example], seed: u64, report: &dyn Fn(String)) -> Hmm {
    let read = |example: &Example| Tokens::new(&example.document());
    let dev: Vec<_> = dev.iter().map(read).collect();
    let words = dev.iter().map(|tokens| tokens.tokens.len()).sum::<usize>().max(1) as f64;
    let judge = |&topics: &usize| {
        let hmm = content_model::learn(train, &content_model::Settings::fine(topics, seed));
        let likelihood = dev.iter().map(|tokens| log_likelihood(&hmm, tokens)).sum::<f64>() / words;
        report(format!("{} topics: dev perplexity {:.1}", hmm.topic_count(), (-likelihood).exp()));
        (likelihood, hmm)
    };
    TOPIC_COUNTS.iter().map(judge).max_by(|a, b| a.0.total_cmp(&b.0)).map(|best| best.1).unwrap_or_default()
}

/// Summed over all sequences of topics, by the forward algorithm.
fn log_likelihood(hmm: &Hmm, tokens: &Tokens) -> f64 {
    let (emissions, topics) = (hmm.emissions(tokens), || 0..hmm.topic_count() as u8);
    let mut forward = vec![(None, 0.0)];
    for sentence in 0..tokens.sentence_count() {
        let reach = |to: u8| {
            let paths = forward.iter().map(|&(from, so_far)| so_far + f64::from(hmm.log_transition(from, to)));
            (Some(to), log_sum(paths) + f64::from(emissions.log_probability(sentence, to.into())))
        };
        forward = topics().map(reach).collect();
    }
    log_sum(forward.iter().map(|path| path.1))
}

fn log_sum(logarithms: impl Iterator<Item = f64> + Clone) -> f64 {
    let highest = logarithms.clone().fold(f64::MIN, f64::max);
    highest + logarithms.map(|logarithm| (logarithm - highest).exp()).sum::<f64>().ln()
}
