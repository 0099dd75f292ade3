//! What several documents agree on: a worth for each stem and pair of stems, by the share of documents that have it.
//!
//! A *unit* is a stem or a pair on one side, positive or negative. Each choice uses up its units, so the next goes to
//! what the most documents say among the things not yet said. That gives dissent its turn, in proportion.

use super::stance::is_negative;
use crate::model::analyzed::AnalyzedDocument;
use crate::text::{Interner, Key, Lexicon, Marks, Role, Token, pair_key};

/// Words by which a sentence tells of one writer only.
static PERSONAL: Lexicon<16> = Lexicon::new(include_str!("words/personal.txt"));

/// The kinds of unit: a word of grammar, a content word, and a pair with no content word, with one and with two.
const CONTENT: u8 = 1;
const PAIR: u8 = 2;
/// For each kind, what a unit that every document has is worth, and the share of that which is left after each use.
const WORTH: [f32; 5] = [0.6, 1.7, 0.5, 0.9, 1.5];
const SURVIVAL: [f32; 5] = [0.5, 0.2, 0.2, 0.2, 0.2];
/// A document's vote for a unit is halved when this many tokens come before its first use.
const TOKENS_TO_HALF_A_VOTE: f32 = 200.0;
/// What a vote from the other side counts for. Both sides at least agree on what is worth talking about.
const OTHER_SIDE: f32 = 0.5;
/// When a unit is used, the same words on the other side lose this share of what it does.
const OTHER_SIDE_LOSS: f32 = 0.7;
/// What a sentence is charged for each token, and for each personal word.
const TOKEN_COST: f32 = 0.25;
const PERSONAL_COST: f32 = 1.5;
/// A shorter sentence is charged for this many tokens, and gains are scaled to a sentence of the usual length.
const FEWEST_CHARGED: f32 = 6.0;
const USUAL_TOKENS: f32 = 15.0;
/// Opinions come from this many documents or more. They average fewer tokens than a remark has, or fewer than a review
/// has with a personal word in every so many.
const FEWEST_OPINIONS: usize = 4;
const TOKENS_OF_A_REMARK: usize = 80;
const TOKENS_OF_A_REVIEW: usize = 400;
const TOKENS_TO_A_PERSONAL_WORD: usize = 50;
/// The mean worth of a pair of content words in documents on different subjects, and in reports of one event.
const UNRELATED_PAIRS: f32 = 0.012;
const RELATED_PAIRS: f32 = 0.05;
const LEAST_STRENGTH: f32 = 0.15;
/// A summary of opinions has 45 words for 8 of them, and 75 for 100.
const WORDS_FOR_ONE_OPINION: f32 = 20.0;
const WORDS_FOR_EACH_E_FOLD: f32 = 12.0;

/// Stands for a word that does not count, or a unit that its sentence has already had.
const NO_UNIT: u32 = 0;

/// Who has one unit.
#[derive(Clone, Copy, Default)]
struct Tally {
    documents: u32,
    votes: f32,
    /// One past the last sentence that had it.
    seen_until: u32,
}

pub struct Consensus<'a> {
    analyzed: &'a AnalyzedDocument,
    /// For each token, the units of its stem and of the pair that it ends. A unit's lowest bit is its side.
    units: Vec<[u32; 2]>,
    /// For each stem or pair, its place in [`WORTH`].
    kinds: Vec<u8>,
    /// Each unit's worth while the summary is empty.
    pub worth: Vec<f32>,
    /// How many personal words each sentence has.
    personal_words: Vec<u32>,
    pub is_negative: Vec<bool>,
    /// The documents are reviews or comments, of which no one is worth summarizing for its own sake.
    pub is_opinion: bool,
    /// From 0 to 1. Documents on different subjects share words only by chance, and then consensus counts for little.
    strength: f32,
}

impl<'a> Consensus<'a> {
    #[inline(never)]
    pub fn new(analyzed: &'a AnalyzedDocument) -> Self {
        let (tokens, sentences) = (&analyzed.tokens, 0..analyzed.tokens.sentence_count());
        let is_listed = |word| PERSONAL.has_key(Key::of_bytes(tokens.spelling(word)));
        let is_listed: Vec<bool> = (0..tokens.words.len()).map(is_listed).collect();
        // Neither a quoted "I" nor "US" is the writer.
        let is_personal = |token: Token| {
            is_listed[token.word as usize] && token.marks.0 & (Marks::QUOTED | Marks::INNER_CAPITAL) == 0
        };
        let count = |at| tokens.sentence(at).iter().filter(|&&token| is_personal(token)).count() as u32;
        let personal_words: Vec<u32> = sentences.clone().map(count).collect();
        let mut consensus = Self {
            analyzed,
            units: Vec::with_capacity(tokens.tokens.len()),
            kinds: vec![0],
            worth: Vec::new(),
            is_opinion: false,
            strength: 1.0,
            personal_words,
            is_negative: sentences.map(|at| is_negative(tokens, at)).collect(),
        };
        let tallies = consensus.tally(&is_personal);
        let worth = |unit: usize| {
            let (own, other) = (tallies[unit], tallies[unit ^ 1]);
            if own.documents == 0 || own.documents + other.documents < 2 {
                return 0.0;
            }
            // A document does not corroborate itself.
            let votes = own.votes - own.votes / own.documents as f32 + OTHER_SIDE * other.votes;
            let share = votes / (analyzed.part_count() - 1) as f32;
            // The share to the power of ¾, so that what a few agree on is not drowned by what all mention.
            WORTH[usize::from(consensus.kinds[unit / 2])] * libm::sqrtf(share * libm::sqrtf(share))
        };
        consensus.worth = (0..tallies.len()).map(worth).collect();
        consensus.is_opinion = consensus.reads_as_opinions();
        if !consensus.is_opinion {
            let relatedness = (consensus.mean_worth_of_pairs() - UNRELATED_PAIRS) / (RELATED_PAIRS - UNRELATED_PAIRS);
            consensus.strength = relatedness.clamp(LEAST_STRENGTH, 1.0);
        }
        consensus
    }

