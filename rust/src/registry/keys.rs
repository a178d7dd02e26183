//! Keys of a scheme that is chosen at run time.

use alloc::boxed::Box;
use alloc::string::String;
use alloc::vec::Vec;
use core::{fmt, mem};

use rand_core::TryCryptoRng;
use zeroize::{ZeroizeOnDrop, Zeroizing};

use super::key_file::{self, Form, Kind};
use super::{Scheme, Scope};
use crate::catalogue::erased::{AnyPublicKey, AnySecretKey};
use crate::error::{Error, KeyFileError};
use crate::kernel::scrub::scrubbed;
use crate::random;
use crate::shapes::{KeyId, Roles, SharedSecret};

/// A secret key of any scheme. It is wiped on drop.
pub struct SecretKey {
    pub(super) scheme: Scheme,
    pub(super) key: Box<dyn AnySecretKey>,
}

impl SecretKey {
    pub(super) fn new(scheme: Scheme, key: Box<dyn AnySecretKey>) -> Self {
        Self { scheme, key }
    }

    /// Parses the scheme's own encoding.
    pub fn from_bytes(scheme: Scheme, bytes: &[u8]) -> Result<Self, Error> {
        Ok(Self::new(scheme, (scheme.keyed()?.secret_key)(bytes)?))
    }

    /// The scheme's own encoding.
    pub fn to_bytes(&self) -> Zeroizing<Vec<u8>> {
        self.key.to_bytes()
    }

    /// As [`kem::SecretKey::to_expanded_bytes`](crate::kem::SecretKey::to_expanded_bytes).
    pub fn to_expanded_bytes(&self) -> Zeroizing<Vec<u8>> {
        self.key.to_expanded_bytes()
    }

    /// Reads the one secret key in the contents of a key file, which is PEM, DER or JWK.
    pub fn from_key_file(file: &[u8]) -> Result<Self, Error> {
        Self::read(file, Scope::Unbroken)
    }

    pub(crate) fn read(file: &[u8], scope: Scope) -> Result<Self, Error> {
        match key_file::read(file, Some(Kind::Secret), scope)? {
            Key::Secret(key) => Ok(key),
            Key::Public(_) => Err(KeyFileError::NotSecret.into()),
        }
    }

    /// The contents of a key file, in PEM. They are not encrypted.
    pub fn to_key_file(&self) -> Zeroizing<String> {
        scrubbed(|| key_file::write_secret(self))
    }

    /// PKCS#8 in DER, if the scheme has an object identifier. It is not encrypted.
    pub fn to_der(&self) -> Result<Zeroizing<Vec<u8>>, Error> {
        self.export_der(Form::shortest(self))
    }

    /// PKCS#8 in DER, in a form that other software asks for. It is not encrypted.
    pub fn export_der(&self, form: Form) -> Result<Zeroizing<Vec<u8>>, Error> {
        scrubbed(|| self.scheme.pkix()?.encode_secret(self, form))
    }

    /// The same in PEM.
    pub fn export_pem(&self, form: Form) -> Result<Zeroizing<String>, Error> {
        scrubbed(|| Ok(key_file::pkix_pem(Kind::Secret, &self.export_der(form)?)))
    }

    /// Recomputes the public key and checks the secret key against it. A KEM's key must open a
    /// ciphertext, which is the pairwise test of FIPS 203, section 7.1.
    ///
    /// This is for bytes that came with no checksum. It takes as long as making a key, and for
    /// Swoosh it needs the matrix, so loading a key does not do it.
    pub fn check(&self) -> Result<(), Error> {
        self.key.check()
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

    /// As [`Nike::derive`](crate::Nike::derive). Fails too if the peer's key is of another scheme,
    /// or needs [`PublicKey::trust_as_honest`].
    pub fn derive(&self, peer: &PublicKey, context: &[u8]) -> Result<SharedSecret, Error> {
        if self.scheme != peer.scheme {
            let (own, peer) = (self.scheme.name(), peer.scheme.name());
            return Err(Error::SchemeMismatch { own, peer });
        }
        if peer.awaits_trust {
            return Err(Error::UntrustedKey(peer.scheme.name()));
        }
        let lacking = || self.scheme.lacks("non-interactive derivation");
        self.key.derive(&*peer.key, context).ok_or_else(lacking)?
    }

    /// As [`kem::SecretKey::decapsulate`](crate::kem::SecretKey::decapsulate), if the scheme is a KEM.
    pub fn decapsulate(&self, ciphertext: &[u8]) -> Result<SharedSecret, Error> {
        (self.key.decapsulate(ciphertext)).ok_or_else(|| self.scheme.lacks("decapsulation"))?
    }
}

impl ZeroizeOnDrop for SecretKey {}

impl fmt::Debug for SecretKey {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("SecretKey").field(&self.scheme).finish()
    }
}

