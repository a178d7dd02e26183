//! Inverses modulo Φ, by norms.
//!
//! Each k prime to n gives an automorphism x ↦ xᵏ, and these form a cyclic group of order n − 1.
//! The product of all conjugates of f is fixed by the group, so modulo Φ it is a number: the norm.
//! The product of all conjugates but f, divided by the norm, is then the inverse of f. This holds
//! for any modulus, so one run modulo 12 serves for 3 and for 4. Newton's method does the rest.

use super::Poly;
use crate::kernel::ternary::{self, WORDS, Words};
use crate::wipe::Wiped;

/// A product that has at most this many different coefficients is quicker by dot products.
const FEW_ORBITS: usize = 56;

impl<const N: usize> Poly<N> {
    /// The powers of the least generator γ of the units modulo n. σ is x ↦ x^γ.
    const POWERS: &'static Words = &{
        let (mut powers, mut generator, mut i) = ([1; WORDS], 2, 1);
        while i < N - 1 {
            powers[i] = (powers[i - 1] as usize * generator % N) as u16;
            (generator, i) = match powers[i] {
                1 => (generator + 1, 1),
                _ => (generator, i + 1),
            };
        }
        powers
    };

    /// Becomes 1/f modulo 12 and Φ. If f has an inverse modulo only one of 3 and 4, the result is
    /// right modulo that one. The coefficients of f and of the result are −6 to 5, so that no
    /// product wraps: 36n is below 2^15 − 12.
    ///
    /// `tower` has factors of n − 1, in the order in which inversion descends through the subrings.
    pub(crate) fn set_inverse_mod_12(&mut self, f: &Self, tower: &[usize]) -> &mut Self {
        self.descend(f, N - 1, tower);
        self
    }

    /// Turns an inverse of f modulo 4 and Φ into one modulo 2^`bits` and Φ, for 14 bits at most.
    pub(crate) fn lift_inverse(&mut self, f: &Self, bits: u32) -> &mut Self {
        // With e = 1 − self·f, a multiple of 4, the inverse is self·(1 + e + … + e⁶), and that sum
        // is 1 + (e + e²)(1 + e² + e⁴).
        let [e, square, even] = &mut [Self::ZERO; 3];
        let by_self = self.factor();
        (e.set_multiple(&by_self, f).reduce_by_phi()).scale_and_add(-1, 1);
        square.set_product(e, e);
        match bits {
            // Any a⁴ is a(x²)² modulo 4. So this is e⁴ modulo 2^10, and e adds two more bits.
            ..=12 => even.set_at_x_squared(square).combine(16, 1, square),
            _ => even.set_product(square, square).add(square),
        };
        e.add(square);
        let series = square.set_product(e, even.scale_and_add(1, 1));
        self.set_multiple(&by_self, series.scale_and_add(1, 1))
    }

    /// Becomes 1/f modulo 2^`bits` and Φ, if there is such an inverse.
    pub(crate) fn set_inverse(&mut self, f: &Self, bits: u32, tower: &[usize]) -> &mut Self {
        let mut small = Self::ZERO;
        self.set_inverse_mod_12(small.set(f).centre(2, 12), tower)
            .lift_inverse(f, bits)
    }

    /// Becomes f(x²).
    fn set_at_x_squared(&mut self, f: &Self) -> &mut Self {
        let (low, high) = f.0.split_at(N.div_ceil(2));
        let pairs = self.0.as_chunks_mut().0.iter_mut();
        for (pair, (even, odd)) in pairs.zip(low.iter().zip(high)) {
            *pair = [*even, *odd];
        }
        self
    }

    /// Inverts an f that σ^`orbits` fixes. `tower` has the factors of `orbits`.
    fn descend(&mut self, f: &Self, orbits: usize, tower: &[usize]) {
        let Some((&degree, rest)) = tower.split_first() else {
            // f is a number modulo Φ, and each unit modulo 12 is its own inverse.
            self.set(f).reduce_by_phi().centre(16, 12);
            return;
        };
        let step = orbits / degree;
        let [cofactor, norm, inverse] = &mut [Self::ZERO; 3];
        cofactor.set_product_of_conjugates(f, step, degree - 1, orbits);
        norm.set_small_product(f, cofactor, step);
        inverse.descend(norm, step, rest);
        self.set_small_product(cofactor, inverse, orbits);
    }

    /// Becomes τf · τ²f ⋯ τ^`count` f modulo 12, for τ = σ^`step`, one prime of `count` at a time.
    fn set_product_of_conjugates(&mut self, f: &Self, step: usize, count: usize, orbits: usize) {
        self.set_conjugate(f, step);
        let mut done = 1;
        while let Some(prime) = (2..=count / done).find(|k| count.is_multiple_of(done * k)) {
            self.multiply_by_conjugates(done * step, prime, orbits);
            done *= prime;
        }
    }

    /// Turns f into f · τf ⋯ τ^(`count` − 1) f, by doubling and adding.
    fn multiply_by_conjugates(&mut self, step: usize, count: usize, orbits: usize) {
        let [f, so_far, next] = &mut [Self::ZERO; 3];
        f.set(self);
        for bit in (0..count.ilog2()).rev() {
            let done = count >> bit;
            next.set_conjugate(self, done / 2 * step);
            self.set_small_product(so_far.set(self), next, orbits);
            if done % 2 == 1 {
                next.set_conjugate(f, (done - 1) * step);
                self.set_small_product(so_far.set(self), next, orbits);
            }
        }
    }

    /// Becomes σ^`power` f, for a power below n − 1. The places are public.
    fn set_conjugate(&mut self, f: &Self, power: usize) {
        // Coefficient i comes from i·k modulo n. That is n times the fraction of i·k/n, in 32 bits.
        let k = u64::from(Self::POWERS[N - 1 - power]);
        let (step, mut fraction) = ((k << 32).div_ceil(N as u64) as u32, 0u32);
        for coefficient in self.coefficients_mut() {
            *coefficient = f.0[((u64::from(fraction) * N as u64) >> 32) as usize];
            fraction = fraction.wrapping_add(step);
        }
    }

    /// Becomes f·g modulo 12, given that σ^`orbits` fixes this product.
    fn set_small_product(&mut self, f: &Self, g: &Self, orbits: usize) {
        if orbits > FEW_ORBITS {
            self.set_exact_product(f, g).centre(16, 12);
            return;
        }
        // Word t is coefficient −t − 1 of g, so a window holds the factors for one coefficient.
        let mut mirror = Wiped::<[u16; 2 * WORDS]>::ZERO;
        let mirrored = mirror.iter_mut().zip(g.coefficients().iter().rev());
        mirrored.for_each(|(word, coefficient)| *word = *coefficient);
        mirror.copy_within(..N, N);
        let coefficient = |k: usize| {
            let window = mirror[N - 1 - k..].first_chunk().expect("a window");
            ternary::dot(&f.0, window)
        };
        self.0[0] = coefficient(0);
        let mut values = Wiped::<[u16; FEW_ORBITS]>::ZERO;
        for (value, first) in values.iter_mut().zip(&Self::POWERS[..orbits]) {
            *value = coefficient(usize::from(*first));
        }
        for places in Self::POWERS[..N - 1].chunks(orbits) {
            for (place, value) in places.iter().zip(&*values) {
                self.0[usize::from(*place)] = *value;
            }
        }
        self.centre(16, 12);
    }
}
