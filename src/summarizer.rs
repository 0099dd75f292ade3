//! Runs a model over documents and writes up what it chose.

use crate::decode::next::Next;
use crate::decode::paper::PaperScorer;
use crate::decode::{Rules, Scorer, Steered, chosen, decode};
use crate::features::importance::{Focus, forecast};
use crate::features::{Source, many, query};
use crate::model::Recipe;
use crate::text::{self, Document, utf16_len};
use crate::write_up::Outcome;
use crate::{Error, Explanation, Length, MAX_INPUT_UNITS, Model, Options, Step, Summary};

/// Summarizes with given options and a given model.
#[derive(Debug, Clone)]
pub struct Summarizer<'model> {
    model: &'model Model,
    options: Options,
}

impl Default for Summarizer<'_> {
    fn default() -> Self {
        Self::new(Options::default())
    }
}

impl<'model> Summarizer<'model> {
    /// A summarizer that uses the shipped model.
    pub fn new(options: Options) -> Self {
        Self::with_model(Model::shipped(), options)
    }

    /// A summarizer that uses a model of one's own.
    pub fn with_model(model: &'model Model, options: Options) -> Self {
        Self { model, options }
    }

    /// Summarizes one document.
    pub fn summarize(&self, text: &str) -> Result<Summary, Error> {
        self.summarize_many(&[text])
    }

    /// Writes one summary of several documents. What several of them report counts for more, and is said once.
    pub fn summarize_many(&self, texts: &[&str]) -> Result<Summary, Error> {
        Ok(self.run(self.read(texts)?, false)?.summary(texts))
    }

    /// Summarizes one document, and gives every sentence's worth and topic, and each step's choice.
    pub fn explain(&self, text: &str) -> Result<Explanation, Error> {
        Ok(self.run(self.read(&[text])?, true)?.explanation(text, &self.model.hmm))
    }

    /// Summarizes documents that are already cut into sentences.
    #[cfg(target_arch = "wasm32")]
    pub(crate) fn summarize_documents(&self, documents: Vec<Document>) -> Result<Summary, Error> {
        Ok(self.run(documents, false)?.summary(&[]))
    }

    /// The sentences that the model takes under `rules`, in the order chosen.
    #[cfg(feature = "train")]
    pub(crate) fn choose(&self, source: &Source, rules: Rules) -> Vec<usize> {
        chosen(&self.decide(Task::new(source, rules), &[]).steps)
    }

    fn read(&self, texts: &[&str]) -> Result<Vec<Document>, Error> {
        let total = |length: fn(&str) -> usize| texts.iter().map(|text| length(text)).sum::<usize>();
        if total(str::len) > MAX_INPUT_UNITS && total(utf16_len) > MAX_INPUT_UNITS {
            return Err(Error::TooLong);
        }
        texts.iter().map(|text| text::read_with(text, self.options.format, &|key| self.model.knows(key))).collect()
    }

    fn run(&self, documents: Vec<Document>, score_all: bool) -> Result<Outcome<'_>, Error> {
        self.options.check()?;
        let (mut numbers, mut parts) = (Vec::new(), Vec::new());
        for (number, document) in many::distinct(documents) {
            numbers.push(number);
            parts.push(Source::new(document, &self.model.hmm));
        }
        let source = if parts.len() == 1 { parts.swap_remove(0) } else { Source::join(&parts) };
        let relevance = self.options.query.as_ref().map_or_else(Vec::new, |query| query::relevance(&source, query));
        let task = Task { relevance, score_all, ..Task::new(&source, Rules::new(&source, &self.options)) };
        let decision = self.decide(task, &parts);
        Ok(Outcome { source, numbers, decision, options: &self.options })
    }

    /// `parts` holds the documents that the task's source joins, if there are several.
    fn decide(&self, task: Task, parts: &[Source]) -> Decision {
        match &self.model.recipe {
            Recipe::Default(recipe) => {
                // A long document is read closely only in part, and that part must leave a choice.
                let fewest = self.options.sentences.unwrap_or(0).saturating_mul(2) / parts.len().max(1);
                let mut relevance = &task.relevance[..];
                let mut forecast_of = |part: &Source| {
                    let own = relevance.split_off(..part.topics.len()).unwrap_or_default();
                    forecast(part, &recipe.importance, &Focus { fewest, relevance: own })
                };
                let forecast = match parts {
                    [] => forecast_of(task.source),
                    _ => many::join(task.source, &parts.iter().map(forecast_of).collect::<Vec<_>>()),
                };
                let scorer = Next::new(task.source, &forecast, &self.model.hmm, &recipe.chooser, &task.rules);
                self.steer(&scorer, task)
            }
            Recipe::Paper(paper) => self.steer(&PaperScorer::new(task.source, &self.model.hmm, paper), task),
        }
    }

    #[inline(never)]
    fn steer(&self, scorer: &impl Scorer, task: Task) -> Decision {
        let Task { source, mut rules, relevance, score_all } = task;
        let unlimited = || Rules::new(source, &Options::default());
        let share = match self.options.length {
            Length::Short => Some(0.5),
            Length::Normal => (!relevance.is_empty()).then_some(1.0),
            Length::Long => Some(2.0),
        };
        // Other lengths, and a query's summary, are measured by the summary that the model would have ended itself.
        let aim = share.filter(|_| self.options.sentences.is_none()).map(|share| {
            let usual = chosen(&decode(&Steered::new(scorer, source, &[], None), source, &mut unlimited()));
            share * usual.iter().map(|&at| source.document.sentences[at].words as f32).sum::<f32>()
        });
        let scorer = Steered::new(scorer, source, &relevance, aim);
        rules.admit_answers(&relevance);
        let mut steps = decode(&scorer, source, &mut rules);
        let is_cut = steps.is_empty() && !source.topics.is_empty();
        if is_cut {
            rules = Rules::new(source, &Options { sentences: Some(1), ..Options::default() });
            rules.admit_answers(&relevance);
            steps = decode(&scorer, source, &mut rules);
        }
        let mut is_chosen = vec![false; source.topics.len()];
        chosen(&steps).iter().for_each(|&at| is_chosen[at] = true);
        let scored: Vec<_> =
            (0..is_chosen.len()).filter(|&at| is_chosen[at] || score_all && rules.eligible()[at]).collect();
        let mut scores = vec![0.0; is_chosen.len()];
        for (&at, logit) in scored.iter().zip(scorer.first_scores(&scored)) {
            // Gentler than the plain logistic function, which would leave all good sentences close to 1.
            scores[at] = 1.0 / (1.0 + libm::expf(-logit / 2.0));
        }
        Decision { steps, is_chosen, is_cut, scores }
    }
}

struct Task<'a> {
    source: &'a Source,
    rules: Rules<'a>,
    /// Each sentence's relevance to the query, or nothing.
    relevance: Vec<f32>,
    /// Whether to score the sentences that are not chosen too.
    score_all: bool,
}

impl<'a> Task<'a> {
    fn new(source: &'a Source, rules: Rules<'a>) -> Self {
        Self { source, rules, relevance: Vec::new(), score_all: false }
    }
}

/// What the model made of a source.
pub(crate) struct Decision {
    pub steps: Vec<Step>,
    pub is_chosen: Vec<bool>,
    /// The one chosen sentence does not fit the ceilings.
    pub is_cut: bool,
    /// Zero for a sentence that was not scored.
    pub scores: Vec<f32>,
}
