//! Secret vectors, and their products with public vectors and matrices.

use alloc::vec::Vec;

use super::Parameters;
use crate::algebra::lanes16::{Multiplier, Workspace};
use crate::algebra::rejection::keep_if_equal;
use crate::error::Error;
use crate::kernel::{lanes16, taint};
use crate::wipe::{WipedBytes, WipedSlice};

/// l small elements of the ring.
pub(crate) struct SecretVector {
    coefficients: WipedSlice<u16>,
    elements: Vec<Multiplier>,
}

impl SecretVector {
    fn new(set: &Parameters, coefficients: WipedSlice<u16>) -> Self {
        let elements = coefficients.chunks(set.n).map(set.ring).collect();
        Self {
            coefficients,
            elements,
        }
    }

    /// From μ random bits for each coefficient.
    pub(super) fn sample(set: &Parameters, bits: &[u8]) -> Self {
        let mut s = WipedSlice::zeros(set.l * set.n);
        lanes16::binomial(&mut s, bits, set.mu / 2);
        Self::new(set, s)
    }

    pub(super) fn store(&self, set: &Parameters, bytes: &mut [u8]) {
        lanes16::pack(bytes, &self.coefficients, set.secret_bits);
    }

    pub(super) fn load(set: &Parameters, bytes: &[u8]) -> Result<Self, Error> {
        let (mut s, bound) = (WipedSlice::zeros(set.l * set.n), set.mu as u16 / 2);
        lanes16::unpack(&mut s, bytes, set.secret_bits);
        lanes16::round(&mut s, bound, set.secret_bits, set.secret_bits);
        if !all_at_most(&s, 2 * bound) {
            return Err(Error::DamagedSecretKey(
                "it has a coefficient that is too large",
            ));
        }
        lanes16::scale(&mut s, 1, bound.wrapping_neg(), 0);
        Ok(Self::new(set, s))
    }

    /// Adds to element i of `sums` the inner product of this vector and another, whose element j
    /// is element `index(i, j)` of `words`.
    pub(super) fn add_products(
        &self,
        sums: &mut [u16],
        words: &[u16],
        index: impl Fn(usize, usize) -> usize,
    ) {
        let n = self.coefficients.len() / self.elements.len();
        let mut workspace = Workspace::ZERO;
        for (i, sum) in sums.chunks_mut(n).enumerate() {
            for (j, s) in self.elements.iter().enumerate() {
                s.add_product(sum, &words[n * index(i, j)..][..n], &mut workspace);
            }
        }
    }
}

/// For words below 2^15. Only the verdict becomes public.
fn all_at_most(words: &[u16], bound: u16) -> bool {
    let (mut excess, mut flags) = (
        WipedSlice::copy_of(words),
        WipedBytes::zeros(words.len() / 8),
    );
    lanes16::round(&mut excess, 0x7fff - bound, 16, 1);
    lanes16::pack(&mut flags, &excess, 1);
    let mut verdict = [1];
    keep_if_equal(&mut verdict, &[0], &flags, &WipedBytes::zeros(flags.len()));
    taint::declassified(verdict, "whether a stored secret vector is in range") == [1]
}
