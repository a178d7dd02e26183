//! The manual's table of schemes, which comes from their declarations.

use std::{env, fs};

use pqkex::registry::{self, Scheme};

const PAGE: &str = concat!(
    env!("CARGO_MANIFEST_DIR"),
    "/../../docs/reference/schemes.md"
);

const SIZES: &str = "\
<!-- Written by `make docs` from the declarations in rust/src/schemes. -->

# Schemes

Sizes are in bytes. For a one-time exchange, the public key is the offer and the ciphertext is the reply. A Swoosh public key's size is
for both roles and then for one, and each Swoosh key is longer by its identity and 2 bytes. The hybrids `NAME+x25519` and `NAME+p256` have the two TLS codes after
that of `NAME`. The broken schemes are left out.

| Scheme | Shape | Standing | Public key | Ciphertext | Secret key | Seed | Raw seed | Shared secret | TLS code |
|---|---|---|---:|---:|---:|---:|---:|---:|---|
";

const CLAIMS: &str = "
## Claims

| Scheme | Security | Claimed by | Failure rate | Caution |
|---|---|---|---|---|
";

fn sizes(scheme: Scheme) -> String {
    let (shape, standing, sizes) = (scheme.shape(), scheme.standing(), scheme.sizes());
    let (public, shared) = (Some(sizes.public_key), Some(sizes.shared_secret));
    let cells = [
        public,
        sizes.ciphertext,
        sizes.secret_key,
        sizes.seed,
        sizes.raw_seed,
        shared,
    ];
    let mut cells = cells.map(|size| size.map(|size| size.to_string()).unwrap_or_default());
    if let Some(one_role) = sizes.one_role_public_key {
        cells[0] += &format!(", {one_role}");
    }
    let code = scheme.tls_code().map(|code| format!("0x{code:04X}"));
    let (cells, code) = (cells.join(" | "), code.unwrap_or_default());
    format!("| `{scheme}` | {shape} | {standing} | {cells} | {code} |\n")
}

fn claims(scheme: Scheme) -> String {
    let (security, by) = (scheme.claimed_security(), scheme.claimed_by());
    let (rate, caution) = (scheme.failure_rate(), scheme.caution());
    let caution = caution
        .map(|words| format!("It {words}."))
        .unwrap_or_default();
    format!("| `{scheme}` | {security} | {by} | {rate} | {caution} |\n")
}

#[test]
fn the_manual_lists_every_scheme() {
    let rows = |row: fn(Scheme) -> String| String::from_iter(registry::schemes().map(row));
    let page = [SIZES, &rows(sizes), CLAIMS, &rows(claims)].concat();
    if env::var_os("PQKEX_WRITE_DOCS").is_some() {
        fs::write(PAGE, &page).unwrap();
    }
    assert!(fs::read_to_string(PAGE).unwrap() == page, "run `make docs`");
}
