//! The network's wiring, written once for both inference and training.
//!
//! It has two passes. [`coarse_pass`] costs little more than a look-up a token, and ranks every sentence. [`fine_pass`] costs ten
//! times as much, and in all but a short document sees only the sentences that ranked well.

use super::{CoarseInputs, FineInputs, Layer, Table};
use crate::nn::matrix::{Fixed, Matrix, Term};

/// The arithmetic that the network runs on: integers in inference, and a tape in training.
pub trait Backend {
    type Value;

    fn input(&mut self, matrix: Matrix<Fixed>) -> Self::Value;
    fn embed(&mut self, table: Table, rows: &[u32]) -> Self::Value;
    fn concat(&mut self, parts: &[&Self::Value]) -> Self::Value;
    /// See [`Dense::apply`](crate::nn::dense::Dense::apply).
    fn dense(&mut self, layer: Layer, input: &Self::Value, terms: &[Term<Self::Value>], relu: bool) -> Self::Value;
    /// The mean of each of `count` groups. Member `i` is in `groups[i]`, and is the row that `members` gives for `i`.
    fn mean(&mut self, members: Term<Self::Value>, groups: &[u32], count: usize) -> Self::Value;
    /// The given rows of `value`.
    fn pick(&mut self, value: &Self::Value, rows: &[u32]) -> Self::Value;
    /// A gated recurrence over the rows (minGRU: Feng et al., 2024). The first half of a row is values and the second
    /// their gates. At each row the state moves `gate / 4 + 1 / 2` of the way to the value, but no less than none and no
    /// more than all. The first half of the state runs down the rows, and the second half up.
    fn bi_min_gru(&mut self, gated: &Self::Value) -> Self::Value;
}

pub struct CoarseOutputs<Value> {
    words: Value,
    sentence_vectors: Value,
    size: Value,
    /// A row a sentence, whose first column ranks it.
    pub ranks: Value,
}

