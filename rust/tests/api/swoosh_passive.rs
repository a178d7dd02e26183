//! `swoosh-passive` through the public interface.

use std::thread;

use pqkex::registry::{self, KeyOptions};
use pqkex::swoosh_passive::{PublicKey, SecretKey};
use pqkex::{Error, KeyId, Roles};
use pqkex_testkit::FailingRng;
use pqkex_testkit::on_each_backend;

const ROLES: [Roles; 3] = [Roles::Left, Roles::Right, Roles::Both];
const HALF: usize = 221_184;

fn keys(identity: &str, roles: Roles) -> (SecretKey, PublicKey) {
    SecretKey::from_seed(identity, roles, &[7; 32]).unwrap()
}

#[test]
fn every_pair_of_roles_agrees_or_is_refused() {
    // "ab" sorts after its prefix, and before "b".
    let others = ["a", "b"].map(|identity| ROLES.map(|roles| keys(identity, roles)));
    for (secret, public) in ROLES.map(|roles| keys("ab", roles)) {
        for (peer_secret, peer) in others.as_flattened() {
            let ours = secret.derive(peer, b"");
            assert_eq!(ours, peer_secret.derive(&public, b""));
            let clash = public.roles() == peer.roles() && peer.roles() != Roles::Both;
            assert_eq!(ours.err(), clash.then_some(Error::ClashingRoles));
        }
    }
}

#[test]
fn equal_identities_are_refused() {
    let ((secret, _), (_, peer)) = (keys("a", Roles::Left), keys("a", Roles::Right));
    assert_eq!(secret.derive(&peer, b""), Err(Error::EqualIdentities));
}

#[test]
fn the_context_and_the_peers_identity_change_the_secret() {
    let ((secret, _), (_, peer)) = (keys("a", Roles::Left), keys("b", Roles::Right));
    let mut renamed = peer.to_bytes();
    renamed[2] = b'c';
    let renamed = PublicKey::trust_from_bytes(&renamed).unwrap();
    let plain = secret.derive(&peer, b"").unwrap();
    assert_ne!(plain, secret.derive(&peer, b"\0").unwrap());
    assert_ne!(plain, secret.derive(&renamed, b"").unwrap());
}

#[test]
fn fresh_keys_differ() {
    let fresh = || SecretKey::generate("a", Roles::Right).unwrap().1;
    assert_ne!(fresh(), fresh());
}

#[test]
fn keys_survive_encoding() {
    let (_, peer) = keys("peer", Roles::Both);
    for (roles, halves) in ROLES.into_iter().zip([1, 1, 2]) {
        let (secret, public) = keys("alice", roles);
        assert_eq!(public.to_bytes().len(), 7 + halves * HALF);
        assert_eq!(
            PublicKey::trust_from_bytes(&public.to_bytes()).unwrap(),
            public
        );

        let loaded = SecretKey::from_bytes(&secret.to_bytes()).unwrap();
        assert_eq!((loaded.identity(), loaded.roles()), (&b"alice"[..], roles));
        assert_eq!(loaded.public_key().unwrap(), public);
        assert_eq!(
            loaded.derive(&peer, b"").unwrap(),
            secret.derive(&peer, b"").unwrap()
        );
    }
}

#[test]
fn an_identity_has_1_to_255_bytes() {
    for length in [0, 256] {
        let error = SecretKey::generate(vec![0xff; length], Roles::Left).unwrap_err();
        assert_eq!(error, Error::IdentityLength(length));
    }
    let (_, public) = SecretKey::generate([0xff; 255], Roles::Right).unwrap();
    assert_eq!(
        PublicKey::trust_from_bytes(&public.to_bytes())
            .unwrap()
            .identity(),
        [0xff; 255]
    );

    let nameless = [&[1, 0], &[0; HALF][..]].concat();
    assert_eq!(
        PublicKey::trust_from_bytes(&nameless),
        Err(Error::IdentityLength(0))
    );
}

