//! Trains the LSTM that tells, from a word and its neighbours, whether the word is in the summary.

use std::collections::HashSet;

use fastrand::Rng;

use super::Pair;
use super::classifier::{Label, Learner, cross_entropy};
use super::lstm::Lstm;
use crate::nn::dense::LANES;
use crate::nn::matrix::{Matrix, Term};
use crate::nn::vectors::WordVectors;
use crate::paper::weights::importance::{GATES, REACH, WordImportance, with_context};
use crate::train::parameters::{Layer, Parameters};
use crate::train::tape::{Tape, Value};

const WIDTH: usize = 32;
const RATE: f32 = 4e-3;
const BATCH_SENTENCES: usize = 16;
/// The dev set is consulted after each round of this many sentences.
const ROUND_SENTENCES: usize = 4000;
const DEV_SENTENCES: usize = 1500;
const ROUNDS: usize = 8;
const PATIENCE: usize = 2;

type Sentence<'a> = (&'a Pair, usize);

struct Layers {
    input: Layer,
    recurrent: Layer,
    output: Layer,
}

/// Sentences laid end to end, each with its margins.
struct Batch {
    vectors: Matrix<f32>,
    /// For each word, the row at which its context starts.
    starts: Vec<u32>,
    labels: Vec<Label>,
}

pub fn learn(
    train: &[Pair],
    dev: &[Pair],
    vectors: &WordVectors,
    rng: &mut Rng,
    report: &dyn Fn(String),
) -> WordImportance {
    let mut parameters = Parameters::default();
    let layers = Layers::new(vectors.width(), &mut parameters, rng);
    let mut learner = Learner::new(parameters);
    let dev = sample(dev, DEV_SENTENCES, rng);
    for round in 1..=ROUNDS {
        for sentences in sample(train, ROUND_SENTENCES, rng).chunks(BATCH_SENTENCES) {
            let mut tape = Tape::new(&learner.parameters);
            let (_, seed) = layers.loss(&mut tape, Batch::new(sentences, vectors));
            tape.backward(vec![seed], &mut learner.gradients);
            learner.step(RATE / (round as f32).sqrt());
        }
        let loss = |sentences| layers.loss(&mut Tape::new(&learner.parameters), Batch::new(sentences, vectors)).0;
        let words: usize = dev.iter().map(|(pair, sentence)| pair.analyzed.tokens.span(*sentence).len()).sum();
        let dev_loss = dev.chunks(BATCH_SENTENCES).map(loss).sum::<f32>() / words as f32;
        report(format!("word importance, round {round}: dev loss {dev_loss:.4}"));
        if learner.has_stalled(dev_loss, PATIENCE) {
            break;
        }
    }
    layers.quantize(&learner.into_best())
}

fn sample<'a>(pairs: &'a [Pair], count: usize, rng: &mut Rng) -> Vec<Sentence<'a>> {
    let all = pairs.iter().flat_map(|pair| (0..pair.analyzed.tokens.sentence_count()).map(move |at| (pair, at)));
    let mut sentences = rng.choose_multiple(all.filter(|(pair, at)| !pair.analyzed.tokens.span(*at).is_empty()), count);
    rng.shuffle(&mut sentences);
    sentences
}

impl Batch {
    fn new(sentences: &[Sentence], vectors: &WordVectors) -> Self {
        let mut batch = Self { vectors: Matrix::zeros(0, vectors.width()), starts: Vec::new(), labels: Vec::new() };
        for &(pair, sentence) in sentences {
            let (tokens, first) = (&pair.analyzed.tokens, batch.vectors.rows() as u32);
            let (sentence, summary) = (tokens.sentence(sentence), pair.summary.words.iter().map(|word| word.key));
            let summary: HashSet<_> = summary.collect();
            batch.vectors.data.extend(with_context(vectors, tokens, sentence, 0..sentence.len()).data);
            for (start, token) in (first..).zip(sentence) {
                let positive = summary.contains(&tokens.words[token.word as usize].key);
                batch.labels.push(Label { row: batch.starts.len(), positive, weight: 1.0 });
                batch.starts.push(start);
            }
        }
        batch
    }
}

