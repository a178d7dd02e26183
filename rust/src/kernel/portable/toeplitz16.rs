//! The twins of the `toeplitz16` kernels. They multiply by the definition, and need no scratch.

use crate::kernel::toeplitz16::{BLOCK, TILE};

pub(crate) fn add_product_256(
    y: &mut [u16; BLOCK],
    _matrices: &mut [[u16; 2 * TILE]; 9],
    _vectors: &mut [[u16; TILE]; 9],
    t: &[u16; 2 * BLOCK],
    x: &[u16; BLOCK],
) {
    add_product(y, t, x);
}

pub(crate) fn add_product<const N: usize>(y: &mut [u16; N], t: &[u16], x: &[u16; N]) {
    for (column, factor) in t.windows(N).rev().zip(x) {
        for (sum, entry) in y.iter_mut().zip(column) {
            *sum = sum.wrapping_add(entry.wrapping_mul(*factor));
        }
    }
}
