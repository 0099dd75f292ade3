//! The network on integers, as users run it.

use bytemuck::cast;
use wide::{f32x4, i32x4};

use super::{Backend, EMBEDDING_STEP, Importance, Layer};
use crate::model::dense::LANES;
use crate::model::matrix::{Fixed, Matrix, Term, to_fixed};

pub struct Quantized<'a>(pub &'a Importance);

impl Backend for Quantized<'_> {
    type Value = Matrix<Fixed>;

    fn input(&mut self, matrix: Matrix<Fixed>) -> Matrix<Fixed> {
        matrix
    }

    fn embed(&mut self, rows: &[u32]) -> Matrix<Fixed> {
        let (width, step) = (self.0.widths.embedding, to_fixed(EMBEDDING_STEP));
        let mut embedded = Matrix::zeros(rows.len(), width);
        for (values, &row) in embedded.data.chunks_exact_mut(width).zip(rows) {
            let bytes = self.0.embeddings[row as usize * width / 2..].as_chunks::<4>().0;
            for (values, bytes) in values.as_chunks_mut::<LANES>().0.iter_mut().zip(bytes) {
                let bytes = i32x4::from_array(bytes.map(i32::from));
                let halves: wide::i16x8 = cast((bytes | bytes << 12) & i32x4::splat(0x000F_000F));
                *values = ((halves - 8) * step).to_array();
            }
        }
        embedded
    }

    fn concat(&mut self, parts: &[&Matrix<Fixed>]) -> Matrix<Fixed> {
        Matrix::concat(parts)
    }

    fn dense(
        &mut self,
        layer: Layer,
        input: &Matrix<Fixed>,
        terms: &[Term<Matrix<Fixed>>],
        relu: bool,
    ) -> Matrix<Fixed> {
        self.0.layers[layer as usize].apply(input, terms, relu)
    }

    fn mean(&mut self, members: Term<Matrix<Fixed>>, groups: &[u32], count: usize) -> Matrix<Fixed> {
        let vectors = members.value.columns / LANES;
        // Even and odd columns are summed apart, since a shift is the quickest way to widen them.
        let mut sums = vec![[i32x4::ZERO; 2]; count * vectors];
        let mut sizes = vec![0u32; count];
        for (member, &group) in groups.iter().enumerate() {
            sizes[group as usize] += 1;
            let row = members.value.row(members.row_for(member)).as_chunks::<LANES>().0;
            for ([even, odd], &values) in sums[group as usize * vectors..].iter_mut().zip(row) {
                let both: i32x4 = cast(values);
                *even += (both << 16) >> 16;
                *odd += both >> 16;
            }
        }
        let mut means = Matrix::zeros(count, members.value.columns);
        let rows = means.data.chunks_exact_mut(members.value.columns).zip(sums.chunks_exact(vectors));
        for ((row, sums), size) in rows.zip(sizes) {
            let share = f32x4::splat(1.0 / size.max(1) as f32);
            for (values, sums) in row.as_chunks_mut::<LANES>().0.iter_mut().zip(sums) {
                let [even, odd] = sums.map(|sum| (sum.round_float() * share).fast_trunc_int());
                *values = cast(even & i32x4::splat(0xFFFF) | odd << 16);
            }
        }
        means
    }
}
