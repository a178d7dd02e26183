//! A statistical timing test, in the manner of Reparaz, Balasch and Verbauwhede's dudect.
//!
//! An operation is timed on two classes of input in a random order, and Welch's t compares them.
//! A small t is a failure to find a leak on this machine, and no proof that there is none.

use std::env;
use std::hint::black_box;
use std::time::{Duration, Instant};

use pqkex::registry::{KeyOptions, Scheme, SecretKey, Shape};
use pqkex::{Error, Roles};
use pqkex_testkit::{Drbg, NIST_ENTROPY, every_scheme, scheme_named};

const TIME_PER_SCHEME: Duration = Duration::from_secs(3);
/// Inputs in each class.
const INPUTS: usize = 16;
/// Slow samples are mostly interruptions, so t is also taken of just the fastest of them.
const KEPT_FRACTIONS: [f64; 4] = [0.25, 0.5, 0.9, 1.0];

fn main() -> Result<(), Error> {
    let mut schemes: Vec<_> = env::args()
        .skip(1)
        .map(|name| scheme_named(&name))
        .collect();
    if schemes.is_empty() {
        schemes = every_scheme();
    }
    println!("backend: {}\n", pqkex::backend());
    println!(
        "{:<22}{:<10}{:>10}{:>12}",
        "scheme", "operation", "samples", "largest |t|"
    );
    planted_leak();
    for scheme in schemes {
        match scheme.shape() {
            Shape::Kem => decapsulation(scheme)?,
            Shape::Nike => derivation(scheme)?,
            _ => {}
        }
    }
    println!("\nAbove 10 suggests a leak. Under 4.5 is what chance gives.");
    Ok(())
}

/// Honest ciphertexts, against those that must be rejected.
fn decapsulation(scheme: Scheme) -> Result<(), Error> {
    let (key, public) = scheme.generate(KeyOptions::new())?;
    let inputs = classes(|class| {
        let (mut ciphertext, _) = public.encapsulate()?;
        ciphertext[0] ^= class;
        Ok(ciphertext)
    })?;
    report(scheme.name(), "decaps", &inputs, Vec::clone, |it| {
        key.decapsulate(it)
    });
    Ok(())
}

/// One secret key, against random ones.
fn derivation(scheme: Scheme) -> Result<(), Error> {
    let options = |identity, roles| match scheme.has_identities() {
        true => KeyOptions::new().identity(identity).roles(roles),
        false => KeyOptions::new(),
    };
    let (_, peer) = scheme.generate(options("peer", Roles::Right))?;
    let random = options("own", Roles::Left);
    let choices = [random.seed(&[0; 32]), random];
    let inputs = classes(|class| Ok(scheme.generate(choices[usize::from(class)])?.0))?;
    let load = |key: &SecretKey| SecretKey::from_bytes(scheme, &key.to_bytes()).expect("a key");
    report(scheme.name(), "derive", &inputs, load, |it| {
        it.derive(&peer, b"")
    });
    Ok(())
}

/// A comparison that stops at the first difference, which the test should find.
fn planted_leak() {
    let inputs = classes(|class| Ok(vec![class; 4096])).expect("nothing can fail");
    let zeros = vec![0; 4096];
    report("(a planted leak)", "compare", &inputs, Vec::clone, |it| {
        *it == zeros
    });
}

/// Inputs of class 0 and class 1 in turn.
fn classes<I>(mut make: impl FnMut(u8) -> Result<I, Error>) -> Result<Vec<I>, Error> {
    (0..2 * INPUTS).map(|index| make(index as u8 % 2)).collect()
}

/// Each run gets a fresh copy of its input. The allocator puts all copies in one place, so that
/// where an input lies in the caches does not tell the classes apart.
fn report<I, T>(
    scheme: &str,
    operation: &str,
    inputs: &[I],
    copy: impl Fn(&I) -> I,
    run: impl Fn(&I) -> T,
) {
    let (mut order, mut choices) = (Drbg::new(&NIST_ENTROPY), [0; 64]);
    let (begin, mut samples) = (Instant::now(), Vec::new());
    while begin.elapsed() < TIME_PER_SCHEME {
        order.fill(&mut choices);
        for index in choices.map(|choice| usize::from(choice) % inputs.len()) {
            let input = copy(&inputs[index]);
            let start = Instant::now();
            black_box(run(black_box(&input)));
            samples.push((start.elapsed(), index % 2));
        }
    }
    // By time alone, since ties would otherwise sort by class and bias each cut.
    samples.sort_by_key(|(time, _)| *time);
    let t = |kept: f64| welch(&samples[..(samples.len() as f64 * kept) as usize]).abs();
    let largest = KEPT_FRACTIONS.map(t).into_iter().fold(0.0, f64::max);
    println!(
        "{scheme:<22}{operation:<10}{:>10}{largest:>12.1}",
        samples.len()
    );
}

fn welch(samples: &[(Duration, usize)]) -> f64 {
    let [(mean_0, error_0), (mean_1, error_1)] = [0, 1].map(|class| {
        let times = samples.iter().filter(|sample| sample.1 == class);
        let times: Vec<_> = times.map(|sample| sample.0.as_secs_f64()).collect();
        let count = times.len() as f64;
        let mean = times.iter().sum::<f64>() / count;
        let squares: f64 = times.iter().map(|time| (time - mean).powi(2)).sum();
        (mean, squares / (count - 1.0) / count)
    });
    (mean_0 - mean_1) / (error_0 + error_1).sqrt()
}
