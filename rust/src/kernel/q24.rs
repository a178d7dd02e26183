//! Arithmetic modulo p = 253·2^16 + 1, on 128 words at a time.
//!
//! `ntt` and `multiply_add` need every word below p, and keep it so. The others take any words.

/// The prime.
pub(crate) const P: u32 = 253 << 16 | 1;
/// The root of X^128 + 1 on which the transform is built.
pub(crate) const NTT_ROOT: u32 = 12_928_047;
/// Words in a row.
pub(crate) const LENGTH: usize = 128;
/// Rows in a batch.
pub(crate) const LANES: usize = 8;

/// 128 words.
#[derive(Clone, Copy)]
#[repr(C, align(32))]
#[cfg_attr(test, derive(Debug, PartialEq))]
pub(crate) struct Row(pub(crate) [u32; LENGTH]);

// SAFETY: 512 bytes of integers, which is a multiple of the alignment.
unsafe impl super::plain::Plain for Row {}

impl Row {
    pub(crate) const ZERO: Self = Self([0; LENGTH]);
}

/// Eight rows side by side: word `i` of row `l` is at `[i][l]`.
#[derive(Clone, Copy)]
#[repr(C, align(32))]
#[cfg_attr(test, derive(Debug, PartialEq))]
pub(crate) struct Batch(pub(crate) [[u32; LANES]; LENGTH]);

// SAFETY: 4096 bytes of integers, which is a multiple of the alignment.
unsafe impl super::plain::Plain for Batch {}

impl Batch {
    pub(crate) const ZERO: Self = Self([[0; LANES]; LENGTH]);
}

/// Reverses the seven bits of an index.
pub(crate) const fn bit_reverse(index: usize) -> usize {
    (index as u8).reverse_bits() as usize >> 1
}

/// For each row, sets value j to Σᵢ weightsᵢ·fᵢ·xⁱ at x = `NTT_ROOT`^(2·br(j) + 1).
pub(crate) fn ntt(values: &mut Batch, f: &Batch, weights: &Row) {
    dispatch!(q24_ntt(values, f, weights))
}

/// hᵢ += fᵢ·gᵢ.
pub(crate) fn multiply_add(h: &mut Row, f: &Row, g: &Row) {
    dispatch!(q24_multiply_add(h, f, g))
}

/// Sets verdict i to all ones if fᵢ < p, and to zero if not.
pub(crate) fn in_range(verdicts: &mut Row, f: &Row) {
    dispatch!(q24_in_range(verdicts, f))
}

/// Divides the low 16 bits of each word by 3.
pub(crate) fn divide_by_3(quotients: &mut Row, remainders: &mut Row, f: &Row) {
    dispatch!(q24_divide_by_3(quotients, remainders, f))
}
