//! The shapes that schemes have, as traits, and the values that all schemes share.

#[cfg(feature = "alloc")]
pub(crate) mod ephemeral;
pub mod kem;
mod key_id;
#[cfg(feature = "alloc")]
mod nike;
#[cfg(feature = "broken")]
pub(crate) mod pake;
#[cfg(feature = "alloc")]
mod party;
mod shared_secret;

pub use kem::Kem;
pub use key_id::KeyId;
#[cfg(feature = "alloc")]
pub(crate) use party::{Party, Side};
pub use shared_secret::SharedSecret;
#[cfg(feature = "alloc")]
pub use {ephemeral::Ephemeral, ephemeral::Initiator, nike::Nike, party::Roles};

/// Keeps other crates from implementing the shapes, so that these can gain methods.
pub trait Sealed {}
