//! Coverage: the KL divergence from the source's unigrams to those of the summary with the candidate in it.

use libm::logf;

use super::Features;
use crate::paper::weights::network::Row;
use crate::text::Tokens;

/// Added to the summary's count of every word of the source, without which the divergence would be infinite.
const SMOOTHING: f32 = 0.05;

/// The source's unigram model.
pub struct Unigrams {
    /// For each of [`Tokens::words`].
    pub probabilities: Vec<f32>,
    entropy: f32,
}

impl Unigrams {
    pub fn new(tokens: &Tokens) -> Self {
        let mut probabilities = vec![0f32; tokens.words.len()];
        tokens.tokens.iter().for_each(|token| probabilities[token.word as usize] += 1.0);
        probabilities.iter_mut().for_each(|count| *count /= tokens.tokens.len() as f32);
        Self { entropy: probabilities.iter().map(|&share| -share * logf(share)).sum(), probabilities }
    }
}

/// The summary's smoothed counts, kept so that a candidate's divergence costs only the candidate's own length.
#[derive(Debug, Clone)]
pub struct Coverage {
    counts: Vec<f32>,
    total: f32,
    /// The logarithm of a word's count, averaged over the source's unigrams.
    mean_log_count: f32,
}

impl Coverage {
    pub fn new(analyzed: &Unigrams) -> Self {
        let words = analyzed.probabilities.len();
        Self { counts: vec![SMOOTHING; words], total: SMOOTHING * words.max(1) as f32, mean_log_count: logf(SMOOTHING) }
    }

    pub fn add(&mut self, analyzed: &Unigrams, counts: &[(u32, f32)]) {
        (self.total, self.mean_log_count) = self.sums_with(analyzed, counts);
        counts.iter().for_each(|&(word, count)| self.counts[word as usize] += count);
    }

    fn sums_with(&self, analyzed: &Unigrams, counts: &[(u32, f32)]) -> (f32, f32) {
        counts.iter().fold((self.total, self.mean_log_count), |(total, mean), &(word, count)| {
            (
                total + count,
                mean + analyzed.probabilities[word as usize] * logf(1.0 + count / self.counts[word as usize]),
            )
        })
    }

    fn divergence_with(&self, analyzed: &Unigrams, counts: &[(u32, f32)]) -> f32 {
        let (total, mean_log_count) = self.sums_with(analyzed, counts);
        logf(total) - mean_log_count - analyzed.entropy
    }
}

pub fn describe(features: &Features, coverage: &Coverage, candidate: Option<usize>, row: &mut Row) {
    let counts = candidate.map_or(&[][..], |sentence| &features.analysis(sentence).bag.counts);
    row.numbers.push(coverage.divergence_with(&features.unigrams, counts));
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_running_divergence_equals_the_definition() {
        let analyzed = Unigrams::new(&Tokens::of_text("tide tide tide moon moon salt"));
        let mut coverage = Coverage::new(&analyzed);
        coverage.add(&analyzed, &[(0, 2.0)]);
        let summary = [3.0, 1.0, 0.0].map(|count: f32| (count + SMOOTHING) / (4.0 + 3.0 * SMOOTHING));
        let terms =
            [3.0 / 6.0, 2.0 / 6.0, 1.0 / 6.0].into_iter().zip(summary).map(|(p, q): (f32, f32)| p * (p / q).ln());
        assert!((coverage.divergence_with(&analyzed, &[(0, 1.0), (1, 1.0)]) - terms.sum::<f32>()).abs() < 1e-5);
    }
}
