//! Trains the network as a binary classifier, on as many wrong candidates as right ones.

use fastrand::Rng;

use super::classifier::{Label, Learner, cross_entropy};
use super::steps::Step;
use crate::nn::byte_table::ByteTable;
use crate::nn::dense::LANES;
use crate::nn::matrix::{Matrix, Term};
use crate::paper::weights::Resources;
use crate::paper::weights::network::{Network, Row, Scaling};
use crate::train::parameters::{Layer, Parameter, Parameters};
use crate::train::tape::{Tape, Value, add_scaled};

const HIDDEN_LAYERS: usize = 4;
/// The least of the paper's widths, 500, rounded up to whole SIMD vectors.
const WIDTH: usize = 504;
const MOST_EPOCHS: usize = 75;
const RATE: f32 = 2e-4;
const BATCH_STEPS: usize = 32;
const PATIENCE: usize = 3;
/// What a set flag, and a unit of a word vector, count as. At full size these thousands of inputs let the network learn
/// its few examples by heart before the other features have had their say.
const FLAG_SIZE: f32 = 0.1;
const VECTOR_SIZE: f32 = 0.3;

struct Layers {
    step_scaling: Scaling,
    candidate_scaling: Scaling,
    step: Layer,
    candidate: Layer,
    flags: Parameter,
    hidden: Vec<Layer>,
    output: Layer,
}

#[derive(Default)]
struct Batch<'a> {
    steps: Vec<&'a [f32]>,
    candidates: Vec<&'a Row>,
    /// For each candidate, its step.
    owners: Vec<u32>,
    labels: Vec<Label>,
}

impl<'a> Batch<'a> {
    /// Each step's answer, and those of its wrong candidates that `choose` keeps, which together weigh as much.
    fn new(steps: &[&'a Step], mut choose: impl FnMut(Vec<usize>) -> Vec<usize>) -> Self {
        let mut batch = Self::default();
        for (owner, step) in (0..).zip(steps) {
            let wrong = choose((0..step.candidates.len()).filter(|&candidate| candidate != step.answer).collect());
            batch.steps.push(&step.numbers);
            for &candidate in wrong.iter().chain([&step.answer]) {
                let positive = candidate == step.answer;
                let weight = if positive { 0.5 } else { 0.5 / wrong.len() as f32 };
                batch.labels.push(Label { row: batch.candidates.len(), positive, weight });
                batch.candidates.push(&step.candidates[candidate]);
                batch.owners.push(owner);
            }
        }
        batch
    }
}

pub fn learn(train: &[Step], dev: &[Step], resources: &Resources, rng: &mut Rng, report: &dyn Fn(String)) -> Network {
    let mut parameters = Parameters::default();
    let layers = Layers::new(train, resources.vectors.width(), WIDTH, &mut parameters, rng);
    let mut learner = Learner::new(parameters);
    let [mut train, dev] = [train, dev].map(|steps| steps.iter().collect::<Vec<_>>());
    for epoch in 1..=MOST_EPOCHS {
        rng.shuffle(&mut train);
        for steps in train.chunks(BATCH_STEPS) {
            let mut tape = Tape::new(&learner.parameters);
            let (_, seed) = layers.loss(&mut tape, &Batch::new(steps, |wrong| rng.choose_multiple(wrong, 1)));
            tape.backward(vec![seed], &mut learner.gradients);
            learner.step(RATE);
        }
        let loss = |steps| layers.loss(&mut Tape::new(&learner.parameters), &Batch::new(steps, |wrong| wrong)).0;
        let dev_loss = dev.chunks(BATCH_STEPS).map(loss).sum::<f32>() / dev.len() as f32;
        report(format!("network, epoch {epoch}: dev loss {dev_loss:.4}"));
        if learner.has_stalled(dev_loss, PATIENCE) {
            break;
        }
    }
    layers.quantize(&learner.into_best())
}

/// Centres every number, and gives all but the first `vectors` a deviation of one.
fn scaling(rows: &[&[f32]], vectors: usize) -> Scaling {
    let mut moments = vec![[0f64; 3]; rows[0].len()];
    for row in rows {
        for ([count, sum, squares], &number) in moments.iter_mut().zip(*row).filter(|entry| !entry.1.is_nan()) {
            (*count, *sum, *squares) = (*count + 1.0, *sum + f64::from(number), *squares + f64::from(number).powi(2));
        }
    }
    let scale = |(column, [count, sum, squares]): (usize, [f64; 3])| {
        let mean = sum / count.max(1.0);
        let variance = squares / count.max(1.0) - mean * mean;
        let standard = if variance < 1e-10 { 1.0 } else { variance.sqrt().recip() as f32 };
        (mean as f32, if column < vectors { VECTOR_SIZE } else { standard })
    };
    Scaling(moments.into_iter().enumerate().map(scale).collect())
}

impl Layers {
    fn new(steps: &[Step], vector_width: usize, width: usize, parameters: &mut Parameters, rng: &mut Rng) -> Self {
        let candidates: Vec<_> = steps.iter().flat_map(|step| &step.candidates).map(|row| &row.numbers[..]).collect();
        let step_scaling = scaling(&steps.iter().map(|step| &step.numbers[..]).collect::<Vec<_>>(), 2 * vector_width);
        let candidate_scaling = scaling(&candidates, vector_width);
        Self {
            step: parameters.layer(step_scaling.width(), width, rng),
            candidate: parameters.layer(candidate_scaling.width(), width, rng),
            flags: parameters.random(steps[0].candidates[0].flag_count, width, 0.02, rng),
            hidden: (1..HIDDEN_LAYERS).map(|_| parameters.layer(width, width, rng)).collect(),
            output: parameters.layer(width, LANES, rng),
            step_scaling,
            candidate_scaling,
        }
    }

