//! Keys and ciphertexts on their way from and to other software.

use std::env;
use std::path::Path;

use crate::common::{Folder, succeeds};
use base64ct::{Base64, Base64UrlUnpadded, Encoding};
use pqkex::registry;

/// The bytes as programs print them, and as editors then save them.
fn spellings(bytes: &[u8]) -> Vec<Vec<u8>> {
    let (hex, base64) = (
        base16ct::upper::encode_string(bytes),
        Base64::encode_string(bytes),
    );
    let pieces = |text: &str, width, between: &[u8]| {
        Vec::from_iter(text.as_bytes().chunks(width)).join(between)
    };
    let utf_16 = format!("\u{feff}{hex}\r\n");
    vec![
        bytes.to_vec(),
        format!("0x{}\n", hex.to_lowercase()).into_bytes(),
        pieces(&hex, 2, b":"),
        utf_16.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        pieces(&base64, 76, b"\r\n"),
        Base64UrlUnpadded::encode_string(bytes).into_bytes(),
        hex.into_bytes(),
    ]
}

#[test]
fn a_ciphertext_is_raw_hexadecimal_or_base64() {
    for scheme in ["ml-kem-512", "x-wing", "ntru-hps-2048-509"] {
        let folder = Folder::new();
        folder.ok(&format!("keygen {scheme} -o key"));
        let sent = folder.ok("encaps key.pub --ciphertext ct");
        let ciphertext = folder.bytes("ct");
        for file in spellings(&ciphertext) {
            folder.write("ct", file);
            assert_eq!(folder.ok("decaps -k key --ciphertext ct"), sent);
        }
        for file in spellings(&ciphertext[1..]) {
            folder.write("ct", file);
            let cause = format!("{} bytes, not {}", ciphertext.len() - 1, ciphertext.len());
            folder.fails("decaps -k key --ciphertext ct", 1, &cause);
        }
    }
}

#[test]
fn a_bare_key_is_imported_however_it_is_written() {
    let folder = Folder::new();
    folder.ok("keygen ml-kem-768 -o key");
    for (i, what) in [
        "key --form raw",
        "key --form raw-expanded",
        "key.pub --form raw",
    ]
    .iter()
    .enumerate()
    {
        folder.ok(&format!("export {what} -o bare --force"));
        for (j, file) in spellings(&folder.bytes("bare")).into_iter().enumerate() {
            folder.write("bare", file);
            folder.ok(&format!("import ml-kem-768 bare -o {i}-{j}"));
            assert_eq!(folder.key_id(&format!("{i}-{j}")), folder.key_id("key"));
            assert_eq!(folder.path(&format!("{i}-{j}.pub")).exists(), i < 2);
        }
    }
    assert!(
        folder.read("0-0") == folder.read("key") && folder.read("2-0") == folder.read("key.pub")
    );
}

#[test]
fn what_is_exported_raw_is_imported_for_every_kind_of_scheme() {
    for (scheme, owner) in [
        ("x-wing", ""),
        ("saber+p256", ""),
        ("sable", ""),
        ("frodokem-640-shake", ""),
        ("ntru-hrss-701", ""),
        ("ntruencrypt-443", ""),
        ("mceliece-348864", ""),
        ("swoosh-passive", " --id a --roles left"),
    ] {
        let folder = Folder::new();
        let seed_bytes = registry::find(scheme).unwrap().sizes().seed.unwrap();
        folder.write("seed", crate::common::seed(seed_bytes));
        folder.ok(&format!("keygen {scheme} -o key --seed-file seed{owner}"));
        folder.ok(&format!("import {scheme} seed -o seeded{owner}"));
        assert!(folder.read("seeded") == folder.read("key"), "{scheme}");
        for file in ["key", "key.pub"] {
            folder.ok(&format!(
                "export {file} --form raw --format hex -o bare --force"
            ));
            folder.ok(&format!("import {scheme} bare -o {file}.again"));
            assert!(
                folder.read(&format!("{file}.again")) == folder.read(file),
                "{scheme}"
            );
        }
    }
}

/// Otherwise `import` would have to ask what the bytes are.
#[test]
fn no_scheme_has_a_public_key_as_long_as_its_seed_or_secret_key() {
    let schemes = registry::schemes().flat_map(|scheme| scheme.hybrids().chain([scheme]));
    for sizes in schemes.map(|scheme| scheme.sizes()) {
        let secrets = [sizes.seed, sizes.raw_seed, sizes.expanded_secret_key];
        assert!(!secrets.contains(&Some(sizes.public_key)));
        // Equal lengths must mean the same key.
        assert!(sizes.seed != sizes.expanded_secret_key || sizes.seed == sizes.raw_seed);
    }
}

