//! `swoosh` and `swoosh-x25519` through the public interface.

use pqkex::registry::{self, KeyOptions};
use pqkex::{Error, ProofError, Roles, swoosh, swoosh_x25519};

/// The same tests for each scheme, whose public keys start with `$prefix` bytes of another kind.
macro_rules! scheme_tests {
    ($module:ident, $scheme:ident, $prefix:literal) => {
        mod $module {
            use std::sync::LazyLock;
            use std::thread;

            use pqkex::$scheme::{PublicKey, SecretKey, UnverifiedKey};
            use pqkex::{Error, ProofError, Roles};

            use pqkex_testkit::FailingRng;

            const KEY_BYTES: usize = $prefix + 3 + 221_184;

            static A: LazyLock<(SecretKey, PublicKey)> =
                LazyLock::new(|| SecretKey::from_seed("a", Roles::Left, &[7; 32]).unwrap());

            #[test]
            fn parties_agree_from_saved_keys_on_a_small_stack() {
                let work = || {
                    let (b, b_public) = SecretKey::generate("b", Roles::Both).unwrap();
                    let b = SecretKey::from_bytes(&b.to_bytes()).unwrap();
                    let fetched = UnverifiedKey::from_bytes(&b_public.to_bytes()).unwrap();
                    assert_eq!(
                        (fetched.identity(), fetched.roles()),
                        (&b"b"[..], Roles::Both)
                    );
                    assert_eq!(fetched.key_id(), b_public.key_id());

                    let shared = A.0.derive(&fetched.verify().unwrap(), b"").unwrap();
                    assert_eq!(shared, b.derive(&A.1, b"").unwrap());
                    assert_ne!(shared, b.derive(&A.1, b"wg0").unwrap());
                    assert_eq!(b.derive(&b_public, b""), Err(Error::EqualIdentities));
                };
                let thread = thread::Builder::new().stack_size(128 << 10).spawn(work);
                thread.unwrap().join().unwrap();
            }

            #[test]
            fn a_recomputed_key_has_a_new_proof_and_the_same_id() {
                let (old, new) = (&A.1, A.0.public_key().unwrap());
                assert_eq!((&new, new.key_id()), (old, old.key_id()));
                let (old, new) = (old.to_bytes(), new.to_bytes());
                assert_eq!([old.len(), new.len()], [KEY_BYTES + 69_608; 2]);
                assert!(old[..KEY_BYTES] == new[..KEY_BYTES] && old != new);
            }

            #[test]
            fn only_the_plainly_named_call_takes_a_key_without_its_proof() {
                let bytes = A.1.to_bytes_without_proof();
                let error = UnverifiedKey::from_bytes(&bytes).unwrap_err();
                assert_eq!(error, Error::InvalidProof(ProofError::Missing));

                let trusted = PublicKey::trust_without_proof(&bytes).unwrap();
                assert_eq!((&trusted, trusted.key_id()), (&A.1, A.1.key_id()));
                assert!(trusted.to_bytes() == bytes);

                // It still checks the rest. In particular it never skips a proof that is there.
                let error = PublicKey::trust_without_proof(&A.1.to_bytes()).unwrap_err();
                assert!(matches!(
                    error,
                    Error::Length {
                        expected: KEY_BYTES,
                        ..
                    }
                ));
                let out_of_range = [&bytes[..KEY_BYTES - 1], &[0xff]].concat();
                let error = PublicKey::trust_without_proof(&out_of_range).unwrap_err();
                assert_eq!(error, Error::EntryOutOfRange("public key"));
            }

            #[test]
            fn every_other_length_is_refused() {
                let mut bytes = A.1.to_bytes();
                let (what, expected) = ("public key", bytes.len());
                bytes.resize(2 * expected, 0);
                for found in (0..bytes.len()).filter(|n| ![KEY_BYTES, expected].contains(n)) {
                    let error = UnverifiedKey::from_bytes(&bytes[..found]).unwrap_err();
                    assert_eq!(
                        error,
                        Error::Length {
                            what,
                            expected,
                            found
                        }
                    );
                }
            }

            #[test]
            fn a_generator_that_fails_at_the_seed_or_at_the_proof_gives_its_error() {
                let failure = Error::Random("unplugged".into());
                for calls_left in 0..2 {
                    let rng = &mut FailingRng { calls_left };
                    let error = SecretKey::generate_with_rng("a", Roles::Left, rng).unwrap_err();
                    assert_eq!(error, failure);
                }
                assert_eq!(
                    A.0.public_key_with_rng(&mut FailingRng { calls_left: 0 }),
                    Err(failure)
                );
            }

            #[test]
            fn a_damaged_secret_key_gives_no_public_key() {
                let mut bytes = A.0.to_bytes();
                bytes[10] ^= 1;
                let damaged = SecretKey::from_bytes(&bytes).unwrap();
                let why = "its seed does not match its fingerprint";
                assert_eq!(damaged.public_key(), Err(Error::DamagedSecretKey(why)));
                assert_eq!(format!("{damaged:?}"), r#"SecretKey("a" (left))"#);
            }
        }
    };
}

scheme_tests!(alone, swoosh, 0);
scheme_tests!(hybrid, swoosh_x25519, 32);

/// Otherwise an attack on a passive key would reach an active one.
#[test]
fn one_seed_gives_each_scheme_its_own_key_and_the_registry_never_mixes_them() {
    let options = KeyOptions::new()
        .identity("a")
        .roles(Roles::Left)
        .seed(&[7; 32]);
    let keys = ["swoosh-passive", "swoosh", "swoosh-x25519"]
        .map(|name| registry::find(name).unwrap().generate(options).unwrap());
    let [passive, alone, hybrid] = keys.each_ref().map(|(_, public)| public.to_bytes());
    let entries = [&passive[3..30], &alone[3..30], &hybrid[35..62]];

    for (i, j) in [(0, 1), (1, 2), (2, 0)] {
        assert_ne!(entries[i], entries[j]);
        let (own, peer) = (keys[i].0.scheme().name(), keys[j].1.scheme().name());
        assert_eq!(
            keys[i].0.derive(&keys[j].1, b""),
            Err(Error::SchemeMismatch { own, peer })
        );
        assert_eq!(keys[i].0.key_id(), Ok(keys[i].1.key_id()));
    }
    assert!(swoosh::UnverifiedKey::from_bytes(&hybrid).is_err());
    assert!(swoosh_x25519::UnverifiedKey::from_bytes(&alone).is_err());

    let mut renamed = alone;
    renamed[2] = b'b';
    let error = registry::PublicKey::from_bytes(keys[1].1.scheme(), &renamed).unwrap_err();
    assert_eq!(error, Error::InvalidProof(ProofError::Opening));
}
