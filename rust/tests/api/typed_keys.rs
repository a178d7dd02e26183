//! Keys of one scheme's module read and write key files, and convert to and from the registry's.

use std::collections::BTreeSet;

use pqkex::hybrid::{Hybrid, P256};
use pqkex::key_transport::Exchange;
use pqkex::ml_kem_512::MlKem512;
use pqkex::{Error, Kem, ProofError, Roles, kem, registry, swoosh, swoosh_passive, x_wing};

#[test]
fn a_kem_key_is_the_same_key_in_a_file_and_in_the_registry() {
    fn check<K: Kem>() {
        let key = kem::SecretKey::<K>::generate().unwrap();
        let (file, public) = (key.to_key_file().unwrap(), key.public_key().clone());
        let public_file = public.to_key_file().unwrap();
        assert_eq!(
            kem::PublicKey::from_key_file(public_file.as_bytes()).as_ref(),
            Ok(&public)
        );
        let (ciphertext, sent) = registry::PublicKey::try_from(public)
            .unwrap()
            .encapsulate()
            .unwrap();

        let erased = registry::SecretKey::try_from(key).unwrap();
        assert!(erased.scheme().name() == K::NAME && erased.to_key_file() == file);
        for key in [
            kem::SecretKey::<K>::from_key_file(file.as_bytes()),
            erased.try_into(),
        ] {
            assert_eq!(key.unwrap().decapsulate(&ciphertext).unwrap(), sent);
        }
    }
    check::<x_wing::XWing>();
    check::<Hybrid<MlKem512, P256>>();
    check::<pqkex::saber::Saber>();
}

#[test]
fn a_key_of_another_scheme_or_of_none_is_named() {
    let file = x_wing::SecretKey::generate()
        .unwrap()
        .to_key_file()
        .unwrap();
    let error = kem::SecretKey::<MlKem512>::from_key_file(file.as_bytes()).unwrap_err();
    assert_eq!(error.to_string(), "the key is for x-wing, not ml-kem-512");
    let unregistered = kem::SecretKey::<Exchange<MlKem512>>::generate().unwrap();
    assert!(matches!(
        unregistered.to_key_file(),
        Err(Error::Unsupported { .. })
    ));
}

#[test]
fn a_swoosh_key_file_keeps_its_proof_and_a_passive_one_needs_trust() {
    let (key, public) = swoosh::SecretKey::generate("a", Roles::Left).unwrap();
    let read = swoosh::SecretKey::from_key_file(key.to_key_file().unwrap().as_bytes()).unwrap();
    assert_eq!(read.key_id(), Ok(public.key_id()));
    let file = public.to_key_file().unwrap();
    assert_eq!(
        swoosh::PublicKey::from_key_file(file.as_bytes()).as_ref(),
        Ok(&public)
    );
    let bare = swoosh::PublicKey::trust_without_proof(&public.to_bytes_without_proof()).unwrap();
    assert_eq!(
        bare.to_key_file(),
        Err(Error::InvalidProof(ProofError::Missing))
    );

    let (_, public) = swoosh_passive::SecretKey::generate("a", Roles::Left).unwrap();
    let file = public.to_key_file().unwrap();
    let untrusted = swoosh_passive::PublicKey::from_key_file(file.as_bytes());
    assert_eq!(untrusted, Err(Error::UntrustedKey("swoosh-passive")));
    let erased = registry::PublicKey::from_key_file(file.as_bytes()).unwrap();
    assert_eq!(erased.trust_as_honest().try_into(), Ok(public));
}

#[test]
fn a_secret_gives_an_array_and_key_ids_sort_as_they_print() {
    let keys = [(); 8].map(|()| x_wing::SecretKey::generate().unwrap());
    let (_, secret) = keys[0].public_key().encapsulate().unwrap();
    assert_eq!(secret.as_array::<32>().unwrap(), secret.as_bytes());
    assert!(matches!(
        secret.as_array::<16>(),
        Err(Error::Length { found: 32, .. })
    ));
    let ids = BTreeSet::from_iter(keys.iter().map(|key| key.public_key().key_id()));
    assert!(ids.len() == 8 && ids.iter().map(ToString::to_string).is_sorted());
}
