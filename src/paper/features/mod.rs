//! The features of the paper's section 4.2, a file a group. Throughout, a candidate of `None` is End.

mod bag;
mod content;
mod coverage;
mod importance;
mod length;
mod position;
mod redundancy;
mod topics;

use std::cell::OnceCell;

use crate::model::analyzed::AnalyzedDocument;
use crate::model::hmm::Hmm;
use crate::paper::weights::Resources;
use crate::paper::weights::network::Row;
use crate::select::State;
use bag::Bag;
use content::VectorSum;
use coverage::{Coverage, Unigrams};
use redundancy::NounsAndVerbs;
use topics::Topics;

/// What depends on one sentence alone.
struct Analysis {
    bag: Bag,
    parts_of_speech: Vec<u8>,
    content_flags: Vec<u32>,
    importance: [f32; 3],
}

/// What the features keep about the summary so far.
#[derive(Debug, Clone)]
pub struct Memory {
    vector: VectorSum,
    coverage: Coverage,
    nouns_and_verbs: NounsAndVerbs,
}

/// The features of one document.
pub struct Features<'a> {
    analyzed: &'a AnalyzedDocument,
    resources: &'a Resources,
    topics: Topics<'a>,
    unigrams: Unigrams,
    vector: VectorSum,
    words: usize,
    /// Filled as needed, since the candidates of a long document's summary are few of its sentences.
    analyses: Vec<OnceCell<Box<Analysis>>>,
}

/// The features of one step: those that all its candidates share, and the means to work out each one's own.
pub struct Step<'a> {
    pub numbers: Vec<f32>,
    features: &'a Features<'a>,
    state: &'a State<Memory>,
    last_topic: Option<u8>,
}

impl<'a> Features<'a> {
    pub fn new(analyzed: &'a AnalyzedDocument, hmm: &'a Hmm, resources: &'a Resources) -> Self {
        let unigrams = Unigrams::new(&analyzed.tokens);
        let mut vector = VectorSum::new(&resources.vectors);
        for (word, &probability) in (0..).zip(&unigrams.probabilities) {
            vector.add(&resources.vectors, &analyzed.tokens, &[(word, probability)]);
        }
        Self {
            analyzed,
            resources,
            topics: Topics::new(analyzed, hmm),
            unigrams,
            vector,
            words: length::words(analyzed),
            analyses: analyzed.document.sentences.iter().map(|_| OnceCell::new()).collect(),
        }
    }

    fn sentence_count(&self) -> usize {
        self.analyses.len()
    }

    fn analysis(&self, sentence: usize) -> &Analysis {
        self.analyses[sentence].get_or_init(|| {
            let (tokens, resources) = (&self.analyzed.tokens, self.resources);
            let tags = resources.tagger.tag(tokens, sentence);
            Box::new(Analysis {
                bag: Bag::new(tokens, sentence),
                content_flags: content::flags(resources, tokens, sentence, &tags),
                importance: importance::of_sentence(resources, &self.unigrams, tokens, sentence),
                parts_of_speech: tags.parts_of_speech,
            })
        })
    }

    pub fn start(&self) -> Memory {
        Memory {
            vector: VectorSum::new(&self.resources.vectors),
            coverage: Coverage::new(&self.unigrams),
            nouns_and_verbs: NounsAndVerbs::new(&self.analyzed.tokens),
        }
    }

    pub fn remember(&self, memory: &mut Memory, sentence: usize) {
        let (analysis, tokens) = (self.analysis(sentence), &self.analyzed.tokens);
        memory.vector.add(&self.resources.vectors, tokens, &analysis.bag.counts);
        memory.coverage.add(&self.unigrams, &analysis.bag.counts);
        memory.nouns_and_verbs.add(tokens.sentence(sentence), &analysis.parts_of_speech);
    }

    /// The step that follows `state`. The vectors come first among its numbers, as among each candidate's.
    pub fn step(&'a self, state: &'a State<Memory>) -> Step<'a> {
        let mut numbers = Vec::new();
        self.vector.push_mean(&mut numbers);
        state.memory.vector.push_mean(&mut numbers);
        let last_topic = self.topics.describe_step(&state.chosen, &mut numbers);
        length::describe_summary(state, &mut numbers);
        debug_assert_eq!(numbers.len(), self.resources.widths(self.topics.count()).step);
        Step { numbers, features: self, state, last_topic }
    }
}

impl Step<'_> {
    pub fn candidate(&self, candidate: Option<usize>) -> Row {
        let (features, state, mut row) = (self.features, self.state, Row::default());
        let last = state.chosen.last().copied();
        row.add_choice(1, candidate.is_none().then_some(0));
        content::describe(features, candidate, last, &mut row);
        features.topics.describe(candidate, self.last_topic, &mut row);
        redundancy::describe(features, state, candidate, &mut row);
        position::describe(features.sentence_count(), candidate, last, &mut row);
        length::describe_source(features, &mut row);
        coverage::describe(features, &state.memory.coverage, candidate, &mut row);
        importance::describe(features, candidate, &mut row);
        let widths = || features.resources.widths(features.topics.count());
        debug_assert_eq!((row.numbers.len(), row.flag_count), (widths().candidate, widths().flags));
        row
    }
}
