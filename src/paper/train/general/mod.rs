//! General, the paper's domain-general comparison: a small version of Cheng and Lapata's (2016) sentence extractor.

mod network;

use anyhow::{Result, ensure};
use fastrand::Rng;
use rayon::prelude::*;

use crate::data::Example;
use crate::data::oracle::cosine_oracle;
use crate::model_file::crc32;
use crate::nn::vocabulary::Vocabulary;
use crate::paper::train::classifier::{Label, Learner, cross_entropy};
use crate::paper::train::{commonest, word_counts};
use crate::text::Tokens;
use crate::train::optimizer::one_cycle;
use crate::train::parameters::Parameters;
use crate::train::progress::Progress;
use crate::train::tape::Tape;
use network::{Layers, Sentences};

const MAGIC: &[u8; 8] = b"General\x01";
const WORDS: usize = 10_000;
/// Training reads only so many sentences of a document.
const TRAINING_SENTENCES: usize = 50;
const BATCH_DOCUMENTS: usize = 20;
const EPOCHS: usize = 2;
const RATE: f32 = 4e-3;

/// The trained extractor. It runs only natively, for comparisons.
pub struct General {
    words: Vocabulary,
    layers: Layers,
    parameters: Parameters,
}

/// A document, and the sentences that the cosine oracle takes from it.
type Labelled = (Sentences, Vec<usize>);

impl General {
    fn untrained(words: Vocabulary, rng: &mut Rng) -> Self {
        let mut parameters = Parameters::default();
        Self { layers: Layers::new(&words, &mut parameters, rng), words, parameters }
    }

    /// Learns from `examples`, with no pretrained vectors.
    pub fn learn(examples: &[Example], seed: u64) -> Self {
        let mut rng = Rng::with_seed(seed);
        let Self { words, layers, parameters } = Self::untrained(commonest(word_counts(examples), WORDS), &mut rng);
        let label = |example: &Example| {
            let tokens = Tokens::new(&example.document());
            let mut sentences = network::sentences(&words, &tokens);
            sentences.truncate(TRAINING_SENTENCES);
            (!sentences.is_empty()).then(|| (sentences, cosine_oracle(&tokens, &example.summary)))
        };
        let mut documents: Vec<Labelled> = examples.par_iter().filter_map(label).collect();
        let (mut learner, total, mut done) = (Learner::new(parameters), EPOCHS * documents.len(), 0);
        let progress = Progress::new("Training General", total);
        for _ in 0..EPOCHS {
            // The documents of a batch are read in step, so they must be equally long.
            rng.shuffle(&mut documents);
            documents.sort_by_key(|document| document.0.len());
            let equally_long = documents.chunk_by(|a, b| a.0.len() == b.0.len());
            let mut batches: Vec<_> = equally_long.flat_map(|group| group.chunks(BATCH_DOCUMENTS)).collect();
            rng.shuffle(&mut batches);
            for batch in batches {
                let share_done = done as f32 / total as f32;
                // Cheng and Lapata's curriculum: at first it is told the truth about the sentence before.
                let told = (1.0 - 2.0 * share_done).max(0.0);
                add_gradients(&layers, &learner.parameters, batch, told, &mut learner.gradients);
                learner.step(RATE * one_cycle(share_done));
                done += batch.len();
                progress.advance(batch.len());
            }
        }
        Self { words, layers, parameters: learner.parameters }
    }

    /// For each sentence, the logit of its belonging in the summary.
    pub(crate) fn logits(&self, tokens: &Tokens) -> Vec<f32> {
        let (mut tape, sentences) = (Tape::new(&self.parameters), network::sentences(&self.words, tokens));
        let logits = self.layers.logits(&mut tape, &[&sentences], |_, _, probability| probability);
        logits.iter().map(|&logit| tape.get(logit).data[0]).collect()
    }

