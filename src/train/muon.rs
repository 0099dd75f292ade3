//! Muon (Jordan et al., 2024): momentum, made nearly orthogonal, so that a layer learns in all its directions at one
//! pace.

use nalgebra::DMatrix;

use super::parameters::{Parameter, Parameters};
use super::tape::add_scaled;

const MOMENTUM: f32 = 0.9;

pub struct Muon {
    momenta: Vec<(Parameter, DMatrix<f32>)>,
    weight_decay: f32,
}

impl Muon {
    /// An optimizer for some of the matrices in `parameters`.
    pub fn new(parameters: &Parameters, matrices: &[Parameter], weight_decay: f32) -> Self {
        let zeros =
            |&matrix: &Parameter| (matrix, DMatrix::zeros(parameters[matrix].columns, parameters[matrix].rows()));
        Self { momenta: matrices.iter().map(zeros).collect(), weight_decay }
    }

    /// Moves those matrices against `gradients`, and leaves their gradients zero.
    pub fn step(&mut self, parameters: &mut Parameters, gradients: &mut Parameters, rate: f32) {
        use rayon::prelude::*;
        let shared = &*gradients;
        let direction = |(matrix, momentum): &mut (Parameter, DMatrix<f32>)| {
            // The tiny addition keeps the momentum of unused weights from decaying into slow subnormal numbers.
            let gradient =
                DMatrix::from_column_slice(momentum.nrows(), momentum.ncols(), &shared[*matrix].data).add_scalar(1e-12);
            *momentum = &*momentum * MOMENTUM + &gradient;
            orthogonal(&*momentum * MOMENTUM + gradient)
        };
        let directions: Vec<_> = self.momenta.par_iter_mut().map(direction).collect();
        for ((matrix, _), direction) in self.momenta.iter().zip(directions) {
            let widening = (direction.nrows() as f32 / direction.ncols() as f32).max(1.0).sqrt();
            let weights = &mut parameters[*matrix].data;
            weights.iter_mut().for_each(|weight| *weight *= 1.0 - rate * self.weight_decay);
            add_scaled(weights, direction.as_slice(), -rate * widening);
            gradients[*matrix].data.fill(0.0);
        }
    }
}

/// Brings every singular value close to 1, by Newton-Schulz steps.
fn orthogonal(matrix: DMatrix<f32>) -> DMatrix<f32> {
    if matrix.nrows() > matrix.ncols() {
        return orthogonal(matrix.transpose()).transpose();
    }
    let mut matrix = &matrix / matrix.norm();
    for _ in 0..5 {
        let square = &matrix * matrix.transpose();
        let polynomial = &square * &square * 2.0315 - square * 4.775;
        matrix = polynomial * &matrix + matrix * 3.4445;
    }
    matrix
}
