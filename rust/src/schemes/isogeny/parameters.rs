//! The two parameter sets.

use alloc::vec;

use super::{bases, strategies};
use crate::algebra::isogeny::{Basis, Field, Fp503, Fp751, Torsion};
use crate::error::Error;
use crate::hash::Shake256;
use crate::random::{AnyRng, draw};
use crate::wipe::WipedBytes;

/// p = 2^250 · 3^159 − 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum P503 {}

/// p = 2^372 · 3^239 − 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum P751 {}

pub(crate) trait Parameters: Clone + Eq + Send + Sync + 'static {
    type Field: Field;
    const NAMES: Names;
    /// The side whose isogenies have degree 2^e.
    const A: Side;
    /// The side whose isogenies have degree 3^e.
    const B: Side;
    /// Bytes in SIKE's messages and shared secrets.
    const SIKE_BYTES: usize;

    const J_BYTES: usize = Self::Field::BYTES;
    const PUBLIC_BYTES: usize = Basis::<Self::Field>::BYTES;
}

pub(crate) struct Names {
    pub(super) sidh: &'static str,
    pub(super) sike: &'static str,
    pub(super) pqdh: &'static str,
    /// By whether it is the textbook form, and then by whether it precomputes.
    pub(super) pake: [[&'static str; 2]; 2],
}

/// One of SIDH's two roles.
pub(crate) struct Side {
    /// Where its kernels lie.
    pub(super) own: Torsion,
    /// What its public keys map.
    pub(super) other: Torsion,
    own_basis: &'static str,
    other_basis: &'static str,
    /// Bits in a secret: the most that keep it below ℓ^e.
    pub(super) bits: usize,
}

impl Side {
    pub(super) const fn secret_bytes(&self) -> usize {
        self.bits.div_ceil(8)
    }

    /// The bits of a secret's last byte that are not used.
    pub(super) const fn excess(&self) -> u8 {
        !(0xff >> (8 * self.secret_bytes() - self.bits))
    }

    /// The secret that these uniformly random bytes stand for.
    pub(super) fn secret(&self, mut bytes: WipedBytes) -> WipedBytes {
        bytes[self.secret_bytes() - 1] &= !self.excess();
        bytes
    }

    pub(crate) fn draw_secret(&self, rng: &mut AnyRng) -> Result<WipedBytes, Error> {
        Ok(self.secret(draw(rng, self.secret_bytes())?))
    }

    pub(super) fn squeeze_secret(&self, stream: &mut Shake256) -> WipedBytes {
        let mut bytes = WipedBytes::zeros(self.secret_bytes());
        stream.squeeze(&mut bytes);
        self.secret(bytes)
    }

    /// The bases of `own` and `other` on the starting curve.
    pub(super) fn bases<F: Field>(&self) -> [Basis<F>; 2] {
        let mut buffer = vec![0; Basis::<F>::BYTES];
        [self.own_basis, self.other_basis].map(|text| {
            let bytes = base16ct::lower::decode(text, &mut buffer).expect("hexadecimal");
            Basis::decode(bytes).expect("numbers below p")
        })
    }
}

macro_rules! parameters {
    ($set:ident, $field:ident, $suffix:literal, $twos:ident, $threes:ident,
     b_bits = $b_bits:literal, sike_bytes = $sike_bytes:literal) => {
        impl Parameters for $set {
            type Field = $field;
            const NAMES: Names = Names {
                sidh: concat!("sidh", $suffix),
                sike: concat!("sike", $suffix),
                pqdh: concat!("pqdh", $suffix),
                pake: [
                    [concat!("pake", $suffix), concat!("pake-p", $suffix)],
                    [concat!("pake-tb", $suffix), concat!("pake-tb-p", $suffix)],
                ],
            };
            const A: Side = Side {
                own: strategies::$twos,
                other: strategies::$threes,
                own_basis: bases::$twos,
                other_basis: bases::$threes,
                bits: strategies::$twos.exponent,
            };
            const B: Side = Side {
                own: strategies::$threes,
                other: strategies::$twos,
                own_basis: bases::$threes,
                other_basis: bases::$twos,
                bits: $b_bits,
            };
            const SIKE_BYTES: usize = $sike_bytes;
        }
    };
}

parameters! { P503, Fp503, "-p503", TWOS_503, THREES_503, b_bits = 252, sike_bytes = 24 }
parameters! { P751, Fp751, "-p751", TWOS_751, THREES_751, b_bits = 378, sike_bytes = 32 }
