//! What NTRU needs beside products: arithmetic on lists of 832 words modulo 2^16.

use crate::wipe::Wiped;

include!("generated/ternary.rs");
pub(crate) use calls::{below, pack, prioritize_places, randomize_keys, running_sums};

/// Words in a list.
pub(crate) const WORDS: usize = 832;
/// Bytes that hold all whole groups of five digits.
pub(crate) const PACKED_BYTES: usize = WORDS / 5;
/// Bytes that hold a field of 30 bits for each word, and four spare ones.
pub(crate) const FIELD_BYTES: usize = 30 * WORDS / 8 + 4;
/// Places that are given priorities at once.
pub(crate) const DRAWS: usize = 224;

pub(crate) type Words = [u16; WORDS];

/// f = a·f + b·g − c.
#[inline]
pub(crate) fn combine(f: &mut Words, g: &Words, [a, b, c]: [u16; 3]) {
    let mut factors = Wiped::<[u16; 3]>::ZERO;
    *factors = [a, b, c];
    calls::combine(f, g, &factors)
}

/// A public map x ↦ ((x + a) mod 2^k + b) mod m − c. The sum with b wraps at 2^16.
pub(crate) struct Reduction([u16; 6]);

impl Reduction {
    pub(crate) const fn new(a: u16, k: u32, b: u16, m: u16, c: u16) -> Self {
        assert!(k <= 16);
        Self([a, ((1u32 << k) - 1) as u16, b, m, u16::MAX / m, c])
    }
}

/// Maps each word.
#[inline]
pub(crate) fn reduce(f: &mut Words, rule: &Reduction) {
    calls::reduce(f, &rule.0)
}

/// Σ fᵢ·gᵢ.
#[inline]
pub(crate) fn dot(f: &Words, g: &Words) -> u16 {
    let mut sum = Wiped::<[u16; 16]>::ZERO;
    calls::dot(&mut sum, f, g);
    sum[0]
}
