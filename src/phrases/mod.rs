//! A document's key phrases, in its author's words: its keywords, and names for its sections and topics.

mod collect;
mod terms;

use crate::Keyword;
use crate::model::analyzed::AnalyzedDocument;
use crate::model::hmm::Hmm;
use crate::model::prediction::Prediction;
use crate::nn::ranking::Ranking;
use crate::text::{Interner, Token, Tokens};
use collect::{Phrase, collect};

/// In nats, the surprisal of a word such as "people", and of one that is rare enough to name something by itself.
const COMMON_WORD: f32 = 6.5;
const RARE_WORD: f32 = 11.0;

/// What a phrase's weight is multiplied by. Several words are less likely than one to recur, but say more.
const TITLE_BOOST: f32 = 1.5;
const HEADING_BOOST: f32 = 1.2;
const CHOSEN_BOOST: f32 = 2.0;
const PHRASE_BOOST: f32 = 2.0;
/// Added to every chance, so that phrases outside the shortlist are still ranked by their use.
const LEAST_CHANCE: f32 = 0.02;
/// The weight at which a keyword's score is one half.
const MIDDLING_WEIGHT: f32 = 0.3;

/// The phrases of one document.
pub struct Phrases<'a> {
    analyzed: &'a AnalyzedDocument,
    hmm: &'a Hmm,
    phrases: Vec<Phrase>,
    /// A sentence and a phrase's number for each, in the document's order.
    occurrences: Vec<[u32; 2]>,
}

impl<'a> Phrases<'a> {
    /// Without a `prediction`, phrases are ranked by their use alone.
    pub fn new(analyzed: &'a AnalyzedDocument, hmm: &'a Hmm, prediction: Option<&Prediction>) -> Self {
        let (phrases, occurrences) = collect(analyzed, prediction);
        Self { analyzed, hmm, phrases, occurrences }
    }

    /// The phrases that a person's summary is likeliest to use, best first.
    #[inline(never)]
    pub fn keywords(&self, count: usize) -> Vec<Keyword> {
        let (tokens, title) = (&self.analyzed.tokens, self.analyzed.document.title.as_deref());
        let mut title_stems = Interner::with_capacity(0);
        Tokens::of_text(title.unwrap_or_default()).stems.iter().for_each(|&stem| _ = title_stems.intern(stem));
        let weight = |phrase: &Phrase| {
            let is_in_title =
                self.words(phrase).all(|word| title_stems.get(tokens.stems[tokens.stem(word) as usize]).is_some());
            let boost = boost(&[
                (is_in_title, TITLE_BOOST),
                (phrase.is_in_heading, HEADING_BOOST),
                (phrase.words > 1, PHRASE_BOOST),
            ]);
            let frequency = libm::sqrtf(phrase.count + short_form_uses(phrase));
            (phrase.chance + LEAST_CHANCE) * libm::sqrtf(frequency * self.rarity(phrase)) * form(phrase) * boost
        };
        let weights: Vec<f32> = self.phrases.iter().map(weight).collect();
        let best = self.distinct(weights.iter().copied().enumerate().collect(), count).into_iter();
        best.map(|at| Keyword { text: self.text(at), score: weights[at] / (weights[at] + MIDDLING_WEIGHT) }).collect()
    }

    /// For each of `groups` sets of sentences, up to `count` phrases that set it apart from the rest, best first. Those
    /// in a sentence that `is_chosen` for a summary count for more.
    #[inline(never)]
    pub fn names(
        &self,
        groups: usize,
        group_of: &dyn Fn(usize) -> usize,
        is_chosen: &[bool],
        count: usize,
    ) -> Vec<Vec<String>> {
        let mut members = vec![Vec::new(); groups];
        self.occurrences.iter().for_each(|&[sentence, at]| members[group_of(sentence as usize)].push([sentence, at]));
        // Each phrase's occurrences in the group at hand, and whether one of them is in a chosen sentence.
        let mut tallies = vec![(0.0, false); self.phrases.len()];
        let mut is_used = vec![false; self.phrases.len()];
        let name = |members: Vec<[u32; 2]>| {
            for &[sentence, at] in &members {
                let (here, is_key) = &mut tallies[at as usize];
                (*here, *is_key) = (*here + 1.0, *is_key || is_chosen[sentence as usize]);
            }
            let mut ranking = Ranking::default();
            for at in members.into_iter().map(|[_, at]| at as usize) {
                let (phrase, (here, is_key)) = (&self.phrases[at], std::mem::take(&mut tallies[at]));
                if here > 0.0 {
                    let boost = boost(&[(phrase.words > 1, PHRASE_BOOST), (is_key, CHOSEN_BOOST), (is_used[at], 0.01)]);
                    let frequency = (here + short_form_uses(phrase).min(here)) * libm::sqrtf(here / phrase.count);
                    ranking.push(at, frequency * form(phrase) * self.rarity(phrase) * boost);
                }
            }
            let best = self.distinct(ranking, count);
            best.first().inspect(|&&at| is_used[at] = true);
            best.into_iter().map(|at| self.text(at)).collect()
        };
        members.into_iter().map(name).collect()
    }

