//! The twins of the `q24` kernels.

use crate::kernel::q24::{Batch, LANES, LENGTH, NTT_ROOT, P, Row, bit_reverse};

/// Entry k is `NTT_ROOT`^br(k).
static TWIDDLES: [u32; LENGTH] = {
    let (mut twiddles, mut power, mut k) = ([0; LENGTH], 1, 0);
    while k < LENGTH {
        twiddles[bit_reverse(k)] = power;
        power = multiply(power, NTT_ROOT);
        k += 1;
    }
    twiddles
};

/// All ones if a < b, for a and b at most 2^31.
#[inline(always)]
const fn less_than(a: u32, b: u32) -> u32 {
    (a.wrapping_sub(b).cast_signed() >> 31).cast_unsigned()
}

/// a mod p, for a < 2p.
#[inline(always)]
const fn reduce(a: u32) -> u32 {
    a.wrapping_sub(P).wrapping_add(P & less_than(a, P))
}

/// Barrett's multiplication: the estimate is the quotient or one less.
#[inline(always)]
const fn multiply(a: u32, b: u32) -> u32 {
    const FACTOR: u64 = (1 << 54) / P as u64;
    let shifted = ((a as u64).wrapping_mul(b as u64) >> 22) as u32;
    let quotient = ((shifted as u64).wrapping_mul(FACTOR) >> 32) as u32;
    reduce(a.wrapping_mul(b).wrapping_sub(quotient.wrapping_mul(P)))
}

pub(crate) fn q24_ntt(values: &mut Batch, f: &Batch, weights: &Row) {
    for ((values, f), weight) in values.0.iter_mut().zip(&f.0).zip(&weights.0) {
        for l in 0..LANES {
            values[l] = multiply(f[l], *weight);
        }
    }
    for layer in 0..LENGTH.ilog2() {
        let blocks = values.0.chunks_mut(LENGTH >> layer);
        for (block, twiddle) in blocks.zip(&TWIDDLES[1 << layer..]) {
            let (low, high) = block.split_at_mut(block.len() / 2);
            for (low, high) in low.iter_mut().zip(high) {
                for l in 0..LANES {
                    let (x, y) = (low[l], multiply(high[l], *twiddle));
                    low[l] = reduce(x.wrapping_add(y));
                    high[l] = reduce(x.wrapping_add(P).wrapping_sub(y));
                }
            }
        }
    }
}

pub(crate) fn q24_multiply_add(h: &mut Row, f: &Row, g: &Row) {
    for i in 0..LENGTH {
        h.0[i] = reduce(h.0[i].wrapping_add(multiply(f.0[i], g.0[i])));
    }
}

pub(crate) fn q24_in_range(verdicts: &mut Row, f: &Row) {
    for (verdict, word) in verdicts.0.iter_mut().zip(&f.0) {
        *verdict = (u64::from(*word).wrapping_sub(P.into()) >> 32) as u32;
    }
}

pub(crate) fn q24_divide_by_3(quotients: &mut Row, remainders: &mut Row, f: &Row) {
    const ONE_THIRD: u32 = (1 << 17) / 3 + 1;
    for i in 0..LENGTH {
        let value = f.0[i] & 0xffff;
        quotients.0[i] = value.wrapping_mul(ONE_THIRD) >> 17;
        remainders.0[i] = value.wrapping_sub(quotients.0[i].wrapping_mul(3));
    }
}
