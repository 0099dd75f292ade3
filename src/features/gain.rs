//! What a sentence is expected to add to the summary, counted in matches with the human one.
//!
//! F1 is a ratio, so a sentence raises it when its own matches a token exceed half of the *finished* summary's F1.
//! Judging by the summary so far would favour long sentences early on. So a quick rehearsal estimates the finished F1
//! first (Dinkelbach's method), and every step then charges that price for each token.

use super::forecast::{Coverage, Forecast};
use super::ranking::Ranking;
use crate::knob;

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
    weights: [f32; 2],
    cost: f32,
    slope: f32,
    members: Vec<usize>,
    bonus: f32,
}

impl Plan {
    #[inline(never)]
    pub fn new(forecast: &Forecast, eligible: &[bool], exact_count: Option<usize>) -> Self {
        let empty = forecast.uncovered();
        let first_matches = (0..eligible.len()).map(|sentence| forecast.matches(&empty, sentence)).collect();
        let pw = knob("pw", 2.0);
        let (cost, slope) =
            if exact_count.is_some() { (knob("xcost", 0.03), 0.0) } else { (knob("cost", 0.03), knob("slope", 0.05)) };
        let mut plan = Self {
            f1: [0.38, 0.14],
            tokens: 0.0,
            exact_count,
            first_matches,
            weights: [2.0 / (1.0 + pw), 2.0 * pw / (1.0 + pw)],
            cost,
            slope,
            members: vec![],
            bonus: 0.0,
        };
        for _ in 0..knob("rehearsals", 2.0) as usize {
            let coverage = plan.rehearse(forecast, eligible, empty.clone());
            (plan.f1, plan.tokens) = (forecast.f1(&coverage), coverage.tokens);
        }
        if exact_count == Some(3) && knob("set", 0.0) > 0.0 {
            let mut r = plan.ranking(forecast, &|s| eligible[s] && !forecast.claims(s).is_empty());
            let top = r.best(8, &mut |_, g| Some(g));
            let mut best = (f32::MIN, vec![]);
            for a in 0..top.len() {
                for b in 0..a {
                    for c in 0..b {
                        let mut cov = empty.clone();
                        for i in [a, b, c] {
                            forecast.cover(&mut cov, top[i]);
                        }
                        let f = forecast.f1(&cov);
                        let v = plan.weights[0] * f[0] + plan.weights[1] * f[1] - cost * cov.tokens / forecast.length;
                        if v > best.0 {
                            best = (v, vec![top[a], top[b], top[c]]);
                        }
                    }
                }
            }
            plan.members = best.1;
            plan.bonus = knob("set", 0.0);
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
            if step > 0 && self.exact_count.is_none() && gain(best) < self.surcharge(forecast, &coverage, best) {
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
        let surplus = |order: usize| self.weights[order] * (matches[order] - self.f1[order] / 2.0 * outlook.tokens);
        surplus(0) + surplus(1) - self.cost * outlook.tokens
            + if self.members.contains(&sentence) { self.bonus } else { 0.0 }
    }

    /// What a sentence costs for taking the summary past the human length. Short of that length it is negative.
    pub fn surcharge(&self, forecast: &Forecast, coverage: &Coverage, sentence: usize) -> f32 {
        let tokens = forecast.sentences[sentence].tokens;
        self.slope * tokens * ((coverage.tokens + tokens / 2.0) / forecast.length - 1.0).clamp(-knob("below", 0.3), 3.0)
    }
}
