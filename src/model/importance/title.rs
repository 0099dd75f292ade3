//! What the title says about each sentence.

use super::counts::Counts;
use crate::nn::macros::features;
use crate::nn::scale::{flag, log};

features! {
    /// How far a sentence repeats the title. All are zero without one, so a title that the text never echoes changes nothing.
    pub struct TitleMatch {
        /// The share of the title's stems that it has, each weighted by its rarity.
        coverage,
        /// The same against the best sentence's.
        relative_coverage,
        /// The share of the title that no earlier sentence had.
        first_coverage,
        /// The share of its own tokens that are in the title.
        density,
        /// How many of its pairs have both stems in the title.
        log_pairs,
        /// It has more of the title than any sentence before it.
        is_best_so_far,
        previous_coverage,
        next_coverage,
    }
}

/// One for each sentence of the body, or none at all if the body has no word of the title.
#[inline(never)]
pub fn title_matches(counts: &Counts) -> Vec<TitleMatch> {
    let (tokens, sentences) = (&counts.analyzed.tokens, counts.body.len());
    let rarity = |stem: usize| 0.5 + log(sentences) - log(counts.stems[stem].sentences as usize);
    let echoed = (0..counts.in_title.len()).filter(|&stem| counts.in_title[stem] && counts.stems[stem].sentences > 0);
    let total: f32 = echoed.map(rarity).sum();
    if total == 0.0 {
        return Vec::new();
    }
    // The addition keeps one echoed word from counting as a whole title.
    let scale = 3.0 / (total + 2.0);
    let (mut matches, mut best) = (Vec::<TitleMatch>::with_capacity(sentences), 0.0f32);
    for place in 0..sentences {
        let (span, mut features) = (counts.span(place), TitleMatch::default());
        let (mut pairs, mut follows_title_word) = (0, false);
        for token in span.clone() {
            let stem = tokens.words[counts.token_words[token] as usize].stem as usize;
            let (in_title, gap) = (counts.in_title[stem], counts.token_gaps[token]);
            pairs += usize::from(std::mem::replace(&mut follows_title_word, in_title) && in_title);
            if in_title {
                features.density += 6.0 / span.len() as f32;
                features.coverage += flag(gap > 0) * rarity(stem) * scale;
                features.first_coverage += flag(gap == Counts::NEVER) * rarity(stem) * scale;
            }
        }
        features.log_pairs = log(pairs).min(3.0);
        features.is_best_so_far = flag(features.coverage > best);
        best = best.max(features.coverage);
        if let Some(previous) = matches.last_mut() {
            (features.previous_coverage, previous.next_coverage) = (previous.coverage, features.coverage);
        }
        matches.push(features);
    }
    matches.iter_mut().for_each(|features| features.relative_coverage = 2.0 * features.coverage / best);
    matches
}
