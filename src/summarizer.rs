//! The stages of a summary, in order: read the text, analyze it, predict what matters, select sentences, and write them out.

use crate::model::analyzed::AnalyzedDocument;
use crate::model::importance::{Focus, Importance, predict};
use crate::model::prediction::Prediction;
use crate::model_file::{Model, Recipe};
use crate::output::Outcome;
use crate::paper::scorer::PaperScorer;
use crate::phrases::Phrases;
use crate::select::default_scorer::DefaultScorer;
use crate::select::{Decision, Request, Rules, Size, decide, many, query};
use crate::text::{self, Document, utf16_len};
use crate::{Error, Explanation, Input, Keyword, MAX_INPUT_UNITS, Options, Section, Summary, description, outline};

/// How many phrases name each topic of an explanation.
const TOPIC_PHRASES: usize = 6;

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
        let inputs = [text.into()];
        Ok(self.run(self.read(&inputs)?, false)?.summary(&inputs))
    }

    /// Writes one summary of several documents. What several of them report counts for more, and is said once.
    pub fn summarize_many(&self, texts: &[&str]) -> Result<Summary, Error> {
        self.summarize_inputs(&texts.iter().map(|&text| text.into()).collect::<Vec<_>>())
    }

    /// Like [`summarize_many`](Self::summarize_many), for documents that have their own formats and titles.
    pub fn summarize_inputs(&self, inputs: &[Input]) -> Result<Summary, Error> {
        Ok(self.run_many(inputs, false)?.summary(inputs))
    }

    /// Summarizes one document, and gives every sentence's worth and topic, and each step's choice.
    pub fn explain(&self, text: &str) -> Result<Explanation, Error> {
        let inputs = [text.into()];
        Ok(self.explanation(self.run(self.read(&inputs)?, true)?, &inputs))
    }

    /// Explains the summary that [`summarize_inputs`](Self::summarize_inputs) gives.
    pub fn explain_inputs(&self, inputs: &[Input]) -> Result<Explanation, Error> {
        Ok(self.explanation(self.run_many(inputs, true)?, inputs))
    }

    /// One line that says what `text` is about, within the ceilings. `max_chars` is 160 unless it is given.
    pub fn describe(&self, text: &str) -> Result<Summary, Error> {
        self.options.check()?;
        let max_chars = self.options.max_chars.or(Some(description::USUAL_MAX_CHARS));
        let ceilings = Options { max_chars, max_words: self.options.max_words, ..Options::default() };
        // Under the ceilings, a minor sentence that happens to be short would beat the point.
        let one = Options { sentences: Some(1), max_chars: None, max_words: None, ..self.options.clone() };
        let summarizer = Self::with_model(self.model, one);
        Ok(description::describe(&summarizer.run(self.read(&[text.into()])?, false)?, text.into(), &ceilings))
    }

    /// A summary for each section of `text`, in order. The options for length apply to each.
    pub fn outline(&self, text: &str) -> Result<Vec<Section>, Error> {
        let Some(whole) = self.analyze_one(text)? else { return Ok(Vec::new()) };
        let summarize = |section| self.decide(section, &[], false);
        Ok(outline::outline(&whole, &self.model.hmm, text, self.options.format, &summarize))
    }

    /// Up to `count` words and phrases that `text` is about, best first. Of the options, `format` and `title` apply.
    pub fn keywords(&self, text: &str, count: usize) -> Result<Vec<Keyword>, Error> {
        let Some(analyzed) = self.analyze_one(text)? else { return Ok(Vec::new()) };
        let prediction = match &self.model.recipe {
            Recipe::Default(recipe) => Some(predict(&analyzed, &recipe.importance, &Focus::default())),
            Recipe::Paper(_) => None,
        };
        Ok(Phrases::new(&analyzed, &self.model.hmm, prediction.as_ref()).keywords(count))
    }

    /// Summarizes a document that is already cut into sentences.
    #[cfg(target_arch = "wasm32")]
    pub(crate) fn summarize_document(&self, mut document: Document) -> Result<Summary, Error> {
        self.options.title.iter().for_each(|title| document.set_title(title));
        Ok(self.run(vec![document], false)?.summary(&[]))
    }

    /// The sentences that the model takes under `rules`, in the order chosen.
    #[cfg(feature = "train")]
    pub(crate) fn choose(&self, analyzed: &AnalyzedDocument, rules: Rules) -> Vec<usize> {
        let request = Request { analyzed, options: &self.options, rules, relevance: Vec::new(), score_all: false };
        crate::select::chosen(&self.select(request, &[]).steps)
    }

    /// Runs on several documents, and finds which of them support each chosen sentence.
    fn run_many(&self, inputs: &[Input], score_all: bool) -> Result<Outcome<'_>, Error> {
        let documents = self.read(inputs)?;
        let next_copies = many::next_copies(&documents);
        let mut outcome = self.run(documents, score_all)?;
        let chosen = crate::select::chosen(&outcome.decision.steps);
        outcome.decision.support = many::support::find(&outcome.analyzed, &chosen);
        for support in &mut outcome.decision.support {
            *support = many::support::as_numbered(support, &outcome.numbers, &next_copies);
        }
        Ok(outcome)
    }

    fn read(&self, inputs: &[Input]) -> Result<Vec<Document>, Error> {
        let total = |length: fn(&str) -> usize| inputs.iter().map(|input| length(input.text)).sum::<usize>();
        if total(str::len) > MAX_INPUT_UNITS && total(utf16_len) > MAX_INPUT_UNITS {
            return Err(Error::TooLong);
        }
        let mut documents = Vec::with_capacity(inputs.len());
        for input in inputs {
            let format = input.format.unwrap_or(self.options.format);
            let mut document = text::read_with(input.text, format, &|key| self.model.knows(key))?;
            if let Some(title) = input.title.or(self.options.title.as_deref()) {
                document.set_title(title);
            }
            documents.push(document);
        }
        Ok(documents)
    }

    fn run(&self, documents: Vec<Document>, score_all: bool) -> Result<Outcome<'_>, Error> {
        let options = &self.options;
        options.check()?;
        let title = if let [document] = &documents[..] { &document.title } else { &options.title }.clone();
        let (numbers, mut parts) = self.analyze(documents);
        let analyzed = if parts.len() == 1 { parts.swap_remove(0) } else { AnalyzedDocument::join(&parts) };
        Ok(Outcome { numbers, title, ..self.decide(analyzed, &parts, score_all) })
    }

    /// Selects from `analyzed`, which joins `parts` if there are several.
    #[inline(never)]
    fn decide(&self, analyzed: AnalyzedDocument, parts: &[AnalyzedDocument], score_all: bool) -> Outcome<'_> {
        let options = &self.options;
        let answers = options.query.as_ref().map(|query| query::answers(&analyzed, query));
        let relevance = answers.as_ref().map_or_else(Vec::new, query::Answers::steering);
        let rules = Rules::new(&analyzed, options);
        let mut decision = self.select(Request { analyzed: &analyzed, options, rules, relevance, score_all }, parts);
        if let Some(answers) = answers {
            (decision.matched, decision.relevance) = (Some(answers.is_matched), answers.relevance);
        }
        Outcome { analyzed, numbers: vec![0], title: None, decision, options }
    }

    fn explanation(&self, outcome: Outcome, inputs: &[Input]) -> Explanation {
        let topic_of = |sentence: usize| outcome.analyzed.topics[sentence].into();
        let hmm = &self.model.hmm;
        let names = Phrases::new(&outcome.analyzed, hmm, None).names(
            hmm.topic_count(),
            &topic_of,
            &outcome.decision.is_chosen,
            TOPIC_PHRASES,
        );
        outcome.explanation(inputs, names)
    }

    /// The tokens and topics of one document, unless it has no sentences.
    fn analyze_one(&self, text: &str) -> Result<Option<AnalyzedDocument>, Error> {
        self.options.check()?;
        Ok(self.analyze(self.read(&[text.into()])?).1.pop())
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
            Recipe::Paper(paper) => decide(&PaperScorer::new(analyzed, hmm, paper, &request.rules), request),
        }
    }
}

/// Runs the importance network over the request's document, or over each of its `parts`.
fn predict_all(network: &Importance, request: &Request, parts: &[AnalyzedDocument]) -> Prediction {
    // The fine pass sees only part of a long document, and that part must leave a choice.
    let share = request.options.ratio.unwrap_or(0.0) * request.analyzed.topics.len() as f32;
    let count = request.options.sentences.unwrap_or(share as usize).min(Size::new(request.options).most_sentences());
    let fewest = count.saturating_mul(2) / parts.len().max(1);
    let mut relevance = &request.relevance[..];
    let mut predict_part = |part: &AnalyzedDocument| {
        let own = relevance.split_off(..part.topics.len()).unwrap_or_default();
        predict(part, network, &Focus { fewest, relevance: own })
    };
    match parts {
        [] => predict_part(request.analyzed),
        _ => many::join(&parts.iter().map(predict_part).collect::<Vec<_>>()),
    }
}
