//! ROUGE of one summary of several documents, at the mean length of the people's.

use std::collections::BTreeMap;

use rayon::prelude::*;

use super::rouge::Reference;
use super::statistics::mean;
use crate::data::clusters::Cluster;
use crate::{Model, Options, Summarizer};

/// More sentences than any such summary has room for, so that the words are the limit.
const ENOUGH_SENTENCES: usize = 50;

/// For each source, the mean ROUGE-1 and ROUGE-2 of the model, and then those of the documents' first words.
pub fn evaluate(model: &Model, clusters: &[Cluster]) -> Vec<(String, [f64; 4])> {
    let mut sources: BTreeMap<&str, Vec<[f64; 4]>> = BTreeMap::new();
    let scores: Vec<_> = clusters.par_iter().map(|cluster| score(model, cluster)).collect();
    for (cluster, scores) in clusters.iter().zip(scores) {
        sources.entry(&cluster.source).or_default().extend(scores);
    }
    let means = |rows: Vec<[f64; 4]>| [0, 1, 2, 3].map(|at| mean(&rows.iter().map(|row| row[at]).collect::<Vec<_>>()));
    sources.into_iter().map(|(source, rows)| (source.into(), means(rows))).collect()
}

/// The scores against each person's summary.
fn score(model: &Model, cluster: &Cluster) -> Vec<[f64; 4]> {
    let lengths: Vec<f64> = cluster.summaries.iter().map(|summary| summary.split_whitespace().count() as f64).collect();
    let (words, texts) =
        (mean(&lengths).round() as usize, cluster.texts.iter().map(String::as_str).collect::<Vec<_>>());
    let options = Options { sentences: Some(ENOUGH_SENTENCES), max_words: Some(words), ..Options::default() };
    let summary = Summarizer::with_model(model, options).summarize_many(&texts).unwrap_or_default().text;
    let lead = texts.iter().flat_map(|text| text.split_whitespace()).take(words).collect::<Vec<_>>().join(" ");
    let against = |human: &String| {
        let [ours, lead] = [&summary, &lead].map(|text| Reference::new(human).score(text));
        [ours.rouge1, ours.rouge2, lead.rouge1, lead.rouge2]
    };
    cluster.summaries.iter().map(against).collect()
}
