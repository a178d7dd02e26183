//! K-PKE, the encryption scheme inside ML-KEM: FIPS 203, section 5.
//!
//! A name that ends in `_hat` is in the NTT domain.

use super::{G, H, PRF, Parameters};
use crate::algebra::q3329::{self, Matrix, Orientation, POLY_BYTES, Poly, Vector};
use crate::error::Error;
use crate::hash::{Job, Midstate, run_together};
use crate::kernel::taint;
use crate::wipe::{Wiped, Zero};

/// The bytes of t̂ and ρ, and what they expand to.
#[derive(Clone, Copy)]
pub(super) struct EncryptionKey<const K: usize> {
    pub(super) t_bytes: [[u8; POLY_BYTES]; K],
    pub(super) rho: [u8; 32],
    t_hat: Vector<K>,
    /// Âᵀ, or Â while the key is being generated.
    matrix: Matrix<K>,
}

impl<const K: usize> EncryptionKey<K> {
    pub(super) const ZERO: Self = Self {
        t_bytes: Zero::ZERO,
        rho: Zero::ZERO,
        t_hat: Zero::ZERO,
        matrix: Zero::ZERO,
    };

    /// How many entries of Â's last row are sampled late, in three lanes, while the fourth starts
    /// H(ek) on the finished rows of t̂. Each takes three blocks, so H gets as far.
    const LATE: usize = if K >= 3 { 3 } else { 0 };

    /// Algorithm 13, and H(ek). Becomes the public key and fills `s_hat`, which are zero before.
    pub(super) fn generate(&mut self, s_hat: &mut Vector<K>, hash: &mut [u8; 32], d: &[u8]) {
        let mut seeds = Wiped::<[[u8; 32]; 2]>::ZERO;
        G.job(d, &[K as u8], seeds.as_flattened_mut()).run();
        let [rho, sigma] = &*seeds;
        taint::declassify(rho, "ML-KEM's matrix seed, which is part of the public key");
        self.rho = *rho;

        let (mut noise, late) = (Noise::ZERO, K * K - Self::LATE);
        let jobs = noise.jobs(sigma, 2 * K, |_| Parameters::<K>::ETA_1);
        (self.matrix).sample_vartime(rho, Orientation::Plain, 0..late, None, jobs);
        for (n, f) in s_hat.iter_mut().chain(&mut self.t_hat).enumerate() {
            f.add_noise(noise.bytes(n, Parameters::<K>::ETA_1));
            f.ntt();
        }
        (0..K - 1).for_each(|i| self.complete_t(i, s_hat));

        let (mut state, start) = (Midstate::ZERO, Self::LATE * H.block_bytes());
        let job = H.start(&self.t_bytes.as_flattened()[..start], &mut state);
        (self.matrix).sample_vartime(rho, Orientation::Plain, late..K * K, Some(job), None);
        self.complete_t(K - 1, s_hat);
        (H.job(&self.t_bytes.as_flattened()[start..], rho, hash)).run_after(&state);
        self.matrix.transpose();
    }

    /// Row i of t̂ = Â ∘ ŝ + ê, where t̂ holds ê so far.
    fn complete_t(&mut self, i: usize, s_hat: &Vector<K>) {
        self.t_hat[i].add_product(&self.matrix.0[i], s_hat);
        taint::declassify(&self.t_hat[i], "ML-KEM's public vector");
        self.t_hat[i].encode(&mut self.t_bytes[i]);
    }

    /// Lines 2 to 8 of Algorithm 14, with the modulus check of section 7.2, and H(ek).
    pub(super) fn load(&mut self, hash: &mut [u8; 32], ek: &[u8]) -> Result<(), Error> {
        let (t_bytes, rho) = ek.split_at(K * POLY_BYTES);
        if !q3329::decode(&mut self.t_hat, t_bytes) {
            return Err(Error::EntryOutOfRange("public key"));
        }
        self.t_bytes.as_flattened_mut().copy_from_slice(t_bytes);
        self.rho.copy_from_slice(rho);
        let (rho, matrix, job) = (&self.rho, &mut self.matrix, H.job(ek, &[], hash));
        matrix.sample_vartime(rho, Orientation::Transposed, 0..K * K, Some(job), None);
        Ok(())
    }

    /// The rest of Algorithm 14. `alongside` runs too.
    pub(super) fn encrypt(&self, c: &mut [u8], m: &[u8], r: &[u8; 32], alongside: Option<Job>) {
        let eta = |n| match n < K {
            true => Parameters::<K>::ETA_1,
            false => Parameters::<K>::ETA_2,
        };
        let mut noise = Noise::ZERO;
        run_together(alongside.into_iter().chain(noise.jobs(r, 2 * K + 1, eta)));

        let mut y_hat = Wiped::<Vector<K>>::ZERO;
        for (n, f) in y_hat.iter_mut().enumerate() {
            f.add_noise(noise.bytes(n, eta(n)));
            f.ntt();
        }
        let noisy_product = |f: &mut Poly, row, n| {
            *f = Poly::ZERO;
            f.add_product(row, &y_hat);
            f.inverse_ntt();
            f.add_noise(noise.bytes(n, eta(n)));
        };

        let (c_1, c_2) = c.split_at_mut(K * Parameters::<K>::U_BYTES);
        let mut f = Wiped::<Poly>::ZERO;
        // u = NTT⁻¹(Âᵀ ∘ ŷ) + e₁
        for (i, bytes) in c_1.chunks_mut(Parameters::<K>::U_BYTES).enumerate() {
            noisy_product(&mut f, &self.matrix.0[i], K + i);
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
    let (c_1, c_2) = c.split_at(K * Parameters::<K>::U_BYTES);
    let mut u_hat = Vector::<K>::ZERO;
    for (f, bytes) in u_hat.iter_mut().zip(c_1.chunks(Parameters::<K>::U_BYTES)) {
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
struct Noise(Wiped<[[u8; 64 * 3]; 2 * 4 + 1]>);

impl Noise {
    const ZERO: Self = Self(Wiped::ZERO);

    /// The jobs that compute the first `count`.
    fn jobs<'a>(
        &'a mut self,
        seed: &'a [u8; 32],
        count: usize,
        eta: impl Fn(usize) -> usize,
    ) -> impl Iterator<Item = Job<'a>> {
        let counters = [0, 1, 2, 3, 4, 5, 6, 7, 8][..count].chunks(1);
        (self.0.iter_mut().zip(counters).enumerate())
            .map(move |(n, (bytes, counter))| PRF.job(seed, counter, &mut bytes[..64 * eta(n)]))
    }

    fn bytes(&self, n: usize, eta: usize) -> &[u8] {
        &self.0[n][..64 * eta]
    }
}
