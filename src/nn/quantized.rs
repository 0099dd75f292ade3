//! A network's weights, and its arithmetic on 16-bit integers, as users run it.

use bytemuck::cast;
use serde::{Deserialize, Serialize};
use wide::{f32x4, i16x8, i32x4};

use super::backend::{Backend, Pooling};
use super::dense::{Dense, LANES};
use super::embeddings::Embeddings;
use super::matrix::{Fixed, Matrix, ONE, Term};

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Weights {
    pub tables: Vec<Embeddings>,
    pub layers: Vec<Dense>,
}

impl Weights {
    /// Whether the tables have these widths, and the layers these inputs and outputs.
    pub fn has_shapes(&self, widths: &[usize], layers: &[(usize, usize)]) -> bool {
        self.tables.len() == widths.len()
            && self.tables.iter().zip(widths).all(|(table, &width)| table.has_width(width))
            && self.layers.iter().map(|layer| (layer.inputs(), layer.outputs())).eq(layers.iter().copied())
    }
}

/// The width of a token's vector in the shipped model, in SIMD vectors.
const USUAL_VECTORS: usize = 4;

/// Adds each member, which is so many `vectors` wide, to the sums of its group.
#[inline(always)]
fn add_up(members: &Term<Matrix<Fixed>>, vectors: usize, groups: &[u32], sums: &mut [[i32x4; 2]], sizes: &mut [u32]) {
    let values = members.value.data.as_chunks::<LANES>().0;
    for (member, &group) in groups.iter().enumerate() {
        sizes[group as usize] += 1;
        let row = &values[members.row_for(member) * vectors..][..vectors];
        for ([even, odd], &values) in sums[group as usize * vectors..][..vectors].iter_mut().zip(row) {
            let both: i32x4 = cast(values);
            *even += (both << 16) >> 16;
            *odd += both >> 16;
        }
    }
}

impl Backend for &Weights {
    type Value = Matrix<Fixed>;

    fn input(&mut self, matrix: Matrix<Fixed>) -> Matrix<Fixed> {
        matrix
    }

    fn embed(&mut self, table: usize, rows: &[u32]) -> Matrix<Fixed> {
        self.tables[table].unpack(rows)
    }

    fn concat(&mut self, parts: &[&Matrix<Fixed>]) -> Matrix<Fixed> {
        Matrix::concat(parts)
    }

    fn dense(
        &mut self,
        layer: impl Into<usize>,
        input: &Matrix<Fixed>,
        terms: &[Term<Matrix<Fixed>>],
        relu: bool,
    ) -> Matrix<Fixed> {
        self.layers[layer.into()].apply(input, terms, relu)
    }

    fn pool(&mut self, pooling: Pooling, members: Term<Matrix<Fixed>>, groups: &[u32], count: usize) -> Matrix<Fixed> {
        let vectors = members.value.columns / LANES;
        // Even and odd columns are summed apart, since a shift is the quickest way to widen them.
        let mut sums = vec![[i32x4::ZERO; 2]; count * vectors];
        let mut sizes = vec![0u32; count];
        // Nearly all the members are words and tokens, and a loop of known length is quicker.
        match vectors {
            USUAL_VECTORS => add_up(&members, USUAL_VECTORS, groups, &mut sums, &mut sizes),
            _ => add_up(&members, vectors, groups, &mut sums, &mut sizes),
        }
        let mut means = Matrix::zeros(count, members.value.columns);
        let rows = means.data.chunks_exact_mut(members.value.columns).zip(sums.chunks_exact(vectors));
        for ((row, sums), size) in rows.zip(sizes) {
            let share = f32x4::splat(pooling.weight(size));
            for (values, sums) in row.as_chunks_mut::<LANES>().0.iter_mut().zip(sums) {
                let [even, odd] = sums.map(|sum| (sum.round_float() * share).fast_trunc_int());
                *values = cast(even & i32x4::splat(0xFFFF) | odd << 16);
            }
        }
        means
    }

    fn pick(&mut self, value: &Matrix<Fixed>, rows: &[u32]) -> Matrix<Fixed> {
        let mut data: Vec<[Fixed; LANES]> = Vec::with_capacity(rows.len() * value.columns / LANES);
        rows.iter().flat_map(|&row| value.row(row as usize).as_chunks().0).for_each(|&vector| data.push(vector));
        Matrix { data: data.into_flattened(), columns: value.columns }
    }

    fn bi_min_gru(&mut self, gated: &Matrix<Fixed>) -> Matrix<Fixed> {
        let (rows, vectors) = (gated.rows(), gated.columns / 2 / LANES);
        let mut states = Matrix::zeros(rows, vectors * LANES);
        let (inputs, outputs) = (gated.data.as_chunks::<LANES>().0, states.data.as_chunks_mut::<LANES>().0);
        for vector in 0..vectors {
            let mut state = i16x8::ZERO;
            for step in 0..rows {
                let row = if vector < vectors / 2 { step } else { rows - 1 - step };
                let [value, gate] = [0, 1].map(|half| i16x8::from_array(inputs[(2 * row + half) * vectors + vector]));
                // From -2 to 2 becomes a fraction of 2¹⁵.
                let share =
                    (gate.max(i16x8::splat(-2 * ONE)).min(i16x8::splat(2 * ONE - 1)) + 2 * ONE) * (0x2000 / ONE);
                state = state.saturating_add(value.saturating_sub(state).mul_scale_round(share));
                outputs[row * vectors + vector] = state.to_array();
            }
        }
        states
    }
}
