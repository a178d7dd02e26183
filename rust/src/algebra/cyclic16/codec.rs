//! Polynomials as bytes.

use super::Poly;
use crate::kernel::lanes16;
use crate::kernel::ternary::{self, PACKED_BYTES};
use crate::wipe::Wiped;

/// 3 · 43691 = 1 modulo 2^16.
const THIRD: i16 = 43691u16 as i16;

impl<const N: usize> Poly<N> {
    /// Each byte becomes a coefficient. The others are zero.
    pub(crate) fn set_bytes(&mut self, bytes: &[u8]) -> &mut Self {
        let (head, tail) = self.coefficients_mut().split_at_mut(bytes.len());
        (head.iter_mut().zip(bytes)).for_each(|(word, byte)| *word = (*byte).into());
        tail.fill(0);
        self
    }

    /// Writes the low `bits` bits of the first `count` coefficients, lowest first, and pads with zeros.
    pub(crate) fn pack(&self, bits: u32, count: usize, bytes: &mut [u8]) {
        lanes16::pack(bytes, &self.0[..count], bits as usize);
    }

    /// Reads what [`Self::pack`] wrote, without looking at the padding. Later coefficients are zero.
    pub(crate) fn unpack(&mut self, bits: u32, count: usize, bytes: &[u8]) -> &mut Self {
        lanes16::unpack(&mut self.0[..count], bytes, bits as usize);
        self.0[count..].fill(0);
        self
    }

    /// Writes coefficients −1, 0 and 1 as the digits 2, 0 and 1, five to a byte, lowest first.
    pub(crate) fn pack_digits(&self, bytes: &mut [u8]) {
        let (mut digits, mut packed) = (Self::ZERO, Wiped::<[u8; PACKED_BYTES]>::ZERO);
        ternary::pack(&mut packed, &digits.set(self).reduce_to_digits().0);
        bytes.copy_from_slice(&packed[..bytes.len()]);
    }

    /// Becomes the low `DIGITS` base-3 digits of each coefficient of `numbers` in turn, as 0, 1
    /// or 2, lowest first. That uses `numbers` up.
    pub(crate) fn set_digits<const DIGITS: usize>(&mut self, numbers: &mut Self) -> &mut Self {
        let mut digits = Self::ZERO;
        for rank in 0..DIGITS {
            digits.set(numbers).reduce_to_digits();
            let places = self.coefficients_mut()[rank..].iter_mut().step_by(DIGITS);
            (places.zip(digits.coefficients())).for_each(|(place, digit)| *place = *digit);
            numbers.combine(THIRD, -THIRD, &digits);
        }
        self
    }

    /// As [`Self::set_digits`] with two digits, but the higher comes first.
    pub(crate) fn set_digit_pairs(&mut self, numbers: &mut Self) -> &mut Self {
        let pairs = self.set_digits::<2>(numbers).0.as_chunks_mut::<2>().0;
        pairs.iter_mut().for_each(|pair| pair.reverse());
        self
    }

    /// Undoes [`Self::set_digit_pairs`].
    pub(crate) fn join_digit_pairs(&mut self, digits: &Self) -> &mut Self {
        let mut low = Self::ZERO;
        self.0.fill(0);
        for (i, pair) in digits.coefficients().as_chunks().0.iter().enumerate() {
            [self.0[i], low.0[i]] = *pair;
        }
        self.combine(3, 1, &low)
    }
}
