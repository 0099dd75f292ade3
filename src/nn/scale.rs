//! Brings counts and shares to the size of the networks' other inputs.

use wide::{f32x4, i16x8, i32x8};

use super::matrix::{FRACTION_BITS, Fixed, ONE};

/// log₂(1 + count), interpolated linearly between powers of two, which is how a float's bits grow.
pub fn log(count: usize) -> f32 {
    ((count as f32 + 1.0).to_bits() - 1f32.to_bits()) as f32 / (1 << 23) as f32
}

/// A piecewise-linear stand-in for the logarithm, of eight counts at once: 0, ½, 0.8, and on up to 2.9 at 120 and beyond.
pub fn logs(counts: i16x8) -> i16x8 {
    let counts = counts.min(i16x8::splat(120));
    let lines = [(146, 110), (77, 260), (34, 430), (8, 836), (2, 1250)];
    lines.into_iter().fold(counts * 256, |least, (slope, start): (i16, i16)| least.min(counts * slope + start))
}

/// The logistic function, for logits from -12 to 4 and in steps of 1/32. Beyond those it is flat.
pub fn sigmoid(logit: Fixed) -> f32 {
    SIGMOID[((logit >> (FRACTION_BITS - 5)) + 12 * 32).clamp(0, 511) as usize]
}

static SIGMOID: [f32; 512] = {
    let (mut table, mut odds, mut step) = ([0.0; 512], 6.240_970_3e-6_f64, 0);
    while step < table.len() {
        table[step] = (odds / (1.0 + odds)) as f32;
        odds *= 1.031_743_407_499;
        step += 1;
    }
    table
};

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

#[cfg(test)]
mod tests {
    use crate::nn::matrix::to_fixed;

    #[test]
    fn the_table_follows_the_logistic_function() {
        for logit in [-11.0f32, -4.2, -0.3, 0.0, 1.7, 3.9] {
            let ratio = super::sigmoid(to_fixed(logit)) * (1.0 + (-logit).exp());
            assert!((ratio - 1.0).abs() < 0.02, "{logit}: {ratio}");
        }
    }
}
