//! The network's wiring, written once for both inference and training.
//!
//! It has two passes. [`skim`] costs little more than a look-up a token, and ranks every sentence. [`read`] costs ten
//! times as much, and in all but a short document sees only the sentences that ranked well.

use super::{Layer, Passage, Survey, Table};
use crate::model::matrix::{Fixed, Matrix, Term};

/// The arithmetic that the network runs on: integers in inference, and a tape in training.
pub trait Backend {
    type Value;

    fn input(&mut self, matrix: Matrix<Fixed>) -> Self::Value;
    fn embed(&mut self, table: Table, rows: &[u32]) -> Self::Value;
    fn concat(&mut self, parts: &[&Self::Value]) -> Self::Value;
    /// See [`Dense::apply`](crate::model::dense::Dense::apply).
    fn dense(&mut self, layer: Layer, input: &Self::Value, terms: &[Term<Self::Value>], relu: bool) -> Self::Value;
    /// The mean of each of `count` groups. Member `i` is in `groups[i]`, and is the row that `members` gives for `i`.
    fn mean(&mut self, members: Term<Self::Value>, groups: &[u32], count: usize) -> Self::Value;
    /// The given rows of `value`.
    fn pick(&mut self, value: &Self::Value, rows: &[u32]) -> Self::Value;
    /// A gated recurrence over the rows (minGRU: Feng et al., 2024). The first half of a row is values and the second
    /// their gates. At each row the state moves `gate / 4 + 1 / 2` of the way to the value, but no less than none and no
    /// more than all. The first half of the state runs down the rows, and the second half up.
    fn flow(&mut self, gated: &Self::Value) -> Self::Value;
}

pub struct Skim<Value> {
    words: Value,
    gists: Value,
    size: Value,
    /// A row a sentence, whose first column ranks it.
    pub ranks: Value,
}

pub struct Reading<Value> {
    /// A row a stem, which starts with the logits of p and q.
    pub stems: Value,
    /// The same for pairs.
    pub pairs: Value,
    /// One row, which starts with the logarithm of the length.
    pub length: Value,
    /// A row a sentence, whose first column is a better estimate of its rank.
    pub worth: Value,
}

fn each<Value>(value: &Value) -> Term<'_, Value> {
    Term { value, rows: None }
}

fn by<'a, Value>(value: &'a Value, rows: &'a [u32]) -> Term<'a, Value> {
    Term { value, rows: Some(rows) }
}

/// Each sentence, told of all those before it and after it.
fn in_flow<B: Backend>(net: &mut B, [gating, joining]: [Layer; 2], sentences: &B::Value) -> B::Value {
    let gated = net.dense(gating, sentences, &[], false);
    let states = net.flow(&gated);
    drop(gated);
    net.dense(joining, &states, &[each(sentences)], true)
}

#[inline(never)]
pub fn skim<B: Backend>(net: &mut B, survey: Survey) -> Skim<B::Value> {
    let sentence_count = survey.sentences.rows();
    // These matrices are most of a long document's memory, so each goes as soon as it has been used.
    let words = {
        let (embedded, counted) = (net.embed(Table::Words, &survey.embedding_rows), net.input(survey.words));
        let words = net.concat(&[&embedded, &counted]);
        net.dense(Layer::Word, &words, &[], true)
    };
    let described = {
        let bags = net.mean(by(&words, survey.token_words), survey.token_sentences, sentence_count);
        let openings = net.mean(by(&words, &survey.openings.rows), &survey.openings.groups, sentence_count);
        let headings = net.mean(by(&bags, &survey.headings.rows), &survey.headings.groups, sentence_count);
        let placed = net.input(survey.sentences);
        net.concat(&[&bags, &openings, &headings, &placed])
    };
    let gists = net.dense(Layer::Gist, &described, &[], true);
    drop(described);
    let gists = in_flow(net, [Layer::GistFlow, Layer::GistInFlow], &gists);
    Skim { ranks: net.dense(Layer::Rank, &gists, &[], false), size: net.input(survey.size), words, gists }
}

