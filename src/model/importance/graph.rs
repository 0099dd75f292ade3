//! The network's wiring, written once for both inference and training.
//!
//! It has two passes. [`skim`] costs little more than a look-up a token, and ranks every sentence. [`read`] costs ten
//! times as much, and in a long document sees only the sentences that ranked well.

use super::Widths;
use crate::model::dense::LANES;
use crate::model::matrix::{Fixed, Matrix, Term};

/// The arithmetic that the network runs on: integers in inference, and a tape in training.
pub trait Backend {
    type Value;

    fn input(&mut self, matrix: Matrix<Fixed>) -> Self::Value;
    fn embed(&mut self, rows: &[u32]) -> Self::Value;
    fn concat(&mut self, parts: &[&Self::Value]) -> Self::Value;
    /// See [`Dense::apply`](crate::model::dense::Dense::apply).
    fn dense(&mut self, layer: Layer, input: &Self::Value, terms: &[Term<Self::Value>], relu: bool) -> Self::Value;
    /// The mean of each of `count` groups. Member `i` is in `groups[i]`, and is the row that `members` gives for `i`.
    fn mean(&mut self, members: Term<Self::Value>, groups: &[u32], count: usize) -> Self::Value;
}

/// The network's dense layers.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Layer {
    Word,
    Gist,
    Rank,
    GistToToken,
    Token,
    Phrase,
    Stem,
    Sentence,
    Document,
    DocumentToSentence,
    Context,
    SentenceToToken,
    StemToToken,
    Informed,
    StemHidden,
    StemOutput,
    PairHidden,
    PairOutput,
    Length,
    Worth,
}

const PAIR_WIDTH: usize = 16;
const DOCUMENT_WIDTH: usize = 32;

impl Layer {
    pub const ALL: [Self; 20] = {
        use Layer::*;
        [
            Word,
            Gist,
            Rank,
            GistToToken,
            Token,
            Phrase,
            Stem,
            Sentence,
            Document,
            DocumentToSentence,
            Context,
            SentenceToToken,
            StemToToken,
            Informed,
            StemHidden,
            StemOutput,
            PairHidden,
            PairOutput,
            Length,
            Worth,
        ]
    };

    /// Its inputs and outputs. Three times a width is a convolution.
    pub fn shape(self, Widths { embedding, token, sentence }: Widths) -> (usize, usize) {
        match self {
            Self::Word => (embedding + Survey::WORD_FEATURES, token),
            Self::Gist => (3 * token + Survey::SENTENCE_FEATURES, sentence),
            Self::Rank => (3 * sentence, LANES),
            Self::GistToToken | Self::SentenceToToken => (sentence, token),
            Self::Token => (Passage::TOKEN_FEATURES, token),
            Self::Phrase => (3 * token, token),
            Self::Stem | Self::StemToToken | Self::Informed | Self::StemHidden => (token, token),
            Self::Sentence => (2 * token, sentence),
            Self::Document => (2 * sentence, DOCUMENT_WIDTH),
            Self::DocumentToSentence => (DOCUMENT_WIDTH, sentence),
            Self::Context => (3 * sentence, sentence),
            Self::StemOutput => (token, LANES),
            Self::PairHidden => (3 * token, PAIR_WIDTH),
            Self::PairOutput => (PAIR_WIDTH + Passage::PAIR_FEATURES, LANES),
            Self::Worth => (sentence, LANES),
            Self::Length => (DOCUMENT_WIDTH, LANES),
        }
    }
}

/// What [`skim`] sees: the whole document, word by distinct word and sentence by sentence.
pub struct Survey<'a> {
    pub embedding_rows: Vec<u32>,
    pub words: Matrix<Fixed>,
    pub sentences: Matrix<Fixed>,
    pub token_words: &'a [u32],
    pub token_sentences: &'a [u32],
    /// The first few words of every sentence, where cues such as "in conclusion" are.
    pub openings: Members,
    /// For every sentence under a heading, that heading.
    pub headings: Members,
}

/// Rows, each with the group that it belongs to.
#[derive(Default)]
pub struct Members {
    pub rows: Vec<u32>,
    pub groups: Vec<u32>,
}

impl Members {
    pub fn push(&mut self, row: u32, group: usize) {
        self.rows.push(row);
        self.groups.push(group as u32);
    }
}

