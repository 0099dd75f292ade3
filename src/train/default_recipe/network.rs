//! The importance network in floating point, on a tape.

use fastrand::Rng;

use crate::model::importance::{Backend, EMBEDDING_STEP, Importance, Layer, Widths};
use crate::model::matrix::{Fixed, Matrix, Term, to_float};
use crate::model::vocabulary::Vocabulary;
use crate::train::parameters::{self, Parameter, Parameters};
use crate::train::tape::{Tape, Value};

/// The whole numbers either side of zero that a weight is rounded to.
const WEIGHT_LEVELS: u8 = 63;
/// The layers whose results leave the network, each with the bias that it starts from.
const OUTPUTS: [(Layer, f32); 5] = [
    (Layer::Rank, 0.0),
    (Layer::Worth, 0.0),
    (Layer::StemOutput, -2.0),
    (Layer::PairOutput, -3.5),
    (Layer::Length, 0.0),
];

/// Where the network's matrices are among its [`Parameters`].
pub struct Network {
    widths: Widths,
    pub vocabulary: Vocabulary,
    pub embeddings: Parameter,
    layers: Vec<parameters::Layer>,
    /// Whether embeddings are rounded as they will be in the file, so that the network learns to live with it.
    pub rounds_embeddings: bool,
}

impl Network {
    pub fn random(widths: Widths, vocabulary: Vocabulary, rng: &mut Rng) -> (Self, Parameters) {
        let mut parameters = Parameters::default();
        let embeddings = parameters.random(vocabulary.rows() + 1, widths.embedding, 0.1, rng);
        let mut random = |layer: Layer| {
            let (inputs, outputs) = layer.shape(widths);
            let added = parameters.layer(inputs, outputs, rng);
            let output = OUTPUTS.iter().find(|output| output.0 == layer);
            let scale = if output.is_some() { 0.1 } else { 0.7 };
            parameters[added.weights].data.iter_mut().for_each(|weight| *weight *= scale);
            parameters[added.bias].data.fill(output.map_or(0.0, |output| output.1));
            added
        };
        let layers = Layer::ALL.map(&mut random).to_vec();
        (Self { widths, vocabulary, embeddings, layers, rounds_embeddings: true }, parameters)
    }

    /// Starts from trained weights. Every word of a `new_vocabulary` starts as the unknown word.
    pub fn resume(start: &Importance, new_vocabulary: Option<Vocabulary>) -> (Self, Parameters) {
        let halves = start.embeddings.iter().flat_map(|byte| [byte & 15, byte >> 4]);
        let data = halves.map(|half| (f32::from(half) - 8.0) * EMBEDDING_STEP).collect();
        let mut table = Matrix { data, columns: start.widths.embedding };
        if let Some(vocabulary) = &new_vocabulary {
            table.data = table.row(start.vocabulary.rows()).repeat(vocabulary.rows() + 1);
        }
        let mut parameters = Parameters::default();
        let embeddings = parameters.add(table);
        let layers = start.layers.iter().map(|dense| parameters.resume(dense)).collect();
        let vocabulary = new_vocabulary.unwrap_or_else(|| start.vocabulary.clone());
        (Self { widths: start.widths, vocabulary, embeddings, layers, rounds_embeddings: true }, parameters)
    }

    pub fn quantize(&self, parameters: &Parameters, longest_share: f32) -> Importance {
        let pack = |[low, high]: &[f32; 2]| (level(*low) + 8.0) as u8 | ((level(*high) + 8.0) as u8) << 4;
        Importance {
            widths: self.widths,
            vocabulary: self.vocabulary.clone(),
            embeddings: parameters[self.embeddings].data.as_chunks().0.iter().map(pack).collect(),
            layers: self.layers.iter().map(|&layer| parameters.quantize(layer, WEIGHT_LEVELS)).collect(),
            longest_share,
        }
    }

    /// The weights of the layers that are not outputs.
    pub fn hidden_weights(&self) -> Vec<Parameter> {
        let is_hidden = |layer: &Layer| OUTPUTS.iter().all(|output| output.0 != *layer);
        Layer::ALL.into_iter().filter(is_hidden).map(|layer| self.layers[layer as usize].weights).collect()
    }
}

/// The stored value nearest to an embedding's.
fn level(value: f32) -> f32 {
    // Adding and taking away 1.5 · 2²³ rounds to a whole number, and is far quicker than `round`.
    ((value / EMBEDDING_STEP).clamp(-8.0, 7.0) + 12_582_912.0) - 12_582_912.0
}

pub struct OnTape<'a> {
    pub network: &'a Network,
    pub tape: Tape<'a>,
}

impl Backend for OnTape<'_> {
    type Value = Value;

    fn input(&mut self, matrix: Matrix<Fixed>) -> Value {
        self.tape.input(matrix.map(to_float))
    }

    fn embed(&mut self, rows: &[u32]) -> Value {
        let exact = self.tape.embed(self.network.embeddings, rows.to_vec());
        if self.network.rounds_embeddings {
            self.tape.map(exact, |value| level(value) * EMBEDDING_STEP, |_| 1.0)
        } else {
            exact
        }
    }

    fn concat(&mut self, parts: &[&Value]) -> Value {
        self.tape.concat(&parts.iter().map(|&&part| part).collect::<Vec<_>>())
    }

    fn dense(&mut self, layer: Layer, input: &Value, terms: &[Term<Value>], relu: bool) -> Value {
        self.tape.dense(self.network.layers[layer as usize], *input, terms, relu)
    }

    fn mean(&mut self, members: Term<Value>, groups: &[u32], count: usize) -> Value {
        let pairs = groups.iter().enumerate().map(|(member, &group)| (members.row_for(member) as u32, group));
        self.tape.mean(*members.value, pairs.collect(), count)
    }
}
