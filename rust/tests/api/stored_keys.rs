//! Key files of every format version must always open. Add to `fixtures`, and never edit it.
//!
//! Each file starts with its key ID, outside the PEM block.

use std::collections::BTreeSet;
use std::fs;

use pqkex::Roles;
use pqkex::registry::{Key, PublicKey, Scheme, SecretKey, Shape};
use pqkex_testkit::{Drbg, every_scheme, party};
use sha2::{Digest, Sha256};

#[test]
fn every_stored_key_opens_whole_and_is_the_same_key() {
    let mut schemes = BTreeSet::new();
    for entry in fs::read_dir("tests/fixtures/version-1").unwrap() {
        let path = entry.unwrap().path();
        let text = fs::read_to_string(&path).unwrap();
        let (stored_id, block) = text.split_once('\n').unwrap();
        let (id, written) = match Key::from_key_file(text.as_bytes()).unwrap() {
            Key::Secret(key) => {
                schemes.insert(key.scheme().name());
                (key.key_id().unwrap(), key.to_key_file().to_string())
            }
            Key::Public(key) => (key.key_id(), key.to_key_file()),
        };
        assert!(id.to_string() == stored_id && written == block, "{path:?}");
    }
    // The next test covers larger keys, and schemes that came later.
    assert_eq!(schemes.len(), 31);
}

/// One line for a scheme: digests of the two files of a seeded key, and of the secrets that they
/// give once they are read back.
fn files_and_secrets(scheme: Scheme) -> String {
    let rng = &mut Drbg::new(&[1; 48]);
    let mut files = |identity, roles| {
        let options = party::options(scheme, identity, roles);
        let (secret, public) = scheme.generate_with_rng(options, rng).unwrap();
        (secret.to_key_file(), public.to_key_file())
    };
    let (secret_file, public_file) = files("a", Roles::Left);
    let (secret, public) = (read_secret(&secret_file), read_public(&public_file));
    let secrets = if scheme.shape() == Shape::Nike {
        let peer = read_public(&files("b", Roles::Right).1).trust_as_honest();
        vec![secret.derive(&peer, b"context").unwrap()]
    } else {
        let (mut ciphertext, sent) = public.encapsulate_with_rng(rng).unwrap();
        assert!(secret.decapsulate(&ciphertext).unwrap() == sent, "{scheme}");
        ciphertext[0] ^= 1;
        vec![sent, secret.decapsulate(&ciphertext).unwrap()]
    };
    let secrets = Vec::from_iter(secrets.iter().flat_map(|it| it.as_bytes()).copied());
    let digests = [secret_file.as_bytes(), public_file.as_bytes(), &secrets]
        .map(|bytes| base16ct::lower::encode_string(&Sha256::digest(bytes)[..8]));
    format!("{scheme} {}", digests.join(" "))
}

fn read_secret(file: &str) -> SecretKey {
    #[cfg(feature = "broken")]
    return pqkex::broken::secret_key_from_file(file.as_bytes()).unwrap();
    #[cfg(not(feature = "broken"))]
    SecretKey::from_key_file(file.as_bytes()).unwrap()
}

fn read_public(file: &str) -> PublicKey {
    #[cfg(feature = "broken")]
    return pqkex::broken::public_key_from_file(file.as_bytes()).unwrap();
    #[cfg(not(feature = "broken"))]
    PublicKey::from_key_file(file.as_bytes()).unwrap()
}

/// Each line is from its scheme's first release, so these are the files that that one wrote.
#[test]
fn the_files_of_every_scheme_and_hybrid_give_the_secrets_of_their_release() {
    let released = include_str!("../fixtures/version-1.txt");
    let schemes = every_scheme()
        .into_iter()
        .flat_map(|scheme| scheme.hybrids().chain([scheme]));
    let lines = schemes
        .filter(|scheme| scheme.sizes().secret_key.is_some())
        .map(files_and_secrets);
    let changed = Vec::from_iter(lines.filter(|line| !released.lines().any(|it| it == line)));
    assert!(
        changed.is_empty(),
        "not in fixtures/version-1.txt:\n{}",
        changed.join("\n")
    );
}
