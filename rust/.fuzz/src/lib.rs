//! Valid keys are too long and too well guarded for a fuzzer to find, so its input edits one.

use pqkex::Roles;
use pqkex::registry::{KeyOptions, PublicKey, Scheme, SecretKey};
use pqkex_testkit::Drbg;

/// The same in every run, so that a finding can be replayed.
pub fn rng(seed: u8) -> Drbg {
    Drbg::new(&[seed; 48])
}

pub fn keys(scheme: Scheme, roles: Roles) -> (SecretKey, PublicKey) {
    let options = match scheme.has_identities() {
        true => KeyOptions::new().identity("fuzz").roles(roles),
        false => KeyOptions::new(),
    };
    scheme
        .generate_with_rng(options, &mut rng(0))
        .expect("the options are valid")
}

/// Applies the edits in `script`, each of five bytes: a kind, a position and a value.
pub fn edited(original: &[u8], script: &[u8]) -> Vec<u8> {
    let mut bytes = original.to_vec();
    for &[kind, low, middle, high, value] in script.as_chunks().0 {
        if bytes.is_empty() {
            break;
        }
        // Small numbers are the likeliest, so let them count from either end.
        let distance = u32::from_le_bytes([low, middle, high, 0]) as usize % bytes.len();
        let at = if kind & 1 == 0 {
            distance
        } else {
            bytes.len() - 1 - distance
        };
        match kind >> 1 {
            0..64 => bytes[at] ^= value,
            64..112 => bytes[at..]
                .iter_mut()
                .take(27)
                .for_each(|byte| *byte = value),
            112..118 => bytes.insert(at, value),
            118..124 => _ = bytes.remove(at),
            _ => bytes.truncate(at),
        }
    }
    bytes
}