#[test]
fn wrong_lengths_and_roles_are_refused() {
    type Parse = fn(&[u8]) -> Error;
    let (secret, public) = keys("a", Roles::Left);
    let cases: [(_, _, Parse); 2] = [
        ("secret key", secret.to_bytes().to_vec(), |bytes| {
            SecretKey::from_bytes(bytes).unwrap_err()
        }),
        ("public key", public.to_bytes(), |bytes| {
            PublicKey::trust_from_bytes(bytes).unwrap_err()
        }),
    ];
    for (what, mut bytes, parse) in cases {
        let expected = bytes.len();
        bytes.resize(3 * HALF, 0);
        for found in (0..3 * HALF).filter(|length| *length != expected) {
            assert_eq!(
                parse(&bytes[..found]),
                Error::Length {
                    what,
                    expected,
                    found
                }
            );
        }
        for roles in [0, 4, 255] {
            bytes[0] = roles;
            let why = "its roles byte is not 1 (left), 2 (right) or 3 (both)";
            assert_eq!(parse(&bytes[..expected]), Error::Malformed { what, why });
        }
    }
}

#[test]
fn an_entry_of_q_is_refused_in_every_element_of_both_halves() {
    let mut q = [0xff; 27];
    (q[0], q[26]) = (0x01, 0x3f);
    let valid = keys("a", Roles::Both).1.to_bytes();
    on_each_backend(|| {
        for entry in (0..64).map(|element| 256 * element + 4 * element + 3) {
            let mut bytes = valid.clone();
            bytes[3 + 27 * entry..][..27].copy_from_slice(&q);
            assert_eq!(
                PublicKey::trust_from_bytes(&bytes),
                Err(Error::EntryOutOfRange("public key"))
            );
            bytes[3 + 27 * entry] -= 1;
            assert!(PublicKey::trust_from_bytes(&bytes).is_ok());
        }
    });
}

#[test]
fn a_damaged_secret_key_gives_no_public_key() {
    let mut bytes = keys("a", Roles::Right).0.to_bytes();
    bytes[10] ^= 1;
    let damaged = SecretKey::from_bytes(&bytes).unwrap();
    let why = "its seed does not match its fingerprint";
    assert_eq!(damaged.public_key(), Err(Error::DamagedSecretKey(why)));
}

#[test]
fn a_failing_generator_gives_its_error() {
    let failure = Error::Random("unplugged".into());
    let rng = &mut FailingRng { calls_left: 1 };
    let (_, public) = SecretKey::generate_with_rng("a", Roles::Right, rng).unwrap();
    assert_eq!(public, keys("a", Roles::Right).1);
    assert_eq!(
        SecretKey::generate_with_rng("a", Roles::Right, rng).unwrap_err(),
        failure
    );

    for scheme in registry::schemes().filter(|scheme| scheme.shape() == registry::Shape::Nike) {
        let options = KeyOptions::new().identity("a");
        assert_eq!(scheme.generate_with_rng(options, rng).unwrap_err(), failure);
    }
}

/// Computed with Python's hashlib and PyCryptodome.
#[test]
fn key_ids_and_check_codes_are_stable() {
    let (server, public) = SecretKey::from_seed("server", Roles::Left, &[2; 32]).unwrap();
    let (_, client) = SecretKey::from_seed("client", Roles::Right, &[3; 32]).unwrap();
    assert_eq!(
        server.derive(&client, b"").unwrap().check_code(),
        "e29b-5337-9956"
    );

    let id = "f358049c7aa02bf361f86027f917e46d88c03251eb48fef282c09b24baee7878";
    assert_eq!(public.key_id().to_string(), id);
    assert_eq!(id.to_uppercase().parse(), Ok(public.key_id()));
    for bad in [
        "",
        &id[2..],
        &id[1..],
        &format!("{id}00"),
        &id.replace('f', "g"),
    ] {
        assert_eq!(bad.parse::<KeyId>(), Err(Error::InvalidKeyId));
    }
}

#[test]
fn debug_output_shows_no_secret() {
    let ((secret, _), (_, peer)) = (keys("a\u{202e}", Roles::Left), keys("b", Roles::Right));
    assert_eq!(
        format!("{secret:?}"),
        r#"SecretKey("a\xe2\x80\xae" (left))"#
    );
    assert_eq!(
        format!("{:?}", secret.derive(&peer, b"")),
        "Ok(SharedSecret { .. })"
    );
    assert!(!format!("{:?}", KeyOptions::new().seed(&[77; 32])).contains("77"));
}

