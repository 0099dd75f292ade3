//! The stages of a summary, in order: read the text, analyze it, predict what matters, select sentences, and write them out.

use crate::model::analyzed::AnalyzedDocument;
use crate::model::importance::{Focus, Importance, predict};
use crate::model::prediction::Prediction;
use crate::model_file::{Model, Recipe};
use crate::output::Outcome;
use crate::paper::scorer::PaperScorer;
use crate::select::default_scorer::DefaultScorer;
use crate::select::{Decision, Request, Rules, decide, many, query};
use crate::text::{self, Document, utf16_len};
use crate::{Error, Explanation, MAX_INPUT_UNITS, Options, Summary};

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
    pub(crate) fn choose(&self, analyzed: &AnalyzedDocument, rules: Rules) -> Vec<usize> {
        let request = Request { analyzed, options: &self.options, rules, relevance: Vec::new(), score_all: false };
        crate::select::chosen(&self.select(request, &[]).steps)
    }

    fn read(&self, texts: &[&str]) -> Result<Vec<Document>, Error> {
        let total = |length: fn(&str) -> usize| texts.iter().map(|text| length(text)).sum::<usize>();
        if total(str::len) > MAX_INPUT_UNITS && total(utf16_len) > MAX_INPUT_UNITS {
            return Err(Error::TooLong);
        }
        texts.iter().map(|text| text::read_with(text, self.options.format, &|key| self.model.knows(key))).collect()
    }

    fn run(&self, documents: Vec<Document>, score_all: bool) -> Result<Outcome<'_>, Error> {
        let options = &self.options;
        options.check()?;
        let (numbers, mut parts) = self.analyze(documents);
        let analyzed = if parts.len() == 1 { parts.swap_remove(0) } else { AnalyzedDocument::join(&parts) };
        let relevance = options.query.as_ref().map_or_else(Vec::new, |query| query::relevance(&analyzed, query));
        let rules = Rules::new(&analyzed, options);
        let decision = self.select(Request { analyzed: &analyzed, options, rules, relevance, score_all }, &parts);
        Ok(Outcome { analyzed, numbers, decision, options })
    }

    /// The tokens and topics of each distinct document, and the caller's number for it.
    fn analyze(&self, documents: Vec<Document>) -> (Vec<usize>, Vec<AnalyzedDocument>) {
        many::distinct(documents)
            .map(|(number, document)| (number, AnalyzedDocument::new(document, &self.model.hmm)))
            .unzip()
    }

    /// `parts` holds the documents that the request's one joins, if there are several.
    fn select(&self, request: Request, parts: &[AnalyzedDocument]) -> Decision {
        let (analyzed, hmm) = (request.analyzed, &self.model.hmm);
        match &self.model.recipe {
            Recipe::Default(recipe) => {
                let prediction = predict_all(&recipe.importance, &request, parts);
                decide(&DefaultScorer::new(analyzed, &prediction, hmm, &recipe.chooser, &request.rules), request)
            }
            Recipe::Paper(paper) => decide(&PaperScorer::new(analyzed, hmm, paper), request),
        }
    }
}

/// Runs the importance network over the request's document, or over each of its `parts`.
fn predict_all(network: &Importance, request: &Request, parts: &[AnalyzedDocument]) -> Prediction {
    // The fine pass sees only part of a long document, and that part must leave a choice.
    let fewest = request.options.sentences.unwrap_or(0).saturating_mul(2) / parts.len().max(1);
    let mut relevance = &request.relevance[..];
    let mut predict_part = |part: &AnalyzedDocument| {
        let own = relevance.split_off(..part.topics.len()).unwrap_or_default();
        predict(part, network, &Focus { fewest, relevance: own })
    };
    match parts {
        [] => predict_part(request.analyzed),
        _ => many::join(request.analyzed, &parts.iter().map(predict_part).collect::<Vec<_>>()),
    }
}
