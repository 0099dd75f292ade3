//! One prediction for several documents, in which what many of them report counts for more.

use crate::model::analyzed::AnalyzedDocument;
use crate::model::prediction::{NgramMatch, Prediction, SentenceStats};
use crate::text::{Document, Interner, hash_word};

/// What a content word, and a pair of them, add to their chance if every other document has them too.
const CORROBORATION: [f32; 2] = [0.5, 0.2];
/// The share of a content word's chance that survives its first use: less than within one document, since another
/// author's sentence with the same words most likely has the same news.
const REPEAT_SHARE: f32 = 0.5;

/// The documents with their numbers, less blank ones and copies: a copy is no second source.
pub fn distinct(documents: Vec<Document>) -> impl Iterator<Item = (usize, Document)> {
    let (mut seen, is_alone) = (Interner::with_capacity(0), documents.len() == 1);
    documents.into_iter().enumerate().filter(move |(_, document)| {
        let known = seen.keys().len();
        !document.sentences.is_empty()
            && (is_alone || seen.intern(hash_word(document.text.as_bytes())) as usize == known)
    })
}

/// Joins the predictions of the parts of `analyzed`.
#[inline(never)]
pub fn join(analyzed: &AnalyzedDocument, parts: &[Prediction]) -> Prediction {
    let mut units = Interner::with_capacity(parts.iter().map(|part| part.keys.len()).max().unwrap_or(0));
    let mut joint = Prediction::blank(0);
    for part in parts {
        let numbers: Vec<u32> = part.keys.iter().map(|&key| units.intern(key)).collect();
        joint.repeats.resize(units.keys().len(), 0.0);
        for (&number, &repeat) in numbers.iter().zip(&part.repeats) {
            joint.repeats[number as usize] = joint.repeats[number as usize].max(repeat);
        }
        let shift = joint.ngram_matches.len() as u32;
        let shifted = |stats: &SentenceStats| SentenceStats {
            ngram_matches: stats.ngram_matches.start + shift..stats.ngram_matches.end + shift,
            ..stats.clone()
        };
        joint.sentences.extend(part.sentences.iter().map(shifted));
        let renumbered = |ngram_match: &NgramMatch| NgramMatch {
            units: ngram_match.units.map(|unit| numbers[unit as usize]),
            ..*ngram_match
        };
        joint.ngram_matches.extend(part.ngram_matches.iter().map(renumbered));
    }
    joint.length = super::length::joint_length(parts);
    joint.longest = parts.iter().map(|part| part.longest).sum();
    corroborate(analyzed, &mut joint, parts.len());
    joint
}

fn corroborate(analyzed: &AnalyzedDocument, joint: &mut Prediction, parts: usize) {
    // For each unit of content, how many documents have it, and the last sentence that did.
    let mut holders = vec![(0u32, usize::MAX); joint.repeats.len()];
    let mut uses = Vec::new();
    for (sentence, stats) in joint.sentences.iter().enumerate() {
        let (tokens, part_start) = (analyzed.tokens.sentence(sentence), analyzed.part_start(sentence));
        let is_content = |at: usize| tokens.get(at).is_some_and(|&token| analyzed.tokens.is_content(token));
        for (at, ngram_match) in joint.ngram_matches(sentence).iter().enumerate().filter(|&(at, _)| is_content(at)) {
            for order in 0..1 + usize::from(is_content(at + 1)) {
                let (count, last) = &mut holders[ngram_match.units[order] as usize];
                *count += u32::from(!(part_start..=sentence).contains(last));
                if std::mem::replace(last, sentence) != sentence {
                    uses.push((stats.ngram_matches.start as usize + at, order));
                }
            }
        }
    }
    for (ngram_match, order) in uses {
        let ngram_match = &mut joint.ngram_matches[ngram_match];
        let share = (holders[ngram_match.units[order] as usize].0 - 1) as f32 / (parts - 1) as f32;
        // What all report matters the more for being important in each.
        let chance = &mut ngram_match.chances[order];
        *chance += CORROBORATION[order] * libm::sqrtf(share) * (0.4 + *chance);
    }
    for (repeat, _) in joint.repeats.iter_mut().zip(holders).filter(|(_, holders)| holders.0 > 1) {
        *repeat *= REPEAT_SHARE;
    }
}
