//! The portable twins. Each has its export's name and gives the same bytes.
//!
//! No branch or index here depends on a secret, in the source. No theorem covers this code.

#[cfg(feature = "broken")]
mod fp2;
mod fp214;
mod gf2m;
mod gf2x;
mod keccak;
mod lanes16;
mod lanes32;
mod matrix16;
mod q214;
mod q24;
mod q3329;
mod select;
mod sort;
mod ternary;
mod toeplitz16;

#[cfg(feature = "broken")]
pub(super) use fp2::*;
pub(super) use gf2m::*;
pub(super) use gf2x::*;
pub(super) use keccak::*;
pub(super) use lanes16::*;
pub(super) use lanes32::*;
pub(super) use matrix16::*;
pub(super) use q24::*;
pub(super) use q214::*;
pub(super) use q3329::*;
pub(super) use select::*;
pub(super) use sort::*;
pub(super) use ternary::*;
pub(super) use toeplitz16::*;
