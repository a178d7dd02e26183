//! The twins of the `q214` kernels. They work in place, and so keep no copy of a polynomial.

use core::array;
use core::hint::black_box;

use super::fp214::{Fp, Sum};
use crate::kernel::q24::bit_reverse;
use crate::kernel::q214::{
    DEGREE, ENTRY_BYTES, NOISE_BYTES, POLY_BYTES, Poly, RANK, ROUNDED_BYTES,
};

/// The powers of the primitive 256th root of unity ζ.
static ZETA: [Fp; 256] = {
    let zeta = Fp::from_decimal(b"201672252035340054691925067809869273728229400462693823634312002");
    let (mut powers, mut k) = ([Fp::small(1); 256], 1);
    while k < 256 {
        powers[k] = powers[k - 1].mul(zeta);
        k += 1;
    }
    powers
};

const INVERSE_128: Fp = {
    // 1/2 = (q + 1)/2 = 2^213 − 127.
    let half = Fp([0, 0, 0, 1 << (213 - 3 * 54)]).sub(Fp::small(127));
    let eighth = half.mul(half).mul(half);
    eighth.mul(eighth).mul(half)
};

pub(crate) fn add(f: &mut Poly, g: &Poly) {
    for n in 0..DEGREE {
        f.set(n, f.get(n).add(g.get(n)));
    }
}

pub(crate) fn ntt(f: &mut Poly) {
    for layer in 0..7 {
        for (low, high, exponent) in butterflies(layer) {
            let (x, y) = (f.get(low), f.get(high).mul(ZETA[exponent]));
            f.set(low, x.add(y));
            f.set(high, x.sub(y));
        }
    }
}

pub(crate) fn inverse_ntt(f: &mut Poly) {
    for layer in (0..7).rev() {
        for (low, high, exponent) in butterflies(layer) {
            let (x, y) = (f.get(low), f.get(high));
            f.set(low, x.add(y));
            f.set(high, x.sub(y).mul(ZETA[256 - exponent]));
        }
    }
    for n in 0..DEGREE {
        f.set(n, f.get(n).mul(INVERSE_128));
    }
}

pub(crate) fn inner_product(h: &mut Poly, a: &[Poly; RANK], b: &[Poly; RANK]) {
    for i in 0..DEGREE / 2 {
        let [mut constant, mut linear, mut quadratic] = [Sum::ZERO; 3];
        for (a, b) in a.iter().zip(b) {
            let (a0, a1) = (a.get(2 * i), a.get(2 * i + 1));
            let (b0, b1) = (b.get(2 * i), b.get(2 * i + 1));
            constant = constant.plus(a0, b0);
            linear = linear.plus(a0, b1).plus(a1, b0);
            quadratic = quadratic.plus(a1, b1);
        }
        let x_squared = ZETA[2 * bit_reverse(i) + 1];
        h.set(2 * i, constant.plus(quadratic.reduce(), x_squared).reduce());
        h.set(2 * i + 1, linear.reduce());
    }
}

pub(crate) fn noise(f: &mut Poly, bytes: &[u8; NOISE_BYTES]) {
    // A compiler that knows a value to be 0 or 1 may branch on it.
    let bit = |i: usize| Fp::small(black_box(u64::from(bytes[i / 8] >> (i % 8) & 1)));
    for t in 0..DEGREE {
        f.set(t, bit(2 * t).sub(bit(2 * t + 1)));
    }
}

/// Limb k of an encoded entry starts at bit 54k = 8·offset + shift, inside 8 bytes from the offset.
const OFFSET_AND_SHIFT: [(usize, u32); 4] = [(0, 0), (6, 6), (13, 4), (19, 10)];

pub(crate) fn encode(bytes: &mut [u8; POLY_BYTES], f: &Poly) {
    bytes.fill(0);
    let (entries, _) = bytes.as_chunks_mut::<ENTRY_BYTES>();
    for (n, entry) in entries.iter_mut().enumerate() {
        for (limb, (offset, shift)) in f.get(n).0.into_iter().zip(OFFSET_AND_SHIFT) {
            for (byte, part) in entry[offset..]
                .iter_mut()
                .zip((limb << shift).to_le_bytes())
            {
                *byte |= part;
            }
        }
    }
}

/// Returns the number of entries that are q or more.
pub(crate) fn decode(f: &mut Poly, bytes: &[u8; POLY_BYTES]) -> u64 {
    let mut too_large = 0;
    let (entries, _) = bytes.as_chunks::<ENTRY_BYTES>();
    for (n, entry) in entries.iter().enumerate() {
        let value = Fp(OFFSET_AND_SHIFT.map(|(offset, shift)| {
            let window = u64::from_le_bytes(array::from_fn(|i| entry[offset + i]));
            window >> shift & ((1 << 54) - 1)
        }));
        too_large += u64::from(value.is_below(1, 1) ^ 1);
        f.set(n, value);
    }
    too_large
}

pub(crate) fn round(bits: &mut [u8; ROUNDED_BYTES], f: &Poly) {
    bits.fill(0);
    for n in 0..DEGREE {
        // q is odd, so 4v is never 3q.
        let v = f.get(n);
        bits[n / 8] |= (v.is_below(4, 1) ^ v.is_below(4, 3)) << (n % 8);
    }
}

/// The two entries of each butterfly in a layer, and the exponent of its power of ζ.
fn butterflies(layer: usize) -> impl Iterator<Item = (usize, usize, usize)> {
    (0..DEGREE / 2).map(move |i| {
        let (block, distance) = (i >> (7 - layer), 128 >> layer);
        let low = i + block * distance;
        (low, low + distance, bit_reverse((1 << layer) + block))
    })
}

/// One limb of an [`Fp`] is two limbs of a [`Poly`].
impl Poly {
    #[inline]
    fn get(&self, n: usize) -> Fp {
        let limb = |k: usize| u64::from(self.0[n / 8][k][n % 8]);
        Fp(array::from_fn(|k| limb(2 * k) | limb(2 * k + 1) << 27))
    }

    #[inline]
    fn set(&mut self, n: usize, value: Fp) {
        for (k, limb) in value.0.into_iter().enumerate() {
            self.0[n / 8][2 * k][n % 8] = limb as u32 & ((1 << 27) - 1);
            self.0[n / 8][2 * k + 1][n % 8] = (limb >> 27) as u32;
        }
    }
}
