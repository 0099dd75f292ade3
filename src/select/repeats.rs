//! Finds sentences that say what the summary already does.

use super::bits;
use super::many::stance::is_negative;
use crate::model::analyzed::AnalyzedDocument;
use crate::text::{Interner, hash_word, pair_key};

/// How many of the latest choices a candidate is compared with: a bit each.
const REMEMBERED: usize = u64::BITS as usize;
/// The fewest content words that two sentences share when they are the same, and their least share of the shorter
/// one's, in percent. Shorter sentences can share them all and still say different things.
const SAME_IN_ONE_DOCUMENT: (u32, u32) = (4, 75);
/// Either of these will do for two authors, who share fewer words when they report one fact than one who repeats it.
const SAME_ACROSS_DOCUMENTS: [(u32, u32); 2] = [(4, 40), (3, 60)];

#[derive(Clone)]
pub struct Repeats<'a> {
    analyzed: &'a AnalyzedDocument,
    texts: Interner,
    /// The [`length_bit`](Self::length_bit) of every sentence of the summary.
    lengths: u64,
    /// For each stem, which of the remembered sentences have it.
    holders: Vec<u64>,
    /// The latest choices, each with its number of content words, in a ring.
    remembered: Vec<(usize, u32)>,
    count: usize,
}

impl<'a> Repeats<'a> {
    pub fn new(analyzed: &'a AnalyzedDocument) -> Self {
        let holders = vec![0; analyzed.tokens.stems.len()];
        Self { analyzed, texts: Interner::with_capacity(8), lengths: 0, holders, remembered: Vec::new(), count: 0 }
    }

    pub fn remember(&mut self, sentence: usize) {
        let words = self.words_key(sentence);
        self.lengths |= self.length_bit(sentence);
        self.texts.intern(words);
        self.texts.intern(self.with_signs(words, sentence));
        let slot = self.count % REMEMBERED;
        self.count += 1;
        if let Some(&(forgotten, _)) = self.remembered.get(slot) {
            content_stems(self.analyzed, forgotten).for_each(|stem| self.holders[stem] &= !(1 << slot));
        } else {
            self.remembered.push((0, 0));
        }
        self.remembered[slot] = (sentence, content_stems(self.analyzed, sentence).count() as u32);
        content_stems(self.analyzed, sentence).for_each(|stem| self.holders[stem] |= 1 << slot);
    }

    /// Whether the summary has these very words.
    pub fn is_identical(&self, sentence: usize) -> bool {
        if self.lengths & self.length_bit(sentence) == 0 {
            return false;
        }
        let words = self.words_key(sentence);
        self.texts.get(words).is_some() && self.texts.get(self.with_signs(words, sentence)).is_some()
    }

    /// Whether one sentence of the summary has most of this one's content words, or this has most of that one's.
    pub fn is_similar(&self, sentence: usize) -> bool {
        if !self.shares_three_tokens(sentence) {
            return false;
        }
        let (mut shared, mut size) = ([0u32; REMEMBERED], 0);
        for stem in content_stems(self.analyzed, sentence) {
            size += 1;
            bits(self.holders[stem]).for_each(|slot| shared[slot] += 1);
        }
        let tokens = &self.analyzed.tokens;
        self.remembered.iter().zip(shared).any(|(&(other, other_size), shared)| {
            let is_same =
                |&(fewest, percent): &(u32, u32)| shared >= fewest && shared * 100 >= percent * size.min(other_size);
            let together = || self.analyzed.part_of(other) == self.analyzed.part_of(sentence);
            // With a negation, the same words say the opposite.
            SAME_ACROSS_DOCUMENTS.iter().any(is_same)
                && (is_same(&SAME_IN_ONE_DOCUMENT) || !together())
                && is_negative(tokens, other) == is_negative(tokens, sentence)
        })
    }

    /// A quick test that most sentences fail, and that every similar one passes.
    fn shares_three_tokens(&self, sentence: usize) -> bool {
        const { assert!(SAME_ACROSS_DOCUMENTS[0].0 >= 3 && SAME_ACROSS_DOCUMENTS[1].0 >= 3) };
        let tokens = &self.analyzed.tokens;
        let (mut once, mut twice, mut thrice) = (0, 0, 0);
        for &token in tokens.sentence(sentence) {
            let holders = self.holders[tokens.stem(token) as usize];
            (once, twice, thrice) = (once | holders, twice | once & holders, thrice | twice & holders);
        }
        thrice != 0
    }

    /// A bit that sentences with the same number of tokens share.
    fn length_bit(&self, sentence: usize) -> u64 {
        1 << (self.analyzed.tokens.span(sentence).len() % 64)
    }

    /// Adds the signs that tokens leave out, so that "+5" is not "-5", nor "$50" "€50".
    #[inline(never)]
    fn with_signs(&self, key: u64, sentence: usize) -> u64 {
        let is_sign = |c: &char| matches!(c, '+' | '-' | '−' | '<' | '>' | '=' | '#' | '%' | '$' | '£' | '€' | '¥');
        self.analyzed
            .document
            .sentence(sentence)
            .chars()
            .filter(is_sign)
            .fold(!key, |key, sign| pair_key(key, sign.into()))
    }

    fn words_key(&self, sentence: usize) -> u64 {
        let tokens = &self.analyzed.tokens;
        let keys = tokens.sentence(sentence).iter().map(|token| tokens.words[token.word as usize].key);
        keys.reduce(pair_key).unwrap_or_else(|| hash_word(self.analyzed.document.sentence(sentence).as_bytes()))
    }
}

/// The stems of a sentence's content words, each once.
pub fn content_stems(analyzed: &AnalyzedDocument, sentence: usize) -> impl Iterator<Item = usize> {
    let tokens = analyzed.tokens.sentence(sentence);
    // A bit for each stem seen spares nearly all the searching back.
    let mut seen = [0u64; 16];
    tokens.iter().enumerate().filter_map(move |(at, &token)| {
        let stem = analyzed.tokens.stem(token);
        let (bits, bit) = (&mut seen[stem as usize / 64 % 16], 1 << (stem % 64));
        let is_new =
            *bits & bit == 0 || tokens[..at].iter().rev().take(100).all(|&other| analyzed.tokens.stem(other) != stem);
        *bits |= bit;
        (is_new && analyzed.tokens.is_content(token)).then_some(stem as usize)
    })
}
