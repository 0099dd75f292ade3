//! What a sentence is expected to add to the summary, counted in matches with the human one.
//!
//! ROUGE F1 is a ratio, so a sentence raises it when its matches per token exceed half of the *finished* summary's F1.
//! Judging by the summary so far would favour long sentences early on. So a quick greedy simulation estimates the final
//! F1 first (Dinkelbach's method for maximizing a ratio), and every step then charges that price for each token.

use super::length::{USUAL_SENTENCE_TOKENS, aim, end_gain};
use crate::model::prediction::{Coverage, Prediction};
use crate::nn::ranking::Ranking;

/// What a matched stem and a matched pair are worth. Pairs say more about whether a sentence has the same news.
const MATCH_WEIGHTS: [f32; 2] = [2.0 / 3.2, 4.4 / 3.2];
/// A charge on every token. F1 alone is best at well over the human length, which readers do not want.
const TOKEN_COST: f32 = 0.035;
/// A shorter sentence pays for this many tokens. "Yes, in the email." is cheap, but tells a reader nothing.
const FEWEST_CHARGED: f32 = 12.0;
/// The F1 that the first simulation assumes.
const USUAL_F1: [f32; 2] = [0.38, 0.14];
const SIMULATIONS: usize = 2;
/// The gain of a sentence that was not shortlisted, before its rank is added.
const UNREAD_GAIN: f32 = -12.0;

/// The price of a token and each sentence's first matches, which stay fixed throughout one summary.
#[derive(Debug, Clone)]
pub struct GainModel {
    /// The F1 that the finished summary is expected to have.
    pub f1: [f32; 2],
    /// Its expected length in tokens.
    pub tokens: f32,
    /// The length that it aims for.
    pub aim: f32,
    /// The caller's number of sentences.
    pub exact_count: Option<usize>,
    /// Each sentence's matches while the summary is empty.
    pub first_matches: Vec<[f32; 2]>,
}

impl GainModel {
    #[inline(never)]
    pub fn new(prediction: &Prediction, eligible: &[bool], exact_count: Option<usize>) -> Self {
        let empty = prediction.uncovered();
        let first_matches = (0..eligible.len()).map(|sentence| prediction.matches(&empty, sentence)).collect();
        let mut gains = Self { f1: USUAL_F1, tokens: 0.0, aim: aim(prediction), exact_count, first_matches };
        for _ in 0..SIMULATIONS {
            let coverage = gains.simulate(prediction, eligible, empty.clone());
            (gains.f1, gains.tokens) = (prediction.f1(&coverage), coverage.tokens);
        }
        gains
    }

    fn simulate(&self, prediction: &Prediction, eligible: &[bool], mut coverage: Coverage) -> Coverage {
        let mut ranking =
            self.ranking(prediction, &|sentence| eligible[sentence] && !prediction.ngram_matches(sentence).is_empty());
        for step in 0..self.exact_count.unwrap_or(usize::MAX) {
            let gain = |sentence| self.gain(prediction, sentence, prediction.matches(&coverage, sentence));
            ranking.best(1, &mut |sentence, _| Some(gain(sentence)));
            let Some(best) = ranking.pop() else { break };
            if step > 0 && self.exact_count.is_none() && gain(best) < end_gain(coverage.tokens, self.aim) {
                break;
            }
            prediction.cover(&mut coverage, best);
        }
        coverage
    }

    /// The sentences that `wanted` allows, by their gain at the first step.
    fn ranking(&self, prediction: &Prediction, wanted: &dyn Fn(usize) -> bool) -> Ranking {
        let sentences = (0..self.first_matches.len()).filter(|&sentence| wanted(sentence));
        sentences.map(|sentence| (sentence, self.gain(prediction, sentence, self.first_matches[sentence]))).collect()
    }

    /// `worth(matches) − price × max(tokens, 12)`, where `price = worth(final F1) / 2 + TOKEN_COST`. It never rises as the
    /// summary grows, which is what allows lazy greedy selection.
    pub fn gain(&self, prediction: &Prediction, sentence: usize, matches: [f32; 2]) -> f32 {
        let stats = &prediction.sentences[sentence];
        if stats.ngram_matches.is_empty() {
            return UNREAD_GAIN + stats.rank.min(3.0);
        }
        let gain = worth(matches) - (worth(self.f1) / 2.0 + TOKEN_COST) * stats.tokens.max(FEWEST_CHARGED);
        // A sentence with a negative gain is chosen only to reach a length. Such sentences are ranked by gain per token,
        // since ranking them by total gain would pick the shortest, which say nothing.
        if gain < 0.0 && self.exact_count.is_none() { gain * USUAL_SENTENCE_TOKENS / stats.tokens } else { gain }
    }
}

/// Matches of stems and of pairs as one figure.
pub fn worth(matches: [f32; 2]) -> f32 {
    MATCH_WEIGHTS[0] * matches[0] + MATCH_WEIGHTS[1] * matches[1]
}
