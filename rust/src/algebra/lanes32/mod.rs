//! Polynomials of up to 1024 coefficients of up to 32 bits, for ring-LWE.

mod cyclotomic;
mod public;

use alloc::boxed::Box;
use core::ops::{Deref, DerefMut};

pub(crate) use cyclotomic::{Ring, Transformed};
pub(crate) use public::{pack_public, sample_below, uniform, unpack_public};

use crate::kernel::lanes16;
use crate::kernel::lanes32::{BIT_REVERSED, Words};
pub(crate) use crate::kernel::lanes32::{
    Gaussian, Lift, N, POINTS, Prime, Staircase, binomial, hints, in_ball,
};
use crate::wipe::{Wiped, wipe};

pub(crate) static ZERO: Words = Words([0; N]);

/// Coefficients on the heap, which are wiped on drop.
#[derive(Clone)]
pub(crate) struct Poly {
    words: Box<Words>,
}

impl Poly {
    pub(crate) fn zero() -> Self {
        let words = Box::new(Words([0; N]));
        Self { words }
    }

    #[inline]
    pub(crate) fn from_fn(mut coefficient: impl FnMut(usize) -> u32) -> Self {
        let mut f = Self::zero();
        for (i, word) in f.0.iter_mut().enumerate() {
            *word = coefficient(i);
        }
        f
    }

    /// Takes word i from place br(i).
    #[inline]
    pub(crate) fn fill_bit_reversed(&mut self, coefficient: impl Fn(usize) -> u32) {
        for (word, place) in self.0.iter_mut().zip(&BIT_REVERSED) {
            *word = coefficient(usize::from(*place) % N);
        }
    }
}

impl Default for Poly {
    fn default() -> Self {
        Self::zero()
    }
}

impl Deref for Poly {
    type Target = Words;

    fn deref(&self) -> &Words {
        &self.words
    }
}

impl DerefMut for Poly {
    fn deref_mut(&mut self) -> &mut Words {
        &mut self.words
    }
}

impl Drop for Poly {
    fn drop(&mut self) {
        wipe(&mut self.0, 0);
    }
}

/// Writes the low `width` ≤ 16 bits of each secret word, lowest bit first.
pub(crate) fn pack(bytes: &mut [u8], words: &[u32], width: usize) {
    let mut halves = Wiped::<[u16; N]>::ZERO;
    for (half, word) in halves.iter_mut().zip(words) {
        *half = *word as u16;
    }
    lanes16::pack(bytes, &halves[..words.len()], width);
}

/// Reads `width` ≤ 16 secret bits into each word, lowest bit first.
pub(crate) fn unpack(words: &mut [u32], bytes: &[u8], width: usize) {
    let mut halves = Wiped::<[u16; N]>::ZERO;
    lanes16::unpack(&mut halves[..words.len()], bytes, width);
    for (word, half) in words.iter_mut().zip(&*halves) {
        *word = u32::from(*half);
    }
}
