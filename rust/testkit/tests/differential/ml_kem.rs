//! ML-KEM against libcrux-ml-kem and aws-lc-rs, on seeded inputs and on both backends.

use aws_lc_rs::kem::{self as aws, DecapsulationKey, EncapsulationKey};
use pqkex::kem::{PublicKey, SecretKey};
use pqkex::{Kem, ml_kem_512::MlKem512, ml_kem_768::MlKem768, ml_kem_1024::MlKem1024};
use pqkex_testkit::on_each_backend;
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::RngSeed;

/// The ciphertext itself, with one bit flipped, all zeros, all ones, and noise.
fn variants(c: &[u8], bit: Index, noise: &[u8]) -> [Vec<u8>; 5] {
    let (mut flipped, bit) = (c.to_vec(), bit.index(8 * c.len()));
    flipped[bit / 8] ^= 1 << (bit % 8);
    [
        c.to_vec(),
        flipped,
        vec![0; c.len()],
        vec![0xff; c.len()],
        noise[..c.len()].to_vec(),
    ]
}

macro_rules! agree {
    ($test:ident, $ours:ty, $libcrux:ident, $aws_lc:ident) => {
        proptest! {
            #![proptest_config(ProptestConfig {
                cases: 300,
                rng_seed: RngSeed::Fixed(203),
                failure_persistence: None,
                max_shrink_iters: 0,
                ..ProptestConfig::default()
            })]

            #[test]
            fn $test(seed: [u8; 64], coins: [u8; 32], bit: Index, noise in vec(any::<u8>(), 1568)) {
                use libcrux_ml_kem::$libcrux as libcrux;

                let pair = libcrux::generate_key_pair(seed);
                let (ek, dk) = (pair.pk(), pair.sk());
                let (c, k) = libcrux::encapsulate(pair.public_key(), coins);
                let aws_key = DecapsulationKey::new(&aws::$aws_lc, dk).unwrap();
                // aws-lc-rs takes no coins, so this one ciphertext differs from run to run.
                let aws_public = EncapsulationKey::new(&aws::$aws_lc, ek).unwrap();
                let (aws_c, aws_k) = aws_public.encapsulate().unwrap();

                let answers = variants(c.as_slice(), bit, &noise).map(|c| {
                    let k = libcrux::decapsulate(pair.private_key(), &c[..].try_into().unwrap());
                    assert_eq!(aws_key.decapsulate(c[..].into()).unwrap().as_ref(), k);
                    (c, k)
                });
                on_each_backend(|| {
                    let key = SecretKey::<$ours>::from_seed(&seed).unwrap();
                    assert_eq!(key.public_key().to_bytes(), ek);
                    assert_eq!(*key.to_expanded_bytes(), dk);

                    let public = PublicKey::<$ours>::from_bytes(ek).unwrap();
                    let (our_c, our_k) = public.hazmat_encapsulate_with_coins(&coins).unwrap();
                    assert_eq!((&our_c[..], our_k.as_bytes()), (&c.as_slice()[..], &k[..]));

                    let loaded = SecretKey::<$ours>::from_bytes(dk).unwrap();
                    assert_eq!(loaded.decapsulate(aws_c.as_ref()).unwrap().as_bytes(), aws_k.as_ref());
                    for (c, k) in &answers {
                        assert_eq!(key.decapsulate(c).unwrap().as_bytes(), k);
                    }
                });

                // One byte of all ones puts an entry out of range more often than not.
                let mut damaged = *ek;
                damaged[bit.index(<$ours>::PUBLIC_KEY_BYTES)] = 0xff;
                prop_assert_eq!(
                    PublicKey::<$ours>::from_bytes(&damaged).is_ok(),
                    libcrux::validate_public_key(&damaged.into())
                );
            }
        }
    };
}

agree!(ml_kem_512_agrees, MlKem512, mlkem512, ML_KEM_512);
agree!(ml_kem_768_agrees, MlKem768, mlkem768, ML_KEM_768);
agree!(ml_kem_1024_agrees, MlKem1024, mlkem1024, ML_KEM_1024);
