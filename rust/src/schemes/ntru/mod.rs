//! NTRU: the KEMs of NIST's third round, and NTRUEncrypt as a key exchange.

mod encrypt;
mod kem;
pub mod sets;
#[cfg(test)]
mod tests;

use alloc::vec::Vec;

use crate::algebra::cyclic16::Factor;

#[derive(Clone, Default)]
pub(crate) struct PublicKey<const N: usize> {
    h: Factor<N>,
    bytes: Vec<u8>,
}
