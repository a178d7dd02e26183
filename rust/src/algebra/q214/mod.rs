//! The ring Z_q\[X\]/(X^256 + 1) for q = 2^214 − 255, its vectors of 32 and its square matrices.
//!
//! The domain is part of the type, so that a product of untransformed values does not compile.
//! Values live on the heap. Noise is secret, as is whatever is computed from it, and a secret is
//! wiped when it is dropped.

mod matrix;
mod ternary;
#[cfg(test)]
mod tests;
mod uniform;

use alloc::boxed::Box;
use alloc::vec;
use alloc::vec::Vec;
use core::marker::PhantomData;
use core::ops::AddAssign;

use crate::error::Error;
use crate::kernel::q214 as kernel;
use crate::kernel::taint;
use crate::wipe::wipe;

pub(crate) use kernel::{DEGREE, NOISE_BYTES, POLY_BYTES, RANK, ROUNDED_BYTES};
pub(crate) use matrix::Matrix;

/// Bytes in an encoded vector.
pub(crate) const VECTOR_BYTES: usize = RANK * POLY_BYTES;

/// The domain of polynomials given by their coefficients.
#[derive(Clone)]
pub(crate) enum Coefficients {}

/// The domain of polynomials given by their 128 residues of degree below 2.
#[derive(Clone)]
pub(crate) enum Ntt {}

/// `N` ring elements in domain `D`, with every entry below q.
#[derive(Clone)]
pub(crate) struct Elements<D, const N: usize> {
    storage: Storage<N>,
    domain: PhantomData<D>,
}

pub(crate) type Poly<D> = Elements<D, 1>;
pub(crate) type Vector<D> = Elements<D, RANK>;

impl<D, const N: usize> Elements<D, N> {
    pub(crate) fn zero() -> Self {
        Self::from_storage(Storage::new(vec![kernel::Poly::ZERO; N], false))
    }

    fn from_storage(storage: Storage<N>) -> Self {
        let domain = PhantomData;
        Self { storage, domain }
    }

    /// Parses `N · POLY_BYTES` public bytes.
    pub(crate) fn decode(bytes: &[u8]) -> Result<Self, Error> {
        assert_eq!(bytes.len(), N * POLY_BYTES);
        let mut result = Self::zero();
        for (f, bytes) in result.storage.polys.iter_mut().zip(bytes.as_chunks().0) {
            if !kernel::decode(f, bytes) {
                return Err(Error::EntryOutOfRange("public key"));
            }
        }
        Ok(result)
    }

    /// Appends `N · POLY_BYTES` bytes.
    pub(crate) fn encode(&self, bytes: &mut Vec<u8>) {
        let start = bytes.len();
        bytes.resize(start + N * POLY_BYTES, 0);
        let (chunks, _) = bytes[start..].as_chunks_mut();
        for (chunk, f) in chunks.iter_mut().zip(self.storage.polys.iter()) {
            kernel::encode(chunk, f);
        }
    }

    /// Marks a value that was computed from secrets as public.
    pub(crate) fn declassify(mut self, reason: &'static str) -> Self {
        taint::declassify(&*self.storage.polys, reason);
        self.storage.secret = false;
        self
    }

    fn transform<E>(mut self, kernel: fn(&mut kernel::Poly)) -> Elements<E, N> {
        self.storage.polys.iter_mut().for_each(kernel);
        Elements::from_storage(self.storage)
    }
}

impl<const N: usize> Elements<Coefficients, N> {
    /// Ternary noise: each coefficient is the difference of two consecutive bits.
    pub(crate) fn noise(bytes: &[[u8; NOISE_BYTES]; N]) -> Self {
        let mut result = Self::zero();
        result.storage.secret = true;
        for (f, bytes) in result.storage.polys.iter_mut().zip(bytes) {
            kernel::noise(f, bytes);
        }
        result
    }

    pub(crate) fn ntt(self) -> Elements<Ntt, N> {
        self.transform(kernel::ntt)
    }
}

impl<const N: usize> Elements<Ntt, N> {
    pub(crate) fn inverse_ntt(self) -> Elements<Coefficients, N> {
        self.transform(kernel::inverse_ntt)
    }
}

impl Poly<Coefficients> {
    /// Sets bit i if coefficient i lies between q/4 and 3q/4.
    pub(crate) fn round(&self, bits: &mut [u8; ROUNDED_BYTES]) {
        kernel::round(bits, &self.storage.polys[0]);
    }
}

impl Vector<Ntt> {
    /// The inner product.
    pub(crate) fn dot(&self, other: &Self) -> Poly<Ntt> {
        let (a, b) = (&self.storage, &other.storage);
        let mut product = Poly::zero();
        product.storage.secret = a.secret || b.secret;
        kernel::inner_product(&mut product.storage.polys[0], &a.polys, &b.polys);
        product
    }
}

impl<D, const N: usize> AddAssign<&Self> for Elements<D, N> {
    fn add_assign(&mut self, other: &Self) {
        if other.storage.secret {
            self.storage.secret = true;
        }
        for (f, g) in self.storage.polys.iter_mut().zip(&*other.storage.polys) {
            kernel::add(f, g);
        }
    }
}

/// The memory of [`Elements`], which outlives a change of domain.
struct Storage<const N: usize> {
    polys: Box<[kernel::Poly; N]>,
    secret: bool,
}

impl<const N: usize> Storage<N> {
    /// Takes a `Vec`, since `Box::new` would build the whole array on the stack first.
    fn new(polys: Vec<kernel::Poly>, secret: bool) -> Self {
        let Ok(polys) = polys.try_into() else {
            unreachable!("callers pass N polynomials")
        };
        Self { polys, secret }
    }
}

impl<const N: usize> Clone for Storage<N> {
    fn clone(&self) -> Self {
        Self::new(self.polys.to_vec(), self.secret)
    }
}

impl<const N: usize> Drop for Storage<N> {
    fn drop(&mut self) {
        if self.secret {
            wipe(&mut self.polys[..], kernel::Poly::ZERO);
        }
    }
}
