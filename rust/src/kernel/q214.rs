//! Arithmetic in Z_q\[X\]/(X^256 + 1), for q = 2^214 − 255.
//!
//! Kernels accept any limbs below 2^27, except `encode` and `round`, which need values below q.
//! Every output is canonical, with limbs below 2^27 and values below q, unless `decode` fails.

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

/// 256 coefficients, or 256 NTT entries. Entry `n` has its 27-bit limb `k` at `[n / 8][k][n % 8]`,
/// so that one AVX2 register holds the same limb of eight entries.
#[derive(Clone, Copy)]
#[repr(C, align(32))]
#[cfg_attr(test, derive(Debug, PartialEq))]
pub(crate) struct Poly(pub(super) [[[u32; 8]; 8]; DEGREE / 8]);

// SAFETY: 8192 bytes of integers, which is a multiple of the alignment.
unsafe impl super::plain::Plain for Poly {}

impl Poly {
    pub(crate) const ZERO: Self = Self([[[0; 8]; 8]; DEGREE / 8]);
}

/// f += g.
pub(crate) fn add(f: &mut Poly, g: &Poly) {
    dispatch!(q214_add(f, g))
}

/// Replaces f by its residues modulo X² − ζ^(2·br(i) + 1), for i < 128.
pub(crate) fn ntt(f: &mut Poly) {
    dispatch!(q214_ntt(f))
}

/// Undoes [`ntt`].
pub(crate) fn inverse_ntt(f: &mut Poly) {
    dispatch!(q214_inverse_ntt(f))
}

/// h = Σ aᵢ·bᵢ, in the NTT domain.
pub(crate) fn inner_product(h: &mut Poly, a: &[Poly; RANK], b: &[Poly; RANK]) {
    dispatch!(q214_inner_product(h, a, b))
}

/// Sets coefficient t to bit 2t minus bit 2t + 1.
pub(crate) fn noise(f: &mut Poly, bytes: &[u8; NOISE_BYTES]) {
    dispatch!(q214_noise(f, bytes))
}

/// Writes each entry as 27 little-endian bytes.
pub(crate) fn encode(bytes: &mut [u8; POLY_BYTES], f: &Poly) {
    dispatch!(q214_encode(bytes, f))
}

/// Undoes [`encode`], and says whether every entry is below q.
#[must_use]
pub(crate) fn decode(f: &mut Poly, bytes: &[u8; POLY_BYTES]) -> bool {
    dispatch!(q214_decode(f, bytes)) == 0
}

/// Sets bit i if q ≤ 4·fᵢ ≤ 3q.
pub(crate) fn round(bits: &mut [u8; ROUNDED_BYTES], f: &Poly) {
    dispatch!(q214_round(bits, f))
}
