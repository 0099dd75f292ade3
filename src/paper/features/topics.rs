//! Domain subtopics: the six features from the content model. A sentence's probability is far too small for a float,
//! so it is given as a logarithm.

use libm::{expf, logf};

use crate::model::analyzed::AnalyzedDocument;
use crate::model::hmm::{Emissions, Hmm};
use crate::paper::weights::network::{ABSENT, Row};

/// Each step decodes the summary's topics anew. Only this many of its latest sentences, so that time stays linear.
const DECODED_SENTENCES: usize = 64;

pub struct Topics<'a> {
    hmm: &'a Hmm,
    analyzed: &'a AnalyzedDocument,
    emissions: Emissions,
    source_proportions: Vec<f32>,
}

impl<'a> Topics<'a> {
    pub fn new(analyzed: &'a AnalyzedDocument, hmm: &'a Hmm) -> Self {
        let source_proportions = proportions(&analyzed.topics, hmm.topic_count());
        Self { hmm, analyzed, emissions: hmm.emissions(&analyzed.tokens), source_proportions }
    }

    pub fn count(&self) -> usize {
        self.hmm.topic_count()
    }

    /// Adds each topic's proportion of the source and of the summary, and gives the summary's last topic.
    pub fn describe_step(&self, chosen: &[usize], numbers: &mut Vec<f32>) -> Option<u8> {
        let topics = self.hmm.viterbi(&self.emissions, &chosen[chosen.len().saturating_sub(DECODED_SENTENCES)..]);
        numbers.extend_from_slice(&self.source_proportions);
        numbers.extend_from_slice(&proportions(&topics, self.count()));
        topics.last().copied()
    }

    /// Adds the candidate's likeliest topic, each topic's probability of emitting it (a word), the probability of
    /// moving to its topic, and its probability summed over all topics.
    pub fn describe(&self, candidate: Option<usize>, last_topic: Option<u8>, row: &mut Row) {
        let Some(sentence) = candidate else {
            row.add_choice(self.count(), None);
            return row.numbers.resize(row.numbers.len() + self.count() + 2, ABSENT);
        };
        let topics = || (0..self.count()).map(|topic| topic as u8);
        let emission = |topic: u8| self.emissions.log_probability(sentence, topic.into());
        let joint = |topic: u8| emission(topic) + self.hmm.log_prior(topic);
        let likeliest = topics().fold(0, |best, topic| if joint(topic) > joint(best) { topic } else { best });
        let words = self.analyzed.tokens.span(sentence).len().max(1) as f32;
        let highest = topics().map(emission).fold(f32::MIN, f32::max);
        row.add_choice(self.count(), Some(likeliest.into()));
        row.numbers.extend(topics().map(|topic| emission(topic) / words));
        row.numbers.push(expf(self.hmm.log_transition(last_topic, likeliest)));
        row.numbers.push(highest + logf(topics().map(|topic| expf(emission(topic) - highest)).sum()));
    }
}

fn proportions(topics: &[u8], count: usize) -> Vec<f32> {
    let mut proportions = vec![0.0; count];
    topics.iter().for_each(|&topic| proportions[usize::from(topic)] += 1.0);
    proportions.iter_mut().for_each(|share| *share /= topics.len().max(1) as f32);
    proportions
}
