//! Ternary coefficients as bytes, which is how the key proof takes them.

use super::kernel::{self, ENTRY_BYTES};
use super::{Coefficients, POLY_BYTES, Vector};
use crate::wipe::wipe;

impl Vector<Coefficients> {
    /// Writes each coefficient plus one as a byte, so that −1, 0 and 1 become 0, 1 and 2.
    pub(crate) fn encode_ternary(&self, digits: &mut [u8]) {
        let polys = &self.storage.polys;
        assert_eq!(digits.len(), polys.len() * kernel::DEGREE);

        // As noise, each pair of bits 1, 0 is the coefficient 1.
        let ones = [0b0101_0101; kernel::NOISE_BYTES];
        let (mut raised, mut bytes) = ([kernel::Poly::ZERO], [0; POLY_BYTES]);
        for (digits, f) in digits.chunks_mut(kernel::DEGREE).zip(polys.iter()) {
            kernel::noise(&mut raised[0], &ones);
            kernel::add(&mut raised[0], f);
            kernel::encode(&mut bytes, &raised[0]);
            for (digit, [low, ..]) in digits.iter_mut().zip(bytes.as_chunks::<ENTRY_BYTES>().0) {
                *digit = *low;
            }
        }
        wipe(&mut raised, kernel::Poly::ZERO);
        wipe(&mut bytes, 0);
    }
}
