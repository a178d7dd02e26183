//! The operations of the schemes whose keys carry a proof.

use std::rc::Rc;
use std::vec;
use std::vec::Vec;

use super::{Operation, operation};
use crate::error::Error;
use crate::registry::Scheme;
use crate::schemes::swoosh::generic::{Proven, PublicKey, SecretKey};
use crate::schemes::swoosh::{Matrix, Swoosh};
use crate::schemes::swoosh_x25519::SwooshX25519;
use crate::shapes::{Nike, Roles};

pub(super) fn proven_workloads(scheme: Scheme) -> Result<Vec<Operation>, Error> {
    match scheme.name() {
        SwooshX25519::NAME => of_variant::<SwooshX25519>(),
        _ => of_variant::<Swoosh>(),
    }
}

/// On one-role keys, with the matrix in memory. Only `prove` and `verify` touch the proof.
///
/// Both include the slower product, with Aᵀ, which the proof of a right key needs.
fn of_variant<V: Proven>() -> Result<Vec<Operation>, Error> {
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
        operation("keygen", move || {
            generate(b"alice", Roles::Left).expect("it worked before")
        }),
        operation("derive", move || {
            alice.derive(&peer, b"").expect("the keys fit")
        }),
        operation("derive-from-bytes", move || {
            let peer = PublicKey::trust_without_proof(&trusted_bytes);
            same_key
                .derive(&peer.expect("the key is valid"), b"")
                .expect("the keys fit")
        }),
        operation("prove", move || prove().expect("it worked before")),
        operation("verify", move || {
            V::public_key_from_bytes(&bytes).expect("the proof holds");
        }),
    ])
}
