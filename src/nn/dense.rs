//! A fully connected layer: a byte a weight in the file, and 16-bit SIMD dot products in use.

use bytemuck::cast;
use serde::{Deserialize, Serialize};
use wide::{i16x8, i32x4, i32x8};

use super::matrix::{Fixed, Matrix, Term};

/// The bits of an unpacked weight that lie after the point, which leaves a range of -8 to 8.
const WEIGHT_BITS: u32 = 12;
/// The bits of a stored step that lie after the point.
const STEP_BITS: u32 = 20;
/// A layer's outputs, and the columns of what is added to them, come in whole vectors of this many.
pub const LANES: usize = 8;

#[derive(Debug, Clone, Serialize, Deserialize)]
struct Stored {
    inputs: u32,
    /// For each output, the size of one unit of its weights.
    steps: Vec<u32>,
    bias: Vec<Fixed>,
    /// Signed bytes, output by output.
    #[serde(with = "serde_bytes")]
    weights: Vec<u8>,
}

/// A layer with an even number of inputs and a multiple of [`LANES`] outputs.
#[derive(Debug, Clone, Serialize, Deserialize)]
#[serde(try_from = "Stored", into = "Stored")]
pub struct Dense {
    stored: Stored,
    /// For each group of eight outputs and each pair of inputs, two vectors of four outputs' two weights.
    packed: Vec<[i16x8; 2]>,
}

impl Dense {
    /// Rounds `weights`, a row an input, to whole numbers from `-levels` to `levels`. Fewer levels compress better.
    #[cfg(feature = "train")]
    pub fn quantize(weights: &Matrix<f32>, bias: &[f32], levels: u8) -> Self {
        let unit = (1 << STEP_BITS) as f32;
        let (mut steps, mut bytes) = (Vec::new(), Vec::new());
        for output in 0..weights.columns {
            let column = || weights.data[output..].iter().step_by(weights.columns);
            let largest = column().fold(0.0f32, |largest, weight| largest.max(weight.abs()));
            let step = (largest / f32::from(levels) * unit).ceil().max(1.0);
            steps.push(step as u32);
            bytes.extend(column().map(|weight| (weight * unit / step).round() as i8 as u8));
        }
        let bias = bias.iter().map(|&bias| super::matrix::to_fixed(bias)).collect();
        Stored { inputs: weights.rows() as u32, steps, bias, weights: bytes }.try_into().expect("a layer's shape fits")
    }

    /// The weights, a row an input, and the bias, as [`Self::quantize`] takes them.
    #[cfg(feature = "train")]
    pub fn to_floats(&self) -> (Matrix<f32>, Vec<f32>) {
        let mut weights = Matrix::zeros(self.inputs(), self.outputs());
        for (output, bytes) in self.stored.weights.chunks(self.inputs()).enumerate() {
            let step = self.stored.steps[output] as f32 / (1 << STEP_BITS) as f32;
            for (input, &byte) in bytes.iter().enumerate() {
                weights.row_mut(input)[output] = f32::from(byte as i8) * step;
            }
        }
        (weights, self.stored.bias.iter().map(|&bias| super::matrix::to_float(bias)).collect())
    }

    /// The same layer with further inputs at the end, whose weights are zero, up to `inputs` in all.
    pub fn widened(&self, inputs: usize) -> Result<Self, &'static str> {
        let added = inputs.checked_sub(self.inputs()).ok_or("a layer has too many inputs")?;
        let mut weights = Vec::new();
        for row in self.stored.weights.chunks(self.inputs()) {
            weights.extend_from_slice(row);
            weights.resize(weights.len() + added, 0);
        }
        Stored { inputs: inputs as u32, weights, ..self.stored.clone() }.try_into()
    }

    pub fn inputs(&self) -> usize {
        self.stored.inputs as usize
    }

    pub fn outputs(&self) -> usize {
        self.stored.bias.len()
    }

    /// Applies the layer to each row of `input`, adds `terms`, and clamps at zero if `relu`. A layer with three times
    /// as many inputs as `input` has columns is a convolution: it sees each row between its neighbours.
    pub fn apply(&self, input: &Matrix<Fixed>, terms: &[Term<Matrix<Fixed>>], relu: bool) -> Matrix<Fixed> {
        let padded = (self.inputs() != input.columns).then(|| input.padded());
        let data = padded.as_ref().unwrap_or(&input.data);
        let (rows, pairs, bias) = (input.rows(), self.inputs() / 2, self.stored.bias.as_chunks::<LANES>().0);
        let floor = i16x8::splat(if relu && terms.is_empty() { 0 } else { i16::MIN });
        // The last tile is filled up with repeats of the last row, which are then cut off.
        let mut output = Matrix::zeros(rows.next_multiple_of(TILE_ROWS), self.outputs());
        let (results, groups) = (output.data.as_chunks_mut::<LANES>().0, bias.len());
        for first in (0..rows).step_by(TILE_ROWS) {
            let window = |row: usize| &data[row.min(rows - 1) * input.columns..].as_chunks::<2>().0[..pairs];
            let windows = [window(first), window(first + 1), window(first + 2), window(first + 3)];
            let results = &mut results[first * groups..][..TILE_ROWS * groups];
            for (group, &bias) in bias.iter().enumerate() {
                let sums = multiply(windows, &self.packed[group * pairs..][..pairs]);
                for offset in 0..TILE_ROWS {
                    let wide: i32x8 = cast([sums[offset][0] >> WEIGHT_BITS, sums[offset][1] >> WEIGHT_BITS]);
                    let biased = i16x8::from_i32x8_saturate(wide).saturating_add(i16x8::from_array(bias));
                    results[offset * groups + group] = biased.max(floor).to_array();
                }
            }
        }
        output.data.truncate(rows * self.outputs());
        for (number, term) in terms.iter().enumerate() {
            add(&mut output, term, if relu && number + 1 == terms.len() { 0 } else { i16::MIN });
        }
        output
    }
}

