//! The portable twins. Each has its export's name and gives the same bytes.
//!
//! No branch or index here depends on a secret, in the source. No theorem covers this code.

mod fp214;
mod fp24;
mod keccak;
mod ring214;
mod ring3329;
mod select;

pub(super) use fp24::*;
pub(super) use keccak::*;
pub(super) use ring214::*;
pub(super) use ring3329::*;
pub(super) use select::*;