impl Survey<'_> {
    pub const WORD_FEATURES: usize = 24;
    pub const SENTENCE_FEATURES: usize = 32;
}

/// What [`read`] sees: some sentences, token by token. Their sentences, stems and pairs are numbered afresh.
#[derive(Default)]
pub struct Passage {
    /// Rows of [`Survey::sentences`], in order.
    pub sentences: Vec<u32>,
    pub tokens: Matrix<Fixed>,
    pub pairs: Matrix<Fixed>,
    pub stem_count: usize,
    pub token_words: Vec<u32>,
    pub token_sentences: Vec<u32>,
    pub token_stems: Vec<u32>,
    /// The pair that each token starts. The last token of every sentence has pair 0, which stands for none.
    pub token_pairs: Vec<u32>,
}

impl Passage {
    pub const TOKEN_FEATURES: usize = 24;
    pub const PAIR_FEATURES: usize = 8;
}

pub struct Skim<Value> {
    words: Value,
    gists: Value,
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

#[inline(never)]
pub fn skim<B: Backend>(net: &mut B, survey: Survey) -> Skim<B::Value> {
    let sentence_count = survey.sentences.rows();
    let (embedded, counted) = (net.embed(&survey.embedding_rows), net.input(survey.words));
    let words = net.concat(&[&embedded, &counted]);
    let words = net.dense(Layer::Word, &words, &[], true);
    let bags = net.mean(by(&words, survey.token_words), survey.token_sentences, sentence_count);
    let openings = net.mean(by(&words, &survey.openings.rows), &survey.openings.groups, sentence_count);
    let headings = net.mean(by(&bags, &survey.headings.rows), &survey.headings.groups, sentence_count);
    let placed = net.input(survey.sentences);
    let gists = net.concat(&[&bags, &openings, &headings, &placed]);
    let gists = net.dense(Layer::Gist, &gists, &[], true);
    Skim { ranks: net.dense(Layer::Rank, &gists, &[], false), words, gists }
}

/// `surveyed` is the number of sentences that were skimmed.
#[inline(never)]
pub fn read<B: Backend>(net: &mut B, skim: &Skim<B::Value>, surveyed: usize, passage: &Passage) -> Reading<B::Value> {
    let Passage { token_words, token_sentences, token_stems, token_pairs, stem_count, .. } = passage;
    let count = passage.sentences.len();
    let (everywhere, in_order) = (vec![0; surveyed], Vec::from_iter(0..count as u32));

    // Each token, in its sentence and between its neighbours.
    let gists = net.mean(by(&skim.gists, &passage.sentences), &in_order, count);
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
        (net.mean(each(&skim.gists), &everywhere, 1), net.mean(each(&sentences), &everywhere[..count], 1));
    let document = net.concat(&[&all, &these]);
    let document = net.dense(Layer::Document, &document, &[], true);
    let whole = net.dense(Layer::DocumentToSentence, &document, &[], false);
    let sentences = net.dense(Layer::Context, &sentences, &[each(&sentences), by(&whole, &everywhere)], true);

    // Each token again, now knowing its sentence and its stem.
    let from_sentence = net.dense(Layer::SentenceToToken, &sentences, &[], false);
    let from_stem = net.dense(Layer::StemToToken, &stems, &[], false);
    let terms = [by(&from_sentence, token_sentences), by(&from_stem, token_stems)];
    let tokens = net.dense(Layer::Informed, &tokens, &terms, true);

    let pooled = net.mean(each(&tokens), token_stems, *stem_count);
    let stems = net.dense(Layer::StemHidden, &pooled, &[each(&stems)], true);
    let pairs = net.dense(Layer::PairHidden, &tokens, &[], true);
    let (pairs, counted) =
        (net.mean(each(&pairs), token_pairs, passage.pairs.rows()), net.input(passage.pairs.clone()));
    let pairs = net.concat(&[&pairs, &counted]);
    Reading {
        stems: net.dense(Layer::StemOutput, &stems, &[], false),
        pairs: net.dense(Layer::PairOutput, &pairs, &[], false),
        worth: net.dense(Layer::Worth, &sentences, &[], false),
        length: net.dense(Layer::Length, &document, &[], false),
    }
}
