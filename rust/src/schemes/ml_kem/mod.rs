//! ML-KEM: FIPS 203, sections 6 to 8. The rank k chooses the parameter set.

mod pke;
pub(crate) mod sets;
#[cfg(test)]
mod tests;

use alloc::boxed::Box;
use alloc::vec;
use alloc::vec::Vec;

use zeroize::Zeroizing;

use crate::algebra::q3329::{self, POLY_BYTES, Vector};
use crate::error::Error;
use crate::hash::Function;
use crate::kernel::select::{COMPARED_BYTES, select_if_equal};
use crate::shapes::SharedSecret;
use crate::wipe::Wiped;
use pke::EncryptionKey;

/// d ‖ z.
const SEED_BYTES: usize = 64;

/// Tables 2 and 3.
struct Parameters<const K: usize>;

impl<const K: usize> Parameters<K> {
    const ETA_1: usize = if K == 2 { 3 } else { 2 };
    const ETA_2: usize = 2;
    const D_U: usize = if K == 4 { 11 } else { 10 };
    const D_V: usize = if K == 4 { 5 } else { 4 };

    /// Of one element of u.
    const U_BYTES: usize = 32 * Self::D_U;
    const CIPHERTEXT_BYTES: usize = K * Self::U_BYTES + 32 * Self::D_V;
    const EK_BYTES: usize = K * POLY_BYTES + 32;
    const DK_BYTES: usize = K * POLY_BYTES + Self::EK_BYTES + 64;
}

// Section 4.1.
const G: Function = Function::SHA3_512;
const H: Function = Function::SHA3_256;
const J: Function = Function::SHAKE256;
const PRF: Function = Function::SHAKE256;

/// Being `Copy` lets a box of it be cloned without a trip through the stack.
#[derive(Clone, Copy)]
pub(crate) struct EncapsulationKey<const K: usize> {
    pke: EncryptionKey<K>,
    /// H(ek).
    hash: [u8; 32],
}

pub(crate) struct DecapsulationKey<const K: usize> {
    s_hat: Wiped<Vector<K>>,
    /// d and z. The expanded form lacks d.
    seed: Wiped<[[u8; 32]; 2]>,
    has_d: bool,
}

type KeyPair<const K: usize> = (Box<DecapsulationKey<K>>, Box<EncapsulationKey<K>>);

impl<const K: usize> EncapsulationKey<K> {
    const ZERO: Self = Self {
        pke: EncryptionKey::ZERO,
        hash: [0; 32],
    };

    fn from_bytes(ek: &[u8]) -> Result<Box<Self>, Error> {
        let mut key = Box::new(Self::ZERO);
        key.pke.load(&mut key.hash, ek)?;
        Ok(key)
    }

    fn encode(&self) -> Vec<u8> {
        [self.pke.t_bytes.as_flattened(), &self.pke.rho].concat()
    }

    /// Algorithm 17.
    fn encapsulate(&self, m: &[u8], c: &mut [u8]) -> SharedSecret {
        let mut derived = Wiped::<[[u8; 32]; 2]>::ZERO;
        G.job(m, &self.hash, derived.as_flattened_mut()).run();
        let [key, r] = &*derived;
        self.pke.encrypt(c, m, r, None);
        SharedSecret::copy_of(key)
    }
}

impl<const K: usize> DecapsulationKey<K> {
    const ZERO: Self = Self {
        s_hat: Wiped::ZERO,
        seed: Wiped::ZERO,
        has_d: false,
    };

    /// Algorithm 16.
    fn generate(seed: &[u8]) -> KeyPair<K> {
        let (mut dk, mut ek) = (Box::new(Self::ZERO), Box::new(EncapsulationKey::ZERO));
        dk.seed.as_flattened_mut().copy_from_slice(seed);
        dk.has_d = true;
        ek.pke.generate(&mut dk.s_hat, &mut ek.hash, &seed[..32]);
        (dk, ek)
    }

    /// Algorithm 18.
    fn decapsulate(&self, ek: &EncapsulationKey<K>, c: &[u8]) -> SharedSecret {
        let (mut m, mut rejection) = (Wiped::ZERO, Wiped::<[u8; 32]>::ZERO);
        let mut derived = Wiped::<[[u8; 32]; 2]>::ZERO;
        pke::decrypt(&mut m, &self.s_hat, c);
        G.job(&*m, &ek.hash, derived.as_flattened_mut()).run();
        let ([key, r], [_, z]) = (&mut *derived, &*self.seed);

        let (mut received, mut expected) =
            ([0; COMPARED_BYTES], Wiped::<[_; COMPARED_BYTES]>::ZERO);
        received[..c.len()].copy_from_slice(c);
        let rejection_job = J.job(z, c, &mut *rejection);
        (ek.pke).encrypt(&mut expected[..c.len()], &*m, r, Some(rejection_job));
        select_if_equal(key, &rejection, &received, &expected);
        SharedSecret::copy_of(key)
    }

    /// Reads a seed, or ŝ ‖ ek ‖ H(ek) ‖ z with the checks of section 7.3. Entries of ŝ must be
    /// below q too.
    fn from_bytes(bytes: &[u8]) -> Result<KeyPair<K>, Error> {
        let nearest_length = match bytes.len() < Parameters::<K>::DK_BYTES / 2 {
            true => SEED_BYTES,
            false => Parameters::<K>::DK_BYTES,
        };
        Error::check_length("secret key", nearest_length, bytes.len())?;
        if bytes.len() == SEED_BYTES {
            return Ok(Self::generate(bytes));
        }

        let (s_bytes, rest) = bytes.split_at(K * POLY_BYTES);
        let (ek_bytes, rest) = rest.split_at(Parameters::<K>::EK_BYTES);
        let (hash, z) = rest.split_at(32);
        let ek = EncapsulationKey::from_bytes(ek_bytes)?;
        if ek.hash != hash {
            return Err(Error::DamagedSecretKey(
                "its hash of the public key is wrong",
            ));
        }
        let mut dk = Box::new(Self::ZERO);
        if !q3329::decode(&mut dk.s_hat, s_bytes) {
            return Err(Error::DamagedSecretKey(
                "it has an entry that is not below the modulus q",
            ));
        }
        dk.seed[1].copy_from_slice(z);
        Ok((dk, ek))
    }

    fn to_bytes(&self, ek: &EncapsulationKey<K>) -> Zeroizing<Vec<u8>> {
        match self.has_d {
            true => Zeroizing::new(self.seed.as_flattened().to_vec()),
            false => self.to_expanded_bytes(ek),
        }
    }

    fn to_expanded_bytes(&self, ek: &EncapsulationKey<K>) -> Zeroizing<Vec<u8>> {
        let mut bytes = Zeroizing::new(vec![0; Parameters::<K>::DK_BYTES]);
        let (s_bytes, rest) = bytes.split_at_mut(K * POLY_BYTES);
        q3329::encode(&self.s_hat, s_bytes);
        let (t_bytes, rest) = rest.split_at_mut(K * POLY_BYTES);
        t_bytes.copy_from_slice(ek.pke.t_bytes.as_flattened());
        for (place, part) in rest
            .chunks_mut(32)
            .zip([&ek.pke.rho, &ek.hash, &self.seed[1]])
        {
            place.copy_from_slice(part);
        }
        bytes
    }
}
