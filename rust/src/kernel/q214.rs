//! Arithmetic in Z_q\[X\]/(X^256 + 1), for q = 2^214 − 255.
//!
//! Kernels accept any limbs below 2^27, except `encode` and `round`, which need values below q.
//! Every output is canonical, with limbs below 2^27 and values below q, unless `decode` fails.

include!("generated/q214.rs");
pub(crate) use calls::{add, encode, inner_product, inverse_ntt, noise, ntt, round};

/// Entries in a polynomial.
pub(crate) const DEGREE: usize = 256;
/// Polynomials in a vector.
pub(crate) const RANK: usize = 32;
/// Bytes in an encoded entry.
pub(crate) const ENTRY_BYTES: usize = 27;
/// Bytes in an encoded polynomial.
pub(crate) const POLY_BYTES: usize = DEGREE * ENTRY_BYTES;
/// Random bytes for one polynomial of noise.
pub(crate) const NOISE_BYTES: usize = DEGREE / 4;
/// Bytes in a rounded polynomial.
pub(crate) const ROUNDED_BYTES: usize = DEGREE / 8;

pqkex_sys::plain! {
    /// 256 coefficients, or 256 NTT entries. Entry `n` has its 27-bit limb `k` at `[n / 8][k][n % 8]`,
    /// so that one AVX2 register holds the same limb of eight entries.
    #[derive(Clone, Copy)]
    pub(crate) struct Poly(pub(super) [[[u32; 8]; 8]; DEGREE / 8]);
}

impl Poly {
    pub(crate) const ZERO: Self = Self([[[0; 8]; 8]; DEGREE / 8]);
}

/// Undoes `encode`, and says whether every entry is below q.
#[must_use]
pub(crate) fn decode(f: &mut Poly, bytes: &[u8; POLY_BYTES]) -> bool {
    calls::decode(f, bytes) == 0
}