    /// The file that [`Self::from_bytes`] reads.
    pub fn to_bytes(&self) -> Vec<u8> {
        let matrices: Vec<_> = self.parameters.matrices.iter().map(|matrix| &matrix.data).collect();
        let body = postcard::to_allocvec(&(&self.words, matrices)).expect("weights are plain data");
        [&MAGIC[..], &crc32(&body).to_le_bytes(), &body].concat()
    }

    /// Reads weights written by `nextsum-train general`.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self> {
        ensure!(bytes.starts_with(MAGIC), "these are not General's weights: make them with `nextsum-train general`");
        let (checksum, body) = bytes[MAGIC.len()..].split_at_checked(4).unwrap_or_default();
        ensure!(checksum == crc32(body).to_le_bytes(), "the file is damaged: its checksum does not match");
        let (words, matrices): (_, Vec<Vec<f32>>) = postcard::from_bytes(body).map_err(anyhow::Error::msg)?;
        let mut general = Self::untrained(words, &mut Rng::with_seed(0));
        let sizes = general.parameters.matrices.iter().map(|matrix| matrix.data.len());
        ensure!(sizes.eq(matrices.iter().map(Vec::len)), "its layers are not the size that this release uses");
        general.parameters.matrices.iter_mut().zip(matrices).for_each(|(matrix, data)| matrix.data = data);
        Ok(general)
    }
}

/// Gives the batch's loss. What the extractor hears of the sentence before is the truth by the share `told`, and its
/// own probability for the rest.
fn add_gradients(layers: &Layers, weights: &Parameters, batch: &[Labelled], told: f32, sums: &mut Parameters) -> f32 {
    let (mut tape, documents) = (Tape::new(weights), batch.iter().map(|document| &document.0).collect::<Vec<_>>());
    let is_taken = |document: usize, sentence: usize| batch[document].1.contains(&sentence);
    let heard =
        |document, sentence, probability| told * f32::from(is_taken(document, sentence)) + (1.0 - told) * probability;
    let (mut total, mut seeds) = (0.0, Vec::new());
    for (sentence, logits) in layers.logits(&mut tape, &documents, heard).into_iter().enumerate() {
        let label = |row| Label { row, positive: is_taken(row, sentence), weight: 1.0 };
        let (loss, gradient) = cross_entropy(tape.get(logits), &(0..batch.len()).map(label).collect::<Vec<_>>());
        total += loss;
        seeds.push((logits, gradient));
    }
    tape.backward(seeds, sums);
    total
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::text::{self, Format};
    use crate::train::tape::check_gradients;

    #[test]
    fn gradients_match_finite_differences() {
        let general = General::untrained(Vocabulary::new(&[1, 2, 3]), &mut Rng::with_seed(1));
        let batch =
            [(vec![vec![2, 3], vec![], vec![4, 1, 2]], vec![0]), (vec![vec![4], vec![3, 3], vec![2]], vec![1, 2])];
        check_gradients(&general.parameters, |weights, sums| {
            add_gradients(&general.layers, weights, &batch, 1.0, sums)
        });
    }

    #[test]
    fn learns_a_cue_wherever_it_is_and_survives_its_file() {
        let example = |number: usize| {
            let mut sentences = ["The hall was quiet.", "A dog slept outside.", "Tea was served.", "It rained."];
            sentences[number % 4] = "Members approved the budget.";
            Example { text: sentences.join("\n\n"), summary: "Budget approved.".into(), ..Example::default() }
        };
        let bytes = General::learn(&(0..400).map(example).collect::<Vec<_>>(), 1).to_bytes();
        let general = General::from_bytes(&bytes).unwrap();
        for place in 0..4 {
            let logits = general.logits(&Tokens::new(&text::read(&example(place).text, Format::Text).unwrap()));
            assert!((0..4).all(|other| other == place || logits[other] < logits[place]), "{place}: {logits:?}");
        }
        assert!(general.logits(&Tokens::new(&Default::default())).is_empty());
        assert!([&bytes[..bytes.len() - 1], &bytes[..9], b"NextSum"].iter().all(|it| General::from_bytes(it).is_err()));
    }
}
