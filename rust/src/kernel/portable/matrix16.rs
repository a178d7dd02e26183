//! The twins of the `matrix16` kernels.

use ctutils::CtLt;

use crate::kernel::matrix16::{Panel, SPARSE_LENGTH, SPARSE_WEIGHT, Square};

pub(crate) fn add_product(c: &mut Panel, s: &Square, a: &Panel) {
    for (sums, factors) in c.0.iter_mut().zip(s) {
        for (factor, row) in factors.iter().zip(&a.0) {
            for (sum, entry) in sums.iter_mut().zip(row) {
                *sum = sum.wrapping_add(factor.wrapping_mul(*entry));
            }
        }
    }
}

pub(crate) fn add_dots(c: &mut Square, a: &Panel, b: &Panel) {
    for (sums, left) in c.iter_mut().zip(&a.0) {
        for (sum, right) in sums.iter_mut().zip(&b.0) {
            let products = left.iter().zip(right).map(|(x, y)| x.wrapping_mul(*y));
            *sum = products.fold(*sum, u16::wrapping_add);
        }
    }
}

pub(crate) fn noise(block: &mut [u16; 256], table: &[u16; 12]) {
    for word in block {
        // Both are below 2^15, so the top bit of the difference compares them.
        let below = table
            .iter()
            .map(|threshold| threshold.wrapping_sub(*word >> 1) >> 15);
        let sign = 1u16.wrapping_sub((*word & 1) << 1);
        *word = below.fold(0, u16::wrapping_add).wrapping_mul(sign);
    }
}

pub(crate) fn sparse_ternary(vector: &mut [u16; SPARSE_LENGTH], coins: &[[u8; 4]; SPARSE_LENGTH]) {
    let (mut nonzero, mut positive) = (SPARSE_WEIGHT, SPARSE_WEIGHT / 2);
    for ((entry, coin), balls) in (vector.iter_mut().zip(coins)).zip((1..=SPARSE_LENGTH).rev()) {
        let ball = (u64::from(u32::from_le_bytes(*coin)).wrapping_mul(balls as u64) >> 32) as u16;
        let [is_nonzero, is_positive] =
            [nonzero, positive].map(|bound| u16::from(ball.ct_lt(&bound).to_u8()));
        *entry = (is_positive << 1).wrapping_sub(is_nonzero);
        nonzero = nonzero.wrapping_sub(is_nonzero);
        positive = positive.wrapping_sub(is_positive);
    }
}
