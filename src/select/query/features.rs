//! The ranker's inputs: a row for each sentence. None depends on a summarizing model, so one ranker serves them all.

use super::cues;
use super::hits::{self, Hits};
use super::layout;
use super::ranker::Recall;
use super::terms::{MOST_TERMS, TermSet, Terms};
use crate::model::analyzed::AnalyzedDocument;
use crate::nn::matrix::{Fixed, Matrix};
use crate::nn::scale::{flag, log, push_fixed};
use crate::select::bits;
use crate::text::{Marks, Role};

pub const FEATURES: usize = 72;

/// What a term counts for when a sentence has only a word that is alike or akin, or has it from a heading.
const ALIKE_SHARE: f32 = 0.75;
const AKIN_SHARE: f32 = 0.3;
const INHERITED_SHARE: f32 = 0.8;
/// How much of a term's presence carries over to the next sentence, near by and across a passage.
const CARRIED: [f32; 2] = [0.6, 0.88];
/// The training documents are seldom longer than this, so longer ones are described as if they were not.
const MOST_SENTENCES: usize = 300;

/// A weight for each term. Coverage is the share of all the weight that a set of terms has.
struct Weights {
    each: [f32; MOST_TERMS],
    total: f32,
}

impl Weights {
    #[inline(never)]
    fn new(terms: TermSet, weight: &dyn Fn(usize) -> f32) -> Self {
        let mut each = [0.0; MOST_TERMS];
        bits(terms).for_each(|term| each[term] = weight(term));
        Self { each, total: each.iter().sum::<f32>().max(1e-6) }
    }

    #[inline(never)]
    fn coverage(&self, terms: TermSet) -> f32 {
        bits(terms).map(|term| self.each[term]).sum::<f32>() / self.total
    }

    /// The coverage of `own`, and of what the sentence inherits besides.
    #[inline(never)]
    fn with_inherited(&self, own: TermSet, hits: &Hits) -> f32 {
        self.coverage(own) + INHERITED_SHARE * self.coverage(hits.inherited & !own)
    }

    /// Coverage in which looser matches count for less.
    #[inline(never)]
    fn graded(&self, hits: &Hits) -> f32 {
        let sure = hits.same_stem | hits.inherited;
        self.with_inherited(hits.same_stem, hits)
            + ALIKE_SHARE * self.coverage(hits.alike & !sure)
            + AKIN_SHARE * self.coverage(hits.akin & !hits.alike & !sure)
    }
}

/// The measures of a sentence that are also given against the best sentence's.
#[derive(Clone, Copy, Default)]
struct Measures {
    graded: f32,
    by_rarity: f32,
    pairs: f32,
    /// Coverage by the sentence and those around it, for each of [`CARRIED`].
    context: [f32; 2],
}

pub struct Features<'a> {
    analyzed: &'a AnalyzedDocument,
    pub terms: Terms,
    pub hits: Vec<Hits>,
    /// By rarity in the document, and by how often such a word of a question is in its answer.
    weights: Weights,
    /// By rarity alone, and with the words of grammar.
    rarities: Weights,
    pair_rarities: Weights,
    /// The terms that only one sentence has.
    unique: TermSet,
    measures: Vec<Measures>,
    best: Measures,
    /// For each sentence, the terms of its paragraph, and those that no earlier sentence has.
    surroundings: Vec<(TermSet, TermSet)>,
    of_query: [f32; 24],
}

impl<'a> Features<'a> {
    #[inline(never)]
    pub fn new(analyzed: &'a AnalyzedDocument, query: &str, recall: &Recall) -> Self {
        let terms = Terms::new(query, &analyzed.tokens);
        let mut hits = hits::find(&terms, &analyzed.tokens);
        let (mut holders, mut pair_holders) = ([0u32; MOST_TERMS], [0u32; MOST_TERMS]);
        for hits in &hits {
            bits(hits.alike).for_each(|term| holders[term] += 1);
            bits(hits.paired).for_each(|term| pair_holders[term] += 1);
        }
        layout::inherit(analyzed, &mut hits);
        let sentences = hits.len().max(1) as f32;
        // A word that the document lacks is as rare as one that it has once.
        let rarity = |holders: u32| libm::logf(((sentences + 1.0) / (holders.max(1) as f32 - 0.25)).min(400.0)) + 0.1;
        let stems = terms.stems.keys();
        let all = bits(!0).take(stems.len()).fold(0, |all, term| all | 1 << term);
        let paired = terms.successors.iter().fold(0, |all, successors| all | successors);
        let mut features = Self {
            analyzed,
            weights: Weights::new(terms.content, &|term| rarity(holders[term]) * recall.of(stems[term])),
            rarities: Weights::new(all, &|term| rarity(holders[term])),
            pair_rarities: Weights::new(paired, &|term| rarity(pair_holders[term])),
            unique: bits(all).filter(|&term| holders[term] == 1).fold(0, |unique, term| unique | 1 << term),
            measures: Vec::new(),
            best: Measures::default(),
            surroundings: surroundings(analyzed, &hits),
            of_query: [0.0; 24],
            terms,
            hits,
        };
        features.measure();
        features.of_query = features.query_features();
        features
    }

