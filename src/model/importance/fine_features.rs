//! The inputs of the network's second pass: the tokens of the sentences that are worth a close reading.

use wide::i16x8;

use super::FineInputs;
use super::counts::Counts;
use crate::nn::matrix::{Fixed, Matrix, ONE, to_fixed};
use crate::nn::ranking::Ranking;
use crate::nn::scale::{log, logs};
use crate::nn::vocabulary::Vocabulary;

/// How many of a document's tokens to read closely: all of a note, and a falling share of anything longer.
/// `longest_share` is how much of a document its summary may be, and an article is read far enough to find that much.
pub fn usual_budget(tokens: usize, longest_share: f32) -> usize {
    const READ_WHOLE: usize = 400;
    const ARTICLE: usize = 1000;
    const MOST_READ: usize = 8000;
    let for_summary = (tokens.min(ARTICLE) as f32 * longest_share) as usize;
    (READ_WHOLE + tokens.saturating_sub(READ_WHOLE) / 5).max(for_summary).min(MOST_READ)
}

/// The best of the body's sentences by `ranks`, in order: enough to fill `budget` tokens, and at least `fewest`. Each
/// comes with the one that it leans on, without which it could not be chosen.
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

/// The inputs for `sentences`, and the keys of its stems followed by those of its pairs.
#[inline(never)]
pub fn fine_inputs(counts: &Counts, sentences: Vec<u32>, known_pairs: &Vocabulary) -> (FineInputs, Vec<u64>) {
    let tokens = &counts.analyzed.tokens;
    let total: usize = sentences.iter().map(|&sentence| counts.span(sentence as usize).len()).sum();
    let (mut stems, mut pairs) = (Renumbering::new(counts.stems.len()), Renumbering::new(counts.pairs.len()));
    pairs.number(0);
    let [mut token_words, mut token_sentences, mut token_stems, mut token_pairs] =
        [(); 4].map(|()| Vec::with_capacity(total));
    let mut features: Vec<[[Fixed; 8]; 3]> = Vec::with_capacity(total);
    let mut pair_features = Vec::with_capacity(total + 1);
    pair_features.push([0; FineInputs::PAIR_FEATURES]);
    for (row, &sentence) in sentences.iter().enumerate() {
        let span = counts.span(sentence as usize);
        let others = counts.token_gaps[span.clone()].iter().zip(&counts.token_pairs[span.clone()]);
        let sentence_tokens = tokens.sentence(counts.body[sentence as usize] as usize);
        for (place, (&token, (&gap, &pair))) in sentence_tokens.iter().zip(others).enumerate() {
            let (tally, number) = (&counts.pairs[pair as usize], pairs.number(pair));
            if number as usize == pair_features.len() {
                let mut row = (logs(tally.counts) * 2).to_array();
                row[6] = to_fixed(log(tally.first as usize) / 2.0 - 1.5);
                pair_features.push(row);
            }
            let mut of_pair = pair_features[number as usize];
            of_pair[7] = Fixed::from(tally.first == sentence) * ONE;
            let [low, mut high] = mark_features(token.marks.0);
            high[5] = Fixed::from(gap == Counts::NEVER) * ONE;
            high[6] = [-ONE, 2 * ONE, ONE, ONE / 2, 0][usize::from(gap).min(4)];
            high[7] = place.min(48) as Fixed * (ONE / 12) - ONE;
            features.push([low, high, of_pair]);
            token_words.push(token.word);
            token_stems.push(stems.number(tokens.stem(token)));
            token_pairs.push(number);
        }
        token_sentences.resize(token_words.len(), row as u32);
    }
    let stem_keys = stems.originals.iter().map(|&stem| tokens.stems[stem as usize]);
    let keys: Vec<_> =
        stem_keys.chain(pairs.originals.iter().map(|&pair| counts.pair_keys.keys()[pair as usize])).collect();
    let mut pair_stems = [(); 2].map(|()| vec![0; pairs.originals.len()]);
    for (&pair, stems) in token_pairs.iter().zip(token_stems.windows(2)) {
        (pair_stems[0][pair as usize], pair_stems[1][pair as usize]) = (stems[0], stems[1]);
    }
    let shortlisted = FineInputs {
        pair_rows: keys[stems.originals.len()..].iter().map(|&key| known_pairs.row_or_last(key)).collect(),
        pair_stems,
        sentences,
        tokens: Matrix { data: features.into_flattened().into_flattened(), columns: FineInputs::TOKEN_FEATURES },
        pairs: Matrix { data: pair_features.into_flattened(), columns: FineInputs::PAIR_FEATURES },
        stem_count: stems.originals.len(),
        token_words,
        token_sentences,
        token_stems,
        token_pairs,
    };
    (shortlisted, keys)
}

/// A feature for each of sixteen bits.
fn mark_features(marks: u16) -> [[Fixed; 8]; 2] {
    let bits = i16x8::from_array([1, 2, 4, 8, 16, 32, 64, 128]);
    [marks, marks >> 8].map(|marks| ((i16x8::splat(marks as i16) & bits).min(i16x8::ONE) * (2 * ONE)).to_array())
}

/// Numbers some of a range of numbers afresh, in order of first use.
struct Renumbering {
    /// Each is a new number plus one, or zero.
    numbers: Vec<u32>,
    originals: Vec<u32>,
}

impl Renumbering {
    fn new(count: usize) -> Self {
        Self { numbers: vec![0; count], originals: Vec::with_capacity(count.min(4096)) }
    }

    #[inline]
    fn number(&mut self, original: u32) -> u32 {
        let number = &mut self.numbers[original as usize];
        if *number == 0 {
            self.originals.push(original);
            *number = self.originals.len() as u32;
        }
        *number - 1
    }
}