pub struct FineOutputs<Value> {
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
fn with_context<B: Backend>(net: &mut B, [gating, joining]: [Layer; 2], sentences: &B::Value) -> B::Value {
    let gated = net.dense(gating, sentences, &[], false);
    let states = net.bi_min_gru(&gated);
    drop(gated);
    net.dense(joining, &states, &[each(sentences)], true)
}

#[inline(never)]
pub fn coarse_pass<B: Backend>(net: &mut B, inputs: CoarseInputs) -> CoarseOutputs<B::Value> {
    let sentence_count = inputs.sentences.rows();
    // These matrices are most of a long document's memory, so each goes as soon as it has been used.
    let words = {
        let (embedded, counted) = (net.embed(Table::Words, &inputs.embedding_rows), net.input(inputs.words));
        let words = net.concat(&[&embedded, &counted]);
        net.dense(Layer::Word, &words, &[], true)
    };
    let described = {
        let bags = net.mean(by(&words, inputs.token_words), inputs.token_sentences, sentence_count);
        let openings = net.mean(by(&words, &inputs.openings.rows), &inputs.openings.groups, sentence_count);
        let headings = net.mean(by(&bags, &inputs.headings.rows), &inputs.headings.groups, sentence_count);
        let placed = net.input(inputs.sentences);
        net.concat(&[&bags, &openings, &headings, &placed])
    };
    let sentence_vectors = net.dense(Layer::CoarseSentence, &described, &[], true);
    drop(described);
    let sentence_vectors = with_context(net, [Layer::CoarseGru, Layer::CoarseGruOutput], &sentence_vectors);
    CoarseOutputs {
        ranks: net.dense(Layer::Rank, &sentence_vectors, &[], false),
        size: net.input(inputs.size),
        words,
        sentence_vectors,
    }
}

/// `all_sentences` is the number of sentences that were skimmed.
#[inline(never)]
pub fn fine_pass<B: Backend>(
    net: &mut B,
    coarse: &CoarseOutputs<B::Value>,
    all_sentences: usize,
    shortlisted: &FineInputs,
) -> FineOutputs<B::Value> {
    let FineInputs { token_words, token_sentences, token_stems, token_pairs, stem_count, .. } = shortlisted;
    let count = shortlisted.sentences.len();
    let everywhere = vec![0; all_sentences.max(*stem_count)];

    // Each token, in its sentence and between its neighbours.
    let sentence_vectors = net.pick(&coarse.sentence_vectors, &shortlisted.sentences);
    let setting = net.dense(Layer::CoarseToToken, &sentence_vectors, &[], false);
    let tokens = net.input(shortlisted.tokens.clone());
    let tokens =
        net.dense(Layer::Token, &tokens, &[by(&coarse.words, token_words), by(&setting, token_sentences)], true);
    let tokens = net.dense(Layer::Phrase, &tokens, &[each(&tokens)], true);

    // Each stem, over all its occurrences; then each sentence, among its neighbours and in the document.
    let stems = net.mean(each(&tokens), token_stems, *stem_count);
    let stems = net.dense(Layer::Stem, &stems, &[], true);
    let own = net.mean(each(&tokens), token_sentences, count);
    let shared = net.mean(by(&stems, token_stems), token_sentences, count);
    let sentences = net.concat(&[&own, &shared]);
    let sentences = net.dense(Layer::Sentence, &sentences, &[each(&sentence_vectors)], true);
    let (all, these) = (
        net.mean(each(&coarse.sentence_vectors), &everywhere[..all_sentences], 1),
        net.mean(each(&sentences), &everywhere[..count], 1),
    );
    let document = net.concat(&[&all, &these]);
    let document = net.dense(Layer::Document, &document, &[], true);
    let whole = net.dense(Layer::DocumentToSentence, &document, &[], false);
    let sentences = net.dense(Layer::Context, &sentences, &[each(&sentences), by(&whole, &everywhere)], true);
    let sentences = with_context(net, [Layer::FineGru, Layer::FineGruOutput], &sentences);

    // Each token again, now knowing its sentence and its stem.
    let from_sentence = net.dense(Layer::SentenceToToken, &sentences, &[], false);
    let from_stem = net.dense(Layer::StemToToken, &stems, &[], false);
    let terms = [by(&from_sentence, token_sentences), by(&from_stem, token_stems)];
    let tokens = net.dense(Layer::Informed, &tokens, &terms, true);

    let pooled = net.mean(each(&tokens), token_stems, *stem_count);
    let stems = net.dense(Layer::StemHidden, &pooled, &[each(&stems)], true);

    // Each pair, from where it occurs, how common it is in the language, and what its two stems are worth.
    let placed = net.dense(Layer::PairInPlace, &tokens, &[], true);
    let placed = net.mean(each(&placed), token_pairs, shortlisted.pairs.rows());
    let (counted, embedded) = (net.input(shortlisted.pairs.clone()), net.embed(Table::Pairs, &shortlisted.pair_rows));
    let halves = net.dense(Layer::StemToPair, &stems, &[], false);
    let [first, second] = shortlisted.pair_stems.each_ref().map(|stems| net.pick(&halves, stems));
    let pairs = net.concat(&[&placed, &counted, &embedded, &first, &second]);
    let pairs = net.dense(Layer::PairHidden, &pairs, &[], true);

    let of_stems = net.mean(each(&stems), &everywhere[..*stem_count], 1);
    let of_sentences = net.mean(each(&sentences), &everywhere[..count], 1);
    let length = net.concat(&[&of_stems, &of_sentences, &document, &coarse.size]);
    let length = net.dense(Layer::LengthHidden, &length, &[], true);
    FineOutputs {
        stems: net.dense(Layer::StemOutput, &stems, &[], false),
        pairs: net.dense(Layer::PairOutput, &pairs, &[], false),
        worth: net.dense(Layer::Worth, &sentences, &[], false),
        length: net.dense(Layer::Length, &length, &[], false),
    }
}