    fn measure(&mut self) {
        let measures = |hits: &Hits| Measures {
            graded: self.weights.graded(hits),
            by_rarity: self.rarities.graded(hits),
            pairs: self.pair_rarities.coverage(hits.paired),
            context: [0.0; 2],
        };
        self.measures = self.hits.iter().map(measures).collect();
        let mut presence = vec![0.0f32; self.hits.len()];
        for term in bits(self.terms.content) {
            let weight = self.weights.each[term] / self.weights.total;
            for (reach, share) in CARRIED.into_iter().enumerate() {
                // Subnormal numbers are slow.
                let fade = |carried: f32| if carried > 1e-3 { carried * share } else { 0.0 };
                let mut carried = 0.0;
                for (presence, hits) in presence.iter_mut().zip(&self.hits) {
                    carried = if hits.alike >> term & 1 == 1 { 1.0 } else { fade(carried) };
                    *presence = carried;
                }
                carried = 0.0;
                for (presence, measures) in presence.iter().zip(&mut self.measures).rev() {
                    // What comes later says less of a sentence than what came before.
                    carried = if *presence == 1.0 { 0.8 } else { fade(carried) };
                    measures.context[reach] += weight * presence.max(carried);
                }
            }
        }
        self.best = self.measures.iter().fold(Measures::default(), |best, measures| Measures {
            graded: best.graded.max(measures.graded),
            by_rarity: best.by_rarity.max(measures.by_rarity),
            pairs: best.pairs.max(measures.pairs),
            context: [0, 1].map(|reach| best.context[reach].max(measures.context[reach])),
        });
    }

    /// What is the same for every sentence.
    fn query_features(&self) -> [f32; 24] {
        let (terms, tokens) = (&self.terms, &self.analyzed.tokens);
        let present = self.hits.iter().fold(0, |present, hits| present | hits.alike);
        let sample = &tokens.tokens[..tokens.tokens.len().min(2000)];
        let grammar = sample.iter().filter(|&&token| !tokens.is_content(token)).count();
        let letters: usize = sample.iter().map(|token| tokens.spelling(token.word as usize).len()).sum();
        let asks = |cue| flag(terms.cues & cue != 0);
        [
            // The best sentence.
            self.best.graded * 2.0,
            self.best.by_rarity * 2.0,
            self.best.pairs * 2.0,
            self.best.context[0] * 2.0,
            // What the document lacks.
            self.weights.coverage(!present) * 3.0,
            self.weights.coverage(terms.names & !present) * 3.0,
            log((terms.content & !present).count_ones() as usize),
            // Sizes.
            log(terms.content.count_ones() as usize).min(4.5) - 2.0,
            (self.weights.total / 10.0).min(3.0),
            log(self.hits.len().min(MOST_SENTENCES)) / 2.0 - 2.5,
            flag(terms.content.count_ones() as usize == terms.stems.keys().len()),
            // The language is not English, and its tokens are characters.
            flag(grammar * 6 < sample.len()),
            flag(grammar * 6 < sample.len() && letters < sample.len() * 7 / 2),
            // The kind of question.
            asks(cues::ASKS_TIME),
            asks(cues::ASKS_AMOUNT),
            asks(cues::ASKS_NAME),
            asks(cues::ASKS_PLACE),
            asks(cues::ASKS_REASON),
            asks(cues::ASKS_THING),
            asks(cues::ASKS_MANNER),
            asks(cues::SEQUEL),
            asks(cues::BECAUSE),
            asks(cues::PRELUDE),
            self.weights.coverage(terms.names),
        ]
    }

    /// Whether the document has any of the query's content words, or one alike.
    pub fn has_any_term(&self) -> bool {
        self.hits.iter().any(|hits| hits.alike & self.terms.content != 0)
    }

    pub fn rows(&self, sentences: &mut dyn Iterator<Item = usize>) -> Matrix<Fixed> {
        let mut data = Vec::with_capacity(sentences.size_hint().0 * FEATURES);
        for sentence in sentences {
            push_fixed(&mut data, &self.sentence_features(sentence));
            push_fixed(&mut data, &self.of_query);
        }
        Matrix { data, columns: FEATURES }
    }

    /// A rough score that needs no ranker.
    #[cfg(feature = "train")]
    pub fn rough_score(&self, at: usize) -> f32 {
        self.measures[at].graded + self.measures[at].context[0]
    }

