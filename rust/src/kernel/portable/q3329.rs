//! The twins of the `q3329` kernels.

use core::hint::black_box;

use crate::kernel::q24::bit_reverse;
use crate::kernel::q3329::{Accepted, CANDIDATE_BYTES, Candidates, DEGREE, POLY_BYTES, Poly, Q};

// The size of an argument gives the number in each name.
pub(crate) use self::{
    add_decompressed as q3329_add_decompressed_1, add_decompressed as q3329_add_decompressed_4,
    add_decompressed as q3329_add_decompressed_5, add_decompressed as q3329_add_decompressed_10,
    add_decompressed as q3329_add_decompressed_11, add_noise as q3329_add_noise_2,
    add_noise as q3329_add_noise_3, add_product as q3329_add_product_2,
    add_product as q3329_add_product_3, add_product as q3329_add_product_4,
    compress as q3329_compress_1, compress as q3329_compress_4, compress as q3329_compress_5,
    compress as q3329_compress_10, compress as q3329_compress_11,
};

/// Entry k is 17^br(k).
static ZETAS: [u16; 128] = {
    let (mut zetas, mut power, mut k) = ([0; 128], 1, 0);
    while k < 128 {
        zetas[bit_reverse(k)] = power as u16;
        power = power * 17 % Q as u32;
        k += 1;
    }
    zetas
};

/// 128^−1 mod q.
const INVERSE_SCALE: u16 = 3303;

/// Arithmetic modulo q. It holds q where the optimiser cannot see it, which would otherwise turn
/// the masks below into branches.
#[derive(Clone, Copy)]
struct Field {
    q: u16,
}

impl Field {
    fn new() -> Self {
        Self { q: black_box(Q) }
    }

    /// a mod q, for a < 2q.
    fn reduce_once(self, a: u16) -> u16 {
        let difference = a.wrapping_sub(self.q);
        let borrow = (difference.cast_signed() >> 15).cast_unsigned();
        difference.wrapping_add(self.q & borrow)
    }

    fn add(self, a: u16, b: u16) -> u16 {
        self.reduce_once(a.wrapping_add(b))
    }

    fn subtract(self, a: u16, b: u16) -> u16 {
        self.reduce_once(a.wrapping_add(self.q).wrapping_sub(b))
    }

    fn multiply(self, a: u16, b: u16) -> u16 {
        let product = u32::from(a).wrapping_mul(b.into());
        (product as u16).wrapping_sub(divide_by_q(product).wrapping_mul(self.q))
    }
}

/// ⌊a / q⌋, for a < 2^24.
fn divide_by_q(a: u32) -> u16 {
    const FACTOR: u64 = (1u64 << 36).div_ceil(Q as u64);
    (u64::from(a).wrapping_mul(FACTOR) >> 36) as u16
}

pub(crate) fn q3329_ntt(f: &mut Poly) {
    let field = Field::new();
    for layer in 0..7 {
        for (block, &zeta) in f.0.chunks_mut(DEGREE >> layer).zip(&ZETAS[1 << layer..]) {
            let (low, high) = block.split_at_mut(block.len() / 2);
            for (low, high) in low.iter_mut().zip(high) {
                let t = field.multiply(zeta, *high);
                (*low, *high) = (field.add(*low, t), field.subtract(*low, t));
            }
        }
    }
}

pub(crate) fn q3329_inverse_ntt(f: &mut Poly) {
    let field = Field::new();
    for layer in (0..7).rev() {
        let zetas = ZETAS[1 << layer..2 << layer].iter().rev();
        for (block, &zeta) in f.0.chunks_mut(DEGREE >> layer).zip(zetas) {
            let (low, high) = block.split_at_mut(block.len() / 2);
            for (low, high) in low.iter_mut().zip(high) {
                let t = field.subtract(*high, *low);
                (*low, *high) = (field.add(*low, *high), field.multiply(zeta, t));
            }
        }
    }
    for entry in &mut f.0 {
        *entry = field.multiply(*entry, INVERSE_SCALE);
    }
}

