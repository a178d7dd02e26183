//! Products by blocks, with one for each pair of them. The method never divides, so it is exact.
//!
//! With x's k blocks in reverse order, block (i, j) of the matrix is Hᵢ₊ⱼ. Then
//! yᵢ = (Σⱼ Hᵢ₊ⱼ)·xᵢ + Σⱼ Hᵢ₊ⱼ·(xⱼ − xᵢ), and each term of the second sum is minus one in yⱼ.
//! That makes k(k + 1)/2 products in place of k².

use super::{Workspace, block};
use crate::kernel::lanes16::{add, subtract};
use crate::kernel::toeplitz16::{BLOCK, TILE, add_product_64, add_product_256};

/// What follows the matrix's diagonals: if it has several blocks, those of each row's sum.
pub(super) const fn extra_words(order: usize) -> usize {
    if order > BLOCK { order + BLOCK } else { 0 }
}

pub(super) fn prepare(diagonals: &[u16], sums: &mut [u16]) {
    sums.copy_from_slice(&diagonals[..sums.len()]);
    for start in (BLOCK..diagonals.len() / 2).step_by(BLOCK) {
        add(sums, &diagonals[start..][..sums.len()]);
    }
}

pub(super) fn add_product(y: &mut [u16], words: &[u16], x: &[u16], workspace: &mut Workspace) {
    if y.len() == TILE {
        let y = &mut y.as_chunks_mut().0[0];
        return add_product_64(y, &words.as_chunks().0[0], &x.as_chunks().0[0]);
    }
    let (diagonals, sums) = words.split_at(2 * y.len());
    let sums = if sums.is_empty() { diagonals } else { sums };
    let (y, x) = (y.as_chunks_mut().0, x.as_chunks().0);
    let x = |i| &x[x.len() - 1 - i];
    let (scratch, difference) = (&mut *workspace.scratch, &mut *workspace.vector);
    for i in 0..y.len() {
        let (before, rest) = y.split_at_mut(i);
        let y_i = &mut rest[0];
        add_product_256(y_i, block(sums, i), x(i), scratch);
        for (j, y_j) in before.iter_mut().enumerate() {
            *difference = *x(j);
            subtract(difference, x(i));
            // yᵢ + yⱼ stays the same.
            add(y_j, y_i);
            add_product_256(y_i, block(diagonals, i + j), difference, scratch);
            subtract(y_j, y_i);
        }
    }
}
