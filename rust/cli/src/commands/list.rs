use anyhow::Result;
use clap::Args;
use pqkex::registry::Scheme;
use serde_json::{Value, json};

use crate::layout;
use crate::lookup;
use crate::report;

/// List the schemes, with their sizes and claimed security
///
/// Sizes are in bytes. A key that has an identity is longer by that identity and 2 bytes. An
/// ephemeral scheme's offer stands under "public key", and its reply under "ciphertext". The failure
/// rate is the chance that honest parties get different secrets.
#[derive(Args)]
pub struct Arguments {
    /// Show all that is known of these schemes [default: a table of all]
    #[arg(value_name = "SCHEME")]
    schemes: Vec<String>,
    /// Show all that is known of every scheme
    #[arg(long)]
    details: bool,
    /// Print a JSON array
    #[arg(long)]
    json: bool,
}

pub fn run(arguments: Arguments) -> Result<()> {
    let named = arguments.schemes.iter().map(|name| lookup::scheme(name));
    let schemes = match arguments.schemes.is_empty() {
        true => lookup::schemes(),
        false => named.collect::<Result<_, _>>()?,
    };
    if arguments.json {
        report::print_json(&schemes.into_iter().map(object).collect())
    } else if arguments.details || !arguments.schemes.is_empty() {
        let blocks: Vec<_> = schemes.into_iter().map(details).collect();
        report::print(blocks.join("\n"))
    } else {
        print_overview(&schemes)
    }
}

fn print_overview(schemes: &[Scheme]) -> Result<()> {
    let header = [
        "name",
        "shape",
        "public key",
        "secret key",
        "ciphertext",
        "standing",
    ];
    report::print_table(header, &schemes.iter().map(row).collect::<Vec<_>>())?;
    report::note(layout::paragraph(
        "\nSizes are in bytes. For claimed security and failure rates, name a scheme or add \
         --details. Each unbroken KEM and ephemeral scheme also has the hybrids NAME+x25519 and \
         NAME+p256.",
    ));
    for alike in schemes.chunk_by(|one, next| one.caution() == next.caution()) {
        if let Some(caution) = alike[0].caution() {
            let each_of = if alike.len() > 1 { "each of " } else { "" };
            let text = format!("{each_of}{} {caution}", names(alike.iter().copied()));
            report::note(layout::hanging("caution: ", &text));
        }
    }
    Ok(())
}

fn row(scheme: &Scheme) -> [String; 6] {
    let sizes = scheme.sizes();
    let optional = |size: Option<usize>| size.map_or("-".into(), |size| size.to_string());
    [
        scheme.to_string(),
        scheme.shape().to_string(),
        sizes.public_key.to_string(),
        optional(sizes.secret_key),
        optional(sizes.ciphertext),
        scheme.standing().to_string(),
    ]
}

fn details(scheme: Scheme) -> String {
    let sizes = scheme.sizes();
    let bytes = |size: Option<usize>| size.map(|size| format!("{size} bytes"));
    let caution = scheme.caution().map(|caution| format!("it {caution}"));
    let hybrids = Some(names(scheme.hybrids())).filter(|names| !names.is_empty());
    let fields = [
        ("shape", Some(scheme.shape().to_string())),
        ("standing", Some(scheme.standing().to_string())),
        ("caution", caution),
        ("claimed security", Some(scheme.claimed_security().into())),
        ("claimed by", Some(scheme.claimed_by().into())),
        ("failure rate", Some(scheme.failure_rate().into())),
        ("public key", bytes(Some(sizes.public_key))),
        ("  with one role", bytes(sizes.one_role_public_key)),
        ("secret key", bytes(sizes.secret_key)),
        ("seed", bytes(sizes.seed)),
        (
            "  raw",
            bytes(sizes.raw_seed.filter(|_| sizes.raw_seed != sizes.seed)),
        ),
        ("ciphertext", bytes(sizes.ciphertext)),
        ("shared secret", bytes(Some(sizes.shared_secret))),
        (
            "TLS group",
            scheme.tls_code().map(|code| format!("0x{code:04X}")),
        ),
        ("hybrids", hybrids),
    ];
    let lines = fields.into_iter().filter_map(|(name, value)| {
        Some(layout::hanging(&format!("  {name:<18}"), &value?) + "\n")
    });
    format!("{scheme}\n{}", lines.collect::<String>())
}

fn names(schemes: impl Iterator<Item = Scheme>) -> String {
    schemes.map(Scheme::name).collect::<Vec<_>>().join(", ")
}

fn object(scheme: Scheme) -> Value {
    let sizes = scheme.sizes();
    json!({
        "name": scheme.name(),
        "shape": scheme.shape().to_string(),
        "public_key_bytes": sizes.public_key,
        "one_role_public_key_bytes": sizes.one_role_public_key,
        "secret_key_bytes": sizes.secret_key,
        "seed_bytes": sizes.seed,
        "raw_seed_bytes": sizes.raw_seed,
        "ciphertext_bytes": sizes.ciphertext,
        "shared_secret_bytes": sizes.shared_secret,
        "claimed_security": scheme.claimed_security(),
        "claimed_by": scheme.claimed_by(),
        "failure_rate": scheme.failure_rate(),
        "tls_code": scheme.tls_code(),
        "standing": scheme.standing().to_string(),
        "caution": scheme.caution(),
        "hybrids": scheme.hybrids().map(Scheme::name).collect::<Vec<_>>(),
    })
}