#[test]
fn three_key_pairs_work_on_a_small_stack() {
    let work = || {
        let matrix = pqkex::swoosh::Matrix::expand();
        let [(a, a_public), (b, b_public), (c, _)] = ["a", "b", "c"].map(|identity| {
            SecretKey::from_seed_with_matrix(identity, Roles::Both, &[7; 32], &matrix).unwrap()
        });
        let a = SecretKey::from_bytes(&a.to_bytes()).unwrap();
        let b_public = PublicKey::trust_from_bytes(&b_public.to_bytes()).unwrap();
        let shared = a.derive(&b_public.clone(), b"").unwrap();
        assert_eq!(shared, b.derive(&a_public, b"").unwrap());
        assert_ne!(shared, c.derive(&a_public, b"").unwrap());
        shared
    };
    on_each_backend(|| {
        let thread = thread::Builder::new().stack_size(128 << 10).spawn(work);
        thread.unwrap().join().unwrap()
    });
}

#[test]
fn a_key_from_bytes_is_of_use_only_once_it_is_trusted() {
    use pqkex::swoosh_passive::SwooshPassive;
    use pqkex::{Nike, registry};

    let ((secret, _), (_, peer)) = (keys("a", Roles::Left), keys("b", Roles::Right));
    let (bytes, untrusted) = (peer.to_bytes(), Error::UntrustedKey("swoosh-passive"));
    assert_eq!(
        SwooshPassive::public_key_from_bytes(&bytes),
        Err(untrusted.clone())
    );
    assert_eq!(
        SwooshPassive::trust_public_key_from_bytes(&bytes).as_ref(),
        Ok(&peer)
    );

    let scheme = registry::find("swoosh-passive").unwrap();
    let key = registry::SecretKey::from_bytes(scheme, &secret.to_bytes()).unwrap();
    let loaded = registry::PublicKey::from_bytes(scheme, &bytes).unwrap();
    let read = registry::PublicKey::from_key_file(loaded.to_key_file().as_bytes()).unwrap();
    for public in [loaded.clone(), loaded, read] {
        assert_eq!(key.derive(&public, b""), Err(untrusted.clone()));
        assert_eq!(
            key.derive(&public.trust_as_honest(), b""),
            secret.derive(&peer, b"")
        );
    }
}

#[test]
fn a_key_that_is_zero_in_either_role_is_refused_by_every_variant() {
    let honest = keys("a", Roles::Both).1.to_bytes();
    for zeros in [3..3 + HALF, 3 + HALF..honest.len(), 3..honest.len()] {
        let mut bytes = honest.clone();
        bytes[zeros].fill(0);
        let with_point = [&[9; 32], &bytes[..]].concat();
        let with_proof = [&bytes[..], &vec![0; 91_112]].concat();
        for error in [
            PublicKey::trust_from_bytes(&bytes).unwrap_err(),
            pqkex::swoosh::UnverifiedKey::from_bytes(&with_proof).unwrap_err(),
            pqkex::swoosh::PublicKey::trust_without_proof(&bytes).unwrap_err(),
            pqkex::swoosh_x25519::PublicKey::trust_without_proof(&with_point).unwrap_err(),
        ] {
            assert!(error.to_string().contains("all zero"), "{error}");
        }
    }
}

#[test]
fn a_new_identity_has_no_control_character_and_a_stored_one_may() {
    for control in ['\0', '\n', '\x1b', '\x7f', '\u{9b}'] {
        let identity = [b"\xff", format!("a{control}").as_bytes()].concat();
        let refusal = Some(Error::IdentityControl(control));
        assert_eq!(SecretKey::generate(&identity, Roles::Left).err(), refusal);
        assert_eq!(
            pqkex::swoosh::SecretKey::generate(&identity, Roles::Left).err(),
            refusal
        );
    }
    let (secret, public) = keys("a", Roles::Left);
    let (mut secret, mut public) = (secret.to_bytes(), public.to_bytes());
    (secret[2], public[2]) = (b'\n', b'\n');
    assert_eq!(SecretKey::from_bytes(&secret).unwrap().identity(), b"\n");
    assert_eq!(
        PublicKey::trust_from_bytes(&public).unwrap().identity(),
        b"\n"
    );
}
