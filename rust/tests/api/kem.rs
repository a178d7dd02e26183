//! ML-KEM, X-Wing and their hybrids, as a user of the library meets them.

use pqkex::hybrid::{Hybrid, P256, X25519};
use pqkex::kem::{PublicKey, SecretKey};
use pqkex::registry::{self, KeyOptions, Scheme};
use pqkex::{Error, Kem, Roles, x_wing::XWing};
use pqkex::{ml_kem_512::MlKem512, ml_kem_768::MlKem768, ml_kem_1024::MlKem1024};
use pqkex_testkit::on_each_backend;

use pqkex_testkit::FailingRng;

/// For the seed 0, 1, 2, … and coins that are all 7: the key ID, the secret, and the secret after
/// the ciphertext's first bit is flipped. They come from a separate model of
/// docs/reference/kems.md, in Python, on OpenSSL's ML-KEM and curves and PyCryptodome's cSHAKE.
const ANSWERS: &str = include_str!("../kem_answers.txt");

macro_rules! for_each_ml_kem {
    ($check:ident) => {
        $check::<MlKem512>();
        $check::<MlKem768>();
        $check::<MlKem1024>();
    };
}

fn kems() -> impl Iterator<Item = Scheme> {
    let listed = ["x-wing", "ml-kem-512", "ml-kem-768", "ml-kem-1024"];
    let listed = listed.into_iter().map(|name| registry::find(name).unwrap());
    listed.flat_map(|scheme| [scheme].into_iter().chain(scheme.hybrids()))
}

fn key<K: Kem>() -> SecretKey<K> {
    SecretKey::from_seed(&vec![1; K::SEED_BYTES]).unwrap()
}

fn hex(bytes: impl AsRef<[u8]>) -> String {
    base16ct::lower::encode_string(bytes.as_ref())
}

fn answers(scheme: Scheme) -> String {
    let seed: Vec<u8> = (0..).take(scheme.sizes().secret_key.unwrap()).collect();
    let (key, public) = scheme.generate(KeyOptions::new().seed(&seed)).unwrap();
    assert_eq!(key.public_key().unwrap().to_bytes(), public.to_bytes());
    let rng = &mut FailingRng { calls_left: 1 };
    let (mut ciphertext, sent) = public.encapsulate_with_rng(rng).unwrap();
    assert_eq!(key.decapsulate(&ciphertext).unwrap(), sent);
    ciphertext[0] ^= 1;
    let (key_id, damaged) = (public.key_id(), key.decapsulate(&ciphertext).unwrap());
    let [secret, damaged] = [sent, damaged].map(hex);
    format!("scheme = {scheme}\nkey_id = {key_id}\nsecret = {secret}\ndamaged = {damaged}\n")
}

#[test]
fn a_seed_gives_the_known_answers_on_each_backend() {
    assert_eq!(kems().count(), ANSWERS.split("\n\n").count());
    for answer in on_each_backend(|| kems().map(answers).collect::<Vec<_>>()) {
        assert!(ANSWERS.contains(&answer), "{answer}");
    }
}

/// The IDs are those of OpenSSL's keys.
#[test]
fn a_matrix_that_needs_a_fourth_block_is_sampled_in_both_orientations() {
    for (name, byte, key_id) in [
        (
            "ml-kem-512",
            72,
            "d13219a3f24d742676f0fc669c57cf9bd282bf6a8fe528a0abe72faea4b3f5d6",
        ),
        (
            "ml-kem-768",
            2,
            "9ff9da2e335abe962bb1730b35c61d9a3eafc18e08500394125544252aeafdbd",
        ),
        (
            "ml-kem-1024",
            0,
            "e74eb9cb939d32c2fd28d894ad623cb66971e233cbba57552cd910c1c502b93b",
        ),
    ] {
        on_each_backend(|| {
            let scheme = registry::find(name).unwrap();
            let (key, public) = scheme
                .generate(KeyOptions::new().seed(&[byte; 64]))
                .unwrap();
            assert_eq!(public.key_id().to_string(), key_id);
            let loaded = registry::PublicKey::from_bytes(scheme, &public.to_bytes()).unwrap();
            let (ciphertext, sent) = loaded.encapsulate().unwrap();
            assert_eq!(key.decapsulate(&ciphertext).unwrap(), sent);
        });
    }
}