/// A public key of any scheme, which has passed every check that its scheme has.
///
/// Two keys are equal if their [IDs](Self::key_id) are.
pub struct PublicKey {
    pub(super) scheme: Scheme,
    pub(super) key: Box<dyn AnyPublicKey>,
    /// It came from outside, and its scheme cannot tell whether it was crafted.
    pub(super) awaits_trust: bool,
    pub(super) is_from_certificate: bool,
}

impl PublicKey {
    pub(super) fn new(scheme: Scheme, key: Box<dyn AnyPublicKey>) -> Self {
        Self {
            scheme,
            key,
            awaits_trust: false,
            is_from_certificate: false,
        }
    }

    /// Parses and checks the scheme's own encoding.
    pub fn from_bytes(scheme: Scheme, bytes: &[u8]) -> Result<Self, Error> {
        let key = (scheme.keyed()?.public_key)(bytes)?;
        (scheme.0.facts.check_public_key)(bytes)?;
        Ok(Self {
            awaits_trust: scheme.needs_honest_peers(),
            ..Self::new(scheme, key)
        })
    }

    /// Takes your word that the key was made honestly, as [some schemes](Scheme::needs_honest_peers)
    /// need. **Under those, one crafted key can reveal every secret key that it meets.**
    #[must_use]
    pub fn trust_as_honest(mut self) -> Self {
        self.awaits_trust = false;
        self
    }

    /// The scheme's own encoding.
    pub fn to_bytes(&self) -> Vec<u8> {
        self.key.to_bytes()
    }

    /// Reads and checks the one public key in the contents of a key file, which is PEM, DER or JWK.
    ///
    /// It may be in an X.509 certificate or chain, **which is not validated**.
    pub fn from_key_file(file: &[u8]) -> Result<Self, Error> {
        Self::read(file, Scope::Unbroken)
    }

    pub(crate) fn read(file: &[u8], scope: Scope) -> Result<Self, Error> {
        match key_file::read(file, Some(Kind::Public), scope)? {
            Key::Public(key) => Ok(key),
            Key::Secret(_) => Err(KeyFileError::NotPublic.into()),
        }
    }

    /// The contents of a key file, in PEM.
    pub fn to_key_file(&self) -> String {
        mem::take(&mut key_file::write_public(self))
    }

    /// SubjectPublicKeyInfo in DER, if the scheme has an object identifier.
    pub fn to_der(&self) -> Result<Vec<u8>, Error> {
        Ok(self.scheme.pkix()?.encode_public(self))
    }

    /// The same in PEM.
    pub fn export_pem(&self) -> Result<String, Error> {
        Ok(mem::take(&mut key_file::pkix_pem(
            Kind::Public,
            &self.to_der()?,
        )))
    }

    /// Whether the key was read from a certificate. Nothing but the key was checked: not the
    /// signature, the names, the dates or the usage.
    pub fn is_from_certificate(&self) -> bool {
        self.is_from_certificate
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

    /// A fresh secret, and the ciphertext that carries it to the key's owner, if the scheme is a KEM.
    #[cfg(feature = "getrandom")]
    pub fn encapsulate(&self) -> Result<(Vec<u8>, SharedSecret), Error> {
        self.encapsulate_with_rng(&mut getrandom::SysRng)
    }

    /// The same, with a secret drawn from `rng`.
    pub fn encapsulate_with_rng<R: TryCryptoRng + ?Sized>(
        &self,
        rng: &mut R,
    ) -> Result<(Vec<u8>, SharedSecret), Error> {
        let sent = self.key.encapsulate(&mut random::erase(rng));
        sent.ok_or_else(|| self.scheme.lacks("encapsulation"))?
    }
}

impl Clone for PublicKey {
    fn clone(&self) -> Self {
        let key = self.key.boxed_clone();
        Self { key, ..*self }
    }
}

impl PartialEq for PublicKey {
    fn eq(&self, other: &Self) -> bool {
        self.key_id() == other.key_id()
    }
}

impl Eq for PublicKey {}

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
    /// Reads the one key in the contents of a key file. A secret key may have its own public key
    /// beside it.
    pub fn from_key_file(file: &[u8]) -> Result<Self, Error> {
        Self::read(file, Scope::Unbroken)
    }

    pub(crate) fn read(file: &[u8], scope: Scope) -> Result<Self, Error> {
        key_file::read(file, None, scope)
    }
}
