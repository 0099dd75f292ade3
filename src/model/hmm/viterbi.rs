//! The most likely topics of a run of sentences.

use wide::i16x16;

use super::{Emissions, Hmm, LANES, MAX_TOPICS};

/// No transition costs more than a byte holds, so the best path never passes through a topic this far behind the best
/// one. Capping every lag here therefore changes no result, and keeps the sums within 16 bits.
const FAR_BEHIND: i32 = 1024;

impl Hmm {
    /// The most likely topic of each of `sentences`, read in that order as a text of their own.
    pub fn viterbi(&self, emissions: &Emissions, sentences: &[usize]) -> Vec<u8> {
        let (topics, blocks) = (self.topic_count(), self.width() / LANES);
        let costs: Vec<_> = self
            .transitions
            .as_chunks::<LANES>()
            .0
            .iter()
            .map(|block| i16x16::from_array(block.map(i16::from)))
            .collect();
        // For each sentence, how far the best path into each topic lags behind the best of all.
        let mut lags: Vec<i16> = Vec::with_capacity(sentences.len() * topics);
        for &sentence in sentences {
            let mut scores = [0i32; MAX_TOPICS];
            for (block, scores) in scores.chunks_exact_mut(LANES).take(blocks).enumerate() {
                let arrival = match lags.len().checked_sub(topics) {
                    None => costs[topics * blocks + block],
                    Some(last) => {
                        lags[last..].iter().enumerate().fold(i16x16::splat(i16::MAX), |best, (from, &lag)| {
                            best.min(costs[from * blocks + block] + i16x16::splat(lag))
                        })
                    }
                };
                let emitted = &emissions.of(sentence)[block * LANES..];
                for ((score, emitted), cost) in scores.iter_mut().zip(emitted).zip(arrival.to_array()) {
                    *score = emitted.saturating_sub(cost.into());
                }
            }
            let best = scores[..topics].iter().fold(i32::MIN, |best, &score| best.max(score));
            lags.extend(scores[..topics].iter().map(|&score| best.saturating_sub(score).min(FAR_BEHIND) as i16));
        }
        // Finding each step's origin on the way back is cheaper than noting every topic's on the way there.
        let mut path = vec![0u8; sentences.len()];
        let mut next = None;
        for (topic, lags) in path.iter_mut().zip(lags.chunks_exact(topics)).rev() {
            let onward = |from: usize| next.map_or(0, |to: u8| self.costs(from)[usize::from(to)]);
            // The topic rides in the low byte, so that the lowest topic wins a tie.
            let ranked =
                lags.iter().enumerate().map(|(from, &lag)| (lag as u32 + u32::from(onward(from))) << 8 | from as u32);
            *topic = ranked.min().unwrap_or(0) as u8;
            next = Some(*topic);
        }
        path
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn path_score(hmm: &Hmm, emissions: &Emissions, sentences: &[usize], path: &[u8]) -> f32 {
        let step = |at: usize| {
            hmm.log_transition(at.checked_sub(1).map(|before| path[before]), path[at])
                + emissions.log_probability(sentences[at], path[at].into())
        };
        (0..path.len()).map(step).sum()
    }

    #[test]
    fn finds_a_path_as_likely_as_the_best_of_all_paths() {
        let mut rng = fastrand::Rng::with_seed(1);
        for (topics, length) in [(1, 4), (2, 9), (3, 0), (3, 6), (5, 5), (16, 3), (17, 3), (32, 2)] {
            // Wide spreads pass the cap on lags; narrow ones leave the choice to the transitions.
            for spread in [20, 300, 300, 300, 5000, 5000] {
                let mut hmm = Hmm { topic_words: vec![Vec::new(); topics], ..Hmm::default() };
                let width = hmm.width();
                hmm.transitions = (0..(topics + 2) * width).map(|_| rng.u8(..)).collect();
                let emissions = Emissions { scores: (0..12 * width).map(|_| -rng.i32(0..spread)).collect(), width };
                let sentences = rng.choose_multiple(0..12, length);
                let path = |number: usize| -> Vec<u8> {
                    (0..length as u32).map(|at| (number / topics.pow(at) % topics) as u8).collect()
                };
                let best = (0..topics.pow(length as u32))
                    .map(|number| path_score(&hmm, &emissions, &sentences, &path(number)))
                    .fold(f32::MIN, f32::max);
                let found = hmm.viterbi(&emissions, &sentences);
                assert_eq!(found.len(), length);
                assert_eq!(path_score(&hmm, &emissions, &sentences, &found), best, "{topics} topics");
            }
        }
    }
}
