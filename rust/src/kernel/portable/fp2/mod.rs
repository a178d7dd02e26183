//! The twins of the `sidh503` and `sidh751` kernels.
//!
//! Results are below 2p and need not be canonical, so these take the kernels' own steps.

mod curve;
mod field;
mod limbs;

pub(crate) use curve::*;
pub(crate) use field::*;
