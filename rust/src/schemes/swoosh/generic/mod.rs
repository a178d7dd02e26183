//! Keys of any variant of Swoosh.
//!
//! Each variant's module has names for its own: [`swoosh_x25519::SecretKey`](crate::swoosh_x25519::SecretKey)
//! is `SecretKey<SwooshX25519>`.

mod entry;
mod public;
mod secret;

pub(crate) use entry::entry;
pub use public::{PublicKey, UnverifiedKey};
pub use secret::SecretKey;

use super::keys::Origin;
use crate::error::Error;
use crate::shapes::{SharedSecret, Side};

/// `swoosh`, `swoosh-x25519` or `swoosh-passive`. Other crates cannot implement this trait.
#[expect(private_bounds, reason = "it seals the trait")]
pub trait Variant: Definition + 'static {}

/// A variant whose public keys carry a proof.
pub trait Proven: Variant {}

pub(crate) trait Definition {
    const SCHEME: &'static str;
    const HAS_PROOF: bool;
    type Companion: Companion;
}

/// The secret key that a variant has beside Swoosh's.
pub(crate) trait Companion: Send + Sync {
    /// The length of its public key.
    const PUBLIC_BYTES: usize;

    fn new(origin: &Origin) -> Self;

    fn public_key(&self) -> &[u8];

    /// Refuses a public key that would add no security.
    fn check_public_key(_key: &[u8]) -> Result<(), Error> {
        Ok(())
    }

    /// The variant's shared secret, given Swoosh's, our side and the peer's companion key.
    fn combine(&self, swoosh: SharedSecret, side: Side, peer: &[u8])
    -> Result<SharedSecret, Error>;
}

/// Swoosh alone.
impl Companion for () {
    const PUBLIC_BYTES: usize = 0;

    fn new(_: &Origin) {}

    fn public_key(&self) -> &[u8] {
        &[]
    }

    fn combine(&self, swoosh: SharedSecret, _: Side, _: &[u8]) -> Result<SharedSecret, Error> {
        Ok(swoosh)
    }
}
