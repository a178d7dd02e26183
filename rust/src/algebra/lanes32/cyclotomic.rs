//! Products of a public element and a small secret one, for any modulus below 2^32.
//!
//! The public factor is cut into digits. A digit's product with the secret has coefficients of at
//! most 1024·52·2047, under half the large prime. So the transform gives it over the integers.

use alloc::vec::Vec;

use super::{N, Poly};
use crate::kernel::lanes32::Lift;
use crate::kernel::lanes32::Prime::Large;

const P: u32 = Large as u32;
const DIGIT_BITS: u32 = 11;

/// Z_q[X] modulo the m-th cyclotomic polynomial.
///
/// For m = 2048 that is X^1024 + 1. For a prime m it divides X^m − 1, modulo which sums and
/// products are taken until [`Ring::reduce`].
pub(crate) struct Ring {
    pub(crate) q: u32,
    /// Coefficients of a reduced element.
    pub(crate) n: usize,
    prime_m: Option<usize>,
}

/// The transforms of the pieces of a secret, whose coefficients are at most 52 in size.
pub(crate) struct Transformed(Vec<Poly>);

impl Ring {
    pub(crate) const fn negacyclic(q: u32) -> Self {
        let (n, prime_m) = (N, None);
        Self { q, n, prime_m }
    }

    pub(crate) const fn prime_cyclotomic(m: usize, q: u32) -> Self {
        // Half of a secret must meet a whole public element within the transform's length.
        assert!(m + m / 2 <= N);
        let (n, prime_m) = (m - 1, Some(m));
        Self { q, n, prime_m }
    }

    /// Of a coefficient.
    pub(crate) const fn bits(&self) -> usize {
        self.q.ilog2() as usize + 1
    }

    /// Takes noise modulo the large prime.
    pub(crate) fn transform(&self, s: Poly) -> Transformed {
        let mut pieces = match self.prime_m {
            None => alloc::vec![s],
            Some(m) => (s.0[..m].chunks(m.div_ceil(2)))
                .map(|half| Poly::from_fn(|i| half.get(i).copied().unwrap_or(0)))
                .collect(),
        };
        pieces.iter_mut().for_each(|piece| Large.ntt(piece));
        Transformed(pieces)
    }

    /// h += weight·e, for noise modulo the large prime.
    pub(crate) fn add_small(&self, h: &mut Poly, weight: i64, e: &Poly) {
        Lift::new(P, self.q, weight).add(h, e);
    }

    /// h += a·s, for a public a.
    pub(crate) fn add_product(&self, h: &mut Poly, a: &Poly, s: &Transformed) {
        for shift in (0..self.bits()).step_by(DIGIT_BITS as usize) {
            let digits = Poly::from_fn(|i| (a.0[i] >> shift) % (1 << DIGIT_BITS));
            let mut product = Poly::zero();
            for (index, piece) in s.0.iter().enumerate() {
                let mut factor = match self.prime_m {
                    None => digits.clone(),
                    Some(m) => periodic(&digits.0[..m], index * m.div_ceil(2)),
                };
                Large.ntt(&mut factor);
                Large.multiply_add(&mut product, &factor, piece);
            }
            Large.inverse_ntt(&mut product);
            self.add_small(h, 1 << shift, &product);
        }
    }

    /// Leaves n coefficients, and zeros after them.
    pub(crate) fn reduce(&self, h: &mut Poly) {
        if self.prime_m.is_some() {
            // X^n = −(1 + X + … + X^(n − 1))
            let top = Poly::from_fn(|_| h.0[self.n]);
            Lift::new(self.q, self.q, -1).add(h, &top);
            h.0[self.n..].fill(0);
        }
    }
}

/// X^`shift`·a modulo X^m − 1, continued for m/2 places below the constant term, where X^1024 = −1
/// puts them. In its product with half a secret, the first m coefficients are those modulo X^m − 1.
fn periodic(a: &[u32], shift: usize) -> Poly {
    let (m, mut f) = (a.len(), Poly::zero());
    let (period, rest) = f.0.split_at_mut(m);
    period.copy_from_slice(a);
    period.rotate_right(shift);
    for (below, digit) in rest.iter_mut().rev().zip(period.iter().rev()).take(m / 2) {
        *below = (P - digit) % P;
    }
    f
}
