//! The verifier never panics, and accepts no change to a key or its proof.

#![no_main]

use std::sync::LazyLock;

use libfuzzer_sys::fuzz_target;
use pqkex::swoosh::UnverifiedKey;
use pqkex::{Roles, registry};
use pqkex_fuzz::{edited, keys};

/// Each key with its proof, and the place where the proof starts.
static KEYS: LazyLock<[(Vec<u8>, usize); 2]> = LazyLock::new(|| {
    let scheme = registry::find("swoosh").expect("it is registered");
    [(Roles::Left, 69_608), (Roles::Both, 91_112)].map(|(roles, proof_length)| {
        let bytes = keys(scheme, roles).1.to_bytes();
        let start = bytes.len() - proof_length;
        (bytes, start)
    })
});

fuzz_target!(|input: &[u8]| {
    let Some((&choice, script)) = input.split_first() else {
        return;
    };
    let (original, proof_start) = &KEYS[usize::from(choice & 1)];
    let (kept, rest) = original.split_at(if choice & 6 == 0 { 0 } else { *proof_start });
    let bytes = [kept, &edited(rest, script)].concat();
    let verdict = UnverifiedKey::from_bytes(&bytes).and_then(UnverifiedKey::verify);
    assert_eq!(verdict.is_ok(), bytes == *original, "{verdict:?}");
});
