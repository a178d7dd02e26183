//! Post-quantum key exchange on Jasmin kernels.
//!
//! - [`swoosh_x25519`] is a non-interactive key exchange: two parties who have each other's
//!   public keys derive a shared secret without sending anything. Start there.
//! - [`swoosh`] is its post-quantum half alone, and [`swoosh_passive`] that without its key proofs.
//! - [`Nike`] is their shape, for code that is generic in the scheme.
//! - [`registry`] finds schemes by name at run time, and reads and writes key files.
//! - [`backend`] says whether the Jasmin kernels or their portable twins do the arithmetic.
//!
//! # Features
//!
//! The crate is `no_std`, and needs `alloc`.
//!
//! | Feature | Default | Effect |
//! |---|---|---|
//! | `std` | on | Calls share one [`swoosh::Matrix`], built on first use. |
//! | `getrandom` | on | Adds the calls that use the operating system's random generator. |
//! | `verified-only` | off | Making or loading a key fails where the portable backend would run. |

#![cfg_attr(not(test), no_std)]

extern crate alloc;
#[cfg(feature = "std")]
extern crate std;

// The layers, from the bottom. Each imports only from those before it.
mod error;
mod random;
mod wipe;

mod kernel;

mod hash;

mod algebra;

mod shapes;

mod schemes;

pub mod registry;

#[cfg(feature = "internals")]
#[doc(hidden)]
pub mod internals;

#[cfg(test)]
mod testing;

pub use error::{Error, KeyFileError, ProofError};
pub use kernel::backend::{Backend, backend};
pub use schemes::{swoosh, swoosh_passive, swoosh_x25519};
pub use shapes::{KeyId, Nike, Roles, SharedSecret};
pub use {rand_core, zeroize};