    fn reads_as_opinions(&self) -> bool {
        let (tokens, documents) = (self.analyzed.tokens.tokens.len(), self.analyzed.part_count());
        let is_personal = tokens < TOKENS_TO_A_PERSONAL_WORD * self.personal_words.iter().sum::<u32>() as usize;
        documents >= FEWEST_OPINIONS
            && tokens / documents < if is_personal { TOKENS_OF_A_REVIEW } else { TOKENS_OF_A_REMARK }
    }

    /// The mean worth of a pair of content words, over all their uses.
    fn mean_worth_of_pairs(&self) -> f32 {
        let uses =
            self.units.as_flattened().iter().filter(|&&unit| self.kinds[unit as usize / 2] == PAIR + 2 * CONTENT);
        let (worth, count) =
            uses.fold((0.0, 1u32), |(sum, count), &unit| (sum + f64::from(self.worth[unit as usize]), count + 1));
        (worth / f64::from(count)) as f32
    }

    /// The usual length of a summary of opinions, in words. Other documents' own lengths are predicted, and say more.
    pub fn usual_words(&self) -> Option<f32> {
        let words = WORDS_FOR_ONE_OPINION + WORDS_FOR_EACH_E_FOLD * libm::logf(self.analyzed.part_count() as f32);
        self.is_opinion.then(|| words.min(self.units.len() as f32 / 3.0))
    }

    /// Numbers the units, and counts the documents that have each.
    fn tally(&mut self, is_personal: &dyn Fn(Token) -> bool) -> Vec<Tally> {
        let (analyzed, tokens) = (self.analyzed, &self.analyzed.tokens);
        let (mut keys, mut tallies) = (Interner::with_capacity(tokens.stems.len()), vec![Tally::default(); 2]);
        keys.intern(NO_UNIT.into());
        for (at, sentence) in analyzed.document.sentences.iter().enumerate() {
            let part_start = analyzed.part_start(at);
            let before = (tokens.starts[at] - tokens.starts[part_start]) as f32;
            let mut count = |(key, kind): (u64, u8)| {
                let unit = 2 * keys.intern(key) + u32::from(self.is_negative[at]);
                self.kinds.resize(keys.keys().len(), kind);
                tallies.resize(2 * self.kinds.len(), Tally::default());
                let tally = &mut tallies[unit as usize];
                if tally.seen_until as usize <= part_start {
                    tally.documents += 1;
                    tally.votes += TOKENS_TO_HALF_A_VOTE / (TOKENS_TO_HALF_A_VOTE + before);
                }
                if std::mem::replace(&mut tally.seen_until, at as u32 + 1) as usize > at { NO_UNIT } else { unit }
            };
            let mut previous = None;
            for &token in tokens.sentence(at) {
                let (stem, content) = (tokens.stems[tokens.stem(token) as usize], u8::from(tokens.is_content(token)));
                // Pages of one site agree on their notices and credits, which are not what they say.
                let counts = matches!(sentence.role, Role::Prose | Role::Fragment) && !is_personal(token);
                let word = counts.then_some((stem, content));
                let pair = previous.zip(word).map(|((first, kind), _)| (pair_key(first, stem), PAIR + kind + content));
                previous = word;
                self.units.push([word, pair].map(|found| found.map_or(NO_UNIT, &mut count)));
            }
        }
        tallies
    }

    fn units(&self, sentence: usize) -> impl Iterator<Item = usize> {
        self.units[self.analyzed.tokens.span(sentence)].as_flattened().iter().map(|&unit| unit as usize)
    }

    /// What a sentence would add, when `left` is what remains of each unit's worth. It never rises as the summary grows.
    #[inline(never)]
    pub fn gain(&self, left: &[f32], sentence: usize) -> f32 {
        let length = (self.analyzed.tokens.span(sentence).len() as f32).max(FEWEST_CHARGED);
        let charge = TOKEN_COST * length + PERSONAL_COST * self.personal_words[sentence] as f32;
        // Halfway between the whole gain, which favours long sentences, and the gain for each token.
        let scale = self.strength * libm::sqrtf(USUAL_TOKENS / length);
        (self.units(sentence).map(|unit| left[unit]).sum::<f32>() - charge) * scale
    }

    /// The worth that is left in a sentence's content words, for each of them.
    #[inline(never)]
    pub fn agreement(&self, left: &[f32], sentence: usize) -> f32 {
        let content = self.units(sentence).filter(|unit| self.kinds[unit / 2] == CONTENT);
        let (worth, words) = content.fold((0.0, 1.0), |(worth, words), unit| (worth + left[unit], words + 1.0));
        worth / words
    }

    #[inline(never)]
    pub fn use_up(&self, left: &mut [f32], sentence: usize) {
        for unit in self.units(sentence) {
            let lost = 1.0 - SURVIVAL[usize::from(self.kinds[unit / 2])];
            for (unit, lost) in [(unit, lost), (unit ^ 1, OTHER_SIDE_LOSS * lost)] {
                // Subnormal numbers are slow.
                left[unit] = if left[unit] > 1e-3 { left[unit] * (1.0 - lost) } else { 0.0 };
            }
        }
    }
}
