//! The twins of the `q24` kernels.

use super::modular::{self, butterfly, forward, multiply, twiddles};
use crate::kernel::q24::{Batch, LANES, LENGTH, NTT_ROOT, P, Row};

static TWIDDLES: [u32; LENGTH] = twiddles(NTT_ROOT, P);

pub(crate) fn ntt(values: &mut Batch, f: &Batch, weights: &Row) {
    for ((values, f), weight) in values.0.iter_mut().zip(&f.0).zip(&weights.0) {
        for l in 0..LANES {
            values[l] = multiply::<P>(f[l], *weight);
        }
    }
    forward(&mut values.0, &TWIDDLES, |low, high, twiddle| {
        for l in 0..LANES {
            butterfly::<P>(&mut low[l], &mut high[l], twiddle);
        }
    });
}

pub(crate) fn multiply_add(h: &mut Row, f: &Row, g: &Row) {
    modular::multiply_add::<P, LENGTH>(&mut h.0, &f.0, &g.0);
}

pub(crate) fn in_range(verdicts: &mut Row, f: &Row) {
    for (verdict, word) in verdicts.0.iter_mut().zip(&f.0) {
        *verdict = (u64::from(*word).wrapping_sub(P.into()) >> 32) as u32;
    }
}

pub(crate) fn divide_by_3(quotients: &mut Row, remainders: &mut Row, f: &Row) {
    const ONE_THIRD: u32 = (1 << 17) / 3 + 1;
    for i in 0..LENGTH {
        let value = f.0[i] & 0xffff;
        quotients.0[i] = value.wrapping_mul(ONE_THIRD) >> 17;
        remainders.0[i] = value.wrapping_sub(quotients.0[i].wrapping_mul(3));
    }
}
