//! The twins of the `lanes32` kernels.

use core::array;

use super::modular::{self, add, backward, butterfly, forward, multiply, raise, twiddles};
use crate::kernel::lanes32::{DIGITS, Gaussian, N, POINTS, Prime, THRESHOLDS, TOP_BIT, Words};

const Q: u32 = Prime::Small as u32;
const LARGE: u32 = Prime::Large as u32;

/// 1 if a < b and 0 if not, for a and b below 2^63.
#[inline(always)]
const fn is_below(a: u64, b: u64) -> u64 {
    a.wrapping_sub(b) >> 63
}

#[inline(always)]
const fn distance(a: u32, b: u32) -> u32 {
    let difference = a.wrapping_sub(b).cast_signed();
    let sign = difference >> 31;
    (difference ^ sign).wrapping_sub(sign).cast_unsigned()
}

pub(crate) struct Ring<const P: u32, const ROOT: u32>;

pub(crate) type Small = Ring<Q, { Prime::Small.root() }>;
pub(crate) type Large = Ring<LARGE, { Prime::Large.root() }>;

impl<const P: u32, const ROOT: u32> Ring<P, ROOT> {
    const TWIDDLES: &[u32; N] = &twiddles(ROOT, P);

    pub(crate) fn ntt(f: &mut Words) {
        forward(&mut f.0, Self::TWIDDLES, butterfly::<P>);
    }

    pub(crate) fn inverse_ntt(f: &mut Words) {
        backward(&mut f.0, Self::TWIDDLES, |low, high, twiddle| {
            let difference = raise(high.wrapping_sub(*low), P);
            (*low, *high) = (add::<P>(*low, *high), multiply::<P>(difference, twiddle));
        });
        for word in &mut f.0 {
            *word = multiply::<P>(*word, const { P - P / N as u32 });
        }
    }

    pub(crate) fn multiply_add(h: &mut Words, f: &Words, g: &Words) {
        modular::multiply_add::<P, N>(&mut h.0, &f.0, &g.0);
    }
}

pub(crate) fn lift_add(h: &mut Words, f: &Words, constants: &[u64; 5]) {
    let [source, target, weight, ratio, wrap] = *constants;
    // All ones if a small difference has wrapped. Were the shift 63, the compiler might branch.
    let borrow = |difference: u64| (difference.cast_signed() >> 40).cast_unsigned();
    for (h, x) in h.0.iter_mut().zip(f.0.iter().map(|x| u64::from(*x))) {
        let quotient = x.wrapping_mul(ratio) >> 32;
        let mut sum = (x.wrapping_mul(weight))
            .wrapping_sub(quotient.wrapping_mul(target))
            .wrapping_add(wrap & borrow(source.wrapping_sub(x << 1)))
            .wrapping_add(u64::from(*h));
        // The sum is below 4q.
        for multiple in [2 * target, target] {
            sum = sum.wrapping_sub(multiple);
            sum = sum.wrapping_add(multiple & borrow(sum));
        }
        *h = sum as u32;
    }
}

pub(crate) fn count_steps(counts: &mut Words, f: &Words, choices: &Words, steps: &[[u32; 8]; 8]) {
    for c in 0..8 {
        for i in 0..N {
            let passed = |row: &[u32; 8]| 1 ^ is_below(f.0[i].into(), row[c].into()) as u32;
            let count = steps.iter().map(passed).fold(0, u32::wrapping_add);
            let chosen = ((choices.0[i] & 7) ^ c as u32).wrapping_sub(1) >> 8;
            counts.0[i] = counts.0[i].wrapping_add(count & chosen);
        }
    }
}

pub(crate) fn binomial(f: &mut Words) {
    for word in &mut f.0 {
        *word = raise((*word ^ 0xffff_0000).count_ones().wrapping_sub(16), Q);
    }
}

pub(crate) fn gaussian(
    f: &mut Words,
    random: &[u8; Gaussian::RANDOM_BYTES],
    thresholds: &[[u32; DIGITS]; THRESHOLDS],
) {
    let random = random.as_chunks().0;
    for (i, sample) in f.0.iter_mut().enumerate() {
        let word = |plane: usize| u32::from_le_bytes(random[N * plane + i]);
        let mut count = 0u32;
        for threshold in thresholds {
            let borrow = (0..DIGITS).fold(0, |borrow, j| {
                let digit = u64::from(word(j) ^ TOP_BIT).wrapping_add(borrow);
                is_below((threshold[j] ^ TOP_BIT).into(), digit)
            });
            count = count.wrapping_add(borrow as u32);
        }
        let sign = (word(DIGITS).cast_signed() >> 31).cast_unsigned();
        *sample = raise((count ^ sign).wrapping_sub(sign), LARGE);
    }
}

pub(crate) fn in_ball(bits: &mut [u32; POINTS], f: &Words, ball: &[u32; 2]) {
    for (i, bit) in bits.iter_mut().enumerate() {
        let distances = (0..4).map(|t| distance(f.0[i + POINTS * t], ball[0]));
        *bit = distances.fold(0, u32::wrapping_add).wrapping_sub(ball[1]) >> 31;
    }
}

pub(crate) fn hints(hints: &mut [u32; POINTS], v: &Words, dither: &[u32; POINTS]) {
    // 2z/q, rounded to the nearest integer or down.
    let cell = |z: u32, nearest: u32| {
        (z.wrapping_mul(const { (1 << 30) / Q + 1 }) >> 28).wrapping_add(nearest) >> 1
    };
    for (i, hint) in hints.iter_mut().enumerate() {
        let z: [u32; 4] = array::from_fn(|t| v.0[i + POINTS * t] << 1 | dither[i]);
        let distances = z.map(|z| distance(z << 1, cell(z, 1).wrapping_mul(Q)));
        let norm = distances.into_iter().fold(0, u32::wrapping_add);
        let nearest = norm.wrapping_sub(Q) >> 31;
        let y = z.map(|z| cell(z, nearest));
        *hint = (0..3).rfold((y[3] << 1 | nearest ^ 1) & 3, |digits, t| {
            digits << 2 | y[t].wrapping_sub(y[3]) & 3
        });
    }
}