/// Four rows of eight outputs take eight of the sixteen vector registers, and share each weight that is loaded.
const TILE_ROWS: usize = 4;

#[inline(always)]
fn multiply([a, b, c, d]: [&[[Fixed; 2]]; TILE_ROWS], weights: &[[i16x8; 2]]) -> [[i32x4; 2]; TILE_ROWS] {
    let (a, b, c, d) = (&a[..weights.len()], &b[..weights.len()], &c[..weights.len()], &d[..weights.len()]);
    let mut sums = [[i32x4::splat(1 << (WEIGHT_BITS - 1)); 2]; TILE_ROWS];
    let mut pair = 0;
    // An iterator here leaves a bounds check in the loop, which costs a third of the speed.
    while pair < weights.len() {
        let [low, high] = weights[pair];
        let add_row = |sums: &mut [i32x4; 2], row: &[[Fixed; 2]]| {
            let inputs: i16x8 = cast(i32x4::splat(cast(row[pair])));
            *sums = [sums[0] + inputs.dot(low), sums[1] + inputs.dot(high)];
        };
        add_row(&mut sums[0], a);
        add_row(&mut sums[1], b);
        add_row(&mut sums[2], c);
        add_row(&mut sums[3], d);
        pair += 1;
    }
    sums
}

fn add(output: &mut Matrix<Fixed>, term: &Term<Matrix<Fixed>>, floor: Fixed) {
    let floor = i16x8::splat(floor);
    for (row, sums) in output.data.chunks_exact_mut(output.columns).enumerate() {
        let added = term.value.row(term.row_for(row)).as_chunks::<LANES>().0;
        for (sum, added) in sums.as_chunks_mut().0.iter_mut().zip(added) {
            *sum = i16x8::from_array(*sum).saturating_add(i16x8::from_array(*added)).max(floor).to_array();
        }
    }
}

/// Appends one group of outputs, given as each output's pairs of bytes in turn, in the order that [`multiply`] reads.
#[inline(never)]
fn unpack(bytes: &[[u8; 2]], steps: &[u32; LANES], packed: &mut Vec<[i16x8; 2]>) {
    const SHIFT: u32 = STEP_BITS - WEIGHT_BITS;
    let steps: [i32x4; 2] = cast(steps.map(|step| step.min(1 << 23)));
    let pairs = bytes.len() / LANES;
    packed.extend((0..pairs).map(|pair| {
        [0, 1].map(|half| {
            let both = |output: usize| i32::from(i16::from_le_bytes(bytes[(4 * half + output) * pairs + pair]));
            let both = i32x4::from_array([both(0), both(1), both(2), both(3)]);
            let scale = |signed: i32x4| {
                let weights: i32x4 = (signed * steps[half] + (1 << (SHIFT - 1))) >> SHIFT;
                weights.max(i32x4::splat(-0x7FFF)).min(i32x4::splat(0x7FFF))
            };
            cast(scale((both << 24) >> 24) & i32x4::splat(0xFFFF) | scale(both >> 8) << 16)
        })
    }));
}

impl TryFrom<Stored> for Dense {
    type Error = &'static str;

    fn try_from(stored: Stored) -> Result<Self, Self::Error> {
        let (inputs, outputs) = (stored.inputs as usize, stored.bias.len());
        let fits = inputs.is_multiple_of(2) && outputs.is_multiple_of(LANES) && stored.steps.len() == outputs;
        if !fits || stored.weights.is_empty() || inputs.checked_mul(outputs) != Some(stored.weights.len()) {
            return Err("a layer's sizes do not match");
        }
        let mut packed = Vec::with_capacity(inputs * outputs / (2 * LANES));
        for (bytes, steps) in stored.weights.chunks_exact(LANES * inputs).zip(stored.steps.as_chunks().0) {
            unpack(bytes.as_chunks().0, steps, &mut packed);
        }
        Ok(Self { stored, packed })
    }
}

impl From<Dense> for Stored {
    fn from(dense: Dense) -> Self {
        dense.stored
    }
}
