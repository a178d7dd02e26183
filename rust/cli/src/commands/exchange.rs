use std::time::Instant;

use anyhow::{Result, bail, ensure};
use clap::Args;
use pqkex::registry::{KeyOptions, PublicKey, Scheme, Shape};

use crate::report;

/// Run a whole exchange between two fresh parties, and show its sizes and times
///
/// Nothing is written to disk. Each step runs once, so the times include one-off work such as
/// expanding a matrix. For steady figures use `pqkex speed`.
#[derive(Args)]
pub struct Arguments {
    /// A name from `pqkex list`
    scheme: String,
}

type Fields = Vec<(&'static str, String)>;

pub fn run(arguments: Arguments) -> Result<()> {
    let scheme = super::find_scheme(&arguments.scheme)?;
    let mut fields = vec![
        ("scheme", scheme.to_string()),
        ("backend", pqkex::backend().to_string()),
    ];
    match scheme.shape() {
        Shape::Nike => nike(scheme, &mut fields)?,
        shape => bail!("this tool cannot run an exchange of the shape {shape}"),
    }
    report::print_fields(&fields)?;
    report::note_caution(scheme);
    Ok(())
}

fn nike(scheme: Scheme, fields: &mut Fields) -> Result<()> {
    let keygen = |identity| {
        let (secret, public) = scheme.generate(KeyOptions::new().identity(identity))?;
        Ok((secret, public.to_bytes()))
    };
    let (alice, alice_public) = timed(fields, "alice: keygen", || keygen("alice"))?;
    let (bob, bob_public) = timed(fields, "bob: keygen", || keygen("bob"))?;

    let load = |bytes| PublicKey::from_bytes(scheme, bytes);
    let of_alice = timed(fields, "alice: derive", || {
        alice.derive(&load(&bob_public)?, b"")
    })?;
    let of_bob = timed(fields, "bob: derive", || {
        bob.derive(&load(&alice_public)?, b"")
    })?;
    ensure!(
        of_alice == of_bob,
        "the two parties derived different secrets"
    );

    fields.extend([
        ("public key", format!("{} bytes", alice_public.len())),
        ("secret key", format!("{} bytes", alice.to_bytes().len())),
        (
            "shared secret",
            format!("{} bytes", of_alice.as_bytes().len()),
        ),
        (
            "result",
            format!("both parties agree, check code {}", of_alice.check_code()),
        ),
    ]);
    Ok(())
}

fn timed<T>(
    fields: &mut Fields,
    name: &'static str,
    step: impl FnOnce() -> Result<T, pqkex::Error>,
) -> Result<T> {
    let start = Instant::now();
    let result = step()?;
    fields.push((
        name,
        format!("{:.2} ms", start.elapsed().as_secs_f64() * 1e3),
    ));
    Ok(result)
}