#[test]
fn import_asks_where_the_length_cannot_tell_and_refuses_what_is_no_key() {
    let folder = Folder::new();
    // Half a seed in hexadecimal has as many characters as a whole one has bytes.
    folder.write("bare", crate::common::seed(32));
    folder.fails("import ml-kem-768 bare -o key", 2, "add --format raw");
    folder.fails(
        "import ml-kem-768 bare -o key --format hex",
        1,
        "it has 32 bytes",
    );
    folder.ok("import ml-kem-768 bare -o key --format raw");
    assert_eq!(folder.ok("export key --form raw"), crate::common::seed(32));

    folder.fails("inspect bare", 1, "pqkex import");
    folder.fails("import x-wing key -o new", 1, "a key file for ml-kem-768");
    folder.fails("import swoosh bare -o new", 2, "add --id");
    folder.write("bare", [0; 32]);
    folder.fails("import x-wing bare -o new", 1, "one byte repeated");

    folder.ok("export key --form raw-expanded -o expanded");
    let mut expanded = folder.bytes("expanded");
    expanded[0] ^= 1;
    folder.write("expanded", expanded);
    folder.fails("import ml-kem-768 expanded -o new", 1, "damaged");
}

#[test]
fn export_writes_each_form_that_a_key_has() {
    let folder = Folder::new();
    folder.ok("keygen ml-kem-768 -o key");
    for (form, length) in [("seed", 86), ("expanded", 2428), ("both", 2498)] {
        folder.ok(&format!("export key --form {form} -o {form}"));
        folder.ok(&format!("export key --form {form} --der -o {form}.der"));
        assert_eq!(folder.bytes(&format!("{form}.der")).len(), length);
        assert_eq!(folder.key_id(form), folder.key_id("key"));
        #[cfg(unix)]
        assert_eq!(folder.mode(form), 0o600);
    }
    assert_eq!(folder.ok("export both"), folder.read("key"));
    assert_eq!(folder.ok("export key.pub"), folder.read("key.pub"));
    folder.fails("export expanded --form seed", 1, "lacks its seed");
    folder.fails("export key.pub --form seed", 1, "holds a public key");
    folder.fails("export key --form raw --der", 2, "--der");
    folder.ok("keygen x-wing -o x");
    folder.fails("export x --form expanded", 2, "try --form raw");
}

/// The folder `field`, beside the outside vectors, has files in the shapes that other software writes.
#[test]
fn files_from_the_field_give_their_stated_results() {
    let Some(vectors) = env::var_os("PQKEX_VECTORS") else {
        return;
    };
    let field = Path::new(env!("CARGO_MANIFEST_DIR"))
        .join("../..")
        .join(vectors)
        .join("../field");
    let folder = Folder::new();
    for entry in field.read_dir().unwrap().map(Result::unwrap) {
        folder.write(
            entry.file_name().to_str().unwrap(),
            std::fs::read(entry.path()).unwrap(),
        );
    }
    let decaps = |key: &str, ciphertext: &str| {
        folder.ok(&format!(
            "decaps -k {key} --ciphertext {ciphertext} --format hex"
        ))
    };
    for line in folder.read("cases.tsv").lines().skip(1) {
        let [file, usage, with, expected] = line.split('\t').collect::<Vec<_>>()[..] else {
            panic!("{line}");
        };
        let imported = format!("{file}.key");
        let (file, usage) = match usage.strip_prefix("import ") {
            Some(scheme) => {
                folder.ok(&format!("import {scheme} {file} -o {imported}"));
                (
                    &imported[..],
                    if expected == "-" { "public" } else { "key" },
                )
            }
            None => (file, usage),
        };
        match usage {
            "key" => assert_eq!(decaps(file, with).trim(), expected, "{file}"),
            "ciphertext" => assert_eq!(decaps(with, file).trim(), expected, "{file}"),
            "public" => {
                let encaps = format!("encaps {file} --ciphertext ct --force --format hex");
                let (sent, notes) = succeeds(&mut folder.command(&encaps));
                assert_eq!(decaps(with, "ct"), sent, "{file}");
                let is_certificate = file.starts_with("certificate") || file.starts_with("chain");
                assert_eq!(
                    notes.contains("was not validated"),
                    is_certificate,
                    "{file}"
                );
            }
            "inspect" => drop(folder.ok(&format!("inspect {file}"))),
            "refuse" => {
                let mut inspect = folder.command(&format!("inspect {file}"));
                folder.command_fails(&mut inspect, 1, expected);
                assert!(
                    !String::from_utf8_lossy(&inspect.output().unwrap().stderr).contains("damaged")
                );
            }
            _ => panic!("{line}"),
        }
    }
}
