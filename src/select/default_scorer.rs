//! The default recipe's scorer: the chooser MLP, over the sentences that lazy greedy selection puts on top.

use super::attribution::attribute;
use super::choice::{ChoiceFeatures, SummaryState};
use super::gain::GainModel;
use super::{Logits, Rules, Scorer, State};
use crate::Reason;
use crate::model::analyzed::AnalyzedDocument;
use crate::model::chooser::Chooser;
use crate::model::hmm::Hmm;
use crate::model::prediction::Prediction;
use crate::nn::ranking::Ranking;

/// How many sentences the MLP weighs at a step. The rest are too far behind for it to change the outcome.
const CANDIDATES: usize = 12;
/// Past this many sentences the order of choosing hardly matters, and only the best is weighed.
const CAREFUL_STEPS: usize = 1000;

pub struct DefaultScorer<'a> {
    pub features: ChoiceFeatures<'a>,
    chooser: &'a Chooser,
}

#[derive(Clone)]
pub struct Memory {
    pub so_far: SummaryState,
    ranking: Ranking,
    is_ranked: Vec<bool>,
}

impl<'a> DefaultScorer<'a> {
    pub fn new(
        analyzed: &'a AnalyzedDocument,
        prediction: &'a Prediction,
        hmm: &'a Hmm,
        chooser: &'a Chooser,
        rules: &Rules,
    ) -> Self {
        let gains = GainModel::new(prediction, rules.eligible(), rules.exact_count());
        Self { features: ChoiceFeatures::new(analyzed, prediction, hmm, gains), chooser }
    }
}

impl Scorer for DefaultScorer<'_> {
    type Memory = Memory;

    fn start(&self) -> Memory {
        Memory { so_far: self.features.start(), ranking: Ranking::default(), is_ranked: Vec::new() }
    }

    fn remember(&self, memory: &mut Memory, sentence: usize) {
        self.features.remember(&mut memory.so_far, sentence);
        // Later sentences may have been dropped for leaning on this one.
        let later = self.features.analyzed.document.sentences.iter().zip(&mut memory.is_ranked).skip(sentence + 1);
        for (gap, (other, is_ranked)) in (1..=u8::MAX).zip(later) {
            if other.antecedent_distance == gap && !std::mem::replace(is_ranked, true) {
                memory.ranking.push(sentence + usize::from(gap), f32::MAX);
            }
        }
    }

    fn candidates(&self, state: &mut State<Memory>, open: &dyn Fn(usize) -> bool) -> Vec<usize> {
        let wanted = if state.chosen.len() < CAREFUL_STEPS { CANDIDATES } else { 1 };
        let (features, Memory { so_far, ranking, is_ranked }) = (&self.features, &mut state.memory);
        let prediction = features.prediction;
        let mut is_refilled = false;
        loop {
            let mut best = ranking.best(wanted, &mut |sentence, _| {
                is_ranked[sentence]
                    .then(|| features.priority(so_far, sentence, prediction.matches(&so_far.coverage, sentence)))
            });
            // The rules cost more than the priorities do, so only the best are put to them.
            let found = best.len();
            best.retain(|&sentence| {
                is_ranked[sentence] = open(sentence);
                is_ranked[sentence]
            });
            if found == 0 && !is_refilled {
                // This is the first step, or the rules may have relaxed.
                let first_matches = features.gains.first_matches.iter().enumerate();
                *ranking = first_matches.map(|(at, &matches)| (at, features.priority(so_far, at, matches))).collect();
                *is_ranked = vec![true; prediction.sentences.len()];
                is_refilled = true;
            } else if best.len() == found {
                return best;
            }
        }
    }

    fn score(&self, state: &State<Memory>, sentences: &[usize]) -> Logits {
        let mut scores = self.chooser.score(&self.features.rows(state, &state.memory.so_far, sentences));
        Logits { end: scores.pop().unwrap_or(0.0), sentences: scores }
    }

    fn reasons(&self, state: &State<Memory>, winner: usize, loser: usize) -> Vec<Reason> {
        attribute(&self.features, self.chooser, state, &state.memory.so_far, [winner, loser])
    }
}
