//! Replays the oracle's summary through the features, to give the paper's examples: one right answer among eleven.

use fastrand::Rng;
use rayon::prelude::*;

use super::Pair;
use crate::model::hmm::Hmm;
use crate::paper::features::Features;
use crate::paper::scorer::{WINDOW, window};
use crate::paper::weights::Resources;
use crate::paper::weights::network::Row;
use crate::select::State;

/// One choice of what comes next.
#[derive(Clone)]
pub struct Step {
    pub numbers: Vec<f32>,
    /// The window in document order, then any padding, then End.
    pub candidates: Vec<Row>,
    /// The right one among `candidates`.
    pub answer: usize,
}

impl Step {
    pub fn ends(&self) -> bool {
        self.answer + 1 == self.candidates.len()
    }
}

/// The steps of each pair. The paper takes it that the oracle's next sentence is a candidate. Where it is outside the
/// window, the step is left out: added to the candidates, it would give itself away by its distance.
pub fn of_pairs(pairs: &[Pair], hmm: &Hmm, resources: &Resources, seed: u64) -> Vec<Vec<Step>> {
    let steps = |(number, pair)| of_pair(pair, hmm, resources, &mut Rng::with_seed(seed ^ (number as u64) << 32));
    pairs.par_iter().enumerate().map(steps).collect()
}

fn of_pair(pair: &Pair, hmm: &Hmm, resources: &Resources, rng: &mut Rng) -> Vec<Step> {
    let (features, sentences) = (Features::new(&pair.analyzed, hmm, resources), &pair.analyzed.document.sentences);
    let mut state = State { chosen: Vec::new(), words: 0, memory: features.start() };
    let mut steps = Vec::new();
    for next in pair.oracle.iter().copied().map(Some).chain([None]) {
        let open = |sentence| !state.chosen.contains(&sentence);
        let mut candidates = window(sentences.len(), &state.chosen, &open);
        if next.is_none_or(|next| candidates.contains(&next)) {
            let others = (0..sentences.len()).filter(|&other| open(other) && !candidates.contains(&other));
            candidates.extend(rng.choose_multiple(others, WINDOW - candidates.len()));
            let step = features.step(&state);
            steps.push(Step {
                answer: candidates.iter().position(|&candidate| Some(candidate) == next).unwrap_or(candidates.len()),
                candidates: candidates.into_iter().map(Some).chain([None]).map(|it| step.candidate(it)).collect(),
                numbers: step.numbers,
            });
        }
        if let Some(next) = next {
            state.chosen.push(next);
            state.words += sentences[next].words as usize;
            features.remember(&mut state.memory, next);
        }
    }
    steps
}
