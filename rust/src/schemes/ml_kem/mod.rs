//! ML-KEM: FIPS 203, sections 6 to 8. The rank k chooses the parameter set.

mod pke;
pub(crate) mod sets;
#[cfg(test)]
mod tests;

use core::iter;

use crate::algebra::q3329::{self, POLY_BYTES, Vector};
use crate::algebra::rejection::keep_if_equal;
use crate::error::Error;
use crate::hash::{Function, run_together};
use crate::memory::{join, split};
use crate::shapes::SharedSecret;
use crate::shapes::kem::{Algorithms, Lengths, Pair};
use crate::wipe::Wiped;
use pke::{EncryptionKey, Noise};

// Section 4.1.
const G: Function = Function::SHA3_512;
const H: Function = Function::SHA3_256;
const J: Function = Function::SHAKE256;
const PRF: Function = Function::SHAKE256;

pub(crate) struct MlKem<const K: usize>;

/// Tables 2 and 3.
impl<const K: usize> MlKem<K> {
    const ETA_1: usize = if K == 2 { 3 } else { 2 };
    const ETA_2: usize = 2;
    const D_U: usize = if K == 4 { 11 } else { 10 };
    const D_V: usize = if K == 4 { 5 } else { 4 };

    /// Of one element of u.
    const U_BYTES: usize = 32 * Self::D_U;
    const EK_BYTES: usize = K * POLY_BYTES + 32;

    const fn lengths(&self) -> Lengths {
        Lengths {
            raw_seed: 64,
            secret_key: K * POLY_BYTES + Self::EK_BYTES + 64,
            public_key: Self::EK_BYTES,
            ciphertext: K * Self::U_BYTES + 32 * Self::D_V,
            shared_secret: 32,
            coins: 32,
        }
    }
}

#[derive(Default)]
pub(crate) struct DecapsulationKey<const K: usize> {
    s_hat: Wiped<Vector<K>>,
    /// d and z. The expanded form lacks d.
    seed: Wiped<[[u8; 32]; 2]>,
    has_d: bool,
}

impl<const K: usize> Algorithms for MlKem<K> {
    type Secret = DecapsulationKey<K>;
    type Public = EncryptionKey<K>;

    // Algorithm 13 hashes the rank k with d.
    const RAW_SEED_SEPARATES_SCHEMES: bool = true;
    const STORES_ITS_SEED: bool = true;

    /// Algorithm 16.
    fn key_pair(&self, seed: &[u8], (dk, ek): Pair<Self>) {
        dk.seed.as_flattened_mut().copy_from_slice(seed);
        dk.has_d = true;
        ek.generate(&mut dk.s_hat, &seed[..32]);
    }

    /// Algorithm 17.
    fn encapsulate(
        &self,
        ek: &Self::Public,
        m: &[u8],
        c: &mut [u8],
    ) -> Result<SharedSecret, Error> {
        let (mut derived, mut noise) = (Wiped::<[[u8; 32]; 2]>::ZERO, Noise::ZERO);
        G.job(m, &ek.hash, derived.as_flattened_mut()).run();
        let [key, r] = &*derived;
        run_together(noise.for_encryption(r));
        ek.encrypt(c, m, &noise);
        Ok(SharedSecret::copy_of(key))
    }

    /// Algorithm 18.
    fn decapsulate(
        &self,
        dk: &Self::Secret,
        ek: &Self::Public,
        c: &[u8],
    ) -> Result<SharedSecret, Error> {
        let (mut values, mut noise) = (Wiped::<[[[u8; 32]; 2]; 2]>::ZERO, Noise::ZERO);
        let mut room = Wiped::<[u8; 1568]>::ZERO;
        let ([[m, rejection], derived], again) = (&mut *values, &mut room[..c.len()]);
        pke::decrypt(m, &dk.s_hat, c);
        G.job(m, &ek.hash, derived.as_flattened_mut()).run();
        let ([key, r], [_, z]) = (derived, &*dk.seed);
        run_together(iter::once(J.job(z, c, rejection)).chain(noise.for_encryption(r)));
        ek.encrypt(again, m, &noise);
        keep_if_equal(key, rejection, c, again);
        Ok(SharedSecret::copy_of(key))
    }

    fn encode_public(&self, ek: &Self::Public, bytes: &mut [u8]) {
        join(bytes, &[ek.t_bytes.as_flattened(), &ek.rho]);
    }

    fn decode_public(&self, bytes: &[u8], ek: &mut Self::Public) -> Result<(), Error> {
        ek.load(bytes)
    }

    fn encode_secret(&self, dk: &Self::Secret, ek: &Self::Public, bytes: &mut [u8]) {
        let Some((s_bytes, rest)) = bytes.split_at_mut_checked(K * POLY_BYTES) else {
            return bytes.copy_from_slice(dk.seed.as_flattened());
        };
        q3329::encode(&dk.s_hat, s_bytes);
        let (t_bytes, [_, z]) = (ek.t_bytes.as_flattened(), &*dk.seed);
        join(rest, &[t_bytes, &ek.rho, &ek.hash, z]);
    }

    /// Reads ŝ ‖ ek ‖ H(ek) ‖ z with the checks of section 7.3. Entries of ŝ must be below q too.
    fn decode_secret(&self, bytes: &[u8], (dk, ek): Pair<Self>) -> Result<(), Error> {
        let [s_bytes, ek_bytes, hash, z] = split(bytes, [K * POLY_BYTES, Self::EK_BYTES, 32, 32]);
        ek.load(ek_bytes)?;
        if ek.hash != hash {
            return Err(Error::WRONG_KEY_HASH);
        }
        if !q3329::decode(&mut dk.s_hat, s_bytes) {
            return Err(Error::SECRET_OUT_OF_RANGE);
        }
        dk.seed[1].copy_from_slice(z);
        Ok(())
    }

    fn lacks_seed(dk: &Self::Secret) -> bool {
        !dk.has_d
    }
}
