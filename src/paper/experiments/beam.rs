//! Beam search, for testing whether the greedy loop loses anything.

use crate::model::analyzed::AnalyzedDocument;
use crate::select::{Rules, Scorer, State};

#[derive(Clone)]
struct Path<'a, Memory> {
    state: State<Memory>,
    rules: Rules<'a>,
    log_probability: f32,
}

/// The likeliest summary found by keeping `width` paths, in the order chosen. A path's probability is the product of
/// its choices' shares of their steps, End's included. A width of 1 is the greedy loop.
pub fn search(scorer: &impl Scorer, analyzed: &AnalyzedDocument, rules: Rules, width: usize) -> Vec<usize> {
    let mut paths = vec![Path { state: scorer.empty(), rules, log_probability: 0.0 }];
    let mut best = (f32::NEG_INFINITY, Vec::new());
    while !paths.is_empty() {
        let mut moves = Vec::new();
        for (number, path) in paths.iter_mut().enumerate() {
            moves.extend(
                choices(scorer, path).into_iter().map(|(next, gain)| (path.log_probability + gain, number, next)),
            );
        }
        moves.sort_by(|a, b| b.0.total_cmp(&a.0));
        let mut longer = Vec::new();
        for (log_probability, number, next) in moves.into_iter().take(width) {
            match next {
                // A path only ever grows less likely.
                _ if log_probability <= best.0 => break,
                None => best = (log_probability, paths[number].state.chosen.clone()),
                Some(sentence) => {
                    let mut path = Path { log_probability, ..paths[number].clone() };
                    scorer.advance(&mut path.state, analyzed, sentence);
                    path.rules.take(sentence);
                    longer.push(path);
                }
            }
        }
        paths = longer;
    }
    best.1
}

/// What may come next, in document order with End last, and the logarithm of each one's share.
fn choices<S: Scorer>(scorer: &S, path: &mut Path<S::Memory>) -> Vec<(Option<usize>, f32)> {
    let Path { state, rules, .. } = path;
    let mut candidates = scorer.candidates(state, &|sentence| rules.wants_more() && rules.is_open(sentence));
    candidates.sort_unstable();
    let logits = scorer.score(state, &candidates);
    let ranked = candidates.iter().copied().zip(logits.sentences);
    let Some(best) = ranked.clone().reduce(|best, other| if other.1 > best.1 { other } else { best }) else {
        return vec![(None, 0.0)];
    };
    let end = rules.may_end().then(|| (None, scorer.end(state, logits.end, best)));
    let mut choices: Vec<_> = ranked.map(|(sentence, logit)| (Some(sentence), logit)).chain(end).collect();
    let top = end.map_or(best.1, |end| end.1.max(best.1));
    let log_total = choices.iter().map(|choice| (choice.1 - top).exp()).sum::<f32>().ln();
    choices.iter_mut().for_each(|choice| choice.1 = choice.1 - top - log_total);
    choices
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::hmm::Hmm;
    use crate::select::{Logits, chosen, decode};
    use crate::text::{Format, read};

    /// The best first sentence leads only to doubtful choices, and the second best to sure ones.
    struct Trap;

    impl Scorer for Trap {
        type Memory = ();

        fn start(&self) {}

        fn candidates(&self, _: &mut State<()>, open: &dyn Fn(usize) -> bool) -> Vec<usize> {
            (0..3).filter(|&sentence| open(sentence)).collect()
        }

        fn score(&self, state: &State<()>, sentences: &[usize]) -> Logits {
            let (logits, end) = match state.chosen[..] {
                [] => ([1.0, 0.8, -9.0], 0.0),
                [0] => ([0.0, 0.0, 0.0], 0.1),
                [1] => ([0.0, 0.0, 9.0], 0.0),
                _ => ([0.0, 0.0, 0.0], 9.0),
            };
            Logits { sentences: sentences.iter().map(|&sentence| logits[sentence]).collect(), end }
        }
    }

    #[test]
    fn one_path_is_greedy_and_two_escape_a_trap() {
        let analyzed = AnalyzedDocument::new(
            read("Rain fell.\n\nWind blew.\n\nSnow lay.", Format::Text).unwrap(),
            &Hmm::default(),
        );
        assert_eq!(chosen(&decode(&Trap, &analyzed, &mut Rules::bare(&analyzed))), [0]);
        assert_eq!(search(&Trap, &analyzed, Rules::bare(&analyzed), 1), [0]);
        assert_eq!(search(&Trap, &analyzed, Rules::bare(&analyzed), 2), [1, 2]);
    }
}
