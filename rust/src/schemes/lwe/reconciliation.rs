//! Agreeing on a key from two 8 × 8 matrices V and W that are close.
//!
//! With one hint bit this is clauses 6.2.4 and 6.2.5 of ETSI TR 103 570. Clause A.1.4 allows more.

use super::KEY_ENTRIES;
use crate::algebra::matrix16::Entries;

/// Bits of key from each entry.
pub(super) const KEY_BITS: usize = 4;

/// From the top, an entry has the bits of the key, those of the hint, and those that are dropped.
pub(crate) struct Reconciliation {
    pub(super) modulus_bits: usize,
    pub(super) hint_bits: usize,
}

impl Reconciliation {
    pub(super) const fn hint_bytes(&self) -> usize {
        KEY_ENTRIES * self.hint_bits / 8
    }

    const fn below_key(&self) -> usize {
        self.modulus_bits - KEY_BITS
    }

    const fn below_hint(&self) -> usize {
        self.below_key() - self.hint_bits
    }

    /// The responder's key is V, rounded. It also writes the hints.
    pub(super) fn extract(&self, v: Entries, hints: &mut [u8]) -> Entries {
        let cross_rounded = v.clone().field(self.below_hint(), self.hint_bits);
        cross_rounded.pack(self.hint_bits, hints);
        v.round(self.modulus_bits, KEY_BITS)
    }

    /// The initiator's key. A hint tells how far V is from the point to which it rounds, to within
    /// half of the dropped part. So W is moved by as much, and then rounded.
    pub(super) fn recover(&self, w: Entries, hints: &[u8]) -> Entries {
        let mut distances = Entries::unpack(hints, self.hint_bits);
        for hint in distances.iter_mut() {
            let rounds_up = *hint >> (self.hint_bits - 1);
            let middle = (2 * *hint + 1) << (self.below_hint() - 1);
            *hint = middle.wrapping_sub(rounds_up << self.below_key());
        }
        w.minus(&distances).round(self.modulus_bits, KEY_BITS)
    }
}
