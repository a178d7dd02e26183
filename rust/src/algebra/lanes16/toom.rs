//! Products of three blocks from five of one, by Toom's method transposed. It halves, so results
//! are right only modulo 2^15.
//!
//! With x's blocks in reverse order, block (i, j) of the matrix is Hᵢ₊ⱼ. Write each 2Hₖ as
//! Σₚ pᵏ·Wₚ, over p = 0, 1, −1, 2 and ∞, which counts only for k = 4. Then 2yᵢ = Σₚ pⁱ·Wₚ·x(p).
//! For Eₖ = Hₖ₊₂ − Hₖ, the Wₚ are in turn
//!
//! E₁ − 2E₀,   H₂ + H₁ − E₁,   H₂ − H₁ − E₁/3,   E₁/3,   2(E₂ − 2E₁).

use super::{Workspace, block};
use crate::kernel::lanes16::{add, add_multiple, scale, subtract};
use crate::kernel::toeplitz16::{BLOCK, add_product_256};

pub(super) const ORDER: usize = 3 * BLOCK;
/// What follows the diagonals: the Eₖ, W₁ and W₋₁.
pub(super) const EXTRA_WORDS: usize = 8 * BLOCK;

/// 1/3 modulo 2^16.
const THIRD: u16 = 0xaaab;

/// W₀ and W∞/2 take the place of H₀ and H₁.
pub(super) fn prepare(h: &mut [u16], extra: &mut [u16]) {
    let (e, rest) = extra.split_at_mut(4 * BLOCK);
    e.copy_from_slice(&h[2 * BLOCK..]);
    subtract(e, &h[..4 * BLOCK]);
    for (w, (sign, share)) in rest.chunks_mut(2 * BLOCK).zip([(1, 1), (u16::MAX, THIRD)]) {
        w.copy_from_slice(block(h, 2));
        add_multiple(w, sign, block(h, 1));
        add_multiple(w, share.wrapping_neg(), block(e, 1));
    }
    h[..ORDER].copy_from_slice(&e[BLOCK..]);
    add_multiple(&mut h[..ORDER], 2u16.wrapping_neg(), &e[..ORDER]);
}

/// Fills a y that is zero.
pub(super) fn set_product(y: &mut [u16], words: &[u16], x: &[u16], workspace: &mut Workspace) {
    let (ends, extra) = words.split_at(2 * ORDER);
    let (at_2, at_1, at_minus_1) = (block(extra, 1), block(extra, 4), block(extra, 6));
    let ([y0, y1, y2], [x2, x1, x0]) = (y.as_chunks_mut().0, x.as_chunks().0) else {
        unreachable!("there are three blocks")
    };
    let (scratch, value) = (&mut *workspace.scratch, &mut *workspace.vector);

    *value = *x0;
    add(value, x1);
    add(value, x2);
    add_product_256(y0, at_1, value, scratch);
    *y1 = *y0;

    add_multiple(value, 2u16.wrapping_neg(), x1);
    add_product_256(y2, at_minus_1, value, scratch);
    add(y0, y2);
    subtract(y1, y2);

    add_multiple(value, 3, x1);
    add_multiple(value, 3, x2);
    y2.fill(0);
    add_product_256(y2, at_2, value, scratch);
    *value = *y2;
    *y2 = *y0;
    for (i, y) in [&mut *y0, y1, y2].into_iter().enumerate() {
        add_multiple(y, THIRD << i, value);
    }

    add_product_256(y0, block(ends, 0), x0, scratch);
    for y in [&mut *y0, y1, y2] {
        scale(y, 1, 0, 1);
    }
    add_product_256(y2, block(ends, 1), x2, scratch);
}
