//! One module for each scheme.

pub mod swoosh;
pub mod swoosh_passive;
pub mod swoosh_x25519;
