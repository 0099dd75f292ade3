//! Embeddings as a learned projection of pretrained word vectors. A rare word then learns from all the words like it,
//! and cannot memorize the few documents that have it. Only the resulting table is kept.

use fastrand::Rng;

use crate::nn::matrix::Matrix;
use crate::nn::vectors::WordVectors;
use crate::nn::vocabulary::Vocabulary;
use crate::train::gemm;
use crate::train::gemm::Windows;
use crate::train::optimizer::Adam;
use crate::train::parameters::{Parameter, Parameters};
use crate::train::tape::add_scaled;

/// So many of the commonest words have enough examples to learn more than their vectors say.
const FREE_WORDS: usize = 1500;
/// The table is large, so it is brought up to date only after this many batches.
const BATCHES_PER_STEP: usize = 4;
/// The vectors are scaled by this, which sets how fast their projection learns beside the words' own rows.
const VECTOR_SCALE: f32 = 0.1;

pub struct Projection {
    /// For each row of the table, its word's vector or zeros, and then how rare the word is.
    vectors: Matrix<f32>,
    /// The rows that also have values of their own: the commonest words, and those with no vector.
    free_rows: Vec<usize>,
    parameters: Parameters,
    map: Parameter,
    own: Parameter,
    adam: Adam,
    table_gradient: Matrix<f32>,
    batches: usize,
}

impl Projection {
    /// `words` are the keys of `vocabulary`, the commonest first.
    pub fn new(source: &WordVectors, words: &[u64], vocabulary: &Vocabulary, width: usize, rng: &mut Rng) -> Self {
        let mut vectors = Matrix::zeros(vocabulary.rows() + 1, source.width() + 1);
        let mut free_rows = vec![vocabulary.rows()];
        let mut mean = vec![0.0; source.width()];
        words.iter().for_each(|&key| _ = source.add(key, 1.0 / words.len() as f32, &mut mean));
        for (rank, &key) in words.iter().enumerate() {
            let row = vocabulary.row(key).expect("the vocabulary is of these words");
            let (vector, rarity) = vectors.row_mut(row).split_at_mut(source.width());
            rarity[0] = ((rank as f32 + 10.0).ln() - 8.0) * 0.6;
            let is_known = source.add(key, 1.0, vector);
            if is_known {
                add_scaled(vector, &mean, -1.0);
                let spread = (vector.iter().map(|value| value * value).sum::<f32>() / vector.len() as f32).sqrt();
                vector.iter_mut().for_each(|value| *value *= VECTOR_SCALE / (spread + 1e-6));
            }
            if !is_known || rank < FREE_WORDS {
                free_rows.push(row);
            }
        }
        let mut parameters = Parameters::default();
        let map = parameters.random(vectors.columns, width, 0.2, rng);
        let own = parameters.add(Matrix::zeros(free_rows.len(), width));
        let (adam, table_gradient) = (Adam::new(&parameters, 0.05), Matrix::zeros(vectors.rows(), width));
        Self { vectors, free_rows, parameters, map, own, adam, table_gradient, batches: 0 }
    }

    /// Takes one batch's gradient for the table, leaving it zero, and now and then rewrites `table`.
    pub fn step(&mut self, table: &mut Matrix<f32>, gradient: &mut Matrix<f32>, rate: f32) {
        add_scaled(&mut self.table_gradient.data, &gradient.data, 1.0);
        gradient.data.fill(0.0);
        self.batches += 1;
        if self.batches % BATCHES_PER_STEP != 1 {
            return;
        }
        let vectors = Windows { data: &self.vectors.data, stride: self.vectors.columns };
        let mut gradients = self.parameters.zeros_like();
        gemm::weight_gradient(&mut gradients[self.map], vectors, &self.table_gradient);
        for (own, &row) in self.free_rows.iter().enumerate() {
            gradients[self.own].row_mut(own).copy_from_slice(self.table_gradient.row(row));
        }
        self.table_gradient.data.fill(0.0);
        self.adam.step(&mut self.parameters, &mut gradients, rate);

        table.data.fill(0.0);
        gemm::forward(table, vectors, &self.parameters[self.map]);
        for (own, &row) in self.free_rows.iter().enumerate() {
            add_scaled(table.row_mut(row), self.parameters[self.own].row(own), 1.0);
        }
    }
}
