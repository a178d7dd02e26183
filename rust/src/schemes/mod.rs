//! One module for each scheme.

pub mod swoosh;
pub mod swoosh_passive;