    /// The best `count` of `ranking`, less any that shares most of its words with a better one, or has most of that one's.
    fn distinct(&self, mut ranking: Ranking, count: usize) -> Vec<usize> {
        /// Going further back would take quadratic time when a caller asks for every phrase.
        const MOST_COMPARED: usize = 200;
        let mut taken: Vec<usize> = Vec::new();
        while let Some(next) = ranking.pop().filter(|_| taken.len() < count) {
            let phrase = &self.phrases[next];
            let is_repeat = |&other: &usize| {
                let other = &self.phrases[other];
                let shared = self.words(phrase).filter(|&word| self.words(other).any(|it| self.are_alike(word, it)));
                2 * shared.count() > self.words(phrase).count().min(self.words(other).count())
            };
            if !taken.iter().take(MOST_COMPARED).any(is_repeat) {
                taken.push(next);
            }
        }
        taken
    }

    /// From 0 to 1, how seldom the rarest of a phrase's words occurs in the documents that the model was trained on.
    fn rarity(&self, phrase: &Phrase) -> f32 {
        let words = &self.analyzed.tokens.words;
        let surprisal = |token: Token| self.hmm.surprisal(words[token.word as usize].key).unwrap_or(RARE_WORD);
        let most = self.words(phrase).map(surprisal).fold(0.0, f32::max);
        ((most - COMMON_WORD) / (RARE_WORD - COMMON_WORD)).clamp(0.2, 1.0)
    }

    /// A phrase's content words.
    fn words(&self, phrase: &Phrase) -> impl Iterator<Item = Token> {
        let tokens = &self.analyzed.tokens;
        tokens.tokens[phrase.tokens.clone()].iter().copied().filter(|&token| tokens.is_content(token))
    }

    /// Whether two words differ only in their endings. Stems show that for English alone.
    fn are_alike(&self, one: Token, other: Token) -> bool {
        let tokens = &self.analyzed.tokens;
        let [a, b] = [one, other].map(|token| tokens.spelling(token.word as usize));
        let common = a.iter().zip(b).take_while(|(a, b)| a == b).count();
        tokens.stem(one) == tokens.stem(other) || common >= 5 && common + 2 >= a.len().max(b.len())
    }

    fn text(&self, phrase: usize) -> String {
        self.analyzed.document.text[self.phrases[phrase].text.clone()].into()
    }
}

/// How many more occurrences a phrase is credited with: half of those of its short form.
fn short_form_uses(phrase: &Phrase) -> f32 {
    (phrase.short_form_count - phrase.count).max(0.0) / 2.0
}

/// The product of the factors that apply.
fn boost(factors: &[(bool, f32)]) -> f32 {
    factors.iter().filter(|(applies, _)| *applies).map(|(_, factor)| factor).product()
}

/// From 0 to 1, how far the document treats a phrase as the whole name of something.
fn form(phrase: &Phrase) -> f32 {
    let Phrase { count, longer_count, whole, as_noun, within_name, .. } = *phrase;
    // A longer phrase that occurs once may be chance, but one that holds most of these occurrences is the real one.
    let free = 1.0 - 0.9 * (longer_count - 1.0).max(0.0) / (count - 1.0).max(1.0);
    // Words that stand together once are a phrase only if nothing else stands with them.
    let bounded = match (count > 1.0, whole > 0.0) {
        (true, _) => 1.0,
        (false, true) => 0.7,
        (false, false) => 0.15,
    };
    let noun = libm::sqrtf((as_noun + 0.3) / (count + 0.6)) * phrase.noun_ending;
    let uncut = 1.0 - 0.7 * within_name / count;
    free.max(0.05) * bounded * noun * uncut
}
