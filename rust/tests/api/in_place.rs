//! The calls that work in the caller's memory.

use pqkex::hybrid::{Hybrid, X25519};
use pqkex::ml_kem_512::{MlKem512, PublicKey, SecretKey};
use pqkex::{Error, Kem, kem};
use pqkex_testkit::Script;

#[test]
fn a_failure_leaves_no_key_and_not_the_one_before() {
    fn check(fails: impl Fn(&mut Option<SecretKey>) -> bool) {
        let mut place = SecretKey::from_seed(&[2; 64]).ok();
        assert!(fails(&mut place) && place.is_none());
    }
    let key = SecretKey::from_seed(&[1; 64]).unwrap();
    let mut damaged = key.to_expanded_bytes();
    damaged[MlKem512::EXPANDED_KEY_BYTES - 33] ^= 1;
    check(|place| SecretKey::generate_in(place, &mut Script(&[])).is_err());
    check(|place| SecretKey::from_seed_in(place, &[1; 63]).is_err());
    check(|place| SecretKey::from_bytes_in(place, &[1; 65]).is_err());
    check(|place| SecretKey::from_bytes_in(place, &damaged).is_err());
    let mut place = Some(key.public_key().clone());
    assert!(PublicKey::from_bytes_in(&mut place, &[0xff; 800]).is_err() && place.is_none());
}

#[test]
fn a_place_that_held_a_key_gives_the_same_key_as_an_empty_one() {
    let mut place = SecretKey::from_seed(&[2; 64]).ok();
    let key = SecretKey::from_seed_in(&mut place, &[1; 64]).unwrap();
    let expected = SecretKey::from_seed(&[1; 64]).unwrap();
    assert_eq!(key.to_expanded_bytes(), expected.to_expanded_bytes());
}

#[test]
fn the_length_of_a_buffer_chooses_the_form_or_is_refused() {
    let key = SecretKey::from_seed(&[1; 64]).unwrap();
    let (mut seed, mut expanded) = ([0; 64], [0; MlKem512::EXPANDED_KEY_BYTES]);
    key.write_to(&mut seed).unwrap();
    key.write_to(&mut expanded).unwrap();
    assert_eq!(seed, [1; 64]);
    let key = SecretKey::from_bytes(&expanded).unwrap();
    assert_eq!(key.write_to(&mut seed), Err(Error::NoSeed));

    let (public, mut rng) = (key.public_key(), Script(&[0; 32]));
    let refusals = [
        key.write_to(&mut [0; 65]).err(),
        public.write_to(&mut [0; 801]).err(),
        public.encapsulate_into(&mut [0; 767], &mut rng).err(),
    ];
    assert!(
        refusals
            .iter()
            .all(|error| matches!(error, Some(Error::Length { .. })))
    );
}

#[test]
fn a_failed_encapsulation_leaves_no_ciphertext() {
    let key = kem::SecretKey::<Hybrid<MlKem512, X25519>>::from_seed(&[1; 32]).unwrap();
    let mut ciphertext = [7; 800];
    let sent = (key.public_key()).encapsulate_into(&mut ciphertext, &mut Script(&[]));
    assert!(matches!(sent, Err(Error::Random(_))) && ciphertext == [0; 800]);
}
