//! The floating-point weights of a network in training.

use fastrand::Rng;

use crate::nn::dense::Dense;
use crate::nn::matrix::Matrix;

/// One matrix among [`Parameters`].
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Parameter(pub(super) usize);

/// A dense layer's weights, a row an input, and its bias.
#[derive(Debug, Clone, Copy)]
pub struct Layer {
    pub weights: Parameter,
    pub bias: Parameter,
}

/// A network's matrices; also their gradients, and an optimizer's moments.
#[derive(Debug, Clone, Default)]
pub struct Parameters {
    pub matrices: Vec<Matrix<f32>>,
}

impl Parameters {
    pub fn add(&mut self, matrix: Matrix<f32>) -> Parameter {
        self.matrices.push(matrix);
        Parameter(self.matrices.len() - 1)
    }

    /// Adds a matrix of values drawn evenly, with the given standard deviation.
    pub fn random(&mut self, rows: usize, columns: usize, deviation: f32, rng: &mut Rng) -> Parameter {
        let data = (0..rows * columns).map(|_| (rng.f32() * 2.0 - 1.0) * deviation * 3f32.sqrt()).collect();
        self.add(Matrix { data, columns })
    }

    /// Adds a layer that keeps the scale of its input.
    pub fn layer(&mut self, inputs: usize, outputs: usize, rng: &mut Rng) -> Layer {
        let weights = self.random(inputs, outputs, (inputs as f32).sqrt().recip(), rng);
        Layer { weights, bias: self.add(Matrix::zeros(1, outputs)) }
    }

    /// Adds a layer that starts from a trained one.
    pub fn resume(&mut self, dense: &Dense) -> Layer {
        let (weights, bias) = dense.to_floats();
        Layer { weights: self.add(weights), bias: self.add(Matrix { columns: bias.len(), data: bias }) }
    }

    pub fn quantize(&self, layer: Layer, levels: u8) -> Dense {
        Dense::quantize(&self[layer.weights], &self[layer.bias].data, levels)
    }

    /// Shrinks gradients whose length is over `most`, so that one odd batch cannot undo much.
    pub fn clip(&mut self, most: f32) {
        let squares = |matrix: &Matrix<f32>| nalgebra::DVectorView::from(&matrix.data[..]).norm_squared();
        let length = self.matrices.iter().map(squares).sum::<f32>().sqrt();
        if length > most {
            self.matrices.iter_mut().flat_map(|matrix| &mut matrix.data).for_each(|value| *value *= most / length);
        }
    }

    pub fn zeros_like(&self) -> Self {
        Self { matrices: self.matrices.iter().map(|matrix| Matrix::zeros(matrix.rows(), matrix.columns)).collect() }
    }

    /// Adds `other` to these, and leaves it zero.
    pub fn absorb(&mut self, other: &mut Self) {
        for (sum, part) in self.matrices.iter_mut().zip(&mut other.matrices) {
            sum.data.iter_mut().zip(&mut part.data).for_each(|(sum, part)| *sum += std::mem::take(part));
        }
    }
}

impl std::ops::Index<Parameter> for Parameters {
    type Output = Matrix<f32>;

    fn index(&self, parameter: Parameter) -> &Matrix<f32> {
        &self.matrices[parameter.0]
    }
}

impl std::ops::IndexMut<Parameter> for Parameters {
    fn index_mut(&mut self, parameter: Parameter) -> &mut Matrix<f32> {
        &mut self.matrices[parameter.0]
    }
}
