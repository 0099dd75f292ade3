//! One step of an LSTM, on the tape.

use crate::nn::matrix::Matrix;
use crate::paper::weights::importance::{GATES, sigmoid, tanh};
use crate::train::tape::{Tape, Value, add_scaled};

/// The state of an LSTM, a row for each sequence that it reads.
#[derive(Clone, Copy)]
pub struct Lstm {
    pub hidden: Value,
    cells: Value,
}

impl Lstm {
    pub fn start(tape: &mut Tape, rows: usize, width: usize) -> Self {
        let zeros = tape.input(Matrix::zeros(rows, width));
        Self { hidden: zeros, cells: zeros }
    }

    /// The next state, given the sums that reach the [`GATES`], side by side.
    pub fn step(self, tape: &mut Tape, gates: Value) -> Self {
        let width = tape.get(gates).columns / GATES;
        let [input, forget, output, content] = [0, 1, 2, 3].map(|gate| columns(tape, gates, gate * width, width));
        let [input, forget, output] = [input, forget, output].map(|gate| tape.map(gate, sigmoid, |y| y * (1.0 - y)));
        let content = squash(tape, content);
        let (added, kept) = (tape.product(input, content), tape.product(forget, self.cells));
        let cells = sum(tape, added, kept);
        let squashed = squash(tape, cells);
        Self { hidden: tape.product(output, squashed), cells }
    }
}

/// The hyperbolic tangent of every entry.
pub fn squash(tape: &mut Tape, input: Value) -> Value {
    tape.map(input, tanh, |output| 1.0 - output * output)
}

fn columns(tape: &mut Tape, input: Value, start: usize, count: usize) -> Value {
    let whole = tape.get(input);
    let mut part = Matrix::zeros(whole.rows(), count);
    (0..whole.rows()).for_each(|row| part.row_mut(row).copy_from_slice(&whole.row(row)[start..][..count]));
    tape.record(part, move |reach, _, gradient| {
        let Some(sums) = reach.gradient(input) else { return };
        (0..gradient.rows()).for_each(|row| add_scaled(&mut sums.row_mut(row)[start..], gradient.row(row), 1.0));
    })
}

fn sum(tape: &mut Tape, left: Value, right: Value) -> Value {
    let mut output = tape.get(left).clone();
    add_scaled(&mut output.data, &tape.get(right).data, 1.0);
    tape.record(output, move |reach, _, gradient| {
        for part in [left, right] {
            if let Some(sums) = reach.gradient(part) {
                add_scaled(&mut sums.data, &gradient.data, 1.0);
            }
        }
    })
}
