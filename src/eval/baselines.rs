//! The baselines of the paper's section 6.2.1. None of them ever chooses End.

use crate::model::analyzed::AnalyzedDocument;
use crate::model::hmm::Hmm;
use crate::select::{Logits, Scorer, State};

/// How many sentences after the last choice the transition baselines choose from.
const WINDOW: usize = 10;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Method {
    /// The sentences from the top.
    Lead,
    /// A random sentence of each topic, the most important topic first, and then round again.
    Chmm,
    /// The sentence whose topic is likeliest to follow the last one's.
    Transition,
    /// The same, weighted by the topic's importance.
    ChmmT,
}

pub struct Baseline<'a> {
    pub method: Method,
    pub analyzed: &'a AnalyzedDocument,
    pub hmm: &'a Hmm,
    /// It offers nothing once the summary has this many.
    pub sentences: Option<usize>,
}

impl Scorer for Baseline<'_> {
    type Memory = ();

    fn start(&self) {}

    fn candidates(&self, state: &mut State<()>, open: &dyn Fn(usize) -> bool) -> Vec<usize> {
        let topics = &self.analyzed.topics;
        let after_last =
            (state.chosen.last().map_or(0, |last| last + 1)..topics.len()).filter(|&sentence| open(sentence));
        match self.method {
            _ if self.sentences == Some(state.chosen.len()) => Vec::new(),
            Method::Lead => after_last.take(1).collect(),
            Method::Transition | Method::ChmmT => after_last.take(WINDOW).collect(),
            Method::Chmm => {
                let mut by_topic = vec![Vec::new(); self.hmm.topic_count()];
                (0..topics.len()).filter(|&at| open(at)).for_each(|at| by_topic[usize::from(topics[at])].push(at));
                let mut rng = fastrand::Rng::with_seed((self.analyzed.tokens.tokens.len() + state.words) as u64);
                by_topic.into_iter().filter_map(|sentences| rng.choice(sentences)).collect()
            }
        }
    }

    fn score(&self, state: &State<()>, sentences: &[usize]) -> Logits {
        let topics = &self.analyzed.topics;
        let last = state.chosen.last().map(|&last| topics[last]);
        let logit = |topic: u8| {
            let importance = self.hmm.importance[usize::from(topic)];
            match self.method {
                Method::Lead => 0.0,
                // Importance is at most 1, so a topic's second turn comes after every topic's first.
                Method::Chmm => {
                    importance - 2.0 * state.chosen.iter().filter(|&&at| topics[at] == topic).count() as f32
                }
                Method::Transition => self.hmm.log_transition(last, topic),
                Method::ChmmT => self.hmm.log_transition(last, topic) + libm::logf(importance.max(f32::MIN_POSITIVE)),
            }
        };
        Logits {
            sentences: sentences.iter().map(|&sentence| logit(topics[sentence])).collect(),
            end: f32::NEG_INFINITY,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::hmm::LANES;
    use crate::select::{Rules, decode};
    use crate::text;
    use crate::text::Format;

    /// Topic 1 opens documents, and each topic leads to the next. Topic 2 matters most, and topic 0 hardly at all.
    fn chosen(method: Method, topics: &[u8], sentences: usize) -> Vec<usize> {
        let mut transitions = vec![40; 5 * LANES];
        [(0, 1), (1, 2), (2, 0), (3, 1)].iter().for_each(|(from, to)| transitions[from * LANES + to] = 4);
        let hmm = Hmm { topic_words: vec![vec![]; 3], importance: vec![0.01, 0.5, 0.9], transitions, ..Hmm::default() };
        let text: String = (0..topics.len()).map(|day| format!("It rained on day {day} of the trip. ")).collect();
        let mut analyzed = AnalyzedDocument::new(text::read(&text, Format::Text).unwrap(), &Hmm::default());
        analyzed.topics = topics.into();
        let baseline = Baseline { method, analyzed: &analyzed, hmm: &hmm, sentences: Some(sentences) };
        crate::select::chosen(&decode(&baseline, &analyzed, &mut Rules::bare(&analyzed)))
    }

    #[test]
    fn each_baseline_follows_its_own_rule() {
        let topics = [0, 1, 1, 0, 2, 0, 2, 1];
        assert_eq!(chosen(Method::Lead, &topics, 3), [0, 1, 2]);
        assert_eq!(chosen(Method::Transition, &topics, 4), [1, 4, 5, 7]);
        assert_eq!(chosen(Method::ChmmT, &topics, 3), [1, 4, 6]);
        assert_eq!(chosen(Method::Chmm, &topics, 5).iter().map(|&at| topics[at]).collect::<Vec<_>>(), [2, 1, 0, 2, 1]);
    }

    #[test]
    fn transitions_see_only_the_next_ten_sentences() {
        assert_eq!(chosen(Method::Transition, &[&[0; 9][..], &[1]].concat(), 1), [9]);
        assert_eq!(chosen(Method::Transition, &[&[0; 10][..], &[1]].concat(), 1), [0]);
    }
}
