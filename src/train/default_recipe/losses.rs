//! What the importance network is taught, with each loss's gradient.

use wide::f32x4;

use super::sample::HumanSummary;
use crate::model::importance::USUAL_LOG_LENGTH;
use crate::model::importance::counts::Counts;
use crate::nn::matrix::Matrix;

const LENGTH_WEIGHT: f32 = 16.0;

/// A loss, and its gradient for the outputs that it was given.
pub type Loss = (f32, Matrix<f32>);

/// The negative log-likelihood of the human summary's counts under P(count ≥ k) = p·q^(k−1). `available` is how often
/// the document has each unit: no extract can match more, so a count that reaches it says only "at least that many".
pub fn counts(logits: &Matrix<f32>, human: impl Iterator<Item = u16>, available: &[u16], weight: f32) -> Loss {
    let mut gradient = Matrix::zeros(logits.rows(), logits.columns);
    let mut loss = f32x4::ZERO;
    for (row, (count, &available)) in human.zip(available).enumerate().filter(|unit| *unit.1.1 > 0) {
        let count = count.min(available);
        let again = f32::from(count.saturating_sub(1));
        let successes = f32x4::from_array([f32::from(count.min(1)), again, 0.0, 0.0]);
        let trials = f32x4::from_array([1.0, again + f32::from(u8::from(count > 0 && count < available)), 0.0, 0.0]);
        let logit = f32x4::from_array([logits.row(row)[0], logits.row(row)[1], 0.0, 0.0]).fast_min(f32x4::splat(30.0));
        let odds = logit.exp();
        loss += trials * (odds + 1.0).ln() - successes * logit;
        let slope = (trials * odds / (odds + 1.0) - successes) * weight;
        gradient.row_mut(row)[..2].copy_from_slice(&slope.to_array()[..2]);
    }
    (loss.reduce_add() * weight, gradient)
}

pub fn length(output: &Matrix<f32>, summary: &HumanSummary, is_taught: bool) -> Loss {
    squared(
        output,
        &[(summary.tokens.max(1) as f32).ln() - USUAL_LOG_LENGTH],
        if is_taught { LENGTH_WEIGHT } else { 0.0 },
    )
}

/// How much of each sentence the human summary has, in standard deviations from the mean.
pub fn worth(counts: &Counts, summary: &HumanSummary) -> Vec<f32> {
    let tokens = &counts.analyzed.tokens;
    let has = |keys: &[u64]| keys.iter().map(|&key| f32::from(summary.count(key).min(1))).collect::<Vec<_>>();
    let (stems, pairs) = (has(&tokens.stems), has(&counts.pair_keys));
    let worth = |token: usize| {
        let word = &tokens.words[counts.token_words[token] as usize];
        stems[word.stem as usize] * if word.is_content { 1.0 } else { 0.4 } + pairs[counts.token_pairs[token] as usize]
    };
    let density = |sentence| counts.span(sentence).map(worth).sum::<f32>() / (counts.span(sentence).len() + 10) as f32;
    let mut targets: Vec<f32> = (0..counts.body.len()).map(density).collect();
    let mean = targets.iter().sum::<f32>() / targets.len() as f32;
    let variance = targets.iter().map(|target| (target - mean).powi(2)).sum::<f32>() / targets.len() as f32;
    targets.iter_mut().for_each(|target| *target = (*target - mean) / (variance + 1e-4).sqrt());
    targets
}

/// The squared error of each row's first column.
pub fn squared(output: &Matrix<f32>, targets: &[f32], weight: f32) -> Loss {
    let mut gradient = Matrix::zeros(output.rows(), output.columns);
    let mut loss = 0.0;
    for (row, target) in targets.iter().enumerate() {
        let error = output.row(row)[0] - target;
        loss += weight * error * error;
        gradient.row_mut(row)[0] = 2.0 * weight * error;
    }
    (loss, gradient)
}
