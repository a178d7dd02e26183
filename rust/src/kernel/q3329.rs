//! The ring Z_q\[X\]/(X^256 + 1) for q = 3329, as FIPS 203 defines it.
//!
//! Every entry of a polynomial is below q, before and after each kernel. Where kernels come in
//! several sizes, the length of an argument chooses among them.

use crate::wipe::Zero;

include!("generated/q3329.rs");

/// The modulus.
pub(crate) const Q: u16 = 3329;
/// Entries in a polynomial.
pub(crate) const DEGREE: usize = 256;
/// Bytes in an encoded polynomial.
pub(crate) const POLY_BYTES: usize = 384;
/// Bytes of candidates that the sampler reads: three blocks of SHAKE128.
pub(crate) const CANDIDATE_BYTES: usize = 504;

pqkex_sys::plain! {
    /// A polynomial's coefficients, or its NTT entries.
    #[derive(Clone, Copy)]
    pub(crate) struct Poly(pub(super) [u16; DEGREE]);
}

impl Zero for Poly {
    const ZERO: Self = Self([0; DEGREE]);
}

/// Candidates, and eight bytes that the sampler loads and ignores.
pub(crate) type Candidates = [u8; CANDIDATE_BYTES + 8];

pqkex_sys::plain! {
    /// The sampler's output, and room for its last store.
    pub(crate) struct Accepted(pub(super) [u16; DEGREE + 16]);
}

impl Poly {
    /// Adds the inner product of two vectors in the NTT domain.
    #[inline]
    pub(crate) fn add_product<const K: usize>(&mut self, a: &[Self; K], b: &[Self; K]) {
        calls::add_product(self, a, b);
    }

    /// Sets entries, from number `filled` on, to the public 12-bit candidates that are below q.
    /// Returns how many entries are then filled.
    #[inline]
    pub(crate) fn fill_vartime(&mut self, filled: usize, candidates: &Candidates) -> usize {
        let mut accepted = Accepted([0; DEGREE + 16]);
        let count = calls::sample_vartime(&mut accepted, candidates);
        let end = DEGREE.min(filled + count as usize);
        self.0[filled..end].copy_from_slice(&accepted.0[..end - filled]);
        end
    }
}