    fn sentence_features(&self, at: usize) -> [f32; FEATURES - 24] {
        let (hits, measures, best, weights) = (&self.hits[at], &self.measures[at], &self.best, &self.weights);
        let (sentences, content) = (&self.analyzed.document.sentences, self.terms.content);
        let (own, (paragraph, first_here)) = (hits.alike | hits.inherited, self.surroundings[at]);
        let (place, length) = (at - self.analyzed.part_start(at), self.analyzed.tokens.span(at).len());
        let near = |offset: isize| at.checked_add_signed(offset).filter(|&near| near < self.hits.len());
        let adds = |offset| near(offset).map_or(0.0, |near| weights.coverage(self.hits[near].alike & !own)) * 3.0;
        let near_best = |offset| near(offset).map_or(0.0, |near| self.measures[near].graded / (best.graded + 0.01));
        let has = |cue| flag(hits.cues & cue != 0);
        let answers = |asked, cue| flag(self.terms.cues & asked != 0) * (has(cue) * 2.0 - 1.0);
        let wants_name = self.terms.cues & (cues::ASKS_NAME | cues::ASKS_PLACE) != 0;
        [
            // Coverage of the query.
            measures.graded * 3.0,
            measures.by_rarity * 3.0,
            weights.with_inherited(hits.same_word, hits) * 3.0,
            weights.with_inherited(hits.same_stem, hits) * 3.0,
            (measures.graded * weights.total / 4.0).min(4.0),
            log((own & content).count_ones() as usize).min(4.0),
            weights.coverage(own & self.terms.names) * 3.0,
            weights.coverage(own & self.unique) * 3.0,
            weights.coverage(first_here) * 3.0,
            weights.coverage(hits.repeated) * 3.0,
            self.rarities.coverage(hits.alike & !content) * 6.0,
            flag(bits(content).next().is_some_and(|term| own >> term & 1 == 1)),
            flag(bits(content).last().is_some_and(|term| own >> term & 1 == 1)),
            // Order and nearness.
            measures.pairs * 4.0,
            self.pair_rarities.coverage(hits.tripled) * 4.0,
            weights.coverage(hits.cluster) * 3.0,
            hits.first as f32 / (length + 1) as f32,
            // Against the best sentence.
            measures.graded / (best.graded + 0.01) * 2.0,
            (measures.graded - best.graded) * 4.0,
            (measures.by_rarity - best.by_rarity) * 4.0,
            (measures.pairs - best.pairs) * 4.0,
            (measures.context[0] - best.context[0]) * 4.0,
            (measures.context[1] - best.context[1]) * 4.0,
            // What is around it.
            adds(-1),
            adds(-2),
            adds(1),
            weights.coverage(paragraph & !own) * 3.0,
            near_best(-1),
            near_best(-2),
            near_best(1),
            measures.context[0] * 3.0,
            // Whether it has an answer of the kind that is wanted.
            log(hits.new_words as usize).min(6.0) / 2.0 - 1.5,
            log(hits.new_names as usize).min(4.0) / 2.0,
            has(cues::NUMBER),
            has(cues::DATE),
            answers(cues::ASKS_TIME, cues::DATE),
            answers(cues::ASKS_AMOUNT, cues::NUMBER),
            answers(cues::ASKS_REASON, cues::CAUSE | cues::BECAUSE),
            flag(wants_name) * (flag(hits.new_names > 0) * 2.0 - 1.0),
            // The sentence itself.
            log(length).min(7.0) / 2.0 - 2.0,
            flag(place == 0),
            log(place.min(MOST_SENTENCES)) / 4.0 - 1.0,
            flag(sentences[at].opens_paragraph),
            flag(sentences[at].antecedent_distance > 0),
            flag(sentences.get(at + 1).is_some_and(|next| next.antecedent_distance > 0)),
            flag(sentences[at].role != Role::Prose),
            flag(hits.marks & Marks::QUOTED != 0),
            flag(hits.marks & Marks::BEFORE_QUESTION != 0),
        ]
    }
}

fn surroundings(analyzed: &AnalyzedDocument, hits: &[Hits]) -> Vec<(TermSet, TermSet)> {
    let (mut surroundings, mut seen) = (Vec::with_capacity(hits.len()), 0);
    for paragraph in analyzed.document.sentences.chunk_by(|_, next| !next.opens_paragraph) {
        let hits = &hits[surroundings.len()..][..paragraph.len()];
        let terms = hits.iter().fold(0, |terms, hits| terms | hits.alike);
        for hits in hits {
            surroundings.push((terms, hits.alike & !seen));
            seen |= hits.alike;
        }
    }
    surroundings
}
