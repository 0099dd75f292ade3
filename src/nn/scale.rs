//! Brings counts and shares to the size of the networks' other inputs.

use wide::{f32x4, i16x8, i32x8};

use super::matrix::{Fixed, ONE};

/// log₂(1 + count), by straight lines between powers of two: a float's bits are just that.
pub fn log(count: usize) -> f32 {
    ((count as f32 + 1.0).to_bits() - 1f32.to_bits()) as f32 / (1 << 23) as f32
}

/// Something like a logarithm of eight counts at once: 0, ½, 0.8, and on up to 2.9 at 120 and beyond.
pub fn logs(counts: i16x8) -> i16x8 {
    let counts = counts.min(i16x8::splat(120));
    let lines = [(146, 110), (77, 260), (34, 430), (8, 836), (2, 1250)];
    lines.into_iter().fold(counts * 256, |least, (slope, start): (i16, i16)| least.min(counts * slope + start))
}

pub fn flag(value: bool) -> f32 {
    f32::from(u8::from(value))
}

/// Appends `values`, whose number is a multiple of eight, in fixed point.
#[inline]
pub fn push_fixed(row: &mut Vec<Fixed>, values: &[f32]) {
    for eight in values.as_chunks::<8>().0 {
        let halves: [f32x4; 2] = bytemuck::cast(*eight);
        let scaled: i32x8 = bytemuck::cast(halves.map(|half| (half * f32::from(ONE)).trunc_int()));
        row.extend_from_slice(&i16x8::from_i32x8_saturate(scaled).to_array());
    }
}
