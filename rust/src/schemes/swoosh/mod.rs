//! Swoosh, the non-interactive key exchange from Module-LWE of Gajland, de Kock, Quaresma,
//! Malavolta and Schwabe ([ePrint 2023/271](https://eprint.iacr.org/2023/271)).
//!
//! This module has the public [`Matrix`]. The keys are in
//! [`swoosh_passive`](crate::swoosh_passive).

mod exchange;
pub(crate) mod keys;
mod matrix;
#[cfg(test)]
mod tests;

pub use matrix::Matrix;
