//! Between the registry's keys and those of one scheme's module, and key files for the latter.

use alloc::boxed::Box;
use alloc::string::String;
use core::any::Any;

use zeroize::Zeroizing;

use super::{PublicKey, Scheme, Scope, SecretKey};
#[cfg(feature = "swoosh")]
use crate::catalogue::erased::{NikePublic, NikeSecret};
use crate::error::Error;
#[cfg(feature = "swoosh")]
use crate::error::ProofError;
#[cfg(feature = "swoosh")]
use crate::schemes::swoosh::generic::{self as swoosh, Variant};
#[cfg(feature = "swoosh")]
use crate::shapes::Nike;
use crate::shapes::{Kem, kem};

/// Some types, such as a hybrid of a hybrid, are in no registry. Whoever has the type of a broken
/// scheme has chosen it already.
fn scheme(name: &'static str) -> Result<Scheme, Error> {
    let found = Scope::EVERY
        .with_hybrids()
        .find(|scheme| scheme.name() == name);
    found.ok_or(Error::Unsupported {
        scheme: name,
        what: "entry in the registry, and so no key files",
    })
}

fn downcast<T: Any>(key: Box<dyn Any>, found: Scheme, expected: &'static str) -> Result<T, Error> {
    let found = found.name();
    let key = key
        .downcast()
        .map_err(|_| Error::WrongScheme { expected, found })?;
    Ok(*key)
}

impl<K: Kem> TryFrom<kem::SecretKey<K>> for SecretKey {
    type Error = Error;

    fn try_from(key: kem::SecretKey<K>) -> Result<Self, Error> {
        Ok(Self::new(scheme(K::NAME)?, Box::new(key)))
    }
}

impl<K: Kem> TryFrom<kem::PublicKey<K>> for PublicKey {
    type Error = Error;

    fn try_from(key: kem::PublicKey<K>) -> Result<Self, Error> {
        let scheme = scheme(K::NAME)?;
        (scheme.0.facts.check_public_key)(&key.to_bytes())?;
        Ok(Self::new(scheme, Box::new(key)))
    }
}

impl<K: Kem> TryFrom<SecretKey> for kem::SecretKey<K> {
    type Error = Error;

    fn try_from(key: SecretKey) -> Result<Self, Error> {
        downcast(key.key, key.scheme, K::NAME)
    }
}

impl<K: Kem> TryFrom<PublicKey> for kem::PublicKey<K> {
    type Error = Error;

    fn try_from(key: PublicKey) -> Result<Self, Error> {
        downcast(key.key, key.scheme, K::NAME)
    }
}

#[cfg(feature = "swoosh")]
impl<V: Variant> TryFrom<swoosh::SecretKey<V>> for SecretKey {
    type Error = Error;

    fn try_from(key: swoosh::SecretKey<V>) -> Result<Self, Error> {
        Ok(Self::new(scheme(V::NAME)?, Box::new(NikeSecret::<V>(key))))
    }
}

/// Fails for a key that was trusted without its proof, since its key file would never open.
#[cfg(feature = "swoosh")]
impl<V: Variant> TryFrom<swoosh::PublicKey<V>> for PublicKey {
    type Error = Error;

    fn try_from(key: swoosh::PublicKey<V>) -> Result<Self, Error> {
        if key.has_lost_its_proof() {
            return Err(ProofError::Missing.into());
        }
        Ok(Self::new(scheme(V::NAME)?, Box::new(NikePublic::<V>(key))))
    }
}

#[cfg(feature = "swoosh")]
impl<V: Variant> TryFrom<SecretKey> for swoosh::SecretKey<V> {
    type Error = Error;

    fn try_from(key: SecretKey) -> Result<Self, Error> {
        downcast(key.key, key.scheme, V::NAME).map(|NikeSecret::<V>(key)| key)
    }
}

/// Fails for a key that needs [`PublicKey::trust_as_honest`].
#[cfg(feature = "swoosh")]
impl<V: Variant> TryFrom<PublicKey> for swoosh::PublicKey<V> {
    type Error = Error;

    fn try_from(key: PublicKey) -> Result<Self, Error> {
        let NikePublic::<V>(typed) = downcast(key.key, key.scheme, V::NAME)?;
        match key.awaits_trust {
            true => Err(Error::UntrustedKey(V::NAME)),
            false => Ok(typed),
        }
    }
}

macro_rules! key_files {
    ($module:ident, $shape:ident) => {
        impl<S: $shape> $module::SecretKey<S> {
            /// As [`registry::SecretKey::from_key_file`](SecretKey::from_key_file), for this scheme alone.
            pub fn from_key_file(file: &[u8]) -> Result<Self, Error> {
                SecretKey::read(file, Scope::EVERY)?.try_into()
            }

            /// The contents of a key file, in PEM. They are not encrypted.
            pub fn to_key_file(&self) -> Result<Zeroizing<String>, Error> {
                Ok(SecretKey::from_bytes(scheme(S::NAME)?, &self.to_bytes())?.to_key_file())
            }
        }

        impl<S: $shape> $module::PublicKey<S> {
            /// As [`registry::PublicKey::from_key_file`](PublicKey::from_key_file), for this scheme alone.
            pub fn from_key_file(file: &[u8]) -> Result<Self, Error> {
                PublicKey::read(file, Scope::EVERY)?.try_into()
            }

            /// The contents of a key file, in PEM.
            pub fn to_key_file(&self) -> Result<String, Error> {
                Ok(PublicKey::try_from(self.clone())?.to_key_file())
            }
        }
    };
}

key_files!(kem, Kem);
#[cfg(feature = "swoosh")]
key_files!(swoosh, Variant);
