//! The generator behind NIST's known answers: CTR_DRBG on AES-256, with no derivation function.

use std::convert::Infallible;

use aes::Aes256;
use aes::cipher::{BlockCipherEncrypt, KeyInit};

use crate::generator;

const SEED_BYTES: usize = 48;

/// A repeatable generator, only for tests.
pub struct Drbg {
    cipher: Aes256,
    counter: u128,
}

impl Drbg {
    /// Starts from 48 bytes of entropy.
    pub fn new(seed: &[u8; SEED_BYTES]) -> Self {
        let mut generator = Self::with_state(&[0; SEED_BYTES]);
        generator.update(seed);
        generator
    }

    /// One request. Splitting or merging requests changes the bytes.
    pub fn fill(&mut self, bytes: &mut [u8]) {
        self.key_stream(bytes);
        self.update(&[0; SEED_BYTES]);
    }

    fn with_state(state: &[u8; SEED_BYTES]) -> Self {
        let (key, counter) = state.split_last_chunk().expect("a key and a counter");
        Self {
            cipher: Aes256::new_from_slice(key).expect("32 bytes"),
            counter: u128::from_be_bytes(*counter),
        }
    }

    fn update(&mut self, input: &[u8; SEED_BYTES]) {
        let mut state = [0; SEED_BYTES];
        self.key_stream(&mut state);
        *self = Self::with_state(&std::array::from_fn(|i| state[i] ^ input[i]));
    }

    fn key_stream(&mut self, bytes: &mut [u8]) {
        for chunk in bytes.chunks_mut(16) {
            self.counter = self.counter.wrapping_add(1);
            let mut block = self.counter.to_be_bytes().into();
            self.cipher.encrypt_block(&mut block);
            chunk.copy_from_slice(&block[..chunk.len()]);
        }
    }
}

generator!(Drbg, Infallible, |self, bytes| {
    self.fill(bytes);
    Ok(())
});
