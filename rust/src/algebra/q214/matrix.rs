//! Public square matrices, and their products with vectors.

use core::array;

use super::{Ntt, RANK, Vector, kernel};

/// A 32 × 32 matrix in the NTT domain: 8 MiB on the heap.
pub(crate) struct Matrix {
    rows: [Vector<Ntt>; RANK],
}

impl Matrix {
    pub(crate) fn from_rows(row: impl FnMut(usize) -> Vector<Ntt>) -> Self {
        let rows = array::from_fn(row);
        Self { rows }
    }

    #[cfg(test)]
    pub(crate) fn rows(&self) -> &[Vector<Ntt>; RANK] {
        &self.rows
    }

    /// A·s + e, in the memory of e.
    pub(crate) fn mul_add(&self, s: &Vector<Ntt>, mut e: Vector<Ntt>) -> Vector<Ntt> {
        for (i, row) in self.rows.iter().enumerate() {
            e.add_dot(i, row, s);
        }
        e
    }

    /// Aᵀ·s + e, in the memory of e.
    pub(crate) fn transposed_mul_add(&self, s: &Vector<Ntt>, mut e: Vector<Ntt>) -> Vector<Ntt> {
        // The kernel wants a column contiguous. Gathering it costs less than keeping Aᵀ as well.
        let mut column = Vector::zero();
        for j in 0..RANK {
            for (entry, row) in column.storage.polys.iter_mut().zip(&self.rows) {
                *entry = row.storage.polys[j];
            }
            e.add_dot(j, &column, s);
        }
        e
    }
}

impl Vector<Ntt> {
    /// Adds ⟨a, b⟩ to element `i`.
    fn add_dot(&mut self, i: usize, a: &Self, b: &Self) {
        let product = a.dot(b).storage;
        self.storage.secret |= product.secret;
        kernel::add(&mut self.storage.polys[i], &product.polys[0]);
    }
}
