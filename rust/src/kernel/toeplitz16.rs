//! Products of Toeplitz matrices and vectors modulo 2^16. All three may be secret.
//!
//! A matrix of order n is given by its 2n diagonals t: entry (i, j) is t\[n + i − j\]. t\[0\] is
//! unused.

use crate::wipe::Zero;

include!("generated/toeplitz16.rs");
pub(crate) use calls::add_product_64;

/// The order of the matrix that fits in registers.
pub(crate) const TILE: usize = 64;
/// The order of the matrix that is split into nine tiles.
pub(crate) const BLOCK: usize = 256;

/// The matrices and vectors of nine tiles. They are as secret as the factors.
#[derive(Clone, Copy)]
#[repr(C, align(64))]
pub(crate) struct Scratch {
    matrices: [[u16; 2 * TILE]; 9],
    vectors: [[u16; TILE]; 9],
}

impl Zero for Scratch {
    const ZERO: Self = Self {
        matrices: Zero::ZERO,
        vectors: Zero::ZERO,
    };
}

/// y += T·x.
#[inline]
pub(crate) fn add_product_256(
    y: &mut [u16; BLOCK],
    t: &[u16; 2 * BLOCK],
    x: &[u16; BLOCK],
    scratch: &mut Scratch,
) {
    let Scratch { matrices, vectors } = scratch;
    calls::add_product_256(y, matrices, vectors, t, x)
}
