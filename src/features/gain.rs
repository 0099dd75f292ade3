//! What a sentence is expected to add to the summary, counted in matches with the human one.
//!
//! F1 is a ratio, so a sentence raises it when its own matches a token exceed half of the *finished* summary's F1.
//! Judging by the summary so far would favour long sentences early on. So a quick rehearsal estimates the finished F1
//! first (Dinkelbach's method), and every step then charges that price for each token.

use super::forecast::{Coverage, Forecast};
use super::ranking::Ranking;

/// What a matched stem and a matched pair are worth. Pairs say more about whether a sentence has the same news.
const MATCH_WEIGHTS: [f32; 2] = [2.0 / 3.2, 4.4 / 3.2];
/// A charge on every token. F1 alone is best at well over the human length, which readers do not want.
const TOKEN_COST: f32 = 0.035;
/// A shorter sentence pays for this many tokens. "Yes, in the email." is cheap, but tells a reader nothing.
const FEWEST_CHARGED: f32 = 12.0;
/// The share of the human length at which End is worth nothing. Extracts are wordier than what people write.
const USUAL_OVERRUN: f32 = 1.17;
/// How much End gains as the summary grows by a factor of e. Were this charged to sentences by their tokens, it would
/// also change which of them are chosen, for the worse.
const END_SLOPE: f32 = 12.0;
const SENTENCE_TOKENS: f32 = 20.0;
/// The F1 that the first rehearsal assumes.
const USUAL_F1: [f32; 2] = [0.38, 0.14];
const REHEARSALS: usize = 2;
/// The gain of a sentence that was not read closely, before its rank is added.
const UNREAD_GAIN: f32 = -12.0;

/// The terms on which sentences are weighed throughout one summary.
#[derive(Debug, Clone)]
pub struct Plan {
    /// The F1 that the finished summary is expected to have.
    pub f1: [f32; 2],
    /// Its expected length in tokens.
    pub tokens: f32,
    /// The caller's number of sentences.
    pub exact_count: Option<usize>,
    /// Each sentence's matches while the summary is empty.
    pub first_matches: Vec<[f32; 2]>,
}

impl Plan {
    #[inline(never)]
    pub fn new(forecast: &Forecast, eligible: &[bool], exact_count: Option<usize>) -> Self {
        let empty = forecast.uncovered();
        let first_matches = (0..eligible.len()).map(|sentence| forecast.matches(&empty, sentence)).collect();
        let mut plan = Self { f1: USUAL_F1, tokens: 0.0, exact_count, first_matches };
        for _ in 0..REHEARSALS {
            let coverage = plan.rehearse(forecast, eligible, empty.clone());
            (plan.f1, plan.tokens) = (forecast.f1(&coverage), coverage.tokens);
        }
        plan
    }

    fn rehearse(&self, forecast: &Forecast, eligible: &[bool], mut coverage: Coverage) -> Coverage {
        let mut ranking =
            self.ranking(forecast, &|sentence| eligible[sentence] && !forecast.claims(sentence).is_empty());
        for step in 0..self.exact_count.unwrap_or(usize::MAX) {
            let gain = |sentence| self.gain(forecast, sentence, forecast.matches(&coverage, sentence));
            ranking.best(1, &mut |sentence, _| Some(gain(sentence)));
            let Some(best) = ranking.pop() else { break };
            if step > 0 && self.exact_count.is_none() && gain(best) < end_gain(forecast, &coverage) {
                break;
            }
            forecast.cover(&mut coverage, best);
        }
        coverage
    }

    /// The sentences that `wanted` allows, by their gain at the first step.
    pub fn ranking(&self, forecast: &Forecast, wanted: &dyn Fn(usize) -> bool) -> Ranking {
        let sentences = (0..self.first_matches.len()).filter(|&sentence| wanted(sentence));
        sentences.map(|sentence| (sentence, self.gain(forecast, sentence, self.first_matches[sentence]))).collect()
    }

    /// A sentence's matches, less the price of its tokens. It only falls as the summary grows.
    pub fn gain(&self, forecast: &Forecast, sentence: usize, matches: [f32; 2]) -> f32 {
        let outlook = &forecast.sentences[sentence];
        if outlook.claims.is_empty() {
            return UNREAD_GAIN + outlook.rank.min(3.0);
        }
        let gain = worth(matches) - (worth(self.f1) / 2.0 + TOKEN_COST) * outlook.tokens.max(FEWEST_CHARGED);
        // A loss is taken only to fill out a length. The least loss a token does that best; the least in all would
        // fill it with the shortest sentences, which say nothing.
        if gain < 0.0 && self.exact_count.is_none() { gain * SENTENCE_TOKENS / outlook.tokens } else { gain }
    }
}

/// Matches of stems and of pairs as one figure.
pub fn worth(matches: [f32; 2]) -> f32 {
    MATCH_WEIGHTS[0] * matches[0] + MATCH_WEIGHTS[1] * matches[1]
}

/// What a sentence's gain has to beat: less than nothing while the summary is short of its aim, and more past it.
pub fn end_gain(forecast: &Forecast, coverage: &Coverage) -> f32 {
    let aim = (forecast.length * USUAL_OVERRUN).min(forecast.longest);
    // A summary that is only half a sentence short comes no nearer by going on.
    END_SLOPE * libm::logf((coverage.tokens + SENTENCE_TOKENS / 2.0) / aim).max(-0.8)
}