pub(crate) fn add_product<const K: usize>(h: &mut Poly, a: &[Poly; K], b: &[Poly; K]) {
    let field = Field::new();
    for (a, b) in a.iter().zip(b) {
        for (i, h) in h.0.as_chunks_mut::<2>().0.iter_mut().enumerate() {
            // The pair is a residue modulo X² − γ, and neighbours have opposite γ.
            let gamma = [ZETAS[64 + i / 2], Q - ZETAS[64 + i / 2]][i % 2];
            let product = |j: usize, k: usize| field.multiply(a.0[2 * i + j], b.0[2 * i + k]);
            let wrapped = field.multiply(product(1, 1), gamma);
            h[0] = field.add(h[0], field.add(product(0, 0), wrapped));
            h[1] = field.add(h[1], field.add(product(0, 1), product(1, 0)));
        }
    }
}

pub(crate) fn q3329_subtract(f: &mut Poly, g: &Poly) {
    let field = Field::new();
    for (f, g) in f.0.iter_mut().zip(&g.0) {
        *f = field.subtract(*f, *g);
    }
}

pub(crate) fn add_noise<const BYTES: usize>(f: &mut Poly, bytes: &[u8; BYTES]) {
    let (field, eta) = (Field::new(), BYTES / 64);
    let weight = |bits: u16| (0..eta).fold(0u16, |sum, k| sum.wrapping_add(bits >> k & 1));
    for (f, bits) in f.0.iter_mut().zip(unpack(bytes, 2 * eta)) {
        *f = field.subtract(field.add(*f, weight(bits)), weight(bits >> eta));
    }
}

pub(crate) fn compress<const BYTES: usize>(bytes: &mut [u8; BYTES], f: &Poly) {
    let d = BYTES / 32;
    let round = |x: &u16| divide_by_q((u32::from(*x) << d).wrapping_add(u32::from(Q / 2)));
    pack(bytes, d, f.0.iter().map(|x| round(x) & ((1 << d) - 1)));
}

pub(crate) fn add_decompressed<const BYTES: usize>(f: &mut Poly, bytes: &[u8; BYTES]) {
    let (field, d) = (Field::new(), BYTES / 32);
    // With d in sight, the optimiser would see that one bit only chooses between two values.
    for (f, y) in f.0.iter_mut().zip(unpack(bytes, black_box(d))) {
        let scaled = u32::from(y).wrapping_mul(field.q.into());
        *f = field.add(*f, (scaled.wrapping_add(1 << (d - 1)) >> d) as u16);
    }
}

pub(crate) fn q3329_encode(bytes: &mut [u8; POLY_BYTES], f: &Poly) {
    pack(bytes, 12, f.0.iter().copied());
}

pub(crate) fn q3329_decode(f: &mut Poly, bytes: &[u8; POLY_BYTES]) -> u64 {
    let (field, mut excess) = (Field::new(), 0);
    for (f, value) in f.0.iter_mut().zip(unpack(bytes, 12)) {
        *f = field.reduce_once(value);
        excess |= (Q - 1).wrapping_sub(value) >> 15;
    }
    excess.into()
}

/// Unlike the other twins, this branches on its input, which is public.
pub(crate) fn q3329_sample_vartime(accepted: &mut Accepted, bytes: &Candidates) -> u64 {
    let values = unpack(&bytes[..CANDIDATE_BYTES], 12).filter(|value| *value < Q);
    let mut count = 0;
    for (entry, value) in accepted.0[..DEGREE].iter_mut().zip(values) {
        *entry = value;
        count += 1;
    }
    count
}

/// Writes fields of `width` bits, low bit first.
#[inline]
fn pack(bytes: &mut [u8], width: usize, mut fields: impl Iterator<Item = u16>) {
    let (mut pending, mut count) = (0u32, 0);
    for byte in bytes {
        while count < 8 {
            pending |= u32::from(fields.next().expect("enough fields")) << count;
            count += width;
        }
        *byte = pending as u8;
        (pending, count) = (pending >> 8, count - 8);
    }
}

/// Reads fields of `width` bits, low bit first.
#[inline]
fn unpack(bytes: &[u8], width: usize) -> impl Iterator<Item = u16> {
    let (mut bytes, mut pending, mut count) = (bytes.iter(), 0u32, 0);
    core::iter::from_fn(move || {
        while count < width {
            pending |= u32::from(*bytes.next()?) << count;
            count += 8;
        }
        let field = pending & ((1 << width) - 1);
        (pending, count) = (pending >> width, count - width);
        Some(field as u16)
    })
}
