use sha2::{Digest, Sha256};

use crate::error::Error;
use crate::schemes::lwe::sets::frodokem_640_aes::FrodoKem640Aes;
use crate::schemes::lwe::sets::frodokem_976_aes::FrodoKem976Aes;
use crate::schemes::lwe::sets::frodokem_1344_aes::FrodoKem1344Aes;
use crate::shapes::kem::{Kem, SecretKey};
use crate::testing::{Drbg, NIST_ENTROPY};
use crate::testing::{nist, on_each_backend, outside_answers, unhex};

/// SHA-256 of the `FIELDS` of NIST's cases 0 and 1, from the FrodoKEM team's code:
/// microsoft/PQCrypto-LWEKE, commit 7a4e721 (MIT).
const ANSWERS: [(&str, &str); 6] = [
    (
        "frodokem-640-aes",
        "869215388be020939f3532f401834a8bfffacbb48d344ef922ca5b899b82dbda",
    ),
    (
        "frodokem-640-shake",
        "68c786a09e826f89b586be34f80c6bb6a28ebb6186dbaac7918cd94135252267",
    ),
    (
        "frodokem-976-aes",
        "74cbd30fca7424c75363e4a959cb22c727f6298bbe8f63e43914e1354e6babb9",
    ),
    (
        "frodokem-976-shake",
        "47ff20a9354867270e8b8190dbe7321a218c6eeb142ad239d10ac5962898434a",
    ),
    (
        "frodokem-1344-aes",
        "e9b746e87cd1f1b76eb4bdc5f2fad36fa6e6c7d96416a9ce1c642e74e7eb5670",
    ),
    (
        "frodokem-1344-shake",
        "16c59030462b8856f2c33f909adb0fc2854e16c1855674f770b51b094a52a869",
    ),
];

const FIELDS: [&str; 6] = [
    "pk_sha256",
    "sk_sha256",
    "ct_sha256",
    "ss",
    "ss_first_byte_flipped",
    "ss_last_byte_flipped",
];

#[test]
fn keys_ciphertexts_and_rejections_are_the_authors() {
    for (name, digest) in ANSWERS {
        let records = outside_answers(&format!("frodokem/{name}.txt"));
        let mut answers = Vec::new();
        for case in nist::cases(name, records.len().max(2)) {
            let [pk, sk, ct] = [&case.pk, &case.sk, &case.ct].map(|x| Sha256::digest(x).to_vec());
            let [first, last] = [0, case.ct.len() - 1].map(|at| nist::altered(name, &case, at, 1));
            answers.push([pk, sk, ct, case.ss, first, last]);
        }
        assert_eq!(
            Sha256::digest(answers[..2].concat().concat())[..],
            unhex(digest),
            "{name}"
        );
        for (record, answer) in records.iter().zip(&answers) {
            assert_eq!(&FIELDS.map(|field| record.bytes(field)), answer, "{name}");
        }
    }
}

fn key<K: Kem>() -> SecretKey<K> {
    SecretKey::generate_with_rng(&mut Drbg::new(&NIST_ENTROPY)).unwrap()
}

/// A change to the lowest bit of C leaves the message as it was, so only the comparison sees it.
#[test]
fn a_change_that_decryption_corrects_is_rejected() {
    let key = key::<FrodoKem640Aes>();
    let (sent, _) = key
        .public_key()
        .hazmat_encapsulate_with_coins(&[7; 48])
        .unwrap();
    for last_byte_of_matrix in [9599, 9719] {
        let mut c = sent.clone();
        c[last_byte_of_matrix] ^= 1;
        let mut hash = crate::hash::Shake128::new();
        let rejection: [u8; 16] = hash
            .absorb(&c)
            .absorb(&key.to_bytes()[..16])
            .squeeze_array();
        on_each_backend(|| assert_eq!(key.decapsulate(&c).unwrap().as_bytes(), rejection));
    }
}

fn loading_checks_the_key<K: Kem>(support: i16) {
    let bytes = key::<K>().to_bytes();
    let load = |at: usize, patch: &[u8]| {
        let mut bytes = bytes.clone();
        bytes[at..][..patch.len()].copy_from_slice(patch);
        on_each_backend(|| SecretKey::<K>::from_bytes(&bytes).map(|key| key.to_bytes() == bytes))
    };
    let (s, hash) = (
        K::SHARED_SECRET_BYTES + K::PUBLIC_KEY_BYTES,
        bytes.len() - K::SHARED_SECRET_BYTES,
    );
    let wrong_hash = Error::DamagedSecretKey("its hash of the public key is wrong");
    for at in [K::SHARED_SECRET_BYTES, s - 1, hash, bytes.len() - 1] {
        assert_eq!(load(at, &[!bytes[at]]), Err(wrong_hash.clone()));
    }
    let too_large = Error::DamagedSecretKey("it has an entry that is larger than any noise");
    for at in [s, s + 2048, hash - 2] {
        for entry in (-40..=40).chain([i16::MIN, i16::MAX, 256]) {
            let expected = (-support..=support).contains(&entry).then_some(true);
            assert_eq!(
                load(at, &entry.to_le_bytes()),
                expected.ok_or(too_large.clone())
            );
        }
    }
}

#[test]
fn a_secret_key_needs_its_hash_and_small_entries() {
    loading_checks_the_key::<FrodoKem640Aes>(12);
    loading_checks_the_key::<FrodoKem976Aes>(10);
    loading_checks_the_key::<FrodoKem1344Aes>(6);
}
