//! NIST's ACVP vectors, the known answers of the CRYSTALS team, and those of the X-Wing draft.
//! They are read from `PQKEX_VECTORS`. rust/tests/kem.rs has known answers that need no files.

use crate::Kem;
use crate::hash::Shake256;
use crate::kem::{PublicKey, SecretKey};
use crate::ml_kem_512::MlKem512;
use crate::ml_kem_768::MlKem768;
use crate::ml_kem_1024::MlKem1024;
use crate::testing::{Record, on_each_backend, outside_answers};
use crate::x_wing::XWing;

fn each_record(file: &str, check: impl Fn(&Record)) {
    for record in outside_answers(file) {
        on_each_backend(|| check(&record));
    }
}

fn check_exchange<K: Kem>(record: &Record, [seed, coins]: [&str; 2]) -> SecretKey<K> {
    let key = SecretKey::<K>::from_seed(&record.bytes(seed)).unwrap();
    assert_eq!(key.public_key().to_bytes(), record.bytes("pk"));
    assert_eq!(*key.to_expanded_bytes(), record.bytes("sk"));
    let public = key.public_key();
    let (ct, ss) = public
        .hazmat_encapsulate_with_coins(&record.bytes(coins))
        .unwrap();
    assert_eq!(ct, record.bytes("ct"));
    assert_eq!(ss.as_bytes(), record.bytes("ss"));
    assert_eq!(key.decapsulate(&ct).unwrap(), ss);
    key
}

fn check_vectors<K: Kem>() {
    let file = |suffix| format!("ml-kem/{}.{suffix}.txt", K::NAME);
    each_record(&file("keygen"), |record| {
        let key =
            SecretKey::<K>::from_seed(&[record.bytes("d"), record.bytes("z")].concat()).unwrap();
        assert_eq!(key.public_key().to_bytes(), record.bytes("ek"));
        assert_eq!(*key.to_expanded_bytes(), record.bytes("dk"));
    });
    each_record(&file("encaps"), |record| {
        let key = PublicKey::<K>::from_bytes(&record.bytes("ek")).unwrap();
        let (c, k) = key
            .hazmat_encapsulate_with_coins(&record.bytes("m"))
            .unwrap();
        assert_eq!(c, record.bytes("c"));
        assert_eq!(k.as_bytes(), record.bytes("k"));
    });
    each_record(&file("decaps"), |record| {
        let key = SecretKey::<K>::from_bytes(&record.bytes("dk")).unwrap();
        let k = key.decapsulate(&record.bytes("c")).unwrap();
        assert_eq!(k.as_bytes(), record.bytes("k"), "{}", record.text("reason"));
    });
    each_record(&file("ek-check"), |record| {
        let valid = PublicKey::<K>::from_bytes(&record.bytes("ek")).is_ok();
        assert_eq!(
            valid.to_string(),
            record.text("valid"),
            "{}",
            record.text("reason")
        );
    });
    each_record(&file("dk-check"), |record| {
        let valid = SecretKey::<K>::from_bytes(&record.bytes("dk")).is_ok();
        assert_eq!(
            valid.to_string(),
            record.text("valid"),
            "{}",
            record.text("reason")
        );
    });
    each_record(&file("nistkat"), |record| {
        let key = check_exchange::<K>(record, ["keygen_random", "encaps_random"]);
        for (position, name) in [
            (0, "ss_first_byte_flipped"),
            (K::CIPHERTEXT_BYTES - 1, "ss_last_byte_flipped"),
        ] {
            let mut ct = record.bytes("ct");
            ct[position] ^= 1;
            assert_eq!(key.decapsulate(&ct).unwrap().as_bytes(), record.bytes(name));
        }
    });
}

#[test]
fn ml_kem_gives_the_known_answers() {
    check_vectors::<MlKem512>();
    check_vectors::<MlKem768>();
    check_vectors::<MlKem1024>();
}

#[test]
fn x_wing_gives_the_known_answers() {
    each_record("x-wing/x-wing.txt", |record| {
        check_exchange::<XWing>(record, ["sk", "eseed"]);
    });
}

#[test]
fn damage_to_any_byte_of_a_ciphertext_gives_the_rejection_secret() {
    fn check<K: Kem>() {
        let (d, z) = ([1; 32], [2; 32]);
        let key = SecretKey::<K>::from_seed(&[d, z].concat()).unwrap();
        let (ciphertext, _) = key
            .public_key()
            .hazmat_encapsulate_with_coins(&[3; 32])
            .unwrap();
        on_each_backend(|| {
            for position in 0..ciphertext.len() {
                let mut damaged = ciphertext.clone();
                damaged[position] ^= 1 << (position % 8);
                let expected: [u8; 32] =
                    Shake256::new().absorb(&z).absorb(&damaged).squeeze_array();
                assert_eq!(key.decapsulate(&damaged).unwrap().as_bytes(), expected);
            }
        });
    }
    check::<MlKem512>();
    check::<MlKem768>();
    check::<MlKem1024>();
}
