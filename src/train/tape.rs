//! Reverse-mode differentiation over whole matrices. A forward pass records, for each result, how to pass its gradient
//! back; losses work out the gradients of the last results themselves.

use super::gemm;
use super::gemm::Windows;
use super::parameters::{Layer, Parameter, Parameters};
use crate::nn::backend::Pooling;
use crate::nn::matrix::{Matrix, Term};

/// A matrix on a [`Tape`].
#[derive(Debug, Clone, Copy)]
pub struct Value(usize);

/// What one operation's backward step can reach.
pub struct Backward<'b> {
    values: &'b [Matrix<f32>],
    gradients: &'b mut [Option<Matrix<f32>>],
    constant: &'b [bool],
    pub parameters: &'b mut Parameters,
}

impl<'b> Backward<'b> {
    pub fn value(&self, value: Value) -> &'b Matrix<f32> {
        &self.values[value.0]
    }

    /// The gradient of `value` so far, to add to; `None` if it is an input.
    pub fn gradient(&mut self, value: Value) -> Option<&mut Matrix<f32>> {
        let shape = &self.values[value.0];
        let zeros = || Matrix::zeros(shape.rows(), shape.columns);
        (!self.constant[value.0]).then(|| self.gradients[value.0].get_or_insert_with(zeros))
    }
}

type BackwardStep<'a> = Box<dyn FnOnce(&mut Backward, &Matrix<f32>, Matrix<f32>) + 'a>;

/// One forward pass.
pub struct Tape<'a> {
    pub parameters: &'a Parameters,
    values: Vec<Matrix<f32>>,
    steps: Vec<Option<BackwardStep<'a>>>,
}

/// `sum += scale · part`
pub fn add_scaled(sum: &mut [f32], part: &[f32], scale: f32) {
    sum.iter_mut().zip(part).for_each(|(sum, part)| *sum += scale * part);
}

impl<'a> Tape<'a> {
    pub fn new(parameters: &'a Parameters) -> Self {
        Self { parameters, values: Vec::new(), steps: Vec::new() }
    }

    pub fn get(&self, value: Value) -> &Matrix<f32> {
        &self.values[value.0]
    }

    /// A matrix that needs no gradient.
    pub fn input(&mut self, matrix: Matrix<f32>) -> Value {
        self.values.push(matrix);
        self.steps.push(None);
        Value(self.values.len() - 1)
    }

    /// Records an operation's result. `backward` is later given that result and its gradient.
    pub fn record(
        &mut self,
        result: Matrix<f32>,
        backward: impl FnOnce(&mut Backward, &Matrix<f32>, Matrix<f32>) + 'a,
    ) -> Value {
        let value = self.input(result);
        self.steps[value.0] = Some(Box::new(backward));
        value
    }

    /// Adds to `parameter_gradients`, given the loss's gradient for some results.
    pub fn backward(self, seeds: Vec<(Value, Matrix<f32>)>, parameter_gradients: &mut Parameters) {
        let constant: Vec<_> = self.steps.iter().map(Option::is_none).collect();
        let mut gradients = vec![None; self.values.len()];
        seeds.into_iter().for_each(|(value, gradient)| gradients[value.0] = Some(gradient));
        let mut reach = Backward {
            values: &self.values,
            gradients: &mut gradients,
            constant: &constant,
            parameters: parameter_gradients,
        };
        for (index, step) in self.steps.into_iter().enumerate().rev() {
            if let (Some(step), Some(gradient)) = (step, reach.gradients[index].take()) {
                step(&mut reach, &self.values[index], gradient);
            }
        }
    }

