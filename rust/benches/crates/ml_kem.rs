//! libcrux-ml-kem and aws-lc-rs.
//!
//! From bytes, aws-lc-rs checks the key as FIPS 203 asks, and libcrux's separate checks are left
//! out. aws-lc-rs has no expanded keys, so its loaded keys are the nearest thing that it has.

use std::hint::black_box;

use aws_lc_rs::kem::{self as aws, DecapsulationKey, EncapsulationKey};
use pqkex::kem::SecretKey;
use pqkex::{Kem, ml_kem_512::MlKem512, ml_kem_768::MlKem768, ml_kem_1024::MlKem1024};
use pqkex_testkit::Workload;

use super::{Rival, workloads};

/// What every implementation works on.
#[derive(Clone, Copy)]
struct Inputs {
    ek: &'static [u8],
    dk: &'static [u8],
    c: &'static [u8],
}

fn aws_lc(algorithm: &'static aws::Algorithm, Inputs { ek, dk, c }: Inputs) -> Vec<Workload> {
    let generate = move || DecapsulationKey::generate(algorithm).unwrap();
    let load_public = move || EncapsulationKey::new(algorithm, black_box(ek)).unwrap();
    let load_secret = move || DecapsulationKey::new(algorithm, black_box(dk)).unwrap();
    let (public, secret) = (load_public(), load_secret());
    workloads(
        generate,
        move || public.encapsulate().unwrap(),
        move || secret.decapsulate(black_box(c).into()).unwrap(),
        move || {
            let key = generate();
            let public = key.encapsulation_key().unwrap();
            (public.key_bytes().unwrap(), key.key_bytes().unwrap())
        },
        move || load_public().encapsulate().unwrap(),
        move || load_secret().decapsulate(black_box(c).into()).unwrap(),
    )
}

/// Loaded keys are what libcrux calls unpacked.
macro_rules! libcrux {
    ($set:ident, $inputs:expr) => {{
        #[cfg(target_arch = "x86_64")]
        use libcrux_ml_kem::$set::avx2 as set;
        #[cfg(not(target_arch = "x86_64"))]
        use libcrux_ml_kem::$set::portable as set;
        use set::unpacked;

        let (ek, dk) = (
            $inputs.ek.try_into().unwrap(),
            $inputs.dk.try_into().unwrap(),
        );
        let [c, same_c] = [(); 2].map(|()| $inputs.c.try_into().unwrap());
        let (mut public, mut secret) = (unpacked::init_public_key(), unpacked::init_key_pair());
        unpacked::unpacked_public_key(&ek, &mut public);
        unpacked::key_pair_from_private_mut(&dk, &mut secret);
        let mut generated = unpacked::init_key_pair();
        workloads(
            move || unpacked::generate_key_pair_mut(random(), black_box(&mut generated)),
            move || unpacked::encapsulate(&public, random()),
            move || unpacked::decapsulate(&secret, black_box(&c)),
            move || set::generate_key_pair(random()),
            move || set::encapsulate(black_box(&ek), random()),
            move || set::decapsulate(black_box(&dk), black_box(&same_c)),
        )
    }};
}

fn random<const N: usize>() -> [u8; N] {
    let mut bytes = [0; N];
    getrandom::fill(&mut bytes).unwrap();
    bytes
}

macro_rules! both {
    ($ours:ty, $libcrux:ident, $aws_lc:ident) => {{
        let key = SecretKey::<$ours>::from_seed(&[0; 64]).unwrap();
        let inputs = Inputs {
            ek: key.public_key().to_bytes().leak(),
            dk: key.to_expanded_bytes().to_vec().leak(),
            c: key.public_key().encapsulate().unwrap().0.leak(),
        };
        let all = [
            ("libcrux-ml-kem 0.0.11", libcrux!($libcrux, inputs)),
            ("aws-lc-rs 1.20", aws_lc(&aws::$aws_lc, inputs)),
        ];
        all.map(|(name, workloads)| Rival {
            scheme: <$ours>::NAME,
            name,
            workloads,
        })
    }};
}

pub fn rivals() -> Vec<Rival> {
    let sets = [
        both!(MlKem512, mlkem512, ML_KEM_512),
        both!(MlKem768, mlkem768, ML_KEM_768),
        both!(MlKem1024, mlkem1024, ML_KEM_1024),
    ];
    sets.into_iter().flatten().collect()
}
