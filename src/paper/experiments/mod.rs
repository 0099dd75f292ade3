//! The paper's experiments, from a corpus to its Tables 2 to 6 and Figure 1 in Markdown.

mod beam;
pub mod comparisons;
mod domains;
mod next_sentence;
mod published;
mod tables;

use std::path::Path;

use anyhow::{Context, Result};

use crate::Model;
use crate::eval::{Scores, Settings, System, evaluate, statistics};
use crate::paper::train;
use crate::paper::train::general::General;
use crate::train::content_model;
use domains::Domain;
use next_sentence::Tally;

const BEAM_WIDTH: usize = 5;

/// Gives the file of the given name, which it may have kept from an earlier run, or else makes by the given means.
pub type Store<'a> = &'a dyn Fn(&str, &dyn Fn() -> Result<Vec<u8>>) -> Result<Vec<u8>>;

/// What was measured on one domain's test set.
struct Outcome {
    domain: Domain,
    topics: usize,
    /// One for each document.
    tallies: Vec<Tally>,
    /// Each is named as its row of Table 5.
    systems: Vec<Scores>,
}

impl Outcome {
    /// Scores the systems that need no training.
    fn new(domain: Domain) -> Self {
        let settings =
            Settings { words: Some(content_model::mean_summary_words(&domain.train) as usize), ..Settings::default() };
        let mut scores = evaluate(Model::shipped(), &domain.test, &[System::Lead, System::NextSum], &settings);
        scores.push(comparisons::cut_oracle(Model::shipped(), &domain.test, &settings));
        let mut outcome = Self { domain, topics: 0, tallies: Vec::new(), systems: Vec::new() };
        outcome.add([tables::LEAD, tables::DEFAULT, tables::ORACLE], scores);
        outcome
    }

    fn add(&mut self, names: impl IntoIterator<Item = &'static str>, scores: impl IntoIterator<Item = Scores>) {
        self.systems
            .extend(names.into_iter().zip(scores).map(|(name, scores)| Scores { system: name.into(), ..scores }));
    }

    fn add_trained(&mut self, model: &Model, general: &General) {
        let (test, settings) = (self.domain.test.clone(), Settings::default());
        let systems = [System::Chmm, System::Transition, System::ChmmT, System::NextSumL];
        self.add(
            tables::TOPIC_BASELINES.into_iter().chain([tables::LIMITED]),
            evaluate(model, &test, &systems, &settings),
        );
        self.add([tables::NEXTSUM, tables::BEAM], [1, BEAM_WIDTH].map(|width| comparisons::beam(model, &test, width)));
        let words = self.system(tables::NEXTSUM).map(|scores| statistics::mean(&scores.words).round() as usize);
        self.add(
            [tables::MATCHED_LEAD],
            evaluate(model, &test, &[System::Lead], &Settings { words, ..Settings::default() }),
        );
        self.add([tables::GENERAL], [comparisons::general(general, model, &test, &settings)]);
        self.tallies = next_sentence::tally(model, &test);
        self.topics = model.hmm.topic_count();
    }

    fn system(&self, name: &str) -> Option<&Scores> {
        self.systems.iter().find(|scores| scores.system == name)
    }
}

/// Trains and scores every system on every domain of `corpus`. `report` is given a line about each stage.
pub fn reproduce(corpus: &Path, vectors: &Path, store: Store, report: &dyn Fn(String)) -> Result<String> {
    let (domains, general_news) = domains::read(corpus)?;
    let mut models = Vec::new();
    for Domain { name, train, dev, .. } in &domains {
        let report = |line| report(format!("{name}: {line}"));
        let learn = || Ok(train::learn(train, dev, vectors, 0, &report)?.to_bytes());
        let file = format!("{name}.model");
        models.push(Model::from_bytes(&store(&file, &learn)?).context(file)?);
    }
    let file = "general.weights";
    let general =
        General::from_bytes(&store(file, &|| Ok(General::learn(&general_news, 0).to_bytes()))?).context(file)?;
    let mut outcomes: Vec<_> = domains.into_iter().map(Outcome::new).collect();
    outcomes.iter_mut().zip(&models).for_each(|(outcome, model)| outcome.add_trained(model, &general));
    Ok(tables::all(&outcomes))
}

/// Only the rows that need no training, among them that of the shipped model.
pub fn shipped_rows(corpus: &Path) -> Result<String> {
    let outcomes: Vec<_> = domains::read(corpus)?.0.into_iter().map(Outcome::new).collect();
    Ok(tables::rouge(&outcomes) + "\n" + &tables::length_prediction(&outcomes))
}
