//! No parser of keys or key files panics, and a key that parses has no other encoding.

#![no_main]

use std::sync::LazyLock;

use libfuzzer_sys::fuzz_target;
use pqkex::registry::{self, Key, PublicKey, SecretKey};
use pqkex::{Roles, swoosh, swoosh_x25519};
use pqkex_fuzz::{edited, keys};

/// Each scheme's keys and key files, and each public key cut off after the key bytes.
static ORIGINALS: LazyLock<Vec<Vec<u8>>> = LazyLock::new(|| {
    let encodings = |scheme: registry::Scheme| {
        let (secret, public) = keys(scheme, Roles::Right);
        let bytes = public.to_bytes();
        let proof_length = if scheme.has_key_proof() { 69_608 } else { 0 };
        [
            secret.to_bytes().to_vec(),
            secret.to_key_file().as_bytes().to_vec(),
            public.to_key_file().into_bytes(),
            bytes[..bytes.len() - proof_length].to_vec(),
            bytes,
        ]
    };
    registry::schemes().flat_map(encodings).collect()
});

fuzz_target!(|input: &[u8]| {
    let Some((&choice, rest)) = input.split_first() else {
        return;
    };
    let original = ORIGINALS.get(usize::from(choice % 64));
    let bytes = original.map_or(rest.to_vec(), |original| edited(original, rest));

    _ = Key::from_key_file(&bytes);
    let mut encodings = vec![
        swoosh::PublicKey::trust_without_proof(&bytes).map(|key| key.to_bytes()),
        swoosh_x25519::PublicKey::trust_without_proof(&bytes).map(|key| key.to_bytes()),
    ];
    for scheme in registry::schemes() {
        encodings.push(SecretKey::from_bytes(scheme, &bytes).map(|key| key.to_bytes().to_vec()));
        encodings.push(PublicKey::from_bytes(scheme, &bytes).map(|key| key.to_bytes()));
    }
    assert!(
        encodings
            .iter()
            .flatten()
            .all(|encoding| *encoding == bytes)
    );
});