#[test]
fn fixed_coins_are_what_the_generator_would_have_given() {
    fn check<K: Kem>() {
        let (key, coins) = (key::<K>(), vec![7; K::COIN_BYTES]);
        let public = key.public_key();
        let drawn = public.encapsulate_with_rng(&mut FailingRng { calls_left: 1 });
        assert_eq!(
            public.hazmat_encapsulate_with_coins(&coins).unwrap(),
            drawn.unwrap()
        );
        assert!(public.hazmat_encapsulate_with_coins(&coins[1..]).is_err());
        assert_ne!(public.encapsulate(), public.encapsulate());
    }
    for_each_ml_kem!(check);
    check::<XWing>();
    check::<Hybrid<MlKem768, P256>>();
}

/// `bytes`, with the 12-bit field of this index set to `value`.
fn with_entry(bytes: &[u8], index: usize, value: u16) -> Vec<u8> {
    let (mut bytes, shift) = (bytes.to_vec(), 4 * (index % 2));
    let pair = bytes[3 * index / 2..].first_chunk_mut().unwrap();
    *pair = (u16::from_le_bytes(*pair) & !(0xfff << shift) | value << shift).to_le_bytes();
    bytes
}

#[test]
fn an_entry_of_q_or_more_is_refused_at_every_position() {
    fn check<K: Kem>() {
        let key = key::<K>();
        let (ek, dk) = (key.public_key().to_bytes(), key.to_expanded_bytes());
        let entries = ek.len() / 384 * 256;
        on_each_backend(|| {
            for index in 0..entries {
                let public =
                    |value| PublicKey::<K>::from_bytes(&with_entry(&ek, index, value)).err();
                assert_eq!(
                    [3329, 4095].map(public),
                    [const { Some(Error::EntryOutOfRange("public key")) }; 2]
                );
                assert_eq!(public(3328), None);
                let secret = |index| SecretKey::<K>::from_bytes(&with_entry(&dk, index, 3329));
                assert!(secret(index).unwrap_err().to_string().contains("modulus"));
                assert_eq!(
                    secret(entries + index).unwrap_err(),
                    Error::EntryOutOfRange("public key")
                );
            }
        });
    }
    for_each_ml_kem!(check);

    for scheme in kems() {
        let ones = vec![0xff; scheme.sizes().public_key];
        assert!(
            registry::PublicKey::from_bytes(scheme, &ones).is_err(),
            "{scheme}"
        );
    }
}

#[test]
fn an_expanded_key_works_as_its_seed_does_unless_its_hash_is_wrong() {
    fn check<K: Kem>() {
        let dk = key::<K>().to_expanded_bytes();
        let loaded = SecretKey::<K>::from_bytes(&dk).unwrap();
        assert_eq!(loaded.to_bytes(), dk);
        assert_eq!(loaded.public_key(), key::<K>().public_key());
        let noise = vec![9; K::CIPHERTEXT_BYTES];
        assert_eq!(loaded.decapsulate(&noise), key::<K>().decapsulate(&noise));

        // The key ends in ρ, the hash and z.
        for position in dk.len() - 96..dk.len() - 32 {
            let mut damaged = dk.clone();
            damaged[position] ^= 0x80;
            assert_eq!(
                SecretKey::<K>::from_bytes(&damaged)
                    .unwrap_err()
                    .to_string(),
                "the secret key is damaged: its hash of the public key is wrong"
            );
        }
    }
    for_each_ml_kem!(check);
}

/// What comes of replacing the classical point, in a public key and in a ciphertext.
fn with_point<K: Kem>(point: &[u8]) -> [Option<Error>; 2] {
    let key = key::<K>();
    let replaced = |bytes: Vec<u8>| [&bytes[..bytes.len() - point.len()], point].concat();
    let public = PublicKey::<K>::from_bytes(&replaced(key.public_key().to_bytes()));
    let ciphertext = replaced(key.public_key().encapsulate().unwrap().0);
    [
        public.and_then(|public| public.encapsulate()).err(),
        key.decapsulate(&ciphertext).err(),
    ]
}

