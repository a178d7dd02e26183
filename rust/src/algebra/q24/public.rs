//! Public elements. Nothing here is constant-time.

use alloc::vec;
use alloc::vec::Vec;
use core::iter;
use core::ops::{Add, Mul, Neg, Sub};

use super::kernel::P;

/// Bytes in an encoded element.
pub(crate) const ELEMENT_BYTES: usize = 3;

/// A public element of F_p, below p.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Fp(pub(super) u32);

impl Fp {
    pub(crate) const ZERO: Self = Self(0);
    pub(crate) const ONE: Self = Self(1);
    /// It generates the multiplicative group.
    pub(crate) const GENERATOR: Self = Self(3);

    /// The residue of an integer.
    pub(crate) const fn new(value: i64) -> Self {
        Self(value.rem_euclid(P as i64) as u32)
    }

    /// A primitive root of unity, whose order divides 2^16.
    pub(crate) const fn root_of_unity(order: usize) -> Self {
        assert!((P as usize - 1).is_multiple_of(order));
        Self::GENERATOR.pow((P as usize - 1) / order)
    }

    const fn reduce(value: u64) -> Self {
        Self((value % P as u64) as u32)
    }

    const fn reduce_once(value: u32) -> Self {
        Self(if value < P { value } else { value - P })
    }

    pub(crate) const fn pow(self, mut exponent: usize) -> Self {
        let (mut result, mut square) = (Self::ONE, self);
        while exponent > 0 {
            if exponent % 2 == 1 {
                result = Self::reduce(result.0 as u64 * square.0 as u64);
            }
            square = Self::reduce(square.0 as u64 * square.0 as u64);
            exponent /= 2;
        }
        result
    }

    /// The inverse of an element that is not zero.
    pub(crate) const fn inverse(self) -> Self {
        self.pow(P as usize - 2)
    }

    /// 1, x, x², …
    pub(crate) fn powers(self) -> impl Iterator<Item = Self> {
        iter::successors(Some(Self::ONE), move |&power| Some(power * self))
    }

    /// Σ aᵢ·bᵢ. Products have 48 bits, so 2^16 of them need only one reduction.
    pub(crate) fn dot(a: &[Self], b: &[Self]) -> Self {
        assert!(a.len() == b.len() && a.len() <= 1 << 16);
        let products = iter::zip(a, b).map(|(a, b)| u64::from(a.0) * u64::from(b.0));
        Self::reduce(products.fold(0, u64::wrapping_add))
    }

    /// Reads `count` elements from a stream, three bytes at a time, skipping values of p or more.
    pub(crate) fn uniform(count: usize, mut squeeze: impl FnMut(&mut [u8])) -> Vec<Self> {
        let mut elements = Vec::with_capacity(count);
        while elements.len() < count {
            let mut candidates = vec![[0; ELEMENT_BYTES]; count - elements.len()];
            squeeze(candidates.as_flattened_mut());
            elements.extend(candidates.iter().filter_map(Self::from_bytes));
        }
        elements
    }

    fn from_bytes(&[low, middle, high]: &[u8; ELEMENT_BYTES]) -> Option<Self> {
        let value = u32::from_le_bytes([low, middle, high, 0]);
        (value < P).then_some(Self(value))
    }

    /// Parses whole elements. A value of p or more is refused, so that each has one encoding.
    pub(crate) fn decode(bytes: &[u8]) -> Option<Vec<Self>> {
        assert!(bytes.len().is_multiple_of(ELEMENT_BYTES));
        bytes.as_chunks().0.iter().map(Self::from_bytes).collect()
    }

    pub(crate) fn encode(elements: &[Self]) -> Vec<u8> {
        let mut bytes = Vec::with_capacity(ELEMENT_BYTES * elements.len());
        for element in elements {
            bytes.extend(&element.0.to_le_bytes()[..ELEMENT_BYTES]);
        }
        bytes
    }
}

impl From<i8> for Fp {
    fn from(digit: i8) -> Self {
        Self::reduce_once(P.wrapping_add_signed(digit.into()))
    }
}

/// A linear form on at most 32 signed bytes. Its weights are kept in 12-bit halves, so that
/// applying it takes only the 16-bit products which every vector unit has.
pub(crate) struct ByteForm([[i16; 32]; 2]);

impl ByteForm {
    pub(crate) fn new(weights: &[Fp]) -> Self {
        let mut halves = [[0; 32]; 2];
        for (i, weight) in weights.iter().enumerate() {
            (halves[0][i], halves[1][i]) = ((weight.0 & 0xfff) as i16, (weight.0 >> 12) as i16);
        }
        Self(halves)
    }

    /// Σ weightᵢ·byteᵢ.
    #[inline]
    pub(crate) fn apply(&self, bytes: &[i8; 32]) -> Fp {
        let [low, high] = [small_dot(&self.0[0], bytes), small_dot(&self.0[1], bytes)];
        Fp::new(i64::from(low) + (i64::from(high) << 12))
    }
}

// Inlined, it is unrolled and no longer vectorised.
#[inline(never)]
fn small_dot(halves: &[i16; 32], bytes: &[i8; 32]) -> i32 {
    let products = iter::zip(halves, bytes).map(|(&a, &b)| i32::from(a) * i32::from(b));
    products.fold(0, i32::wrapping_add)
}

impl Add for Fp {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self::reduce_once(self.0 + other.0)
    }
}

impl Neg for Fp {
    type Output = Self;

    fn neg(self) -> Self {
        Self::reduce_once(P - self.0)
    }
}

impl Sub for Fp {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self::reduce_once(self.0 + P - other.0)
    }
}

impl Mul for Fp {
    type Output = Self;

    fn mul(self, other: Self) -> Self {
        Self::reduce(u64::from(self.0) * u64::from(other.0))
    }
}