    /// The trainable twin of [`Dense::apply`](crate::nn::dense::Dense::apply).
    pub fn dense(&mut self, layer: Layer, input: Value, terms: &[Term<Value>], relu: bool) -> Value {
        let (weights, rows) = (&self.parameters[layer.weights], self.get(input));
        let padded = (weights.rows() != rows.columns).then(|| rows.padded());
        let mut output =
            Matrix { data: self.parameters[layer.bias].data.repeat(rows.rows()), columns: weights.columns };
        gemm::forward(
            &mut output,
            Windows { data: padded.as_ref().unwrap_or(&rows.data), stride: rows.columns },
            weights,
        );
        for term in terms {
            let added = self.get(*term.value);
            for (row, sums) in output.data.chunks_exact_mut(weights.columns).enumerate() {
                add_scaled(sums, added.row(term.row_for(row)), 1.0);
            }
        }
        if relu {
            output.data.iter_mut().for_each(|value| *value = if *value > 0.0 { *value } else { 0.0 });
        }
        let terms: Vec<_> = terms.iter().map(|term| (*term.value, term.rows.map(<[u32]>::to_vec))).collect();
        self.record(output, move |reach, output, mut gradient| {
            if relu {
                let pairs = gradient.data.iter_mut().zip(&output.data);
                pairs.for_each(|(gradient, &output)| *gradient = if output > 0.0 { *gradient } else { 0.0 });
            }
            let gradient_rows = || gradient.data.chunks_exact(gradient.columns);
            for (value, rows) in &terms {
                let (term, Some(sums)) = (Term { value, rows: rows.as_deref() }, reach.gradient(*value)) else {
                    continue;
                };
                gradient_rows()
                    .enumerate()
                    .for_each(|(row, part)| add_scaled(sums.row_mut(term.row_for(row)), part, 1.0));
            }
            let bias = &mut reach.parameters[layer.bias].data;
            gradient_rows().for_each(|part| add_scaled(bias, part, 1.0));
            let rows = reach.value(input);
            let windows = Windows { data: padded.as_ref().unwrap_or(&rows.data), stride: rows.columns };
            gemm::weight_gradient(&mut reach.parameters[layer.weights], windows, &gradient);
            if let Some(sums) = reach.gradient(input) {
                pass_back(sums, &gradient, weights);
            }
        })
    }

    /// The given rows of a table, such as embeddings.
    pub fn embed(&mut self, table: Parameter, rows: Vec<u32>) -> Value {
        let source = &self.parameters[table];
        let data = rows.iter().flat_map(|&row| source.row(row as usize)).copied().collect();
        self.record(Matrix { data, columns: source.columns }, move |reach, _, gradient| {
            for (index, &row) in rows.iter().enumerate() {
                add_scaled(reach.parameters[table].row_mut(row as usize), gradient.row(index), 1.0);
            }
        })
    }

    /// For each of `groups` groups, the mean of its members. `members` holds (row of `input`, group).
    pub fn mean(&mut self, input: Value, members: Vec<(u32, u32)>, groups: usize) -> Value {
        self.pool(Pooling::Mean, input, members, groups)
    }

    /// The same with any pooling.
    pub fn pool(&mut self, pooling: Pooling, input: Value, members: Vec<(u32, u32)>, groups: usize) -> Value {
        let mut sizes = vec![0; groups];
        members.iter().for_each(|&(_, group)| sizes[group as usize] += 1);
        let shares: Vec<_> = sizes.into_iter().map(|size| pooling.weight(size)).collect();
        let rows = self.get(input);
        let mut output = Matrix::zeros(groups, rows.columns);
        for &(row, group) in &members {
            add_scaled(output.row_mut(group as usize), rows.row(row as usize), shares[group as usize]);
        }
        self.record(output, move |reach, _, gradient| {
            let Some(sums) = reach.gradient(input) else { return };
            for (row, group) in members {
                add_scaled(sums.row_mut(row as usize), gradient.row(group as usize), shares[group as usize]);
            }
        })
    }

    /// The matrices side by side.
    pub fn concat(&mut self, parts: &[Value]) -> Value {
        let output = Matrix::concat(&parts.iter().map(|&part| self.get(part)).collect::<Vec<_>>());
        let parts = parts.to_vec();
        self.record(output, move |reach, _, gradient| {
            let mut start = 0;
            for part in parts {
                if let Some(sums) = reach.gradient(part) {
                    (0..sums.rows()).for_each(|row| add_scaled(sums.row_mut(row), &gradient.row(row)[start..], 1.0));
                }
                start += reach.value(part).columns;
            }
        })
    }

    /// Applies `function` to every entry. `slope` gives its derivative from its result.
    pub fn map(&mut self, input: Value, function: impl Fn(f32) -> f32, slope: impl Fn(f32) -> f32 + 'a) -> Value {
        self.record(self.get(input).map(function), move |reach, output, gradient| {
            let Some(sums) = reach.gradient(input) else { return };
            let parts = output.data.iter().zip(gradient.data);
            sums.data.iter_mut().zip(parts).for_each(|(sum, (&output, gradient))| *sum += slope(output) * gradient);
        })
    }

    /// The product of two matrices of one shape, entry by entry.
    pub fn product(&mut self, left: Value, right: Value) -> Value {
        let mut output = self.get(left).clone();
        output.data.iter_mut().zip(&self.get(right).data).for_each(|(left, right)| *left *= right);
        self.record(output, move |reach, _, gradient| {
            for (factor, other) in [(left, right), (right, left)] {
                let parts = reach.value(other).data.iter().zip(&gradient.data);
                if let Some(sums) = reach.gradient(factor) {
                    sums.data.iter_mut().zip(parts).for_each(|(sum, (other, gradient))| *sum += other * gradient);
                }
            }
        })
    }
}

