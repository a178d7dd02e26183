//! The portable twins. Each has its export's name and gives the same bytes.
//!
//! No branch or index here depends on an input, in the source. No theorem covers this code.

mod fp214;
mod fp24;
mod keccak;
mod ring214;

pub(super) use fp24::*;
pub(super) use keccak::*;
pub(super) use ring214::*;
