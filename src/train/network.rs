//! A network in floating point, for training: its parameters, and a [`Backend`] that records on a tape.

use fastrand::Rng;

use super::min_gru::bi_min_gru;
use super::parameters::{Layer, Parameter, Parameters};
use super::tape::{Tape, Value};
use crate::nn::backend::{Backend, Pooling};
use crate::nn::embeddings::Embeddings;
use crate::nn::matrix::{Fixed, Matrix, Term, to_float};
use crate::nn::quantized::Weights;
use crate::nn::vocabulary::Vocabulary;

/// Where a network's matrices are among its [`Parameters`].
pub struct Network {
    pub vocabularies: Vec<Vocabulary>,
    pub tables: Vec<Parameter>,
    pub layers: Vec<Layer>,
    /// The whole numbers either side of zero that a weight is rounded to.
    pub weight_levels: u8,
}

impl Network {
    /// `tables` gives each one's vocabulary and width, `shapes` each layer's inputs and outputs, and `outputs` the layers
    /// whose results leave the network, each with the bias that it starts from.
    pub fn random(
        tables: Vec<(Vocabulary, usize)>,
        shapes: &[(usize, usize)],
        outputs: &[(usize, f32)],
        rng: &mut Rng,
    ) -> (Self, Parameters) {
        let mut parameters = Parameters::default();
        let table = |(vocabulary, width): (Vocabulary, usize)| {
            (parameters.random(vocabulary.rows() + 1, width, 0.05, rng), vocabulary)
        };
        let (tables, vocabularies) = tables.into_iter().map(table).unzip();
        let random = |(index, shape): (usize, &(usize, usize))| {
            let added = parameters.layer(shape.0, shape.1, rng);
            let output = outputs.iter().find(|output| output.0 == index);
            let scale = if output.is_some() { 0.1 } else { 0.7 };
            parameters[added.weights].data.iter_mut().for_each(|weight| *weight *= scale);
            parameters[added.bias].data.fill(output.map_or(0.0, |output| output.1));
            added
        };
        let layers = shapes.iter().enumerate().map(random).collect();
        (Self { vocabularies, tables, layers, weight_levels: 127 }, parameters)
    }

    /// Starts from trained weights. Every entry of `new_vocabularies` starts as the unknown one.
    pub fn resume(start: &Weights, new_vocabularies: Option<Vec<Vocabulary>>) -> (Self, Parameters) {
        let mut parameters = Parameters::default();
        let table = |(index, embeddings): (usize, &Embeddings)| {
            let unknown = embeddings.vocabulary.rows() as u32;
            let rows = match &new_vocabularies {
                Some(new) => vec![unknown; new[index].rows() + 1],
                None => (0..=unknown).collect(),
            };
            parameters.add(embeddings.unpack(&rows).map(to_float))
        };
        let tables = start.tables.iter().enumerate().map(table).collect();
        let layers = start.layers.iter().map(|dense| parameters.resume(dense)).collect();
        let vocabularies =
            new_vocabularies.unwrap_or_else(|| start.tables.iter().map(|table| table.vocabulary.clone()).collect());
        (Self { vocabularies, tables, layers, weight_levels: 127 }, parameters)
    }

    pub fn quantize(&self, parameters: &Parameters) -> Weights {
        let pack = |[low, high]: &[f32; 2]| (level(*low) + 8.0) as u8 | ((level(*high) + 8.0) as u8) << 4;
        let embeddings = |(vocabulary, &table): (&Vocabulary, &Parameter)| Embeddings {
            vocabulary: vocabulary.clone(),
            values: parameters[table].data.as_chunks().0.iter().map(pack).collect(),
        };
        Weights {
            tables: self.vocabularies.iter().zip(&self.tables).map(embeddings).collect(),
            layers: self.layers.iter().map(|&layer| parameters.quantize(layer, self.weight_levels)).collect(),
        }
    }

    /// The parameters as they will be in the file. Taking gradients at these and applying them to the exact ones is
    /// quantization-aware training, with the straight-through estimator.
    pub fn rounded(&self, parameters: &Parameters) -> Parameters {
        Self::resume(&self.quantize(parameters), None).1
    }

    /// The weights of the layers that are not among `outputs`.
    pub fn hidden_weights(&self, outputs: &[(usize, f32)]) -> Vec<Parameter> {
        let hidden = (0..self.layers.len()).filter(|&index| outputs.iter().all(|output| output.0 != index));
        hidden.map(|index| self.layers[index].weights).collect()
    }
}

/// The stored value nearest to an embedding's.
fn level(value: f32) -> f32 {
    // Adding and taking away 1.5 · 2²³ rounds to a whole number, and is far quicker than `round`.
    ((value / Embeddings::STEP).clamp(-8.0, 7.0) + 12_582_912.0) - 12_582_912.0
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

    fn embed(&mut self, table: usize, rows: &[u32]) -> Value {
        self.tape.embed(self.network.tables[table], rows.to_vec())
    }

    fn concat(&mut self, parts: &[&Value]) -> Value {
        self.tape.concat(&parts.iter().map(|&&part| part).collect::<Vec<_>>())
    }

    fn dense(&mut self, layer: impl Into<usize>, input: &Value, terms: &[Term<Value>], relu: bool) -> Value {
        self.tape.dense(self.network.layers[layer.into()], *input, terms, relu)
    }

    fn pool(&mut self, pooling: Pooling, members: Term<Value>, groups: &[u32], count: usize) -> Value {
        let pairs = groups.iter().enumerate().map(|(member, &group)| (members.row_for(member) as u32, group));
        self.tape.pool(pooling, *members.value, pairs.collect(), count)
    }

    fn pick(&mut self, value: &Value, rows: &[u32]) -> Value {
        self.tape.mean(*value, rows.iter().copied().zip(0..).collect(), rows.len())
    }

    fn bi_min_gru(&mut self, gated: &Value) -> Value {
        bi_min_gru(&mut self.tape, *gated)
    }
}