/// `surveyed` is the number of sentences that were skimmed.
#[inline(never)]
pub fn read<B: Backend>(net: &mut B, skim: &Skim<B::Value>, surveyed: usize, passage: &Passage) -> Reading<B::Value> {
    let Passage { token_words, token_sentences, token_stems, token_pairs, stem_count, .. } = passage;
    let count = passage.sentences.len();
    let everywhere = vec![0; surveyed.max(*stem_count)];

    // Each token, in its sentence and between its neighbours.
    let gists = net.pick(&skim.gists, &passage.sentences);
    let setting = net.dense(Layer::GistToToken, &gists, &[], false);
    let tokens = net.input(passage.tokens.clone());
    let tokens = net.dense(Layer::Token, &tokens, &[by(&skim.words, token_words), by(&setting, token_sentences)], true);
    let tokens = net.dense(Layer::Phrase, &tokens, &[each(&tokens)], true);

    // Each stem, over all its occurrences; then each sentence, among its neighbours and in the document.
    let stems = net.mean(each(&tokens), token_stems, *stem_count);
    let stems = net.dense(Layer::Stem, &stems, &[], true);
    let own = net.mean(each(&tokens), token_sentences, count);
    let shared = net.mean(by(&stems, token_stems), token_sentences, count);
    let sentences = net.concat(&[&own, &shared]);
    let sentences = net.dense(Layer::Sentence, &sentences, &[each(&gists)], true);
    let (all, these) =
        (net.mean(each(&skim.gists), &everywhere[..surveyed], 1), net.mean(each(&sentences), &everywhere[..count], 1));
    let document = net.concat(&[&all, &these]);
    let document = net.dense(Layer::Document, &document, &[], true);
    let whole = net.dense(Layer::DocumentToSentence, &document, &[], false);
    let sentences = net.dense(Layer::Context, &sentences, &[each(&sentences), by(&whole, &everywhere)], true);
    let sentences = in_flow(net, [Layer::SentenceFlow, Layer::SentenceInFlow], &sentences);

    // Each token again, now knowing its sentence and its stem.
    let from_sentence = net.dense(Layer::SentenceToToken, &sentences, &[], false);
    let from_stem = net.dense(Layer::StemToToken, &stems, &[], false);
    let terms = [by(&from_sentence, token_sentences), by(&from_stem, token_stems)];
    let tokens = net.dense(Layer::Informed, &tokens, &terms, true);

    let pooled = net.mean(each(&tokens), token_stems, *stem_count);
    let stems = net.dense(Layer::StemHidden, &pooled, &[each(&stems)], true);

    // Each pair, from where it occurs, how common it is in the language, and what its two stems are worth.
    let placed = net.dense(Layer::PairInPlace, &tokens, &[], true);
    let placed = net.mean(each(&placed), token_pairs, passage.pairs.rows());
    let (counted, embedded) = (net.input(passage.pairs.clone()), net.embed(Table::Pairs, &passage.pair_rows));
    let halves = net.dense(Layer::StemToPair, &stems, &[], false);
    let [first, second] = passage.pair_stems.each_ref().map(|stems| net.pick(&halves, stems));
    let pairs = net.concat(&[&placed, &counted, &embedded, &first, &second]);
    let pairs = net.dense(Layer::PairHidden, &pairs, &[], true);

    let of_stems = net.mean(each(&stems), &everywhere[..*stem_count], 1);
    let of_sentences = net.mean(each(&sentences), &everywhere[..count], 1);
    let length = net.concat(&[&of_stems, &of_sentences, &document, &skim.size]);
    let length = net.dense(Layer::LengthHidden, &length, &[], true);
    Reading {
        stems: net.dense(Layer::StemOutput, &stems, &[], false),
        pairs: net.dense(Layer::PairOutput, &pairs, &[], false),
        worth: net.dense(Layer::Worth, &sentences, &[], false),
        length: net.dense(Layer::Length, &length, &[], false),
    }
}
