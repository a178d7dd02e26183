//! Saber and the Scabbard suite: one encryption scheme from learning with rounding, under the
//! Fujisaki–Okamoto transform.

mod pke;
pub mod sets;
#[cfg(test)]
mod tests;
mod vector;

use crate::algebra::lanes16::Multiplier;
use crate::constructions::fujisaki_okamoto::{Block, Encryption};
use crate::error::Error;
use crate::hash::{Function, Job};
use pke::EncryptionKey;
use vector::SecretVector;

/// A parameter set, in the papers' names. The moduli are q = 2^εq, p = 2^εp and T = 2^εT.
pub(crate) struct Parameters {
    /// Reads n coefficients as an element of the ring.
    ring: fn(&[u16]) -> Multiplier,
    n: usize,
    /// The rank of the module.
    l: usize,
    epsilon_q: usize,
    epsilon_p: usize,
    /// All the bits that are sent of each coefficient of c, the message's included.
    epsilon_t: usize,
    /// Secrets are centred binomial, from −μ/2 to μ/2.
    mu: usize,
    /// Bits of the message in each coefficient. If that leaves room, the message is repeated.
    b: usize,
    /// Bits for each coefficient of a stored secret, in two's complement.
    secret_bits: usize,
}

impl Parameters {
    /// Bytes in a vector with this many bits for each coefficient.
    const fn vector_bytes(&self, bits: usize) -> usize {
        self.l * self.n * bits / 8
    }

    /// How often the message is sent: once, or three times.
    const fn copies(&self) -> usize {
        self.n * self.b / 256
    }

    /// Makes the shift from q to p round to the nearest.
    const fn h_1(&self) -> u16 {
        1 << (self.epsilon_q - self.epsilon_p - 1)
    }

    /// Centres the error of decryption.
    const fn h_2(&self) -> u16 {
        let half_step = 1 << (self.epsilon_p - self.b - 1);
        half_step - (1 << (self.epsilon_p - self.epsilon_t - 1)) + self.h_1()
    }
}

/// A scheme of this family.
trait Rounding {
    const SET: Parameters;
}

impl<R: Rounding> Encryption for R {
    const SEEDS: usize = 2;
    const ENCRYPTION_KEY_BYTES: usize = R::SET.vector_bytes(R::SET.epsilon_p) + 32;
    const DECRYPTION_KEY_BYTES: usize = R::SET.vector_bytes(R::SET.secret_bits);
    const ENCRYPTED_BYTES: usize =
        R::SET.vector_bytes(R::SET.epsilon_p) + R::SET.n * R::SET.epsilon_t / 8;

    const H: Function = Function::SHA3_256;
    const G: Function = Function::SHA3_512;

    type DecryptionKey = SecretVector;
    type EncryptionKey = EncryptionKey;

    fn generate(seeds: &[Block], bytes: &mut [u8]) -> (SecretVector, EncryptionKey) {
        R::SET.generate(seeds, bytes)
    }

    fn load_encryption_key(bytes: &[u8], alongside: Job) -> Result<EncryptionKey, Error> {
        Ok(R::SET.load(bytes, alongside))
    }

    fn load_decryption_key(bytes: &[u8]) -> Result<SecretVector, Error> {
        SecretVector::load(&R::SET, bytes)
    }

    fn store_decryption_key(s: &SecretVector, bytes: &mut [u8]) {
        s.store(&R::SET, bytes);
    }

    fn encrypt(key: &EncryptionKey, m: &Block, r: &Block, c: &mut [u8], alongside: Option<Job>) {
        R::SET.encrypt(key, m, r, c, alongside);
    }

    fn decrypt(s: &SecretVector, c: &[u8], m: &mut Block) {
        R::SET.decrypt(s, c, m);
    }
}
