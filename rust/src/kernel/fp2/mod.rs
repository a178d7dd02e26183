//! The fields Fp² = Z_p[i]/(i² + 1) of SIDH, and steps on Montgomery curves over them.

mod primes;

use core::fmt::Debug;

use crate::wipe::Zero;

include!("../generated/sidh503.rs");
include!("../generated/sidh751.rs");

pqkex_sys::plain! {
    /// The limbs of a real and an imaginary part, each below 2p. They stand for their value over
    /// R = 2^(64 N).
    #[derive(Clone, Copy)]
    #[cfg_attr(not(test), derive(Debug))]
    pub(crate) struct Element<const N: usize>(pub(super) [[u64; N]; 2]);
}

pub(crate) type Fp503 = Element<8>;
pub(crate) type Fp751 = Element<12>;

impl<const N: usize> Zero for Element<N> {
    const ZERO: Self = Self([[0; N]; 2]);
}

impl<const N: usize> Element<N> {
    const fn real(limbs: [u64; N]) -> Self {
        Self([limbs, [0; N]])
    }
}

/// The prime that has N limbs.
pub(super) const fn prime<const N: usize>() -> [u64; N] {
    let limbs = if N == 8 { Fp503::P } else { Fp751::P };
    *limbs.first_chunk().expect("8 limbs or 12")
}

/// An element's kernels. Those of the field write their result to `self`, and those of a curve
/// work in place on a point (x : z).
pub(crate) trait Field: Zero + Debug + Send + Sync + 'static {
    /// The limbs of p.
    const P: &'static [u64];
    /// Bytes in an encoded element.
    const BYTES: usize;
    const ONE: Self;
    /// R: a product with it turns plain limbs into the element of that value.
    const R: Self;
    /// 1/R: a product with it turns an element into plain limbs.
    const R_INVERSE: Self;

    fn add(&mut self, a: &Self, b: &Self);
    fn subtract(&mut self, a: &Self, b: &Self);
    fn multiply(&mut self, a: &Self, b: &Self);
    fn square(&mut self, a: &Self);
    /// `a`, with both parts below p.
    fn canonical(&mut self, a: &Self);
    /// 1 or 0.
    fn is_zero(&self) -> u64;
    /// Swaps unless `choice` is zero.
    fn swap(a: &mut Self, b: &mut Self, choice: u64);
    /// self^16 · `by`, on the real parts alone.
    fn power_step(&mut self, by: &Self);

    /// With (a : c) = (A + 2C : 4C).
    fn double(x: &mut Self, z: &mut Self, a: &Self, c: &Self);
    /// With (above : below) = (A + 2C : A − 2C).
    fn triple(x: &mut Self, z: &mut Self, above: &Self, below: &Self);
    /// Adds the point (qx : qz), given the difference (dx : dz) of the two.
    fn add_point(x: &mut Self, z: &mut Self, qx: &Self, qz: &Self, dx: &Self, dz: &Self);
    /// Evaluates the isogeny whose kernel (X : Z) has order 3, with ks = X + Z and kd = X − Z.
    fn map3(x: &mut Self, z: &mut Self, ks: &Self, kd: &Self);
    /// The same for order 4, with kz = 4Z² as well.
    fn map4(x: &mut Self, z: &mut Self, ks: &Self, kd: &Self, kz: &Self);
    /// Turns a kernel (x : z) of order 3 into ks and kd, and writes the curve that it leads to.
    fn quotient3(x: &mut Self, z: &mut Self, above: &mut Self, below: &mut Self);
    /// The same for order 4, with kz as well.
    fn quotient4(x: &mut Self, z: &mut Self, kz: &mut Self, a: &mut Self, c: &mut Self);

    /// The two parts, each with zero in place of the other.
    fn parts(&self) -> [Self; 2];
    /// Reads the limbs of both parts, little-endian, unless one is not below p.
    fn read_vartime(bytes: &[u8]) -> Option<Self>;
    /// Writes the limbs of both parts, which must be below p.
    fn write(&self, bytes: &mut [u8]);
}

/// Methods that only pass on their arguments. Those before the `;` are written to.
macro_rules! forward {
    ($unit:ident, $($method:ident(self; $($read:ident),*))*) => {$(
        #[inline]
        fn $method(&mut self, $($read: &Self),*) {
            $unit::$method(self, $($read),*)
        }
    )*};
    ($unit:ident, $($method:ident($($written:ident),*; $($read:ident),*))*) => {$(
        #[inline]
        fn $method($($written: &mut Self,)* $($read: &Self),*) {
            $unit::$method($($written,)* $($read),*)
        }
    )*};
}

macro_rules! field {
    ($field:ty, $unit:ident, $prime:ident, bytes = $bytes:literal) => {
        impl Field for $field {
            const P: &'static [u64] = &primes::$prime.p;
            const BYTES: usize = 2 * $bytes;
            const ONE: Self = Self::real(primes::$prime.r);
            const R: Self = Self::real(primes::$prime.r_squared);
            const R_INVERSE: Self = {
                let mut element = Self::ZERO;
                element.0[0][0] = 1;
                element
            };

            forward!($unit, add(self; a, b) subtract(self; a, b) multiply(self; a, b));
            forward!($unit, square(self; a) canonical(self; a));
            forward!($unit, double(x, z; a, c) triple(x, z; above, below));
            forward!($unit, add_point(x, z; qx, qz, dx, dz));
            forward!($unit, map3(x, z; ks, kd) map4(x, z; ks, kd, kz));
            forward!($unit, quotient3(x, z, above, below;) quotient4(x, z, kz, a, c;));

            fn is_zero(&self) -> u64 {
                let mut verdict = [0u64];
                $unit::is_zero(&mut verdict, self);
                verdict[0]
            }

            #[inline]
            fn swap(a: &mut Self, b: &mut Self, choice: u64) {
                $unit::swap(a, b, &[choice])
            }

            #[inline]
            fn power_step(&mut self, by: &Self) {
                $unit::power_step(&mut self.0[0], &by.0[0])
            }

            fn parts(&self) -> [Self; 2] {
                [Self::real(self.0[0]), Self([Self::ZERO.0[0], self.0[1]])]
            }

            fn read_vartime(bytes: &[u8]) -> Option<Self> {
                let mut element = Self::ZERO;
                for (limbs, part) in element.0.iter_mut().zip(bytes.chunks($bytes)) {
                    for (k, &byte) in part.iter().enumerate() {
                        limbs[k / 8] |= u64::from(byte) << (k % 8 * 8);
                    }
                }
                let below_p = |limbs: &[u64]| limbs.iter().rev().lt(Self::P.iter().rev());
                (below_p(&element.0[0]) && below_p(&element.0[1])).then_some(element)
            }

            fn write(&self, bytes: &mut [u8]) {
                for (limbs, part) in self.0.iter().zip(bytes.chunks_mut($bytes)) {
                    for (limb, place) in limbs.iter().zip(part.chunks_mut(8)) {
                        place.copy_from_slice(&limb.to_le_bytes()[..place.len()]);
                    }
                }
            }
        }
    };
}

field!(Fp503, sidh503, P503, bytes = 63);
field!(Fp751, sidh751, P751, bytes = 94);
