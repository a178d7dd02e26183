//! SIDH and what is built on it: SIKE, and Soukharev and Hess's PQDH and PAKEs.
//!
//! **Castryck and Decru's attack computes a secret key from its public key.**
//! docs/reference/isogenies.md gives every byte, and where we depart from the paper.

mod bases;
pub(crate) mod countermeasures;
pub(crate) mod entries;
pub(crate) mod pake;
pub(crate) mod parameters;
pub(crate) mod pqdh;
pub mod sets;
pub(crate) mod sidh;
mod sike;
mod strategies;
#[cfg(test)]
mod tests;
