//! The adapter to RustCrypto's `kem` traits.

use kem::{Decapsulate, Encapsulate, FromSeed, Generate, KeyExport, TryKeyInit};
use pqkex::kem::{PublicKey, SecretKey};
use pqkex::rand_core::UnwrapErr;
use pqkex::{ml_kem_512::MlKem512, ml_kem_768::MlKem768, ml_kem_1024::MlKem1024, x_wing::XWing};

use pqkex_testkit::FailingRng;

fn gives_the_same_as_our_own_calls<K>()
where
    K: pqkex::Kem + FromSeed<DecapsulationKey = SecretKey<K>, EncapsulationKey = PublicKey<K>>,
    SecretKey<K>: Decapsulate<Kem = K> + Generate + KeyExport,
    PublicKey<K>: Encapsulate<Kem = K>,
{
    let rng = &mut UnwrapErr(FailingRng { calls_left: 2 });
    let own = SecretKey::<K>::from_seed(&vec![7; K::SEED_BYTES]).unwrap();
    let (key, public) = K::generate_keypair_from_rng(rng);
    assert_eq!(&public, own.public_key());
    assert_eq!(
        K::from_seed(&own.to_bytes()[..].try_into().unwrap()).1,
        public
    );

    assert_eq!(KeyExport::to_bytes(&key)[..], own.to_bytes()[..]);

    let mut bytes = KeyExport::to_bytes(&public);
    let public = <PublicKey<K> as TryKeyInit>::new(&bytes).unwrap();
    let (ciphertext, sent) = Encapsulate::encapsulate_with_rng(&public, rng);
    assert_eq!(Decapsulate::decapsulate(&key, &ciphertext), sent);
    assert_eq!(own.decapsulate(&ciphertext).unwrap().as_bytes(), &sent[..]);

    bytes.fill(0xff);
    assert!(<PublicKey<K> as TryKeyInit>::new(&bytes).is_err());
    assert!(SecretKey::<K>::try_generate_from_rng(&mut rng.0).is_err());
}

#[test]
fn the_traits_give_the_same_as_our_own_calls() {
    gives_the_same_as_our_own_calls::<MlKem512>();
    gives_the_same_as_our_own_calls::<MlKem768>();
    gives_the_same_as_our_own_calls::<MlKem1024>();
    gives_the_same_as_our_own_calls::<XWing>();
}
