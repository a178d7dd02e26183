//! The zero-knowledge proof that a public key is B·s + e for ternary s and e.
//!
//! It is a Ligero-style proof over a Merkle commitment, made non-interactive by Fiat–Shamir. The
//! steps, the checks V1 to V8 and the symbols are those of `docs/reference/key-proof.md`.

mod commitment;
mod equation;
mod layout;
mod prover;
#[cfg(test)]
mod tests;
mod transcript;
mod verifier;

use alloc::vec::Vec;

use super::Matrix;
use super::keys::{Origin, Public};
use crate::algebra::q214::{DEGREE, RANK};
use crate::error::Error;
use crate::wipe::WipedBytes;
use transcript::Statement;

pub(crate) use layout::proof_length;

/// Proves the public key that comes from `origin`, with 32 fresh random bytes.
pub(crate) fn prove(
    origin: &Origin,
    key: &Public,
    random: &[u8; 32],
    a: &Matrix,
) -> Result<Vec<u8>, Error> {
    let statement = Statement::new(key);
    let proof = prover::prove(&statement, &witness(origin), random, a);
    // A proof that a fault has damaged might leak the witness.
    verifier::verify(&statement, &proof, a)?;
    Ok(proof)
}

/// Checks a proof against the key, its roles and its identity.
pub(crate) fn verify(key: &Public, proof: &[u8], a: &Matrix) -> Result<(), Error> {
    verifier::verify(&Statement::new(key), proof, a)
}

/// For each role, the coefficients of s and then of e, each plus one.
fn witness(origin: &Origin) -> WipedBytes {
    let roles = origin.party.roles();
    let mut witness = WipedBytes::zeros(layout::witness_length(roles));
    let vectors = roles
        .sides()
        .iter()
        .flat_map(|&side| origin.noise::<2>(side));
    for (digits, vector) in witness.chunks_mut(RANK * DEGREE).zip(vectors) {
        vector.encode_ternary(digits);
    }
    witness
}
