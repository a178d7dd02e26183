//! Products in rings of polynomials whose modulus is a power of two, up to 2^16.
//!
//! Multiplication by a fixed element is a Toeplitz matrix in each of these rings.

mod pairs;
#[cfg(test)]
mod tests;
mod toom;

use crate::kernel::lanes16::{add, subtract};
use crate::kernel::toeplitz16::{BLOCK, Scratch, TILE};
use crate::wipe::{Room, Wiped};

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

/// The modulus of a ring of degree n.
#[derive(Clone, Copy, Default, PartialEq)]
pub(crate) enum Ring {
    /// X^n − 1. Products are right in this many low bits.
    Cyclic(u32),
    /// X^n + 1.
    #[default]
    Negacyclic,
    /// X^n − X^(n/2) + 1 and 2^15, for an n that needs no padding. Its matrix gives the upper half
    /// of a product first, and then the lower half negated.
    Trinomial,
}

impl Ring {
    /// Sets the n diagonals of a's matrix above the main one, and the n from it down. All were zero.
    fn diagonals(self, a: &[u16], above: &mut [u16], below: &mut [u16]) {
        match self {
            Self::Cyclic(_) | Self::Trinomial => above.copy_from_slice(a),
            Self::Negacyclic => subtract(above, a),
        }
        if self == Self::Trinomial {
            assert_eq!(a.len(), padded(a.len()));
            let (low, high) = a.split_at(a.len() / 2);
            add(&mut above[low.len()..], low);
            below[..low.len()].copy_from_slice(high);
            subtract(&mut below[low.len()..], low);
        } else {
            below.copy_from_slice(a);
        }
    }
}

/// Elements of a ring, which may be secret, ready to multiply others.
#[derive(Clone, Default)]
pub(crate) struct Multipliers {
    ring: Ring,
    n: usize,
    uses_toom: bool,
    /// Each matrix's diagonals, as its method has prepared them.
    words: Room<u16, { 2 * toom::ORDER + toom::EXTRA_WORDS }>,
    words_each: usize,
}

impl Multipliers {
    /// From n coefficients for each element.
    pub(crate) fn set(&mut self, ring: Ring, n: usize, elements: &[u16]) {
        let order = padded(n);
        let may_halve = matches!(ring, Ring::Cyclic(..16) | Ring::Trinomial);
        let uses_toom = order == toom::ORDER && may_halve;
        let words_each = match uses_toom {
            true => 2 * order + toom::EXTRA_WORDS,
            false => 2 * order + pairs::extra_words(order),
        };
        (self.ring, self.n, self.uses_toom, self.words_each) = (ring, n, uses_toom, words_each);
        self.words.reset(elements.len() / n * words_each);
        for (a, words) in elements.chunks(n).zip(self.words.chunks_mut(words_each)) {
            let (diagonals, extra) = words.split_at_mut(2 * order);
            let (above, below) = diagonals[order - n..order + n].split_at_mut(n);
            ring.diagonals(a, above, below);
            match uses_toom {
                true => toom::prepare(diagonals, extra),
                false => pairs::prepare(diagonals, extra),
            }
        }
    }

    /// y += aⱼ·x. Both have [`padded`] length, and y keeps its zeros.
    pub(crate) fn add_product(
        &self,
        y: &mut [u16],
        j: usize,
        x: &[u16],
        workspace: &mut Workspace,
    ) {
        assert!(y.len() == padded(self.n) && x.len() == y.len());
        let turn = usize::from(self.ring == Ring::Trinomial) * self.n / 2;
        if turn > 0 || self.uses_toom {
            let mut product = Room::<u16, { toom::ORDER }>::zeros(y.len());
            self.apply_matrix(&mut product, j, x, workspace);
            let (low, high) = y.split_at_mut(turn);
            add(high, &product[..high.len()]);
            subtract(low, &product[high.len()..]);
        } else {
            pairs::add_product(y, self.matrix(j), x, workspace);
            y[self.n..].fill(0);
        }
    }

    /// Sets y to the matrix of aⱼ times x, which is aⱼ·x unless the ring is trinomial.
    pub(crate) fn apply_matrix(
        &self,
        y: &mut [u16],
        j: usize,
        x: &[u16],
        workspace: &mut Workspace,
    ) {
        y.fill(0);
        match self.uses_toom {
            true => toom::set_product(y, self.matrix(j), x, workspace),
            false => pairs::add_product(y, self.matrix(j), x, workspace),
        }
        y[self.n..].fill(0);
    }

    fn matrix(&self, j: usize) -> &[u16] {
        &self.words[j * self.words_each..][..self.words_each]
    }
}

/// The diagonals of one block. Each shares half of them with the next.
fn block(diagonals: &[u16], index: usize) -> &[u16; 2 * BLOCK] {
    &diagonals[BLOCK * index..].as_chunks().0[0]
}
