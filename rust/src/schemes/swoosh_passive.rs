//! `swoosh-passive`: [Swoosh](crate::swoosh) with no proof in its public keys.
//!
//! **It is safe only with honestly made peer keys.** A crafted key and a few observed outcomes
//! reveal a long-lived secret key, and nothing here can tell such a key from an honest one.
//! Static keys give no forward secrecy.
//!
//! ```
//! use pqkex::Roles;
//! use pqkex::swoosh_passive::{PublicKey, SecretKey};
//!
//! let (alice, alice_public) = SecretKey::generate("alice", Roles::Both)?;
//! let (bob, bob_public) = SecretKey::generate("bob", Roles::Both)?;
//!
//! // Bob publishes his key. Alice fetches it, and trusts that he made it honestly.
//! let fetched = PublicKey::trust_from_bytes(&bob_public.to_bytes())?;
//! assert_eq!(fetched.key_id(), bob_public.key_id());
//!
//! assert_eq!(alice.derive(&fetched, b"wg0")?, bob.derive(&alice_public, b"wg0")?);
//! # Ok::<(), pqkex::Error>(())
//! ```

use super::swoosh::Matrix;
use super::swoosh::generic::{self, Definition, Variant};
use crate::catalogue::entry::Entry;
use crate::error::Error;
use crate::shapes::Roles;

/// The scheme, for code that is generic over [`Nike`](crate::Nike).
#[derive(Clone, Copy, Debug)]
pub enum SwooshPassive {}

/// A secret key.
pub type SecretKey = generic::SecretKey<SwooshPassive>;

/// A public key that was made here, or that someone has vouched for.
pub type PublicKey = generic::PublicKey<SwooshPassive>;

impl Definition for SwooshPassive {
    const SCHEME: &'static str = "swoosh-passive";
    const HAS_PROOF: bool = false;
    type Companion = ();
}

impl Variant for SwooshPassive {}

pub(crate) const ENTRY: Entry = generic::entry::<SwooshPassive>(
    "120 bits against passive quantum attackers; no NIST level",
    "its authors, in ePrint 2023/271",
);

/// With no proof to make, these need no randomness.
impl SecretKey {
    /// Makes the key pair that a secret, uniformly random seed stands for.
    ///
    /// The same seed with another identity or other roles gives an unrelated key.
    pub fn from_seed(
        identity: impl AsRef<[u8]>,
        roles: Roles,
        seed: &[u8; 32],
    ) -> Result<(Self, PublicKey), Error> {
        Self::unproven_pair(identity.as_ref(), roles, seed, &Matrix::shared())
    }

    /// `from_seed`, with the caller's matrix.
    pub fn from_seed_with_matrix(
        identity: impl AsRef<[u8]>,
        roles: Roles,
        seed: &[u8; 32],
        matrix: &Matrix,
    ) -> Result<(Self, PublicKey), Error> {
        Self::unproven_pair(identity.as_ref(), roles, seed, matrix)
    }

    /// Recomputes the public key, which takes as long as generating it.
    ///
    /// Fails if the key was loaded from damaged bytes.
    pub fn public_key(&self) -> Result<PublicKey, Error> {
        self.unproven_public_key(&Matrix::shared())
    }

    /// `public_key`, with the caller's matrix.
    pub fn public_key_with_matrix(&self, matrix: &Matrix) -> Result<PublicKey, Error> {
        self.unproven_public_key(matrix)
    }
}

impl PublicKey {
    /// Parses [`Self::to_bytes`], and takes your word that the key was made honestly.
    ///
    /// This checks the length, that every entry is below q and that the key is not zero, and can
    /// check no more. **One crafted key here can reveal every secret key that it meets.**
    pub fn trust_from_bytes(bytes: &[u8]) -> Result<Self, Error> {
        Self::parse(bytes, false)
    }
}
