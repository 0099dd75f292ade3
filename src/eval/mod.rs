//! Scoring summaries against those that people wrote.

mod baselines;
pub mod clusters;
mod porter;
pub mod questions;
pub mod reader;
pub mod rouge;
pub mod statistics;
mod systems;

use rayon::prelude::*;

pub use systems::{Settings, System, write_up};

use crate::Model;
use crate::data::Example;
use crate::model::analyzed::AnalyzedDocument;
use crate::text::count_words;
use crate::train::progress::Progress;
use rouge::Reference;

/// One system's results, with an entry in each list for each document.
#[derive(Debug, Clone)]
pub struct Scores {
    /// The system's name.
    pub system: String,
    /// Its summaries, one sentence a line.
    pub summaries: Vec<String>,
    /// ROUGE-1 F1, from 0 to 100.
    pub rouge1: Vec<f64>,
    /// ROUGE-2 F1.
    pub rouge2: Vec<f64>,
    /// Summary-level ROUGE-L F1.
    pub rouge_lsum: Vec<f64>,
    /// The lengths of its summaries.
    pub words: Vec<f64>,
    /// The lengths of the people's.
    pub human_words: Vec<f64>,
}

impl Scores {
    /// Scores any system's `summaries` of `examples`.
    pub fn new(system: &str, examples: &[Example], summaries: Vec<String>) -> Self {
        let score = |(example, summary): (&Example, &String)| Reference::new(&example.summary).score(summary);
        let rouge: Vec<_> = examples.par_iter().zip(&summaries).map(score).collect();
        Self {
            system: system.into(),
            rouge1: rouge.iter().map(|rouge| rouge.rouge1).collect(),
            rouge2: rouge.iter().map(|rouge| rouge.rouge2).collect(),
            rouge_lsum: rouge.iter().map(|rouge| rouge.rouge_lsum).collect(),
            words: summaries.iter().map(|summary| count_words(summary) as f64).collect(),
            human_words: examples.iter().map(|example| count_words(&example.summary) as f64).collect(),
            summaries,
        }
    }

    /// The system's words over the people's.
    pub fn length_ratio(&self) -> f64 {
        statistics::mean(&self.words) / statistics::mean(&self.human_words)
    }

    /// How well the system's lengths follow the people's, by Kendall's tau.
    pub fn length_tau(&self) -> f64 {
        statistics::kendall_tau(&self.words, &self.human_words)
    }
}

/// Runs each of `systems` on each of `examples`.
pub fn evaluate(model: &Model, examples: &[Example], systems: &[System], settings: &Settings) -> Vec<Scores> {
    let progress = Progress::new("Summarizing", examples.len());
    let summarize = |example: &Example| -> Vec<String> {
        let analyzed = AnalyzedDocument::new(example.document(), &model.hmm);
        progress.advance(1);
        systems.iter().map(|system| system.summarize(model, example, &analyzed, settings)).collect()
    };
    let mut summaries: Vec<_> = examples.par_iter().map(summarize).collect();
    let score = |(at, system): (usize, &System)| {
        Scores::new(&system.name(), examples, summaries.iter_mut().map(|all| std::mem::take(&mut all[at])).collect())
    };
    systems.iter().enumerate().map(score).collect()
}
