//! Which documents say about the same as each chosen sentence.

use std::iter::successors;

use super::stance::is_negative;
use crate::model::analyzed::AnalyzedDocument;
use crate::nn::ranking::Ranking;
use crate::select::bits;
use crate::select::repeats::content_stems;
use crate::text::Role;

/// How many sentences are compared with the documents in one pass: a bit each.
const BATCH: usize = u64::BITS as usize;
/// The tokens that all passes together may read, which keeps the cost linear. No ordinary summary comes near it.
const MOST_TOKENS_READ: usize = 1 << 26;
/// Two sentences say about the same if their shared words have this much of the weight of one, and of the other.
const SHARE_OF_EITHER: f32 = 0.4;
const SHARE_OF_BOTH: f32 = 0.2;

/// For each of `chosen`, the parts of `analyzed` that have a sentence with the same stance and much the same content
/// words, in order. Its own is one. The result is indexed by sentence.
#[inline(never)]
pub fn find(analyzed: &AnalyzedDocument, chosen: &[usize]) -> Vec<Vec<usize>> {
    let (tokens, sentences) = (&analyzed.tokens, &analyzed.document.sentences);
    // A word that is in most sentences, such as the product's name, says little about any.
    let mut weights = vec![0.0f32; tokens.stems.len()];
    (0..sentences.len()).flat_map(|at| content_stems(analyzed, at)).for_each(|stem| weights[stem] += 1.0);
    weights.iter_mut().for_each(|weight| *weight = 2.0 - libm::sqrtf(*weight / sentences.len() as f32) * 1.5);
    let weight_of = |at: usize| content_stems(analyzed, at).map(|stem| weights[stem]).sum::<f32>();
    let mut support = vec![Vec::new(); sentences.len()];
    for batch in chosen.chunks(BATCH).take(1 + MOST_TOKENS_READ / (tokens.tokens.len() + 1)) {
        let mut holders = vec![0u64; tokens.stems.len()];
        for (slot, &at) in batch.iter().enumerate() {
            content_stems(analyzed, at).for_each(|stem| holders[stem] |= 1 << slot);
        }
        let claims: Vec<_> = batch.iter().map(|&at| (weight_of(at), is_negative(tokens, at))).collect();
        for (other, sentence) in sentences.iter().enumerate() {
            let (mut shared, mut once, mut twice, mut own) = ([0.0f32; BATCH], 0, 0, 0.0);
            for stem in content_stems(analyzed, other) {
                bits(holders[stem]).for_each(|slot| shared[slot] += weights[stem]);
                (once, twice, own) = (once | holders[stem], twice | once & holders[stem], own + weights[stem]);
            }
            for slot in bits(once) {
                let (shared, (weight, stance)) = (shared[slot], claims[slot]);
                // One shared word is enough only if it is all that both say, as in "It is excellent."
                let is_alike = (twice >> slot & 1 == 1 || shared >= own.max(weight))
                    && shared >= SHARE_OF_EITHER * own.min(weight)
                    && shared >= SHARE_OF_BOTH * own.max(weight);
                if is_alike && sentence.role != Role::Boilerplate && is_negative(tokens, other) == stance {
                    add(&mut support[batch[slot]], analyzed.part_of(other));
                }
            }
        }
    }
    chosen.iter().for_each(|&at| add(&mut support[at], analyzed.part_of(at)));
    support
}

/// The caller's numbers for `parts` and for their copies, in order.
#[inline(never)]
pub fn as_numbered(parts: &[usize], numbers: &[usize], next_copies: &[Option<usize>]) -> Vec<usize> {
    let copies = parts.iter().flat_map(|&part| successors(Some(numbers[part]), |&number| next_copies[number]));
    // Among equals, the earliest comes first.
    let mut ranking: Ranking = copies.map(|number| (number, 0.0)).collect();
    std::iter::from_fn(|| ranking.pop()).collect()
}

fn add(parts: &mut Vec<usize>, part: usize) {
    if let Err(place) = parts.binary_search(&part) {
        parts.insert(place, part);
    }
}
