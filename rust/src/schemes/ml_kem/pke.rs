//! K-PKE, the encryption scheme inside ML-KEM: FIPS 203, section 5.
//!
//! A name that ends in `_hat` is in the NTT domain.

use core::iter;

use super::{G, H, MlKem, PRF};
use crate::algebra::q3329::{self, Matrix, POLY_BYTES, Poly, Vector, Xof};
use crate::error::Error;
use crate::hash::{Job, run_together};
use crate::kernel::taint;
use crate::wipe::{Wiped, Zero};

/// The bytes of t̂ and ρ, and what they expand to. Being `Copy` lets a box of it be cloned without a
/// trip through the stack.
#[derive(Clone, Copy)]
pub(crate) struct EncryptionKey<const K: usize> {
    pub(super) t_bytes: [[u8; POLY_BYTES]; K],
    pub(super) rho: [u8; 32],
    /// H(ek).
    pub(super) hash: [u8; 32],
    t_hat: Vector<K>,
    a_transposed: Matrix<K>,
}

impl<const K: usize> Default for EncryptionKey<K> {
    fn default() -> Self {
        Self {
            t_bytes: Zero::ZERO,
            rho: Zero::ZERO,
            hash: Zero::ZERO,
            t_hat: Zero::ZERO,
            a_transposed: Zero::ZERO,
        }
    }
}

impl<const K: usize> EncryptionKey<K> {
    /// Algorithm 13, and H(ek). Becomes the public key and fills `s_hat`, which are zero before.
    pub(super) fn generate(&mut self, s_hat: &mut Vector<K>, d: &[u8]) {
        let mut seeds = Wiped::<[[u8; 32]; 2]>::ZERO;
        G.job(d, &[K as u8], seeds.as_flattened_mut()).run();
        let [rho, sigma] = &*seeds;
        taint::declassify(rho, "ML-KEM's matrix seed, which is part of the public key");
        self.rho = *rho;

        let (xof, noise) = (&mut Xof::new(rho), &mut Noise::<K>::new(2 * K));
        run_together(xof.product_hashes().chain(noise.hashes(sigma, 2 * K)));
        // ŝ, and then ê.
        for (n, f) in s_hat.iter_mut().chain(&mut self.t_hat).enumerate() {
            noise.add_to(f, n);
            f.ntt();
        }
        // t̂ = Â ∘ ŝ + ê
        let t = (&mut self.t_hat, &mut self.t_bytes);
        xof.public_product(&mut self.a_transposed, s_hat, t, (H, &mut self.hash));
    }

    /// Lines 2 to 8 of Algorithm 14, with the modulus check of section 7.2, and H(ek).
    pub(super) fn load(&mut self, ek: &[u8]) -> Result<(), Error> {
        let (t_bytes, rho) = ek.split_at(K * POLY_BYTES);
        if !q3329::decode(&mut self.t_hat, t_bytes) {
            return Err(Error::EntryOutOfRange("public key"));
        }
        self.t_bytes.as_flattened_mut().copy_from_slice(t_bytes);
        self.rho.copy_from_slice(rho);
        let mut xof = Xof::new(&self.rho);
        run_together(iter::once(H.job(ek, &[], &mut self.hash)).chain(xof.matrix_hashes()));
        xof.transposed_matrix(&mut self.a_transposed);
        Ok(())
    }

    /// The rest of Algorithm 14, with the noise that r gives.
    pub(super) fn encrypt(&self, c: &mut [u8], m: &[u8], noise: &Noise<K>) {
        let mut y_hat = Wiped::<Vector<K>>::ZERO;
        for (n, f) in y_hat.iter_mut().enumerate() {
            noise.add_to(f, n);
            f.ntt();
        }
        let noisy_product = |f: &mut Poly, row, n| {
            *f = Poly::ZERO;
            f.add_product(row, &y_hat);
            f.inverse_ntt();
            noise.add_to(f, n);
        };

        let (c_1, c_2) = c.split_at_mut(K * MlKem::<K>::U_BYTES);
        let mut f = Wiped::<Poly>::ZERO;
        // u = NTT⁻¹(Âᵀ ∘ ŷ) + e₁
        for (i, bytes) in c_1.chunks_mut(MlKem::<K>::U_BYTES).enumerate() {
            noisy_product(&mut f, &self.a_transposed[i], K + i);
            f.compress(bytes);
        }
        // v = NTT⁻¹(t̂ᵀ ∘ ŷ) + e₂ + μ
        noisy_product(&mut f, &self.t_hat, 2 * K);
        f.add_decompressed(m);
        f.compress(c_2);
    }
}

/// Algorithm 15.
pub(super) fn decrypt<const K: usize>(m: &mut [u8; 32], s_hat: &Vector<K>, c: &[u8]) {
    let (c_1, c_2) = c.split_at(K * MlKem::<K>::U_BYTES);
    let mut u_hat = Vector::<K>::ZERO;
    for (f, bytes) in u_hat.iter_mut().zip(c_1.chunks(MlKem::<K>::U_BYTES)) {
        f.add_decompressed(bytes);
        f.ntt();
    }
    // w = v − NTT⁻¹(ŝᵀ ∘ û)
    let mut polys = Wiped::<[Poly; 2]>::ZERO;
    let [w, product] = &mut *polys;
    product.add_product(s_hat, &u_hat);
    product.inverse_ntt();
    w.add_decompressed(c_2);
    w.subtract(product);
    w.compress(m);
}

/// Outputs of PRF_η for counters from 0, with room for the largest k and η.
pub(super) struct Noise<const K: usize> {
    bytes: Wiped<[[u8; 64 * 3]; 2 * 4 + 1]>,
    /// How many have η₁. The rest have η₂.
    wide: usize,
}

impl<const K: usize> Noise<K> {
    /// For y, e₁ and e₂.
    pub(super) const ZERO: Self = Self::new(K);

    const fn new(wide: usize) -> Self {
        let bytes = Wiped::ZERO;
        Self { bytes, wide }
    }

    pub(super) fn for_encryption<'a>(&'a mut self, r: &'a [u8]) -> impl Iterator<Item = Job<'a>> {
        self.hashes(r, 2 * K + 1)
    }

    fn hashes<'a>(&'a mut self, seed: &'a [u8], count: usize) -> impl Iterator<Item = Job<'a>> {
        let wide = self.wide;
        (self.bytes[..count].iter_mut().enumerate()).map(move |(n, bytes)| {
            PRF.labelled(seed, &[n as u8], &mut bytes[..Self::length(n < wide)])
        })
    }

    /// Adds SamplePolyCBD of output n.
    fn add_to(&self, f: &mut Poly, n: usize) {
        f.add_noise(&self.bytes[n][..Self::length(n < self.wide)]);
    }

    fn length(is_wide: bool) -> usize {
        64 * [MlKem::<K>::ETA_2, MlKem::<K>::ETA_1][usize::from(is_wide)]
    }
}
