//! The inputs of the network's fine pass: the tokens of the shortlisted sentences.

use wide::i16x8;

use super::FineInputs;
use super::counts::Counts;
use crate::nn::matrix::{Fixed, Matrix, ONE, to_fixed};
use crate::nn::scale::{log, logs};
use crate::nn::vocabulary::Vocabulary;

// A token has three vectors of eight features. The first two hold a flag for each of its thirteen marks, and then these.
const STEM_IS_NEW: usize = 5;
const STEM_RECENCY: usize = 6;
const PLACE_IN_SENTENCE: usize = 7;
// The third holds the logarithms of the counts of the pair that it starts, with these in place of the last two.
const PAIR_LOG_FIRST: usize = 6;
const PAIR_IS_NEW: usize = 7;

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
                row[PAIR_LOG_FIRST] = to_fixed(log(tally.first as usize) / 2.0 - 1.5);
                pair_features.push(row);
            }
            let mut of_pair = pair_features[number as usize];
            of_pair[PAIR_IS_NEW] = Fixed::from(tally.first == sentence) * ONE;
            let [low, mut high] = mark_features(token.marks.0);
            high[STEM_IS_NEW] = Fixed::from(gap == Counts::NEVER) * ONE;
            high[STEM_RECENCY] = [-ONE, 2 * ONE, ONE, ONE / 2, 0][usize::from(gap).min(4)];
            high[PLACE_IN_SENTENCE] = place.min(48) as Fixed * (ONE / 12) - ONE;
            features.push([low, high, of_pair]);
            token_words.push(token.word);
            token_stems.push(stems.number(tokens.stem(token)));
            token_pairs.push(number);
        }
        token_sentences.resize(token_words.len(), row as u32);
    }
    let stem_keys = stems.originals.iter().map(|&stem| tokens.stems[stem as usize]);
    let keys: Vec<_> = stem_keys.chain(pairs.originals.iter().map(|&pair| counts.pair_keys[pair as usize])).collect();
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
