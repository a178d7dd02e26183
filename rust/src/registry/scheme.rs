//! What the registry knows of one scheme.

use core::fmt;

use rand_core::TryCryptoRng;

use super::erased::AnyScheme;
use super::{PublicKey, SecretKey, pkix, schemes};
use crate::error::Error;
use crate::random;
use crate::shapes::Roles;

pub(super) struct Entry {
    pub(super) name: &'static str,
    pub(super) shape: Shape,
    pub(super) sizes: Sizes,
    pub(super) claimed_security: &'static str,
    pub(super) claimed_by: &'static str,
    pub(super) standing: Standing,
    pub(super) has_key_proof: bool,
    pub(super) caution: Option<&'static str>,
    pub(super) pkix: Option<pkix::Algorithm>,
    pub(super) hybrids: &'static [Entry],
    pub(super) implementation: &'static dyn AnyScheme,
}

/// A scheme, chosen at run time.
#[derive(Clone, Copy)]
pub struct Scheme(pub(super) &'static Entry);

impl Scheme {
    /// The name, as in key files.
    pub fn name(self) -> &'static str {
        self.0.name
    }

    /// The kind of protocol.
    pub fn shape(self) -> Shape {
        self.0.shape
    }

    /// The sizes of keys and secrets.
    pub fn sizes(self) -> Sizes {
        self.0.sizes
    }

    /// The security that is claimed for the scheme, in words.
    pub fn claimed_security(self) -> &'static str {
        self.0.claimed_security
    }

    /// Who makes that claim.
    pub fn claimed_by(self) -> &'static str {
        self.0.claimed_by
    }

    /// How far the scheme can be relied on.
    pub fn standing(self) -> Standing {
        self.0.standing
    }

    /// Whether public keys carry a proof that they are well formed, which loading one verifies.
    pub fn has_key_proof(self) -> bool {
        self.0.has_key_proof
    }

    /// What a user must know before relying on the scheme, as words to follow "NAME is".
    pub fn caution(self) -> Option<&'static str> {
        self.0.caution
    }

    /// `NAME+x25519` and `NAME+p256`, if this is a KEM and not itself one of those.
    pub fn hybrids(self) -> impl Iterator<Item = Self> {
        self.0.hybrids.iter().map(Self)
    }

    /// The scheme `NAME`, if this is `NAME+x25519` or `NAME+p256`.
    pub fn hybrid_of(self) -> Option<Self> {
        schemes().find(|scheme| scheme.hybrids().any(|hybrid| hybrid == self))
    }

    /// Makes a key pair, with the operating system's random generator.
    #[cfg(feature = "getrandom")]
    pub fn generate(self, options: KeyOptions) -> Result<(SecretKey, PublicKey), Error> {
        self.generate_with_rng(options, &mut getrandom::SysRng)
    }

    /// Makes a key pair, with `rng`.
    pub fn generate_with_rng<R: TryCryptoRng + ?Sized>(
        self,
        options: KeyOptions,
        rng: &mut R,
    ) -> Result<(SecretKey, PublicKey), Error> {
        let (secret, public) =
            (self.0.implementation).generate(options, &mut random::erase(rng))?;
        Ok((SecretKey::new(self, secret), PublicKey::new(self, public)))
    }

    pub(super) fn pkix(self) -> Result<pkix::Algorithm, Error> {
        (self.0.pkix).ok_or_else(|| self.lacks("DER form"))
    }

    pub(super) fn lacks(self, what: &'static str) -> Error {
        let scheme = self.name();
        Error::Unsupported { scheme, what }
    }
}

impl PartialEq for Scheme {
    fn eq(&self, other: &Self) -> bool {
        self.name() == other.name()
    }
}

impl Eq for Scheme {}

impl fmt::Display for Scheme {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl fmt::Debug for Scheme {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Scheme").field(&self.name()).finish()
    }
}

/// The kind of protocol that a scheme is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Shape {
    /// Non-interactive key exchange, as in [`Nike`](crate::Nike).
    Nike,
    /// Key encapsulation, as in [`Kem`](crate::Kem).
    Kem,
}

impl fmt::Display for Shape {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Nike => "nike",
            Self::Kem => "kem",
        })
    }
}

/// How far a scheme can be relied on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Standing {
    /// In a final standard.
    Standard,
    /// In a draft of a standard.
    Draft,
    /// Published and unbroken, but in no standard.
    Research,
}

impl fmt::Display for Standing {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Standard => "standard",
            Self::Draft => "draft",
            Self::Research => "research",
        })
    }
}

/// Sizes in bytes. A key that has an identity is longer by that identity and 2 bytes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Sizes {
    /// A public key, with both roles if the scheme has roles.
    pub public_key: usize,
    /// A public key with one role, if the scheme has roles.
    pub one_role_public_key: Option<usize>,
    /// A secret key.
    pub secret_key: usize,
    /// A ciphertext, if the scheme has them.
    pub ciphertext: Option<usize>,
    /// A shared secret.
    pub shared_secret: usize,
}

/// The choices for a new key.
#[derive(Clone, Copy, Default)]
#[must_use]
pub struct KeyOptions<'a> {
    pub(super) identity: Option<&'a [u8]>,
    pub(super) roles: Option<Roles>,
    pub(super) seed: Option<&'a [u8]>,
}

impl<'a> KeyOptions<'a> {
    /// A random key with no identity.
    pub fn new() -> Self {
        Self::default()
    }

    /// Names the owner, in 1 to 255 bytes. A [`Shape::Nike`] key needs this, and no other takes it.
    pub fn identity(mut self, identity: &'a (impl AsRef<[u8]> + ?Sized)) -> Self {
        self.identity = Some(identity.as_ref());
        self
    }

    /// Limits a [`Shape::Nike`] key to some roles. It has both by default.
    pub fn roles(mut self, roles: Roles) -> Self {
        self.roles = Some(roles);
        self
    }

    /// Makes the key from a secret, uniformly random seed: 32 bytes for a [`Shape::Nike`], and
    /// [`Kem::SEED_BYTES`](crate::Kem::SEED_BYTES) for a KEM.
    pub fn seed(mut self, seed: &'a [u8]) -> Self {
        self.seed = Some(seed);
        self
    }
}

impl fmt::Debug for KeyOptions<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("KeyOptions")
            .field("identity", &self.identity)
            .field("roles", &self.roles)
            .finish_non_exhaustive()
    }
}
