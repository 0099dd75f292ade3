//! Next-sentence prediction (section 6.1): each step is judged alone, given the oracle's summary so far.

use crate::Model;
use crate::data::Example;
use crate::model_file::Recipe;
use crate::paper::train::{Pair, steps};

/// Counts over the steps of one document.
#[derive(Debug, Clone, Copy, Default)]
pub struct Tally {
    /// The oracle's sentences, in the window or not.
    pub oracle_sentences: f64,
    /// The steps whose answer is a candidate, which are those judged.
    pub steps: f64,
    /// Those whose answer is End.
    pub ends: f64,
    /// Those whose answer is the sentence straight after the last.
    pub adjacent: f64,
    /// Each step adds its accuracy at a threshold of one half, its wrong candidates together weighing as its answer.
    pub binary: f64,
    /// The steps whose answer scored highest.
    pub right: f64,
    /// Those among them whose answer is not End.
    pub right_sentences: f64,
}

pub fn tally(model: &Model, examples: &[Example]) -> Vec<Tally> {
    let Recipe::Paper(paper) = &model.recipe else { return Vec::new() };
    let pairs = Pair::read_all(examples, &model.hmm);
    let of_document = |(pair, steps): (&Pair, Vec<steps::Step>)| {
        let mut tally = Tally { oracle_sentences: pair.oracle.len() as f64, ..Tally::default() };
        for step in steps {
            let logits = paper.network.logits(&step.numbers, &step.candidates);
            let best = (0..logits.len()).fold(0, |best, at| if logits[at] > logits[best] { at } else { best });
            let accepted = f64::from(logits[step.answer] > 0.0);
            let wrongly_accepted = logits.iter().filter(|&&logit| logit > 0.0).count() as f64 - accepted;
            tally.steps += 1.0;
            tally.ends += f64::from(step.ends());
            tally.adjacent += f64::from(step.answer == 0 && !step.ends());
            tally.binary += (accepted + 1.0 - wrongly_accepted / (logits.len() - 1).max(1) as f64) / 2.0;
            tally.right += f64::from(best == step.answer);
            tally.right_sentences += f64::from(best == step.answer && !step.ends());
        }
        tally
    };
    pairs.iter().zip(steps::of_pairs(&pairs, &model.hmm, &paper.resources, 0)).map(of_document).collect()
}
