//! The importance network's wiring, written once for both inference and training.
//!
//! [`coarse_pass`] costs little more than a look-up a token, and ranks every sentence. [`fine_pass`] costs ten times as
//! much, and in all but a short document sees only a shortlist of sentences. In the shapes below, `t` is the width of a
//! token's vector and `s` that of a sentence's.

use super::{CoarseInputs, FineInputs, Layer, Table};
use crate::nn::backend::{Backend, by, each, with_context};

pub struct CoarseOutputs<Value> {
    /// `[distinct words, t]`
    words: Value,
    /// `[sentences, s]`
    pub sentence_vectors: Value,
    size: Value,
    /// `[sentences, 8]`: the first column is the sentence's worth, in standard deviations from the document's mean.
    pub ranks: Value,
}

pub struct FineOutputs<Value> {
    /// `[stems, 8]`: the first two columns are the logits of p and q.
    pub stems: Value,
    /// `[pairs, 8]`: the same for pairs of stems.
    pub pairs: Value,
    /// `[1, 8]`: the first column is the logarithm of the summary's length, less `USUAL_LOG_LENGTH`.
    pub length: Value,
    /// `[shortlisted sentences, 8]`: the first column is a better estimate of the sentence's worth.
    pub worth: Value,
}

#[inline(never)]
pub fn coarse_pass<B: Backend>(net: &mut B, inputs: CoarseInputs) -> CoarseOutputs<B::Value> {
    let sentence_count = inputs.sentences.rows();
    // These matrices are most of a long document's memory, so each goes as soon as it has been used.
    let words = {
        let (embedded, counted) = (net.embed(Table::Words as usize, &inputs.embedding_rows), net.input(inputs.words));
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

/// `all_sentences` is the number of sentences in the coarse pass.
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

    // [tokens, t]: each token with its word and its sentence, then a convolution over three tokens.
    let sentence_vectors = net.pick(&coarse.sentence_vectors, &shortlisted.sentences);
    let context = net.dense(Layer::CoarseToToken, &sentence_vectors, &[], false);
    let tokens = net.input(shortlisted.tokens.clone());
    let tokens =
        net.dense(Layer::Token, &tokens, &[by(&coarse.words, token_words), by(&context, token_sentences)], true);
    let tokens = net.dense(Layer::Phrase, &tokens, &[each(&tokens)], true);

    // [stems, t] and [sentences, s]: tokens pooled by stem and by sentence, then a convolution and a recurrence over sentences.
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

    // [tokens, t]: what was learned of each sentence and stem goes back to its tokens, which are pooled by stem again.
    let from_sentence = net.dense(Layer::SentenceToToken, &sentences, &[], false);
    let from_stem = net.dense(Layer::StemToToken, &stems, &[], false);
    let terms = [by(&from_sentence, token_sentences), by(&from_stem, token_stems)];
    let tokens = net.dense(Layer::Informed, &tokens, &terms, true);

    let pooled = net.mean(each(&tokens), token_stems, *stem_count);
    let stems = net.dense(Layer::StemHidden, &pooled, &[each(&stems)], true);

    // [pairs, 16]: each pair, from where it occurs, how common it is in the language, and what its two stems are worth.
    let placed = net.dense(Layer::PairInPlace, &tokens, &[], true);
    let placed = net.mean(each(&placed), token_pairs, shortlisted.pairs.rows());
    let (counted, embedded) =
        (net.input(shortlisted.pairs.clone()), net.embed(Table::Pairs as usize, &shortlisted.pair_rows));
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
