//! The ring Z_q\[X\]/(X^256 + 1) for q = 3329, as FIPS 203 defines it.
//!
//! Every entry of a polynomial is below q, before and after each kernel. Where kernels come in
//! several sizes, the length of an argument chooses among them.

use crate::wipe::Zero;

/// The modulus.
pub(crate) const Q: u16 = 3329;
/// Entries in a polynomial.
pub(crate) const DEGREE: usize = 256;
/// Bytes in an encoded polynomial.
pub(crate) const POLY_BYTES: usize = 384;
/// Bytes of candidates that the sampler reads: three blocks of SHAKE128.
pub(crate) const CANDIDATE_BYTES: usize = 504;

/// A polynomial's coefficients, or its NTT entries.
#[derive(Clone, Copy)]
#[repr(C, align(32))]
#[cfg_attr(test, derive(Debug, PartialEq))]
pub(crate) struct Poly(pub(super) [u16; DEGREE]);

// SAFETY: 512 bytes of integers, which is a multiple of the alignment.
unsafe impl super::plain::Plain for Poly {}

impl Zero for Poly {
    const ZERO: Self = Self([0; DEGREE]);
}

/// Candidates, and eight bytes that the sampler loads and ignores.
pub(crate) type Candidates = [u8; CANDIDATE_BYTES + 8];

/// The sampler's output, and room for its last store.
#[repr(C, align(32))]
pub(super) struct Accepted(pub(super) [u16; DEGREE + 16]);

// SAFETY: 544 bytes of integers, which is a multiple of the alignment.
unsafe impl super::plain::Plain for Accepted {}

impl Poly {
    /// Algorithm 9, in place.
    #[inline]
    pub(crate) fn ntt(&mut self) {
        dispatch!(q3329_ntt(self))
    }

    /// Algorithm 10, in place.
    #[inline]
    pub(crate) fn inverse_ntt(&mut self) {
        dispatch!(q3329_inverse_ntt(self))
    }

    /// Adds the inner product of two vectors in the NTT domain.
    #[inline]
    pub(crate) fn add_product<const K: usize>(&mut self, a: &[Self; K], b: &[Self; K]) {
        match K {
            2 => dispatch!(q3329_add_product_2(
                self,
                sized::<_, 2>(a),
                sized::<_, 2>(b)
            )),
            3 => dispatch!(q3329_add_product_3(
                self,
                sized::<_, 3>(a),
                sized::<_, 3>(b)
            )),
            _ => dispatch!(q3329_add_product_4(
                self,
                sized::<_, 4>(a),
                sized::<_, 4>(b)
            )),
        }
    }

    #[inline]
    pub(crate) fn subtract(&mut self, other: &Self) {
        dispatch!(q3329_subtract(self, other))
    }

    /// Adds SamplePolyCBD_η of 64·η bytes, for η = 2 or 3.
    #[inline]
    pub(crate) fn add_noise(&mut self, bytes: &[u8]) {
        match bytes.len() / 64 {
            2 => dispatch!(q3329_add_noise_2(self, sized::<_, 128>(bytes))),
            _ => dispatch!(q3329_add_noise_3(self, sized::<_, 192>(bytes))),
        }
    }

    /// Writes the 32·d bytes of ByteEncode_d ∘ Compress_d, for d = 1, 4, 5, 10 or 11.
    #[inline]
    pub(crate) fn compress(&self, bytes: &mut [u8]) {
        match bytes.len() / 32 {
            1 => dispatch!(q3329_compress_1(sized_mut::<32>(bytes), self)),
            4 => dispatch!(q3329_compress_4(sized_mut::<128>(bytes), self)),
            5 => dispatch!(q3329_compress_5(sized_mut::<160>(bytes), self)),
            10 => dispatch!(q3329_compress_10(sized_mut::<320>(bytes), self)),
            _ => dispatch!(q3329_compress_11(sized_mut::<352>(bytes), self)),
        }
    }

    /// Adds Decompress_d ∘ ByteDecode_d of 32·d bytes, for the same d.
    #[inline]
    pub(crate) fn add_decompressed(&mut self, bytes: &[u8]) {
        match bytes.len() / 32 {
            1 => dispatch!(q3329_add_decompressed_1(self, sized::<_, 32>(bytes))),
            4 => dispatch!(q3329_add_decompressed_4(self, sized::<_, 128>(bytes))),
            5 => dispatch!(q3329_add_decompressed_5(self, sized::<_, 160>(bytes))),
            10 => dispatch!(q3329_add_decompressed_10(self, sized::<_, 320>(bytes))),
            _ => dispatch!(q3329_add_decompressed_11(self, sized::<_, 352>(bytes))),
        }
    }

    /// ByteEncode_12.
    #[inline]
    pub(crate) fn encode(&self, bytes: &mut [u8; POLY_BYTES]) {
        dispatch!(q3329_encode(bytes, self))
    }

    /// Becomes ByteDecode_12 of `bytes`. Returns 0 if every field is below q, and else 1.
    #[inline]
    pub(crate) fn decode(&mut self, bytes: &[u8; POLY_BYTES]) -> u64 {
        dispatch!(q3329_decode(self, bytes))
    }

    /// Sets entries, from number `filled` on, to the public 12-bit candidates that are below q.
    /// Returns how many entries are then filled.
    #[inline]
    pub(crate) fn fill_vartime(&mut self, filled: usize, candidates: &Candidates) -> usize {
        let mut accepted = Accepted([0; DEGREE + 16]);
        let count = dispatch!(q3329_sample_vartime(&mut accepted, candidates));
        let end = DEGREE.min(filled + count as usize);
        self.0[filled..end].copy_from_slice(&accepted.0[..end - filled]);
        end
    }
}

#[inline]
fn sized<T, const N: usize>(slice: &[T]) -> &[T; N] {
    slice.try_into().expect("a size that has a kernel")
}

#[inline]
fn sized_mut<const N: usize>(bytes: &mut [u8]) -> &mut [u8; N] {
    bytes.try_into().expect("a size that has a kernel")
}
