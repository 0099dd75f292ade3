//! The importance network in floating point, on a tape.

use fastrand::Rng;

use crate::model::importance::{Backend, Embeddings, Importance, Layer, Table, Widths};
use crate::nn::matrix::{Fixed, Matrix, Term, to_float};
use crate::nn::vocabulary::Vocabulary;
use crate::train::min_gru::bi_min_gru;
use crate::train::parameters;
use crate::train::parameters::{Parameter, Parameters};
use crate::train::tape::{Tape, Value};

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
    /// In the order of [`Table::ALL`].
    vocabularies: [Vocabulary; 2],
    tables: [Parameter; 2],
    pub longest_share: f32,
    layers: Vec<parameters::Layer>,
    /// The whole numbers either side of zero that a weight is rounded to.
    pub weight_levels: u8,
}

impl Network {
    pub fn random(widths: Widths, vocabularies: [Vocabulary; 2], rng: &mut Rng) -> (Self, Parameters) {
        let mut parameters = Parameters::default();
        let tables = Table::ALL
            .map(|table| parameters.random(vocabularies[table as usize].rows() + 1, table.width(), 0.05, rng));
        let random = |&layer: &Layer| {
            let (inputs, outputs) = layer.shape(widths);
            let added = parameters.layer(inputs, outputs, rng);
            let output = OUTPUTS.iter().find(|output| output.0 == layer);
            let scale = if output.is_some() { 0.1 } else { 0.7 };
            parameters[added.weights].data.iter_mut().for_each(|weight| *weight *= scale);
            parameters[added.bias].data.fill(output.map_or(0.0, |output| output.1));
            added
        };
        let layers = Layer::ALL.iter().map(random).collect();
        (Self { widths, vocabularies, tables, longest_share: 1.0, layers, weight_levels: 127 }, parameters)
    }

    /// Starts from trained weights. Every entry of `new_vocabularies` starts as the unknown one.
    pub fn resume(start: &Importance, new_vocabularies: Option<[Vocabulary; 2]>) -> (Self, Parameters) {
        let mut parameters = Parameters::default();
        let tables = Table::ALL.map(|table| {
            let embeddings = &start.tables[table as usize];
            let unknown = embeddings.vocabulary.rows() as u32;
            let rows = match &new_vocabularies {
                Some(new) => vec![unknown; new[table as usize].rows() + 1],
                None => (0..=unknown).collect(),
            };
            let matrix = embeddings.unpack(&rows, table.width()).map(to_float);
            parameters.add(matrix)
        });
        let layers = start.layers.iter().map(|dense| parameters.resume(dense)).collect();
        let vocabularies = new_vocabularies.unwrap_or_else(|| Table::ALL.map(|table| start.vocabulary(table).clone()));
        let Importance { widths, longest_share, .. } = *start;
        (Self { widths, vocabularies, tables, longest_share, layers, weight_levels: 127 }, parameters)
    }

    pub fn vocabulary(&self, table: Table) -> &Vocabulary {
        &self.vocabularies[table as usize]
    }

    pub fn table(&self, table: Table) -> Parameter {
        self.tables[table as usize]
    }

    pub fn quantize(&self, parameters: &Parameters) -> Importance {
        let pack = |[low, high]: &[f32; 2]| (level(*low) + 8.0) as u8 | ((level(*high) + 8.0) as u8) << 4;
        let embeddings = |table| Embeddings {
            vocabulary: self.vocabulary(table).clone(),
            values: parameters[self.table(table)].data.as_chunks().0.iter().map(pack).collect(),
        };
        Importance {
            widths: self.widths,
            tables: Table::ALL.map(embeddings),
            layers: self.layers.iter().map(|&layer| parameters.quantize(layer, self.weight_levels)).collect(),
            longest_share: self.longest_share,
        }
    }

    /// The parameters as they will be in the file. Training takes its gradients there, so that the network learns to live
    /// with the rounding.
    pub fn rounded(&self, parameters: &Parameters) -> Parameters {
        Self::resume(&self.quantize(parameters), None).1
    }

    /// The weights of the layers that are not outputs.
    pub fn hidden_weights(&self) -> Vec<Parameter> {
        let is_hidden = |layer: &&Layer| OUTPUTS.iter().all(|output| output.0 != **layer);
        Layer::ALL.iter().filter(is_hidden).map(|&layer| self.layers[layer as usize].weights).collect()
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

    fn embed(&mut self, table: Table, rows: &[u32]) -> Value {
        self.tape.embed(self.network.table(table), rows.to_vec())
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

    fn pick(&mut self, value: &Value, rows: &[u32]) -> Value {
        self.tape.mean(*value, rows.iter().copied().zip(0..).collect(), rows.len())
    }

    fn bi_min_gru(&mut self, gated: &Value) -> Value {
        bi_min_gru(&mut self.tape, *gated)
    }
}
