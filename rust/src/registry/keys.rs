//! Keys of a scheme that is chosen at run time.

use alloc::boxed::Box;
use alloc::string::String;
use alloc::vec::Vec;
use core::{fmt, mem};

use rand_core::TryCryptoRng;
use zeroize::{ZeroizeOnDrop, Zeroizing};

use super::erased::{AnyPublicKey, AnySecretKey};
use super::pem::Kind;
use super::{Scheme, key_file};
use crate::error::Error;
use crate::random;
use crate::shapes::{KeyId, Roles, SharedSecret};

/// A secret key of any scheme. It is wiped on drop.
pub struct SecretKey {
    scheme: Scheme,
    key: Box<dyn AnySecretKey>,
}

impl SecretKey {
    pub(super) fn new(scheme: Scheme, key: Box<dyn AnySecretKey>) -> Self {
        Self { scheme, key }
    }

    /// Parses the scheme's own encoding.
    pub fn from_bytes(scheme: Scheme, bytes: &[u8]) -> Result<Self, Error> {
        Ok(Self::new(
            scheme,
            scheme.0.implementation.secret_key(bytes)?,
        ))
    }

    /// The scheme's own encoding.
    pub fn to_bytes(&self) -> Zeroizing<Vec<u8>> {
        self.key.to_bytes()
    }

    /// Reads the one secret key in the contents of a key file.
    pub fn from_key_file(file: &[u8]) -> Result<Self, Error> {
        let (_, scheme, bytes) = key_file::read(file, Some(Kind::Secret))?;
        Self::from_bytes(scheme, &bytes)
    }

    /// The contents of a key file. They are not encrypted.
    pub fn to_key_file(&self) -> Zeroizing<String> {
        key_file::write(Kind::Secret, self.scheme, &self.to_bytes())
    }

    /// The key's scheme.
    pub fn scheme(&self) -> Scheme {
        self.scheme
    }

    /// The owner's identity, if the scheme has identities.
    pub fn identity(&self) -> Option<&[u8]> {
        self.key.owner().map(|(identity, _)| identity)
    }

    /// The sides that the key can take, if the scheme has roles.
    pub fn roles(&self) -> Option<Roles> {
        self.key.owner().map(|(_, roles)| roles)
    }

    /// The ID of the public key, which has to be recomputed.
    pub fn key_id(&self) -> Result<KeyId, Error> {
        self.key.key_id()
    }

    /// Recomputes the public key.
    #[cfg(feature = "getrandom")]
    pub fn public_key(&self) -> Result<PublicKey, Error> {
        self.public_key_with_rng(&mut getrandom::SysRng)
    }

    /// Recomputes the public key. `rng` is used only if the scheme has key proofs.
    pub fn public_key_with_rng<R: TryCryptoRng + ?Sized>(
        &self,
        rng: &mut R,
    ) -> Result<PublicKey, Error> {
        let key = self.key.public_key(&mut random::erase(rng))?;
        Ok(PublicKey::new(self.scheme, key))
    }

    /// As [`Nike::derive`](crate::Nike::derive). Fails too if the peer's key is of another scheme.
    pub fn derive(&self, peer: &PublicKey, context: &[u8]) -> Result<SharedSecret, Error> {
        if self.scheme != peer.scheme {
            let (own, peer) = (self.scheme.name(), peer.scheme.name());
            return Err(Error::SchemeMismatch { own, peer });
        }
        self.key.derive(&*peer.key, context)
    }
}

impl ZeroizeOnDrop for SecretKey {}

impl fmt::Debug for SecretKey {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("SecretKey").field(&self.scheme).finish()
    }
}

/// A public key of any scheme, which has passed every check that its scheme has.
pub struct PublicKey {
    scheme: Scheme,
    key: Box<dyn AnyPublicKey>,
}

impl PublicKey {
    pub(super) fn new(scheme: Scheme, key: Box<dyn AnyPublicKey>) -> Self {
        Self { scheme, key }
    }

    /// Parses and checks the scheme's own encoding.
    pub fn from_bytes(scheme: Scheme, bytes: &[u8]) -> Result<Self, Error> {
        Ok(Self::new(
            scheme,
            scheme.0.implementation.public_key(bytes)?,
        ))
    }

    /// The scheme's own encoding.
    pub fn to_bytes(&self) -> Vec<u8> {
        self.key.to_bytes()
    }

    /// Reads and checks the one public key in the contents of a key file.
    pub fn from_key_file(file: &[u8]) -> Result<Self, Error> {
        let (_, scheme, bytes) = key_file::read(file, Some(Kind::Public))?;
        Self::from_bytes(scheme, &bytes)
    }

    /// The contents of a key file.
    pub fn to_key_file(&self) -> String {
        mem::take(&mut key_file::write(
            Kind::Public,
            self.scheme,
            &self.to_bytes(),
        ))
    }

    /// The key's scheme.
    pub fn scheme(&self) -> Scheme {
        self.scheme
    }

    /// The identity that the key claims, if the scheme has identities.
    pub fn identity(&self) -> Option<&[u8]> {
        self.key.owner().map(|(identity, _)| identity)
    }

    /// The sides that the key can take, if the scheme has roles.
    pub fn roles(&self) -> Option<Roles> {
        self.key.owner().map(|(_, roles)| roles)
    }

    /// The name by which people compare the key.
    pub fn key_id(&self) -> KeyId {
        self.key.key_id()
    }
}

impl fmt::Debug for PublicKey {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("PublicKey").field(&self.scheme).finish()
    }
}

/// The key in a file that may hold either kind.
#[derive(Debug)]
pub enum Key {
    /// A secret key.
    Secret(SecretKey),
    /// A public key.
    Public(PublicKey),
}

impl Key {
    /// Reads the one key in the contents of a key file.
    pub fn from_key_file(file: &[u8]) -> Result<Self, Error> {
        let (kind, scheme, bytes) = key_file::read(file, None)?;
        match kind {
            Kind::Secret => SecretKey::from_bytes(scheme, &bytes).map(Self::Secret),
            Kind::Public => PublicKey::from_bytes(scheme, &bytes).map(Self::Public),
        }
    }
}
