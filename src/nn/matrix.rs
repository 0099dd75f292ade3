//! Rows of numbers: fixed-point for inference, floating-point for training.

/// An activation: a number from -64 to 64 in steps of 1/512. Integers give the same bits on every machine.
pub type Fixed = i16;

/// The bits of a [`Fixed`] that lie after the point.
pub const FRACTION_BITS: u32 = 9;
pub const ONE: Fixed = 1 << FRACTION_BITS;

/// Saturates where `value` is out of range.
pub fn to_fixed(value: f32) -> Fixed {
    (value * f32::from(ONE)) as Fixed
}

pub fn to_float(value: Fixed) -> f32 {
    f32::from(value) / f32::from(ONE)
}

/// A matrix stored row by row.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Matrix<T> {
    pub data: Vec<T>,
    pub columns: usize,
}

impl<T: Copy + Default> Matrix<T> {
    pub fn zeros(rows: usize, columns: usize) -> Self {
        Self { data: vec![T::default(); rows * columns], columns }
    }

    pub fn rows(&self) -> usize {
        self.data.len() / self.columns
    }

    pub fn row(&self, row: usize) -> &[T] {
        &self.data[row * self.columns..][..self.columns]
    }

    pub fn row_mut(&mut self, row: usize) -> &mut [T] {
        &mut self.data[row * self.columns..][..self.columns]
    }

    pub fn map<U>(&self, convert: impl Fn(T) -> U) -> Matrix<U> {
        Matrix { data: self.data.iter().map(|&value| convert(value)).collect(), columns: self.columns }
    }

    /// The matrices side by side.
    pub fn concat(parts: &[&Self]) -> Self {
        let columns = parts.iter().map(|part| part.columns).sum();
        let is_whole = parts.iter().all(|part| part.columns.is_multiple_of(8));
        Self { data: if is_whole { Self::interleave::<8>(parts) } else { Self::interleave::<1>(parts) }, columns }
    }

    /// Copies `N` columns at a time, since in wasm a copy of unknown length is a call out to the engine.
    fn interleave<const N: usize>(parts: &[&Self]) -> Vec<T> {
        // For each block of a row: the blocks that it comes from, how many of those make a row, and which of them it is.
        let mut sources = Vec::new();
        for part in parts {
            let (blocks, width) = (part.data.as_chunks::<N>().0, part.columns / N);
            (0..width).for_each(|block| sources.push((blocks, width, block)));
        }
        let mut data = Vec::with_capacity(parts[0].rows() * sources.len());
        for row in 0..parts[0].rows() {
            data.extend(sources.iter().map(|&(blocks, width, block)| blocks[row * width + block]));
        }
        data.into_flattened()
    }

    /// The data with a row of zeros before and after, so that every row has two neighbours.
    pub fn padded(&self) -> Vec<T> {
        let zeros = vec![T::default(); self.columns];
        [&zeros[..], &self.data, &zeros].concat()
    }
}

/// Rows to add to a layer's output before its activation.
#[derive(Debug)]
pub struct Term<'a, Value> {
    pub value: &'a Value,
    /// For each output row, the row of `value` to add; `None` pairs them off in order.
    pub rows: Option<&'a [u32]>,
}

impl<Value> Term<'_, Value> {
    pub fn row_for(&self, row: usize) -> usize {
        self.rows.map_or(row, |rows| rows[row] as usize)
    }
}
