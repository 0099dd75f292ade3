//! Which sentences of a long document the fine pass is spent on.

use super::counts::Counts;
use crate::nn::ranking::Ranking;

const READ_WHOLE: usize = 280;
/// Of the tokens past those, one in so many is read.
const THINNING: usize = 5;
const ARTICLE: usize = 1000;
const MOST_READ: usize = 6000;

/// How many of a document's tokens the fine pass gets: all of a note, and a falling share of anything longer.
/// `longest_share` is how much of a document its summary may be, and an article is read far enough to find that much.
pub fn usual_budget(tokens: usize, longest_share: f32) -> usize {
    let for_summary = (tokens.min(ARTICLE) as f32 * longest_share) as usize;
    (READ_WHOLE + tokens.saturating_sub(READ_WHOLE) / THINNING).max(for_summary).min(MOST_READ)
}

/// The best of the body's sentences by `ranks`, in order: enough to fill `budget` tokens, and at least `fewest`. Each
/// comes with the one that it depends on, without which it could not be chosen.
pub fn shortlist(counts: &Counts, ranks: &[f32], budget: usize, fewest: usize) -> Vec<u32> {
    let mut is_listed = vec![counts.token_count() <= budget; ranks.len()];
    if counts.token_count() > budget {
        let mut ranking: Ranking = ranks.iter().copied().enumerate().collect();
        let (mut tokens, mut sentences) = (0, 0);
        while let Some(best) = ranking.pop().filter(|_| tokens < budget || sentences < fewest) {
            let at = counts.body[best];
            let anchor = at.wrapping_sub(counts.analyzed.document.sentences[at as usize].antecedent_distance.into());
            for sentence in [best, counts.body.binary_search(&anchor).unwrap_or(best)] {
                if !std::mem::replace(&mut is_listed[sentence], true) {
                    tokens += counts.span(sentence).len();
                    sentences += 1;
                }
            }
        }
    }
    (0..ranks.len() as u32).filter(|&sentence| is_listed[sentence as usize]).collect()
}

/// Takes each stretch's mean off its sentences' ranks, so that the shortlist of a book is drawn from all of it.
#[inline(never)]
pub fn even_out(ranks: &mut [f32], stretches: usize) {
    if stretches > 1 {
        for stretch in ranks.chunks_mut(ranks.len().div_ceil(stretches)) {
            let mean = stretch.iter().sum::<f32>() / stretch.len() as f32;
            stretch.iter_mut().for_each(|rank| *rank -= mean);
        }
    }
}
