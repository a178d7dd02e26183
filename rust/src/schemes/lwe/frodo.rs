//! The Frodo key exchange of 2016, with the sampling and packing of its authors' code.

use aes::Aes256Enc;
use aes::cipher::{Array, BlockCipherEncrypt, KeyInit};

use super::exchange::Design;
use super::reconciliation::{KEY_BITS, Reconciliation};
use crate::algebra::matrix16::{AesMatrix, Entries, NoiseTable, PublicMatrix, ROWS, Wide};
use crate::error::Error;
use crate::kernel::taint;
use crate::random::{self, AnyRng};
use crate::shapes::SharedSecret;
use crate::wipe::{Wiped, WipedBytes};

pub(crate) struct Frodo {
    /// Random bits for each entry of noise: 12 or 16.
    pub(super) sample_bits: usize,
    pub(super) noise: NoiseTable,
}

impl Design for Frodo {
    const SEED_BYTES: usize = 16;
    const LOG_Q: usize = 15;
    const RECONCILIATION: Reconciliation = Reconciliation {
        modulus_bits: Self::LOG_Q,
        hint_bits: 1,
    };

    fn matrix(seed: &[u8], n: usize) -> impl PublicMatrix + use<> {
        taint::declassify(seed, "the seed of Frodo's matrix");
        AesMatrix::new(seed, n)
    }

    fn secret(&self, rng: &mut AnyRng, n: usize, is_initiator: bool) -> Result<Wide, Error> {
        let entries = self.error(rng, n * ROWS)?;
        Ok(match is_initiator {
            true => Wide::transpose_of(&entries),
            false => Wide::new(&entries),
        })
    }

    /// Noise from AES-256 in counter mode, under a fresh key.
    fn error(&self, rng: &mut AnyRng, count: usize) -> Result<Entries, Error> {
        let cipher = Aes256Enc::new_from_slice(&random::draw(rng, 32)?).expect("32 bytes");
        let mut stream = WipedBytes::zeros(count * self.sample_bits / 8);
        let blocks = Array::slice_as_chunks_mut(&mut stream).0;
        for (block, counter) in blocks.iter_mut().zip(0u128..) {
            *block = counter.to_be_bytes().into();
        }
        cipher.encrypt_blocks(blocks);

        let words = if self.sample_bits == 16 {
            Entries::from_le_bytes(&stream)
        } else {
            // The sign moves from the top of a field to the bottom of a word.
            let fields = Entries::unpack(&stream, 12);
            let signs = fields.clone().field(11, 1);
            fields.shifted_left(5).plus(&signs)
        };
        Ok(words.into_noise(&self.noise))
    }

    /// The digits themselves, high half of each byte first.
    fn shared_secret(mut digits: Entries) -> SharedSecret {
        let mut key = Wiped::<[u8; 32]>::ZERO;
        digits.chunks_mut(2).for_each(<[u16]>::reverse);
        digits.pack(KEY_BITS, &mut *key);
        SharedSecret::copy_of(&*key)
    }
}
