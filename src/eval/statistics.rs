//! Means, rank correlation and the bootstrap. The resamples are seeded, so figures repeat.

const RESAMPLES: usize = 1000;

/// Zero for no values.
pub fn mean(values: &[f64]) -> f64 {
    values.iter().sum::<f64>() / values.len().max(1) as f64
}

/// The 95% bootstrap interval of the mean.
pub fn interval(values: &[f64]) -> (f64, f64) {
    middle(resampled_means(values))
}

/// The 95% bootstrap interval of any statistic, which is given the indices drawn from among `count` items.
pub fn interval_of(count: usize, statistic: impl Fn(&[usize]) -> f64) -> (f64, f64) {
    middle(resampled(count, statistic))
}

fn middle(mut estimates: Vec<f64>) -> (f64, f64) {
    estimates.sort_by(f64::total_cmp);
    (estimates[RESAMPLES / 40], estimates[RESAMPLES - 1 - RESAMPLES / 40])
}

/// The two-sided p-value, by paired bootstrap, of the difference between two systems' scores on the same documents.
pub fn paired_p(a: &[f64], b: &[f64]) -> f64 {
    let means = resampled_means(&a.iter().zip(b).map(|(a, b)| a - b).collect::<Vec<_>>());
    let count = |side: fn(&&f64) -> bool| means.iter().filter(side).count();
    let rarer = count(|mean| **mean <= 0.0).min(count(|mean| **mean >= 0.0));
    (2.0 * (rarer + 1) as f64 / (RESAMPLES + 1) as f64).min(1.0)
}

fn resampled_means(values: &[f64]) -> Vec<f64> {
    resampled(values.len(), |drawn| drawn.iter().map(|&at| values[at]).sum::<f64>() / values.len().max(1) as f64)
}

fn resampled(count: usize, statistic: impl Fn(&[usize]) -> f64) -> Vec<f64> {
    let mut rng = fastrand::Rng::with_seed(0);
    let mut draw = |_| rng.u64(..count as u64) as usize;
    (0..RESAMPLES).map(|_| statistic(&(0..count).map(&mut draw).collect::<Vec<_>>())).collect()
}

/// Kendall's tau, corrected for ties (tau-b). Not a number if either side never varies.
pub fn kendall_tau(x: &[f64], y: &[f64]) -> f64 {
    let mut points: Vec<_> = x.iter().zip(y).collect();
    points.sort_by(|a, b| a.0.total_cmp(b.0));
    // The y of every point with a lesser x, in order.
    let mut earlier: Vec<f64> = Vec::new();
    let (mut balance, mut apart_in_x) = (0.0, 0.0);
    for tied in points.chunk_by(|a, b| a.0 == b.0) {
        for (_, y) in tied {
            let below = earlier.partition_point(|other| other < y);
            let above = earlier.len() - earlier.partition_point(|other| other <= y);
            balance += below as f64 - above as f64;
            apart_in_x += earlier.len() as f64;
        }
        tied.iter().for_each(|&(_, &y)| earlier.insert(earlier.partition_point(|&other| other <= y), y));
    }
    let pairs = |count: usize| (count * count.saturating_sub(1) / 2) as f64;
    let apart_in_y = pairs(earlier.len()) - earlier.chunk_by(|a, b| a == b).map(|tied| pairs(tied.len())).sum::<f64>();
    balance / (apart_in_x * apart_in_y).sqrt()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn tau_is_that_of_scipy() {
        let tau = kendall_tau(&[1.0, 2.0, 2.0, 3.0, 5.0, 5.0, 4.0], &[1.0, 3.0, 2.0, 2.0, 4.0, 4.0, 9.0]);
        assert!((tau - 0.631_578_9).abs() < 1e-6, "{tau}");
        assert_eq!(kendall_tau(&[1.0, 2.0, 3.0], &[9.0, 5.0, 1.0]), -1.0);
        assert!(kendall_tau(&[1.0, 2.0], &[7.0, 7.0]).is_nan());
    }

    #[test]
    fn the_interval_is_two_standard_errors_each_way() {
        // The mean is 0.5, and its standard error 0.025.
        let (low, high) = interval(&[0.0, 1.0].repeat(200));
        assert!((low - 0.451).abs() < 0.008 && (high - 0.549).abs() < 0.008, "{low} to {high}");
    }

    #[test]
    fn pairing_finds_a_small_steady_gain_and_no_other() {
        let scores: Vec<f64> = (0..100).map(f64::from).collect();
        let steady: Vec<_> = scores.iter().map(|score| score + 0.1).collect();
        let erratic: Vec<_> = steady.iter().rev().copied().collect();
        assert!(paired_p(&steady, &scores) < 0.01 && paired_p(&scores, &steady) < 0.01);
        assert!(paired_p(&erratic, &scores) > 0.5);
        assert_eq!(paired_p(&scores, &scores), 1.0);
    }
}
