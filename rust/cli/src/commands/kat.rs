use anyhow::{Result, ensure};
use clap::Args;
use pqkex::registry::{KeyOptions, Scheme, Shape};

use crate::drbg::{Drbg, SEED_BYTES};
use crate::report::{self, Usage};

/// Print known answers, as in the .rsp files of NIST's competition
///
/// All randomness comes from NIST's deterministic generator, so these keys are only for tests.
#[derive(Args)]
pub struct Arguments {
    /// A name from `pqkex list`
    scheme: String,

    /// How many cases to print
    #[arg(long, value_name = "N", default_value_t = 100)]
    cases: u32,

    /// The generator's 48 bytes of entropy [default: the bytes 0 to 47]
    #[arg(long, value_name = "HEX", value_parser = parse_entropy)]
    entropy: Option<[u8; SEED_BYTES]>,
}

pub fn run(arguments: Arguments) -> Result<()> {
    let scheme = super::find_scheme(&arguments.scheme)?;
    let answers = match scheme.shape() {
        Shape::Kem => kem,
        _ => Err(Usage(format!(
            "{scheme} is not a KEM, so it has no known answers in NIST's form"
        )))?,
    };
    let entropy = (arguments.entropy).unwrap_or(std::array::from_fn(|i| i as u8));
    let mut seeds = Drbg::new(&entropy);

    report::print(format!("# {scheme}\n\n"))?;
    for count in 0..arguments.cases {
        let mut seed = [0; SEED_BYTES];
        seeds.fill(&mut seed);
        let hex = base16ct::upper::encode_string;
        let [pk, sk, ct, ss] = answers(scheme, &mut Drbg::new(&seed))?.map(|bytes| hex(&bytes));
        let seed = hex(&seed);
        report::print(format!(
            "count = {count}\nseed = {seed}\npk = {pk}\nsk = {sk}\nct = {ct}\nss = {ss}\n\n"
        ))?;
    }
    Ok(())
}

fn kem(scheme: Scheme, rng: &mut Drbg) -> Result<[Vec<u8>; 4]> {
    let (key, public) = scheme.generate_with_rng(KeyOptions::new(), rng)?;
    let (ciphertext, secret) = public.encapsulate_with_rng(rng)?;
    ensure!(
        key.decapsulate(&ciphertext)? == secret,
        "decapsulation gave another secret"
    );
    let (key, secret) = (key.to_expanded_bytes().to_vec(), secret.as_bytes().to_vec());
    Ok([public.to_bytes(), key, ciphertext, secret])
}

fn parse_entropy(text: &str) -> Result<[u8; SEED_BYTES], &'static str> {
    let bytes = base16ct::mixed::decode_vec(text).ok();
    (bytes.and_then(|bytes| bytes.try_into().ok())).ok_or("it must be 96 hexadecimal digits")
}