/// Adds a dense layer's or a convolution's gradient to that of its input.
fn pass_back(sums: &mut Matrix<f32>, gradient: &Matrix<f32>, weights: &Matrix<f32>) {
    let (inputs, outputs, others) = (sums.columns, gradient.columns, sums.rows().saturating_sub(1));
    let taps: Vec<_> = weights.data.chunks_exact(inputs * outputs).collect();
    gemm::input_gradient(&mut sums.data, &gradient.data, taps[taps.len() / 2], outputs);
    if let ([before, _, after], 1..) = (&taps[..], others) {
        gemm::input_gradient(&mut sums.data[..others * inputs], &gradient.data[outputs..], before, outputs);
        gemm::input_gradient(&mut sums.data[inputs..], &gradient.data[..others * outputs], after, outputs);
    }
}

/// Checks the gradients that `loss` adds to its second argument against finite differences of what it returns.
#[cfg(test)]
pub fn check_gradients(parameters: &Parameters, loss: impl Fn(&Parameters, &mut Parameters) -> f32) {
    const NUDGE: f32 = 2e-3;
    let (mut gradients, mut unused) = (parameters.zeros_like(), parameters.zeros_like());
    loss(parameters, &mut gradients);
    for (index, gradient) in gradients.matrices.iter().enumerate() {
        // Along the gradient itself the slope must be its length, and rounding matters least.
        let length = gradient.data.iter().map(|value| value * value).sum::<f32>().sqrt();
        assert!(length > 0.0, "matrix {index} has no gradient");
        let [below, above] = [-NUDGE, NUDGE].map(|nudge| {
            let mut nudged = parameters.clone();
            add_scaled(&mut nudged.matrices[index].data, &gradient.data, nudge / length);
            loss(&nudged, &mut unused)
        });
        let slope = (above - below) / (2.0 * NUDGE);
        let rounding = 1e-3 + f32::EPSILON * above.abs() / NUDGE;
        assert!((slope - length).abs() < 0.03 * length + rounding, "matrix {index}: slope {slope}, gradient {length}");
    }
}

#[cfg(test)]
mod tests {
    use fastrand::Rng;

    use super::*;
    use crate::nn::matrix::{to_fixed, to_float};

    #[test]
    fn gradients_match_finite_differences() {
        for rows in [2, 4, 11] {
            let (mut parameters, mut rng) = (Parameters::default(), Rng::with_seed(rows as u64));
            let table = parameters.random(5, 8, 1.0, &mut rng);
            let (convolution, last) = (parameters.layer(24, 8, &mut rng), parameters.layer(16, 3, &mut rng));
            let groups: Vec<_> = (0..rows).map(|row| row % 2).collect();
            check_gradients(&parameters, |parameters, gradients| {
                let mut tape = Tape::new(parameters);
                let embedded = tape.embed(table, (0..rows).map(|row| row * 3 % 5).collect());
                let pooled = tape.mean(embedded, (0..).zip(groups.iter().copied()).collect(), 2);
                let hidden = tape.dense(convolution, embedded, &[Term { value: &pooled, rows: Some(&groups) }], true);
                let gate = tape.map(embedded, f32::tanh, |output| 1.0 - output * output);
                let gated = tape.product(gate, hidden);
                let joined = tape.concat(&[gated, hidden]);
                let output = tape.dense(last, joined, &[], false);
                let values = tape.get(output).clone();
                let loss = values.data.iter().map(|value| value * value / 2.0).sum();
                tape.backward(vec![(output, values)], gradients);
                loss
            });
        }
    }

    #[test]
    fn a_quantized_layer_matches_the_float_one() {
        for (rows, inputs) in [(1, 10), (7, 10), (70, 30)] {
            let (mut parameters, mut rng) = (Parameters::default(), Rng::with_seed(1));
            let layer = parameters.layer(inputs, 24, &mut rng);
            parameters[layer.bias].data.fill(0.25);
            let [input, added] = [10, 24].map(|columns| parameters.random(rows, columns, 1.0, &mut rng));
            let mut tape = Tape::new(&parameters);
            let values = [input, added].map(|matrix| tape.input(parameters[matrix].clone()));
            let expected = tape.dense(layer, values[0], &[Term { value: &values[1], rows: None }], true);
            let [input, added] = [input, added].map(|matrix| parameters[matrix].map(to_fixed));
            let actual = parameters.quantize(layer, 127).apply(&input, &[Term { value: &added, rows: None }], true);
            assert_eq!(actual.data.len(), rows * 24);
            for (actual, expected) in actual.data.iter().zip(&tape.get(expected).data) {
                assert!((to_float(*actual) - expected).abs() < 0.03, "{actual} against {expected}");
            }
        }
    }
}
