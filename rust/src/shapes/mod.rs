//! The shapes that schemes have, as traits, and the values that all schemes share.

pub mod kem;
mod key_id;
mod nike;
mod party;
mod shared_secret;

pub use kem::Kem;
pub use key_id::KeyId;
pub use nike::Nike;
pub use party::Roles;
pub(crate) use party::{Party, Side};
pub use shared_secret::SharedSecret;

/// Keeps other crates from implementing the shapes, so that these can gain methods.
pub trait Sealed {}
