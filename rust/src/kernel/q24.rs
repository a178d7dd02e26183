//! Arithmetic modulo p = 253·2^16 + 1, on 128 words at a time.
//!
//! `ntt` and `multiply_add` need every word below p, and keep it so. The others take any words.

include!("generated/q24.rs");
pub(crate) use calls::{divide_by_3, in_range, multiply_add, ntt};

/// The prime.
pub(crate) const P: u32 = 253 << 16 | 1;
/// The root of X^128 + 1 on which the transform is built.
pub(crate) const NTT_ROOT: u32 = 12_928_047;
/// Words in a row.
pub(crate) const LENGTH: usize = 128;
/// Rows in a batch.
pub(crate) const LANES: usize = 8;

pqkex_sys::plain! {
    /// 128 words.
    #[derive(Clone, Copy)]
    pub(crate) struct Row(pub(crate) [u32; LENGTH]);
}

impl Row {
    pub(crate) const ZERO: Self = Self([0; LENGTH]);
}

pqkex_sys::plain! {
    /// Eight rows side by side: word `i` of row `l` is at `[i][l]`.
    #[derive(Clone, Copy)]
    pub(crate) struct Batch(pub(crate) [[u32; LANES]; LENGTH]);
}

impl Batch {
    pub(crate) const ZERO: Self = Self([[0; LANES]; LENGTH]);
}

/// Reverses the seven bits of an index.
pub(crate) const fn bit_reverse(index: usize) -> usize {
    (index as u8).reverse_bits() as usize >> 1
}
