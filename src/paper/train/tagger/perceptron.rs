//! The averaged perceptron (Collins 2002), taught on its own earlier guesses, as it will meet them in use.

use std::collections::HashMap;

use fastrand::Rng;

use super::corpus::Tagged;
use crate::nn::vocabulary::Vocabulary;
use crate::paper::weights::tagger::{OWN_CLUES, Perceptron, best_class, clues};
use crate::text::Tokens;

const EPOCHS: usize = 10;
/// How often a word is hidden, so that the other clues learn to cope with unknown ones.
const HIDDEN_SHARE: f32 = 0.1;
/// The units of a stored weight in one update.
const UNITS: f64 = 4.0;
/// Weights under this many units are most of the file and little of the accuracy.
const SMALLEST: i8 = 6;

/// One clue's weight for one class.
#[derive(Clone, Copy)]
struct Vote {
    class: u8,
    weight: i64,
    /// The sum of each update times when it was made, from which the mean over all time follows.
    lateness: i64,
}

pub fn learn(sentences: &[Tagged], classes: usize, parts_of_speech: impl Fn(&Tokens) -> Vec<u8>) -> Perceptron {
    let mut sentences: Vec<_> = sentences.iter().map(|it| (it, parts_of_speech(&it.tokens))).collect();
    let (mut votes, mut rng, mut time) = (HashMap::<u64, Vec<Vote>>::new(), Rng::with_seed(1), 0);
    for _ in 0..EPOCHS {
        rng.shuffle(&mut sentences);
        for (sentence, parts_of_speech) in &sentences {
            let mut guesses = Vec::new();
            for &truth in &sentence.classes {
                let clues = clues(&sentence.tokens, &sentence.tokens.tokens, &guesses, parts_of_speech);
                let clues = &clues[if rng.f32() < HIDDEN_SHARE { OWN_CLUES } else { 0 }..];
                let mut scores = vec![0; classes];
                for vote in clues.iter().filter_map(|clue| votes.get(clue)).flatten() {
                    scores[usize::from(vote.class)] += vote.weight;
                }
                let guess = best_class(&scores);
                for &clue in clues.iter().filter(|_| guess != truth) {
                    update(votes.entry(clue).or_default(), truth, 1, time);
                    update(votes.entry(clue).or_default(), guess, -1, time);
                }
                guesses.push(guess);
                time += 1;
            }
        }
    }
    average(votes, time, classes)
}

fn update(votes: &mut Vec<Vote>, class: u8, change: i64, time: i64) {
    match votes.iter_mut().find(|vote| vote.class == class) {
        Some(vote) => (vote.weight, vote.lateness) = (vote.weight + change, vote.lateness + change * time),
        None => votes.push(Vote { class, weight: change, lateness: change * time }),
    }
}

fn average(votes: HashMap<u64, Vec<Vote>>, time: i64, classes: usize) -> Perceptron {
    let stored = |vote: &Vote| {
        let weight = ((vote.weight as f64 - vote.lateness as f64 / time as f64) * UNITS).round() as i8;
        (weight.saturating_abs() >= SMALLEST).then_some([vote.class, weight as u8])
    };
    let mut kept: Vec<(u64, Vec<u8>)> =
        votes.iter().map(|(&clue, votes)| (clue, votes.iter().filter_map(stored).flatten().collect())).collect();
    kept.retain(|clue| !clue.1.is_empty());
    kept.sort_unstable();
    let clues = Vocabulary::new(&kept.iter().map(|clue| clue.0).collect::<Vec<_>>());
    let mut rows = vec![Vec::new(); clues.rows()];
    kept.into_iter().for_each(|(clue, votes)| rows[clues.row(clue).expect("the clue was just added")] = votes);
    let mut starts = vec![0];
    rows.iter().for_each(|row| starts.push(starts[starts.len() - 1] + row.len() as u32 / 2));
    Perceptron { classes: classes as u8, clues, starts, votes: rows.concat() }
}
