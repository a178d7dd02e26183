//! Three ways to agree on one bit from each coefficient, given one public hint for each.

use crate::algebra::lanes32::{Poly, Staircase};

/// Each staircase gives a bit as the parity of its count, so a pair of bounds marks an interval.
#[expect(clippy::large_enum_variant, reason = "its only values are constants")]
pub(super) enum Reconciliation {
    /// The key bit is the half of the circle in which v lies, and the hint tells its quarter.
    Rounding {
        /// Of v and two random bits.
        hint: Staircase,
        /// Likewise.
        responder_key: Staircase,
        /// Of w and the hint.
        initiator_key: Staircase,
    },
    /// Errors are even, and the key bit is a parity. The signal moves v away from ±q/2.
    Parity {
        /// Of v and a random bit.
        signal: Staircase,
        /// Of v or w and the signal: whether centring subtracts q, which flips the parity.
        wraps: Staircase,
    },
}

impl Reconciliation {
    /// Peikert's. With x = 2v − (r₁ − r₀), the hint is ⌊2x/q⌋ and the key bit is ⌊x/q⌉. The
    /// initiator's bit is ⌊2w/q + (2·hint − 1)/4⌉.
    pub(super) const fn peikert(q: u32) -> Self {
        let (q, dither) = (q as i64, &[0, 2, -2, 0]);
        Self::Rounding {
            // The first bound is always passed, so that x = −1 gives an odd count.
            hint: Staircase::new(4, dither, &[-q, 0, q, 2 * q, 3 * q]),
            responder_key: Staircase::new(4, dither, &[q, 3 * q]),
            initiator_key: Staircase::new(8, &[q, 3 * q], &[4 * q, 8 * q]),
        }
    }

    /// Peikert's at q = 2^32 − 1, with the very intervals of the authors' code. But that rounds v,
    /// not x, for the responder's bit, and so disagrees with its own hint at two values of v.
    pub(super) const BCNS15: Self = Self::Rounding {
        hint: Staircase::new(2, &[0, 1, -1, 0], &[2 << 30, 4 << 30, (6 << 30) - 2]),
        responder_key: Staircase::new(2, &[0, 1, -1, 0], &[2 << 30, (6 << 30) - 2]),
        initiator_key: Staircase::new(2, &[0, 2 << 30], &[3 << 30, (7 << 30) - 1]),
    };

    /// Ding, Xie and Lin's. The signal is 0 if v − r₀ is within ⌊q/4⌋ of zero. The key bit is the
    /// parity of v + signal·(q − 1)/2, centred modulo q.
    pub(super) const fn ding(q: u32) -> Self {
        assert!(q % 4 == 1, "(q − 1)/2 must be even");
        let q = q as i64;
        Self::Parity {
            signal: Staircase::new(1, &[0, -1], &[q / 4 + 1, q - q / 4]),
            wraps: Staircase::new(1, &[0, q / 2], &[q / 2 + 1]),
        }
    }

    /// What multiplies every error.
    pub(super) const fn error_weight(&self) -> i64 {
        match self {
            Self::Rounding { .. } => 1,
            Self::Parity { .. } => 2,
        }
    }

    /// The responder's hints and key bits. They are the low bits of the words, and so are r₀, r₁.
    pub(super) fn help(&self, v: &Poly, random: &Poly) -> (Poly, Poly) {
        let count = |stairs| counted(stairs, Poly::zero(), v, random);
        match self {
            Self::Rounding {
                hint,
                responder_key,
                ..
            } => (count(hint), count(responder_key)),
            Self::Parity { signal, .. } => {
                let signals = count(signal);
                let key = self.reconcile(v, &signals);
                (signals, key)
            }
        }
    }

    /// The initiator's key bits.
    pub(super) fn reconcile(&self, w: &Poly, hints: &Poly) -> Poly {
        match self {
            Self::Rounding { initiator_key, .. } => counted(initiator_key, Poly::zero(), w, hints),
            Self::Parity { wraps, .. } => counted(wraps, w.clone(), w, hints),
        }
    }
}

fn counted(stairs: &Staircase, mut start: Poly, f: &Poly, choices: &Poly) -> Poly {
    stairs.count(&mut start, f, choices);
    start
}
