//! What is measured of the kernels under Swoosh.

use std::vec;
use std::vec::Vec;

use super::Workload;
use super::proof_workloads::q24_workloads;
use crate::hash::parallel_hash256;
use crate::kernel::q214::{self, NOISE_BYTES, POLY_BYTES, Poly, RANK, ROUNDED_BYTES};
use crate::schemes::swoosh::Matrix;

/// Each kernel, and the two large users of four-way Keccak.
pub(super) fn kernel_workloads() -> Vec<Workload> {
    let mut f = Poly::ZERO;
    let (mut bytes, mut bits) = ([0; POLY_BYTES], [0; ROUNDED_BYTES]);
    let g = f;
    let vectors = vec![Poly::ZERO; 2 * RANK];
    let key_bytes = vec![1; RANK * POLY_BYTES];
    let mut workloads = vec![
        Workload::new("q214_add", move || q214::add(&mut f, &g)),
        Workload::new("q214_ntt", move || q214::ntt(&mut f)),
        Workload::new("q214_inverse_ntt", move || q214::inverse_ntt(&mut f)),
        Workload::new("q214_inner_product", move || {
            let (vectors, _) = vectors.as_chunks();
            q214::inner_product(&mut f, &vectors[0], &vectors[1]);
        }),
        Workload::new("q214_noise", move || q214::noise(&mut f, &[0; NOISE_BYTES])),
        Workload::new("q214_encode", move || q214::encode(&mut bytes, &f)),
        Workload::new("q214_decode", move || q214::decode(&mut f, &bytes)),
        Workload::new("q214_round", move || q214::round(&mut bits, &f)),
        Workload::new("fingerprint", move || {
            parallel_hash256::<64>(&key_bytes, 8192, b"")
        }),
        Workload::new("matrix", Matrix::expand),
    ];
    workloads.extend(q24_workloads());
    workloads
}
