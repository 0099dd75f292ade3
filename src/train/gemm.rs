//! The three matrix products of a dense layer. nalgebra stores by column, so it sees each matrix transposed.

use nalgebra::{DMatrixView, DMatrixViewMut, Dyn};

use crate::nn::matrix::Matrix;

type View<'a> = DMatrixView<'a, f32, Dyn, Dyn>;

/// Rows of a layer's input. They overlap when `stride` is less than the layer's width, as in a convolution.
#[derive(Clone, Copy)]
pub struct Windows<'a> {
    pub data: &'a [f32],
    pub stride: usize,
}

fn view(data: &[f32], columns: usize) -> View<'_> {
    View::from_slice_with_strides(data, columns, data.len() / columns, 1, columns)
}

fn add_product(sum: &mut [f32], left: View, right: View) {
    if !sum.is_empty() {
        DMatrixViewMut::from_slice(sum, left.nrows(), right.ncols()).gemm(1.0, &left, &right, 1.0);
    }
}

/// `output += input · weights`
pub fn forward(output: &mut Matrix<f32>, input: Windows, weights: &Matrix<f32>) {
    let input = View::from_slice_with_strides(input.data, weights.rows(), output.rows(), 1, input.stride);
    add_product(&mut output.data, view(&weights.data, weights.columns), input);
}

/// `gradient += inputᵀ · output_gradient`
pub fn weight_gradient(gradient: &mut Matrix<f32>, input: Windows, output_gradient: &Matrix<f32>) {
    let input = View::from_slice_with_strides(input.data, output_gradient.rows(), gradient.rows(), input.stride, 1);
    add_product(&mut gradient.data, view(&output_gradient.data, output_gradient.columns), input);
}

/// `gradient += output_gradient · weightsᵀ`, where `weights` has `outputs` columns.
pub fn input_gradient(gradient: &mut [f32], output_gradient: &[f32], weights: &[f32], outputs: usize) {
    let inputs = weights.len() / outputs;
    let (transposed, right) =
        (View::from_slice_with_strides(weights, inputs, outputs, outputs, 1), view(output_gradient, outputs));
    // Below six in any dimension nalgebra takes a path of its own, which needs the left factor's columns contiguous.
    if inputs.min(outputs).min(right.ncols()) < 6 {
        add_product(gradient, view(transposed.into_owned().as_slice(), inputs), right);
    } else {
        add_product(gradient, transposed, right);
    }
}
