//! Says why each step went as it did, by replaying the steps.

use super::{Scorer, State};
use crate::model::analyzed::AnalyzedDocument;
use crate::nn::ranking::Ranking;
use crate::{Reason, Step};

/// A smaller weight is rounding.
const LEAST_WEIGHT: f32 = 0.01;

#[inline(never)]
pub fn add_reasons(scorer: &impl Scorer, analyzed: &AnalyzedDocument, steps: &mut [Step]) {
    let mut state = scorer.empty();
    for step in steps {
        let mut reasons = match (step.chosen, &step.candidates[..]) {
            (Some(_), [winner, loser, ..]) => {
                let lead = log_ratio(winner.probability, loser.probability);
                for_sentence(scorer, &state, [winner.index, loser.index], lead)
            }
            (None, [best, ..]) => for_end(scorer, &state, best.index, log_ratio(step.end, best.probability)),
            _ => vec![Reason { name: "only", weight: 1.0 }],
        };
        reasons.retain(|reason| reason.weight >= LEAST_WEIGHT);
        if reasons.is_empty() {
            reasons
                .push(Reason { name: if step.chosen.is_some() { "position" } else { "length" }, weight: LEAST_WEIGHT });
        }
        let mut ranking: Ranking = reasons.iter().map(|reason| reason.weight).enumerate().collect();
        step.reasons = std::iter::from_fn(|| ranking.pop()).map(|at| reasons[at]).collect();
        step.chosen.inspect(|&sentence| scorer.advance(&mut state, analyzed, sentence));
    }
}

pub fn add_weight(reasons: &mut Vec<Reason>, name: &'static str, weight: f32) {
    match reasons.iter_mut().find(|reason| reason.name == name) {
        Some(reason) => reason.weight += weight,
        None => reasons.push(Reason { name, weight }),
    }
}

fn log_ratio(winner: f32, loser: f32) -> f32 {
    libm::logf(winner / loser.max(1e-30))
}

/// `lead` is the winner's in the step. Any of it that its own score does not give was lent by a sentence that depends on it.
fn for_sentence<S: Scorer>(
    scorer: &S,
    state: &State<S::Memory>,
    [winner, loser]: [usize; 2],
    lead: f32,
) -> Vec<Reason> {
    let mut reasons = scorer.reasons(state, winner, loser);
    let scores = scorer.score(state, &[winner, loser]).sentences;
    let lent = (lead - (scores[0] - scores[1])).max(0.0);
    add_weight(&mut reasons, "needed", lent);
    reasons
}

/// End wins because it has risen with the summary's length, and because the best sentence left has lost what the summary
/// already says. Its `lead` is shared out between the two, unless that sentence is beside the query.
fn for_end<S: Scorer>(scorer: &S, state: &State<S::Memory>, best: usize, lead: f32) -> Vec<Reason> {
    let scores_at = |state: &State<S::Memory>| {
        let logits = scorer.score(state, &[best]);
        (logits.sentences[0], scorer.end(state, logits.end, (best, logits.sentences[0])))
    };
    let ((first, first_end), (now, end)) = (scores_at(&scorer.empty()), scores_at(state));
    if scorer.is_off_topic(now) {
        return vec![Reason { name: "query", weight: lead }];
    }
    let (rise, fall) = ((end - first_end).max(LEAST_WEIGHT), (first - now).max(0.0));
    let share = lead / (rise + fall);
    vec![Reason { name: "length", weight: rise * share }, Reason { name: "novelty", weight: fall * share }]
}
