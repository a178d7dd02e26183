//! Typed rings, vectors and matrices over the kernels.

pub(crate) mod fp24;
pub(crate) mod ring214;
pub(crate) mod ring3329;