    fn loss<'a>(&self, tape: &mut Tape<'a>, batch: &Batch<'a>) -> (f32, (Value, Matrix<f32>)) {
        let numbers: Vec<_> = batch.candidates.iter().map(|row| &row.numbers[..]).collect();
        let steps = tape.input(self.step_scaling.apply(&batch.steps));
        let numbers = tape.input(self.candidate_scaling.apply(&numbers));
        let shared = tape.dense(self.step, steps, &[], false);
        let flags = sum_flags(tape, self.flags, batch.candidates.clone());
        let terms = [Term { value: &shared, rows: Some(&batch.owners) }, Term { value: &flags, rows: None }];
        let first = tape.dense(self.candidate, numbers, &terms, true);
        let last = self.hidden.iter().fold(first, |input, &layer| tape.dense(layer, input, &[], true));
        let logits = tape.dense(self.output, last, &[], false);
        let (loss, gradient) = cross_entropy(tape.get(logits), &batch.labels);
        (loss, (logits, gradient))
    }

    fn quantize(self, parameters: &Parameters) -> Network {
        let quantize = |layer| parameters.quantize(layer, 127);
        Network {
            step_scaling: self.step_scaling,
            candidate_scaling: self.candidate_scaling,
            step: quantize(self.step),
            candidate: quantize(self.candidate),
            flags: ByteTable::quantize(&parameters[self.flags].map(|weight| weight * FLAG_SIZE)),
            hidden: self.hidden.into_iter().map(quantize).collect(),
            output: quantize(self.output),
        }
    }
}

/// For each candidate, the sum of the rows of `table` that its flags name.
fn sum_flags<'a>(tape: &mut Tape<'a>, table: Parameter, candidates: Vec<&'a Row>) -> Value {
    let weights = &tape.parameters[table];
    let mut sums = Matrix::zeros(candidates.len(), weights.columns);
    for (row, candidate) in candidates.iter().enumerate() {
        candidate.flags.iter().for_each(|&flag| add_scaled(sums.row_mut(row), weights.row(flag as usize), FLAG_SIZE));
    }
    tape.record(sums, move |reach, _, gradient| {
        for (row, candidate) in candidates.iter().enumerate() {
            for &flag in &candidate.flags {
                add_scaled(reach.parameters[table].row_mut(flag as usize), gradient.row(row), FLAG_SIZE);
            }
        }
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::paper::weights::network::ABSENT;
    use crate::train::tape::check_gradients;

    #[test]
    fn gradients_are_right_and_the_quantized_network_agrees() {
        let (mut rng, mut parameters) = (Rng::with_seed(1), Parameters::default());
        let mut row = |last: f32| Row {
            numbers: (0..6).map(|_| rng.f32() * 3.0).chain([last]).collect(),
            flags: rng.choose_multiple(0..9, 3),
            flag_count: 9,
        };
        let step =
            |answer| Step { numbers: row(0.0).numbers, candidates: [5.0, 9.0, ABSENT].map(&mut row).into(), answer };
        let steps = [0, 2, 1].map(step);
        let layers = Layers::new(&steps, 2, 16, &mut parameters, &mut rng);
        parameters[layers.flags].data.iter_mut().for_each(|weight| *weight *= 300.0);
        let batch = Batch::new(&steps.each_ref(), |wrong| wrong);
        check_gradients(&parameters, |parameters, gradients| {
            let mut tape = Tape::new(parameters);
            let (loss, seed) = layers.loss(&mut tape, &batch);
            tape.backward(vec![seed], gradients);
            loss
        });
        let mut tape = Tape::new(&parameters);
        let (_, (logits, _)) = layers.loss(&mut tape, &batch);
        // The second step's answer is its last candidate, so the batch has its candidates in their own order.
        let quantized = layers.quantize(&parameters).logits(&steps[1].numbers, &steps[1].candidates);
        for (row, logit) in (3..).zip(quantized) {
            assert!((logit - tape.get(logits).row(row)[0]).abs() < 0.02, "candidate {row}");
        }
    }
}