#[test]
fn bad_classical_points_are_refused_but_by_x_wing_whose_draft_accepts_them() {
    let low_order = [const { Some(Error::LowOrderX25519Key) }; 2];
    assert_eq!(with_point::<Hybrid<MlKem768, X25519>>(&[0; 32]), low_order);
    assert_eq!(with_point::<XWing>(&[0; 32]), [None, None]);
    // The registry refuses such a key as it loads it, whatever the draft allows.
    for name in ["x-wing", "ml-kem-768+x25519"] {
        let scheme = registry::find(name).unwrap();
        let mut bytes = scheme.generate(KeyOptions::new()).unwrap().1.to_bytes();
        *bytes.last_chunk_mut().unwrap() = [0; 32];
        let loaded = registry::PublicKey::from_bytes(scheme, &bytes);
        assert_eq!(loaded, Err(Error::LowOrderX25519Key));
    }

    type Scheme = Hybrid<MlKem768, P256>;
    let good = key::<Scheme>().public_key().to_bytes()[MlKem768::PUBLIC_KEY_BYTES..].to_vec();
    assert_eq!(with_point::<Scheme>(&good), [None, None]);
    let flipped = |position: usize| {
        let mut point = good.clone();
        point[position] ^= 2;
        point
    };
    let origin = [&[4][..], &[0; 64]].concat();
    const REFUSAL: Option<Error> = Some(Error::Malformed {
        what: "P-256 part",
        why: "it is not an uncompressed point on the curve",
    });
    for point in [flipped(0), flipped(1), flipped(64), vec![0; 65], origin] {
        assert_eq!(with_point::<Scheme>(&point), [REFUSAL; 2]);
    }
}

/// X25519 ignores the top bit of a point, so only the combiner can notice it.
#[test]
fn the_combiner_binds_bits_that_the_curve_ignores() {
    type Scheme = Hybrid<MlKem512, X25519>;
    let flipped = |mut bytes: Vec<u8>| {
        *bytes.last_mut().unwrap() ^= 0x80;
        bytes
    };
    let key = key::<Scheme>();
    let other = PublicKey::<Scheme>::from_bytes(&flipped(key.public_key().to_bytes())).unwrap();
    let (ciphertext, sent) = key
        .public_key()
        .hazmat_encapsulate_with_coins(&[2; 64])
        .unwrap();
    let (same_ciphertext, sent_to_other) = other.hazmat_encapsulate_with_coins(&[2; 64]).unwrap();
    assert_eq!(ciphertext, same_ciphertext);
    assert_ne!(sent, sent_to_other);
    assert_ne!(sent, key.decapsulate(&flipped(ciphertext)).unwrap());
}

#[test]
fn a_scheme_names_what_it_lacks() {
    let message = |error: Option<Error>| error.unwrap().to_string();
    let [kem, nike] = ["x-wing", "swoosh-passive"].map(|name| registry::find(name).unwrap());
    let named = KeyOptions::new().identity("a");
    assert_eq!(
        message(kem.generate(named).err()),
        "x-wing has no identities"
    );
    let left = KeyOptions::new().roles(Roles::Left);
    assert_eq!(message(kem.generate(left).err()), "x-wing has no roles");

    let (key, public) = kem.generate(KeyOptions::new()).unwrap();
    assert_eq!(
        message(key.derive(&public, b"").err()),
        "x-wing has no non-interactive derivation"
    );
    let (key, public) = nike.generate(named.roles(Roles::Right)).unwrap();
    assert_eq!(
        message(public.encapsulate().err()),
        "swoosh-passive has no encapsulation"
    );
    assert_eq!(
        message(key.decapsulate(b"").err()),
        "swoosh-passive has no decapsulation"
    );
    assert_eq!(
        message(key.to_der().err()),
        "swoosh-passive has no DER form"
    );
}

#[test]
fn hybrids_are_found_by_name() {
    let hybrid = registry::find("MLKEM_768+P-256").unwrap();
    assert_eq!(hybrid.name(), Hybrid::<MlKem768, P256>::NAME);
    assert_eq!(hybrid.hybrid_of().unwrap().name(), MlKem768::NAME);
    let miss = registry::find("ml-kem-512+x2519").unwrap_err().to_string();
    assert!(miss.ends_with("ml-kem-512+x25519"), "{miss}");
    assert!(registry::find("swoosh+p256").is_err() && hybrid.hybrids().next().is_none());
}

#[test]
fn secret_keys_print_nothing_secret() {
    assert_eq!(format!("{:?}", key::<XWing>()), "SecretKey(\"x-wing\")");
}
