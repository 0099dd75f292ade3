//! The trainable twin of [`Backend::bi_min_gru`](crate::nn::backend::Backend::bi_min_gru).

use super::tape::{Tape, Value};
use crate::nn::matrix::Matrix;

const GATE_SLOPE: f32 = 0.25;
/// Keeps what fades away over a long document from becoming a slow subnormal number.
const FLOOR: f32 = 1e-20;

fn share(gate: f32) -> f32 {
    (gate * GATE_SLOPE + 0.5).clamp(0.0, 1.0)
}

/// The row that each half of the state is at after `step` steps.
fn rows_at(step: usize, rows: usize) -> [usize; 2] {
    [step, rows - 1 - step]
}

pub fn bi_min_gru(tape: &mut Tape, gated: Value) -> Value {
    let input = tape.get(gated);
    let (rows, width) = (input.rows(), input.columns / 2);
    let half = width / 2;
    let (mut states, mut state) = (Matrix::zeros(rows, width), vec![0.0; width]);
    for step in 0..rows {
        for (start, row) in [0, half].into_iter().zip(rows_at(step, rows)) {
            let (values, gates) = (&input.row(row)[start..], &input.row(row)[width + start..]);
            let state = &mut state[start..start + half];
            for ((state, value), &gate) in state.iter_mut().zip(values).zip(gates) {
                *state += share(gate) * (value - *state) + FLOOR;
            }
            states.row_mut(row)[start..start + half].copy_from_slice(state);
        }
    }
    tape.record(states, move |reach, states, gradient| {
        let input = reach.value(gated);
        let Some(sums) = reach.gradient(gated) else { return };
        let (mut carried, zeros) = (vec![0.0; width], vec![0.0; width]);
        for step in (0..rows).rev() {
            for (side, row) in rows_at(step, rows).into_iter().enumerate() {
                let before = if step == 0 { &zeros } else { states.row(rows_at(step - 1, rows)[side]) };
                let (input, gradient, sums) = (input.row(row), gradient.row(row), sums.row_mut(row));
                for column in side * half..(side + 1) * half {
                    let (total, share) = (carried[column] + gradient[column], share(input[width + column]));
                    let slope = if share > 0.0 && share < 1.0 { GATE_SLOPE } else { 0.0 };
                    sums[column] += total * share;
                    sums[width + column] += total * slope * (input[column] - before[column]);
                    carried[column] = total * (1.0 - share) + FLOOR;
                }
            }
        }
    })
}
