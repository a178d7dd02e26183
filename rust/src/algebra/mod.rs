//! Typed rings, vectors and matrices over the kernels.

pub(crate) mod ring214;
