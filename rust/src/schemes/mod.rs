//! One module for each scheme.

mod ml_kem;
pub mod swoosh;
pub mod swoosh_passive;
pub mod swoosh_x25519;
pub mod x_wing;

pub use ml_kem::sets::{ml_kem_512, ml_kem_768, ml_kem_1024};
