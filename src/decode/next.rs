//! The default recipe's scorer: the chooser MLP, over the sentences with the best expected gain.

use super::{Logits, Rules, Scorer};
use crate::features::choice::{Progress, Setting};
use crate::features::forecast::Forecast;
use crate::features::gain::Plan;
use crate::features::ranking::Ranking;
use crate::features::{Source, State};
use crate::model::chooser::Chooser;
use crate::model::hmm::Hmm;

/// How many sentences the MLP weighs at a step. The rest are too far behind for it to change the outcome.
const CANDIDATES: usize = 12;
/// Past this many sentences the order of choosing hardly matters, and only the best is weighed.
const CAREFUL_STEPS: usize = 1000;

pub struct Next<'a> {
    pub setting: Setting<'a>,
    chooser: &'a Chooser,
}

#[derive(Clone)]
pub struct Memory {
    pub progress: Progress,
    ranking: Ranking,
    is_ranked: Vec<bool>,
}

impl<'a> Next<'a> {
    pub fn new(source: &'a Source, forecast: &'a Forecast, hmm: &'a Hmm, chooser: &'a Chooser, rules: &Rules) -> Self {
        let plan = Plan::new(forecast, rules.eligible(), rules.exact_count());
        Self { setting: Setting::new(source, forecast, hmm, plan), chooser }
    }
}

impl Scorer for Next<'_> {
    type Memory = Memory;

    fn start(&self) -> Memory {
        Memory { progress: self.setting.start(), ranking: Ranking::default(), is_ranked: Vec::new() }
    }

    fn remember(&self, memory: &mut Memory, sentence: usize) {
        self.setting.remember(&mut memory.progress, sentence);
        // Later sentences may have been dropped for leaning on this one.
        let later = self.setting.source.document.sentences.iter().zip(&mut memory.is_ranked).skip(sentence + 1);
        for (gap, (other, is_ranked)) in (1..=u8::MAX).zip(later) {
            if other.leans_back == gap && !std::mem::replace(is_ranked, true) {
                memory.ranking.push(sentence + usize::from(gap), f32::MAX);
            }
        }
    }

    fn candidates(&self, state: &mut State<Memory>, open: &dyn Fn(usize) -> bool) -> Vec<usize> {
        let wanted = if state.chosen.len() < CAREFUL_STEPS { CANDIDATES } else { 1 };
        let (Setting { forecast, plan, .. }, Memory { progress, ranking, is_ranked }) =
            (&self.setting, &mut state.memory);
        let mut is_refilled = false;
        loop {
            let mut best = ranking.best(wanted, &mut |sentence, _| {
                is_ranked[sentence]
                    .then(|| plan.gain(forecast, sentence, forecast.matches(&progress.coverage, sentence)))
            });
            // The rules cost more than the gains do, so only the best are put to them.
            let found = best.len();
            best.retain(|&sentence| {
                is_ranked[sentence] = open(sentence);
                is_ranked[sentence]
            });
            if found == 0 && !is_refilled {
                // This is the first step, or the rules may have relaxed.
                *ranking = plan.ranking(forecast, &|_| true);
                *is_ranked = vec![true; forecast.sentences.len()];
                is_refilled = true;
            } else if best.len() == found {
                return best;
            }
        }
    }

    fn score(&self, state: &State<Memory>, sentences: &[usize]) -> Logits {
        let mut scores = self.chooser.score(&self.setting.rows(state, &state.memory.progress, sentences));
        Logits { end: scores.pop().unwrap_or(0.0), sentences: scores }
    }
}
