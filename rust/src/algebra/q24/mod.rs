//! The field F_p for p = 253·2^16 + 1, in which Swoosh's key proof works.
//!
//! Types keep arithmetic on secrets in the kernels. An [`Fp`] is public, and Rust computes with it.
//! A [`Hidden`] may be secret, and can only be moved. A [`Row`] holds 128 of those, and every
//! operation on it is a kernel call.

mod public;
mod row;
#[cfg(test)]
mod tests;
mod transform;

use crate::kernel::q24 as kernel;

pub(crate) use kernel::LENGTH as ROW_LENGTH;
pub(crate) use public::{ByteForm, ELEMENT_BYTES, Fp};
pub(crate) use row::{Hidden, Row};
pub(crate) use transform::{Polynomials, interpolate};
