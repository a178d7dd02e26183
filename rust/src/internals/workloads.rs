//! The operations that the benchmarks and `pqkex speed` measure.

use std::vec;
use std::vec::Vec;

use super::Workload;
use super::kem_workloads::{kem_workloads, ring3329_workloads};
use super::proof_workloads::{fp24_workloads, proven_workloads};
use crate::error::Error;
use crate::hash::parallel_hash256;
use crate::kernel::keccak::{Permute, States};
use crate::kernel::ring214::{self, NOISE_BYTES, POLY_BYTES, Poly, RANK, ROUNDED_BYTES};
use crate::registry::{KeyOptions, PublicKey, Scheme, SecretKey, Shape};
use crate::schemes::swoosh::{Matrix, Swoosh};
use crate::schemes::swoosh_x25519::{SwooshX25519, X25519};
use crate::shapes::{Nike, Roles};

/// The whole operations of a scheme.
pub fn scheme_workloads(scheme: Scheme) -> Result<Vec<Workload>, Error> {
    match scheme.shape() {
        Shape::Nike => match scheme.name() {
            Swoosh::NAME => proven_workloads::<()>(Swoosh::NAME),
            SwooshX25519::NAME => proven_workloads::<X25519>(SwooshX25519::NAME),
            _ => nike_workloads(scheme),
        },
        Shape::Kem => kem_workloads(scheme),
    }
}

/// On one-role keys, with the matrix in memory. The left key is the slower one to generate.
fn nike_workloads(scheme: Scheme) -> Result<Vec<Workload>, Error> {
    let left = KeyOptions::new().identity("alice").roles(Roles::Left);
    let right = KeyOptions::new().identity("bob").roles(Roles::Right);
    let ((key, _), (_, peer)) = (scheme.generate(left)?, scheme.generate(right)?);
    let (same_key, peer_bytes) = (
        SecretKey::from_bytes(scheme, &key.to_bytes())?,
        peer.to_bytes(),
    );
    Ok(vec![
        Workload::new("keygen", move || {
            scheme.generate(left).expect("it worked before")
        }),
        Workload::new("derive", move || {
            key.derive(&peer, b"").expect("the keys fit")
        }),
        Workload::new("derive-from-bytes", move || {
            let peer = PublicKey::from_bytes(scheme, &peer_bytes).expect("the key is valid");
            same_key.derive(&peer, b"").expect("the keys fit")
        }),
    ])
}

/// Each kernel under its export's name, and the two large users of four-way Keccak.
///
/// Kernels take the same time on every input, so the inputs are zero.
pub fn kernel_workloads() -> Vec<Workload> {
    let (mut state, mut states) = (States([[0; 1]; 25]), States([[0; 4]; 25]));
    let mut f = Poly::ZERO;
    let (mut bytes, mut bits) = ([0; POLY_BYTES], [0; ROUNDED_BYTES]);
    let g = f;
    let vectors = vec![Poly::ZERO; 2 * RANK];
    let key_bytes = vec![1; RANK * POLY_BYTES];
    let mut workloads = vec![
        Workload::new("keccak_f1600", move || state.permute()),
        Workload::new("keccak_f1600_x4", move || states.permute()),
        Workload::new("ring214_add", move || ring214::add(&mut f, &g)),
        Workload::new("ring214_ntt", move || ring214::ntt(&mut f)),
        Workload::new("ring214_inverse_ntt", move || ring214::inverse_ntt(&mut f)),
        Workload::new("ring214_inner_product", move || {
            let (vectors, _) = vectors.as_chunks();
            ring214::inner_product(&mut f, &vectors[0], &vectors[1]);
        }),
        Workload::new("ring214_noise", move || {
            ring214::noise(&mut f, &[0; NOISE_BYTES])
        }),
        Workload::new("ring214_encode", move || ring214::encode(&mut bytes, &f)),
        Workload::new("ring214_decode", move || ring214::decode(&mut f, &bytes)),
        Workload::new("ring214_round", move || ring214::round(&mut bits, &f)),
        Workload::new("fingerprint", move || {
            parallel_hash256::<64>(&key_bytes, 8192, b"")
        }),
        Workload::new("matrix", Matrix::expand),
    ];
    workloads.extend(fp24_workloads());
    workloads.extend(ring3329_workloads());
    workloads
}
