#[cfg(feature = "alloc")]
use alloc::{vec, vec::Vec};
use core::fmt;

use rand_core::TryCryptoRng;

use super::{Algorithms, Kem, Message};
use crate::error::Error;
use crate::kernel::backend::require_permitted;
use crate::kernel::scrub::scrubbed;
use crate::kernel::taint;
use crate::random::erase;
use crate::shapes::{KeyId, SharedSecret};

/// A public key that has passed every check that its scheme has, and is expanded for use.
pub struct PublicKey<K: Kem>(pub(super) <K::Algorithms as Algorithms>::Public);

impl<K: Kem> PublicKey<K> {
    /// Parses and checks a key.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, Error> {
        require_permitted()?;
        Error::check_length("public key", K::PUBLIC_KEY_BYTES, bytes.len())?;
        K::ALGORITHMS.decode_public(bytes).map(Self)
    }

    /// Writes the key to the caller's [`Kem::PUBLIC_KEY_BYTES`].
    pub fn write_to(&self, bytes: &mut [u8]) -> Result<(), Error> {
        Error::check_length("public key", K::PUBLIC_KEY_BYTES, bytes.len())?;
        K::ALGORITHMS.encode_public(&self.0, bytes);
        Ok(())
    }

    /// The name by which people compare the key.
    pub fn key_id(&self) -> KeyId {
        KeyId::new(K::NAME, &self.encoded())
    }

    /// A secret drawn from `rng`. The caller's [`Kem::CIPHERTEXT_BYTES`] get the ciphertext that
    /// carries it to the key's owner.
    pub fn encapsulate_into<R: TryCryptoRng + ?Sized>(
        &self,
        ciphertext: &mut [u8],
        rng: &mut R,
    ) -> Result<SharedSecret, Error> {
        Self::send(ciphertext, |c| {
            K::ALGORITHMS.encapsulate_randomly(&self.0, &mut erase(rng), K::COIN_BYTES, c)
        })
    }

    fn send(
        ciphertext: &mut [u8],
        encapsulate: impl FnOnce(&mut [u8]) -> Result<SharedSecret, Error>,
    ) -> Result<SharedSecret, Error> {
        Error::check_length("ciphertext", K::CIPHERTEXT_BYTES, ciphertext.len())?;
        let secret = scrubbed(|| encapsulate(ciphertext)).inspect_err(|_| ciphertext.fill(0));
        taint::declassify(ciphertext, "a KEM's ciphertext");
        secret
    }

    fn encoded(&self) -> Message {
        let mut bytes = Message::zeros(K::PUBLIC_KEY_BYTES);
        K::ALGORITHMS.encode_public(&self.0, &mut bytes);
        bytes
    }
}

#[cfg(feature = "alloc")]
impl<K: Kem> PublicKey<K> {
    /// The key's bytes.
    pub fn to_bytes(&self) -> Vec<u8> {
        let mut bytes = vec![0; K::PUBLIC_KEY_BYTES];
        K::ALGORITHMS.encode_public(&self.0, &mut bytes);
        bytes
    }

    /// A fresh secret, and the ciphertext that carries it to the key's owner.
    #[cfg(feature = "getrandom")]
    pub fn encapsulate(&self) -> Result<(Vec<u8>, SharedSecret), Error> {
        self.encapsulate_with_rng(&mut getrandom::SysRng)
    }

    /// A secret drawn from `rng`, and the ciphertext that carries it to the key's owner.
    pub fn encapsulate_with_rng<R: TryCryptoRng + ?Sized>(
        &self,
        rng: &mut R,
    ) -> Result<(Vec<u8>, SharedSecret), Error> {
        let mut ciphertext = vec![0; K::CIPHERTEXT_BYTES];
        let secret = self.encapsulate_into(&mut ciphertext, rng)?;
        Ok((ciphertext, secret))
    }

    /// Encapsulates with [`Kem::COIN_BYTES`] given bytes in place of randomness, as test vectors do.
    ///
    /// **Hazardous:** whoever can guess the coins has the secret, and the same coins give the same
    /// secret again.
    pub fn hazmat_encapsulate_with_coins(
        &self,
        coins: &[u8],
    ) -> Result<(Vec<u8>, SharedSecret), Error> {
        Error::check_length("coin string", K::COIN_BYTES, coins.len())?;
        let mut ciphertext = vec![0; K::CIPHERTEXT_BYTES];
        let encapsulate = |c: &mut [u8]| K::ALGORITHMS.encapsulate(&self.0, coins, c);
        let secret = Self::send(&mut ciphertext, encapsulate)?;
        Ok((ciphertext, secret))
    }
}

impl<K: Kem> Clone for PublicKey<K> {
    fn clone(&self) -> Self {
        Self(self.0.clone())
    }
}

impl<K: Kem> PartialEq for PublicKey<K> {
    fn eq(&self, other: &Self) -> bool {
        *self.encoded() == *other.encoded()
    }
}

impl<K: Kem> Eq for PublicKey<K> {}

impl<K: Kem> fmt::Debug for PublicKey<K> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut tuple = f.debug_tuple("PublicKey");
        tuple.field(&K::NAME).field(&self.key_id()).finish()
    }
}
