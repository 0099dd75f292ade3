//! A convolution encodes each sentence, an LSTM reads the document, and a second LSTM labels its sentences in turn.

use fastrand::Rng;

use crate::nn::dense::LANES;
use crate::nn::matrix::{Matrix, Term};
use crate::nn::vocabulary::Vocabulary;
use crate::paper::train::lstm::{Lstm, squash};
use crate::paper::weights::importance::{GATES, sigmoid};
use crate::text::{Token, Tokens};
use crate::train::parameters::{Layer, Parameter, Parameters};
use crate::train::tape::{Tape, Value};

const EMBEDDING: usize = 32;
const WIDTH: usize = 64;
const SENTENCE_WORDS: usize = 50;
const BOUNDARY: u32 = 0;
const UNKNOWN: u32 = 1;

/// For each sentence, its words' rows of the embedding.
pub type Sentences = Vec<Vec<u32>>;

pub fn sentences(words: &Vocabulary, tokens: &Tokens) -> Sentences {
    let row = |token: &Token| words.row(tokens.words[token.word as usize].key).map_or(UNKNOWN, |row| 2 + row as u32);
    (0..tokens.sentence_count()).map(|at| tokens.sentence(at).iter().take(SENTENCE_WORDS).map(row).collect()).collect()
}

pub struct Layers {
    embedding: Parameter,
    convolution: Layer,
    encoder_input: Layer,
    encoder: Layer,
    extractor: Layer,
    hidden: Layer,
    output: Layer,
}

impl Layers {
    pub fn new(words: &Vocabulary, parameters: &mut Parameters, rng: &mut Rng) -> Self {
        Self {
            embedding: parameters.random(2 + words.rows(), EMBEDDING, 0.2, rng),
            convolution: parameters.layer(3 * EMBEDDING, WIDTH, rng),
            encoder_input: parameters.layer(WIDTH, GATES * WIDTH, rng),
            encoder: parameters.layer(WIDTH, GATES * WIDTH, rng),
            extractor: parameters.layer(2 * WIDTH, GATES * WIDTH, rng),
            hidden: parameters.layer(2 * WIDTH, WIDTH, rng),
            output: parameters.layer(WIDTH, LANES, rng),
        }
    }

    /// For each place in `documents`, which are equally long, a row a document with its logit first. The extractor
    /// takes in the sentence before, weighted by what `heard` makes of its document, its place and its probability.
    pub fn logits(
        &self,
        tape: &mut Tape,
        documents: &[&Sentences],
        heard: impl Fn(usize, usize, f32) -> f32,
    ) -> Vec<Value> {
        let (count, length) = (documents.len(), documents[0].len());
        let rows_at = |place: usize| (0..count).map(|document| (document * length + place) as u32).collect::<Vec<_>>();
        let sentences = self.encode(tape, documents);
        let inputs = tape.dense(self.encoder_input, sentences, &[], false);
        let mut lstm = Lstm::start(tape, count, WIDTH);
        let (mut before, mut encoded, mut logits) = (lstm.hidden, Vec::new(), Vec::new());
        for place in 0..length {
            let gates =
                tape.dense(self.encoder, lstm.hidden, &[Term { value: &inputs, rows: Some(&rows_at(place)) }], false);
            lstm = lstm.step(tape, gates);
            encoded.push(lstm.hidden);
        }
        for (place, encoded) in encoded.into_iter().enumerate() {
            let input = tape.concat(&[before, lstm.hidden]);
            let gates = tape.dense(self.extractor, input, &[], false);
            lstm = lstm.step(tape, gates);
            let both = tape.concat(&[lstm.hidden, encoded]);
            let hidden = tape.dense(self.hidden, both, &[], false);
            let hidden = squash(tape, hidden);
            logits.push(tape.dense(self.output, hidden, &[], false));
            let weight = |document| [heard(document, place, sigmoid(tape.get(logits[place]).row(document)[0])); WIDTH];
            let weights = tape.input(Matrix { data: (0..count).flat_map(weight).collect(), columns: WIDTH });
            let sentence = tape.mean(sentences, rows_at(place).into_iter().zip(0..).collect(), count);
            before = tape.product(sentence, weights);
        }
        logits
    }

    /// A row for each sentence: for each filter, its highest response there.
    fn encode(&self, tape: &mut Tape, documents: &[&Sentences]) -> Value {
        let (mut words, mut spans) = (vec![BOUNDARY], Vec::new());
        for sentence in documents.iter().copied().flatten() {
            spans.push(words.len()..words.len() + sentence.len());
            words.extend(sentence.iter().chain([&BOUNDARY]));
        }
        let embedded = tape.embed(self.embedding, words);
        let responses = tape.dense(self.convolution, embedded, &[], false);
        let (mut highest, mut origins) = (Matrix::zeros(spans.len(), WIDTH), Vec::new());
        for (sentence, span) in spans.into_iter().enumerate().filter(|(_, span)| !span.is_empty()) {
            let mut best = [(f32::MIN, span.start); WIDTH];
            for word in span {
                for (best, &response) in best.iter_mut().zip(tape.get(responses).row(word)) {
                    *best = if response > best.0 { (response, word) } else { *best };
                }
            }
            highest.row_mut(sentence).copy_from_slice(&best.map(|best| best.0));
            origins.push((sentence, best.map(|best| best.1)));
        }
        let pooled = tape.record(highest, move |reach, _, gradient| {
            let Some(sums) = reach.gradient(responses) else { return };
            for (sentence, words) in origins {
                (0..WIDTH).for_each(|filter| sums.row_mut(words[filter])[filter] += gradient.row(sentence)[filter]);
            }
        });
        squash(tape, pooled)
    }
}
