//! Products in rings of polynomials whose modulus is a power of two, up to 2^16.
//!
//! Multiplication by a fixed element is a Toeplitz matrix in each of these rings.

mod pairs;
#[cfg(test)]
mod tests;
mod toom;

use crate::kernel::lanes16::{add, subtract};
use crate::kernel::toeplitz16::{BLOCK, Scratch, TILE};
use crate::wipe::{Wiped, WipedSlice};

/// The words that hold a polynomial of n coefficients. Those from n on are zero.
pub(crate) const fn padded(n: usize) -> usize {
    match n <= TILE {
        true => TILE,
        false => n.next_multiple_of(BLOCK),
    }
}

/// Memory that a run of products shares, so that it is wiped only once. It has 4 KB.
pub(crate) struct Workspace {
    scratch: Wiped<Scratch>,
    vector: Wiped<[u16; BLOCK]>,
}

impl Workspace {
    pub(crate) const ZERO: Self = Self {
        scratch: Wiped::ZERO,
        vector: Wiped::ZERO,
    };
}

/// An element of a ring, which may be secret, ready to multiply others.
pub(crate) struct Multiplier {
    /// The degree of the ring.
    n: usize,
    /// Whether the matrix gives the upper half of the product first, and then the lower negated.
    is_twisted: bool,
    uses_toom: bool,
    /// The matrix's diagonals, as its method has prepared them.
    words: WipedSlice<u16>,
}

impl Multiplier {
    /// `a` modulo X^n − 1, where n is its length. Products are right in their low `bits` bits.
    pub(crate) fn cyclic(a: &[u16], bits: u32) -> Self {
        Self::new(a.len(), bits, false, |above, below| {
            above.copy_from_slice(a);
            below.copy_from_slice(a);
        })
    }

    /// `a` modulo X^n + 1, where n is its length.
    pub(crate) fn negacyclic(a: &[u16]) -> Self {
        Self::new(a.len(), 16, false, |above, below| {
            subtract(above, a);
            below.copy_from_slice(a);
        })
    }

    /// `a` modulo 2^15 and X^n − X^(n/2) + 1, where n is its length, which needs no padding.
    pub(crate) fn trinomial(a: &[u16]) -> Self {
        assert_eq!(a.len(), padded(a.len()));
        let (half, (low, high)) = (a.len() / 2, a.split_at(a.len() / 2));
        Self::new(a.len(), 15, true, |above, below| {
            above.copy_from_slice(a);
            add(&mut above[half..], low);
            below[..half].copy_from_slice(high);
            subtract(&mut below[half..], low);
        })
    }

    /// `fill` sets the n diagonals above the main one, and the n from it down. All start as zero.
    fn new(
        n: usize,
        bits: u32,
        is_twisted: bool,
        fill: impl FnOnce(&mut [u16], &mut [u16]),
    ) -> Self {
        let order = padded(n);
        let uses_toom = order == toom::ORDER && bits < 16;
        let extra_words = if uses_toom {
            toom::EXTRA_WORDS
        } else {
            pairs::extra_words(order)
        };
        let mut words = WipedSlice::zeros(2 * order + extra_words);
        let (diagonals, extra) = words.split_at_mut(2 * order);
        let (above, below) = diagonals[order - n..order + n].split_at_mut(n);
        fill(above, below);
        match uses_toom {
            true => toom::prepare(diagonals, extra),
            false => pairs::prepare(diagonals, extra),
        }
        Self {
            n,
            is_twisted,
            uses_toom,
            words,
        }
    }

    /// y += a·x. Both have [`padded`] length, and y keeps its zeros.
    pub(crate) fn add_product(&self, y: &mut [u16], x: &[u16], workspace: &mut Workspace) {
        assert!(y.len() == padded(self.n) && x.len() == y.len());
        if self.is_twisted || self.uses_toom {
            let mut product = WipedSlice::zeros(y.len());
            self.apply_matrix(&mut product, x, workspace);
            let turn = if self.is_twisted { self.n / 2 } else { 0 };
            let ((low, high), (first, last)) =
                (y.split_at_mut(turn), product.split_at(x.len() - turn));
            add(high, first);
            subtract(low, last);
        } else {
            pairs::add_product(y, &self.words, x, workspace);
            y[self.n..].fill(0);
        }
    }

    /// Sets y to the matrix times x, which is a·x unless the matrix is twisted.
    pub(crate) fn apply_matrix(&self, y: &mut [u16], x: &[u16], workspace: &mut Workspace) {
        y.fill(0);
        match self.uses_toom {
            true => toom::set_product(y, &self.words, x, workspace),
            false => pairs::add_product(y, &self.words, x, workspace),
        }
        y[self.n..].fill(0);
    }
}

/// The diagonals of one block. Each shares half of them with the next.
fn block(diagonals: &[u16], index: usize) -> &[u16; 2 * BLOCK] {
    &diagonals[BLOCK * index..].as_chunks().0[0]
}
