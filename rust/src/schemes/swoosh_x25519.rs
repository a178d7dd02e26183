//! `swoosh-x25519`: [Swoosh](crate::swoosh) and X25519 together, secure while either is.
//!
//! Two parties who have each other's public keys derive a shared secret without sending anything.
//! Static keys give no forward secrecy.
//!
//! ```
//! use pqkex::Roles;
//! use pqkex::swoosh_x25519::{SecretKey, UnverifiedKey};
//!
//! let (alice, alice_public) = SecretKey::generate("alice", Roles::Both)?;
//! let (bob, bob_public) = SecretKey::generate("bob", Roles::Both)?;
//!
//! // Bob publishes his key. Alice fetches it, checks its proof, and compares its ID with his.
//! let fetched = UnverifiedKey::from_bytes(&bob_public.to_bytes())?.verify()?;
//! assert_eq!(fetched.key_id(), bob_public.key_id());
//!
//! assert_eq!(alice.derive(&fetched, b"wg0")?, bob.derive(&alice_public, b"wg0")?);
//! # Ok::<(), pqkex::Error>(())
//! ```
//!
//! Its keys do not mix with those of `swoosh`:
//!
//! ```compile_fail,E0308
//! # use pqkex::{swoosh, swoosh_x25519};
//! fn derive(key: &swoosh_x25519::SecretKey, peer: &swoosh::PublicKey) {
//!     let _ = key.derive(peer, b"");
//! }
//! ```

#[cfg(test)]
mod tests;

use super::swoosh::generic::{self, Companion, Definition, Proven, Variant};
use super::swoosh::keys::Origin;
use crate::catalogue::entry::Entry;
use crate::constructions::curves::{DiffieHellman, X25519};
use crate::error::Error;
use crate::hash::Shake256;
use crate::shapes::{SharedSecret, Side};
use crate::wipe::{Wiped, WipedBytes};

/// The scheme, for code that is generic over [`Nike`](crate::Nike). Parsing a public key verifies it.
#[derive(Clone, Copy, Debug)]
pub enum SwooshX25519 {}

/// A secret key.
pub type SecretKey = generic::SecretKey<SwooshX25519>;

/// A public key whose proof holds.
pub type PublicKey = generic::PublicKey<SwooshX25519>;

/// A public key whose proof has not been checked.
pub type UnverifiedKey = generic::UnverifiedKey<SwooshX25519>;

impl Definition for SwooshX25519 {
    const SCHEME: &'static str = "swoosh-x25519";
    const HAS_PROOF: bool = true;
    type Companion = ClassicalHalf;
}

impl Variant for SwooshX25519 {}

pub(crate) const ENTRY: Entry = generic::entry::<SwooshX25519>(
    "that of swoosh or of X25519, whichever holds",
    "this project",
);

impl Proven for SwooshX25519 {}

/// The X25519 half of a secret key.
pub(crate) struct ClassicalHalf {
    scalar: WipedBytes,
    public: [u8; X25519::POINT_BYTES],
}

impl Companion for ClassicalHalf {
    const PUBLIC_BYTES: usize = X25519::POINT_BYTES;

    fn new(origin: &Origin) -> Self {
        let mut scalar = WipedBytes::zeros(X25519::SEED_BYTES);
        let mut stream = Shake256::customized(b"Swoosh X25519");
        origin.absorb_into(&mut stream).squeeze(&mut scalar);
        let mut public = [0; X25519::POINT_BYTES];
        X25519::public_point(&scalar, &mut public);
        Self { scalar, public }
    }

    fn public_key(&self) -> &[u8] {
        &self.public
    }

    fn check_public_key(key: &[u8]) -> Result<(), Error> {
        X25519::check_point(key)
    }

    fn combine(
        &self,
        swoosh: SharedSecret,
        side: Side,
        peer: &[u8],
    ) -> Result<SharedSecret, Error> {
        let mut classical = Wiped::ZERO;
        X25519::multiply(&self.scalar, peer, &mut classical)?;
        let (left, right) = match side {
            Side::Left => (self.public_key(), peer),
            Side::Right => (peer, self.public_key()),
        };
        let mut stream = Shake256::customized(b"Swoosh hybrid");
        stream.absorb(swoosh.as_bytes()).absorb(&*classical);
        Ok(SharedSecret::squeeze(stream.absorb(left).absorb(right), 32))
    }
}
