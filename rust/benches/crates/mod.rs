//! The peers that are crates, with the operations of `scheme_workloads` under the same names.
//!
//! They all draw their randomness from the system, inside the timing.

mod ml_kem;
mod pqcrypto;

use pqkex_testkit::Workload;

/// The pqcrypto crates keep their keys on the stack.
pub const STACK_BYTES: usize = 256 << 20;

/// One implementation of a scheme.
pub struct Rival {
    pub scheme: &'static str,
    pub name: &'static str,
    pub workloads: Vec<Workload>,
}

pub fn rivals() -> Vec<Rival> {
    ml_kem::rivals()
        .into_iter()
        .chain(pqcrypto::rivals())
        .collect()
}

/// One implementation's workloads, given in the same order by all.
fn workloads<A, B, C, D, E, F>(
    keygen: impl FnMut() -> A + 'static,
    encaps: impl FnMut() -> B + 'static,
    decaps: impl FnMut() -> C + 'static,
    keygen_to_bytes: impl FnMut() -> D + 'static,
    encaps_from_bytes: impl FnMut() -> E + 'static,
    decaps_from_bytes: impl FnMut() -> F + 'static,
) -> Vec<Workload> {
    vec![
        Workload::new("keygen", keygen),
        Workload::new("encaps", encaps),
        Workload::new("decaps", decaps),
        Workload::new("keygen-to-bytes", keygen_to_bytes),
        Workload::new("encaps-from-bytes", encaps_from_bytes),
        Workload::new("decaps-from-bytes", decaps_from_bytes),
    ]
}