impl Layers {
    fn new(vector_width: usize, parameters: &mut Parameters, rng: &mut Rng) -> Self {
        Self {
            input: parameters.layer(vector_width, GATES * WIDTH, rng),
            recurrent: parameters.layer(WIDTH, GATES * WIDTH, rng),
            output: parameters.layer(WIDTH, LANES, rng),
        }
    }

    fn logits(&self, tape: &mut Tape, vectors: Matrix<f32>, starts: &[u32]) -> Value {
        let vectors = tape.input(vectors);
        let inputs = tape.dense(self.input, vectors, &[], false);
        let mut lstm = Lstm::start(tape, starts.len(), WIDTH);
        for step in 0..=2 * REACH as u32 {
            let rows: Vec<_> = starts.iter().map(|start| start + step).collect();
            let gates = tape.dense(self.recurrent, lstm.hidden, &[Term { value: &inputs, rows: Some(&rows) }], false);
            lstm = lstm.step(tape, gates);
        }
        tape.dense(self.output, lstm.hidden, &[], false)
    }

    fn loss(&self, tape: &mut Tape, batch: Batch) -> (f32, (Value, Matrix<f32>)) {
        let logits = self.logits(tape, batch.vectors, &batch.starts);
        let (loss, gradient) = cross_entropy(tape.get(logits), &batch.labels);
        (loss, (logits, gradient))
    }

    fn quantize(&self, parameters: &Parameters) -> WordImportance {
        let [input, recurrent, output] =
            [self.input, self.recurrent, self.output].map(|it| parameters.quantize(it, 127));
        WordImportance { input, recurrent, output }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::nn::byte_table::ByteTable;
    use crate::nn::vocabulary::Vocabulary;
    use crate::paper::weights::importance::sigmoid;
    use crate::text::Tokens;
    use crate::train::tape::check_gradients;

    #[test]
    fn gradients_are_right_and_the_quantized_lstm_agrees() {
        let (mut rng, mut parameters, mut unlearned) =
            (Rng::with_seed(1), Parameters::default(), Parameters::default());
        // Long enough to be read in two parts.
        let tokens = Tokens::of_text(&(0..300).map(|_| format!("w{} ", rng.u8(..12))).collect::<String>());
        let words = Vocabulary::new(&tokens.words[1..].iter().map(|word| word.key).collect::<Vec<_>>());
        let table = unlearned.random(words.rows(), 10, 2.0, &mut rng);
        let vectors = WordVectors { words, table: ByteTable::quantize(&unlearned[table]) };
        let layers = Layers::new(10, &mut parameters, &mut rng);
        let batch = |words: usize| Batch {
            vectors: with_context(&vectors, &tokens, &tokens.tokens, 0..words),
            starts: (0..words as u32).collect(),
            labels: (0..words).map(|row| Label { row, positive: row % 3 == 0, weight: 1.0 }).collect(),
        };
        check_gradients(&parameters, |parameters, gradients| {
            let mut tape = Tape::new(parameters);
            let (loss, seed) = layers.loss(&mut tape, batch(9));
            tape.backward(vec![seed], gradients);
            loss
        });
        let (mut tape, whole) = (Tape::new(&parameters), batch(300));
        let logits = layers.logits(&mut tape, whole.vectors, &whole.starts);
        let quantized = layers.quantize(&parameters).probabilities(&vectors, &tokens, &tokens.tokens);
        assert_eq!(quantized.len(), 300);
        for (row, probability) in quantized.iter().enumerate() {
            assert!((probability - sigmoid(tape.get(logits).row(row)[0])).abs() < 0.005, "word {row}");
        }
    }
}
