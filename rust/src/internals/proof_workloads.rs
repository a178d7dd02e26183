//! The operations of the schemes whose keys carry a proof, and the prover's kernels.

use std::rc::Rc;
use std::vec;
use std::vec::Vec;

use super::Workload;
use crate::error::Error;
use crate::kernel::q24::{self, Batch, Row};
use crate::registry::Scheme;
use crate::schemes::swoosh::generic::{Proven, PublicKey, SecretKey};
use crate::schemes::swoosh::{Matrix, Swoosh};
use crate::schemes::swoosh_x25519::SwooshX25519;
use crate::shapes::{Nike, Roles};

pub(super) fn proven_workloads(scheme: Scheme) -> Result<Vec<Workload>, Error> {
    match scheme.name() {
        SwooshX25519::NAME => of_variant::<SwooshX25519>(),
        _ => of_variant::<Swoosh>(),
    }
}

/// On one-role keys, with the matrix in memory. Only `prove` and `verify` touch the proof.
///
/// Both include the slower product, with Aᵀ, which the proof of a right key needs.
fn of_variant<V: Proven>() -> Result<Vec<Workload>, Error> {
    let generate = |identity: &[u8], roles| {
        SecretKey::<V>::unproven_pair(identity, roles, &[1; 32], &Matrix::shared())
    };
    let (alice, _) = generate(b"alice", Roles::Left)?;
    let (alice, (bob, bob_key)) = (Rc::new(alice), generate(b"bob", Roles::Right)?);
    let prove = move || bob.prove(bob_key.clone(), &mut getrandom::SysRng, &Matrix::shared());

    let peer = prove()?;
    let (bytes, trusted_bytes) = (peer.to_bytes(), peer.to_bytes_without_proof());
    let same_key = Rc::clone(&alice);
    Ok(vec![
        Workload::new("keygen", move || {
            generate(b"alice", Roles::Left).expect("it worked before")
        }),
        Workload::new("derive", move || {
            alice.derive(&peer, b"").expect("the keys fit")
        }),
        Workload::new("derive-from-bytes", move || {
            let peer = PublicKey::trust_without_proof(&trusted_bytes);
            same_key
                .derive(&peer.expect("the key is valid"), b"")
                .expect("the keys fit")
        }),
        Workload::new("prove", move || prove().expect("it worked before")),
        Workload::new("verify", move || {
            V::public_key_from_bytes(&bytes).expect("the proof holds");
        }),
    ])
}

pub(super) fn q24_workloads() -> [Workload; 4] {
    let (mut values, batch) = (Batch::ZERO, Batch::ZERO);
    let (mut first, mut second, f) = (Row::ZERO, Row::ZERO, Row::ZERO);
    [
        Workload::new("q24_ntt", move || q24::ntt(&mut values, &batch, &f)),
        Workload::new("q24_multiply_add", move || {
            q24::multiply_add(&mut first, &f, &f)
        }),
        Workload::new("q24_in_range", move || q24::in_range(&mut first, &f)),
        Workload::new("q24_divide_by_3", move || {
            q24::divide_by_3(&mut first, &mut second, &f)
        }),
    ]
}
