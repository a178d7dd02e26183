//! ML-KEM beside libcrux-ml-kem and aws-lc-rs: a table of minimum cycles, and then criterion.
//!
//! Every implementation draws its randomness from the system, inside the timing. From bytes, ours
//! and aws-lc-rs check the key as FIPS 203 asks, and libcrux's separate checks are left out.
//! aws-lc-rs has no expanded keys, so its loaded keys are the nearest thing that it has.

mod common;
mod recorded;
mod yardsticks;

use std::hint::black_box;
use std::time::Duration;

use aws_lc_rs::kem::{self as aws, DecapsulationKey, EncapsulationKey};
use pqkex::internals::{Workload, cpu_name, measure};
use pqkex::kem::{PublicKey, SecretKey};
use pqkex::{Kem, ml_kem_512::MlKem512, ml_kem_768::MlKem768, ml_kem_1024::MlKem1024};

const IMPLEMENTATIONS: [&str; 3] = ["pqkex", "libcrux", "aws-lc-rs"];

/// The recorded minima of mlkem-native for the three operations on bytes.
const MLKEM_NATIVE: [[u32; 3]; 3] = [
    [13_546, 16_172, 21_242],
    [23_374, 25_714, 32_890],
    [32_110, 35_542, 44_642],
];

/// One implementation's workloads, given in the same order by all.
fn workloads<A, B, C, D, E, F>(
    keygen: impl FnMut() -> A + 'static,
    encaps: impl FnMut() -> B + 'static,
    decaps: impl FnMut() -> C + 'static,
    keygen_to_bytes: impl FnMut() -> D + 'static,
    encaps_from_bytes: impl FnMut() -> E + 'static,
    decaps_from_bytes: impl FnMut() -> F + 'static,
) -> Vec<Workload> {
    vec![
        Workload::new("keygen", keygen),
        Workload::new("encaps", encaps),
        Workload::new("decaps", decaps),
        Workload::new("keygen-to-bytes", keygen_to_bytes),
        Workload::new("encaps-from-bytes", encaps_from_bytes),
        Workload::new("decaps-from-bytes", decaps_from_bytes),
    ]
}

/// What every implementation works on.
#[derive(Clone, Copy)]
struct Inputs {
    ek: &'static [u8],
    dk: &'static [u8],
    c: &'static [u8],
}

fn ours<K: Kem>(Inputs { ek, dk, c }: Inputs) -> Vec<Workload> {
    let generate = || SecretKey::<K>::generate().unwrap();
    let load_public = move || PublicKey::<K>::from_bytes(black_box(ek)).unwrap();
    let load_secret = move || SecretKey::<K>::from_bytes(black_box(dk)).unwrap();
    let (public, secret) = (load_public(), load_secret());
    workloads(
        generate,
        move || public.encapsulate().unwrap(),
        move || secret.decapsulate(black_box(c)).unwrap(),
        move || {
            let key = generate();
            (key.public_key().to_bytes(), key.to_expanded_bytes())
        },
        move || load_public().encapsulate().unwrap(),
        move || load_secret().decapsulate(black_box(c)).unwrap(),
    )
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

macro_rules! contest {
    ($ours:ty, $libcrux:ident, $aws_lc:ident) => {{
        let key = SecretKey::<$ours>::from_seed(&[0; 64]).unwrap();
        let inputs = Inputs {
            ek: key.public_key().to_bytes().leak(),
            dk: key.to_expanded_bytes().to_vec().leak(),
            c: key.public_key().encapsulate().unwrap().0.leak(),
        };
        let all = [
            ours::<$ours>(inputs),
            libcrux!($libcrux, inputs),
            aws_lc(&aws::$aws_lc, inputs),
        ];
        (<$ours>::NAME, all.into_iter().flatten().collect::<Vec<_>>())
    }};
}

fn print_minima(scheme: &str, workloads: &mut Vec<Workload>, native: [u32; 3]) {
    let count = workloads.len();
    let operations = count / IMPLEMENTATIONS.len();
    workloads.extend(yardsticks::workloads());
    let timings = measure(workloads, Duration::from_millis(150));
    workloads.truncate(count);
    let minimum = |i: usize| timings[i].cycles.unwrap_or(timings[i].nanoseconds).min as f64;
    let [(_, aws_lc_x25519), _] = recorded::YARDSTICKS;
    let scale = minimum(count) / f64::from(aws_lc_x25519);

    for (i, workload) in workloads[..operations].iter().enumerate() {
        let [ours, libcrux, aws_lc] = [0, 1, 2].map(|j| minimum(j * operations + i));
        let (name, ratios) = (workload.name, [libcrux / ours, aws_lc / ours]);
        let recorded = i.checked_sub(operations - native.len()).map(|i| native[i]);
        let native = recorded.map(|cycles| format!("{:.2}", f64::from(cycles) * scale / ours));
        println!(
            "| {scheme} | `{name}` | {ours} | {:.2} | {:.2} | {} |",
            ratios[0],
            ratios[1],
            native.unwrap_or_default()
        );
    }
}

fn main() {
    let mut contests = [
        contest!(MlKem512, mlkem512, ML_KEM_512),
        contest!(MlKem768, mlkem768, ML_KEM_768),
        contest!(MlKem1024, mlkem1024, ML_KEM_1024),
    ];
    println!("CPU: {}; backend: {}", cpu_name(), pqkex::backend());
    if cfg!(all(target_arch = "x86_64", not(target_feature = "avx2"))) {
        println!("This build slows libcrux down. For a fair comparison, run `make bench-ml-kem`.");
    }
    println!("Minimum cycles, or nanoseconds on a CPU with no time-stamp counter:\n");
    println!("| Scheme | Operation | pqkex | libcrux ÷ | aws-lc-rs ÷ | mlkem-native ÷ |");
    println!("|---|---|---:|---:|---:|---:|");
    for ((scheme, workloads), native) in contests.iter_mut().zip(MLKEM_NATIVE) {
        print_minima(scheme, workloads, native);
    }

    let mut criterion = common::criterion();
    for (scheme, mut workloads) in contests {
        let operations = workloads.len() / IMPLEMENTATIONS.len();
        for name in IMPLEMENTATIONS {
            let own = workloads.drain(..operations).collect();
            common::run(&mut criterion, &format!("{scheme}/{name}"), own);
        }
    }
}
