//! ML-KEM keys, ciphertexts and secrets, between the tool and OpenSSL 3.5 or later.
//!
//! `PQKEX_OPENSSL` names that program, if it is not the `openssl` on the path.

mod common;

use std::process::Command;
use std::{env, fs};

use common::{Folder, succeeds};

const SCHEMES: [&str; 3] = ["ML-KEM-512", "ML-KEM-768", "ML-KEM-1024"];

fn openssl(folder: &Folder, arguments: &str) {
    let mut command = Command::new(env::var_os("PQKEX_OPENSSL").unwrap_or("openssl".into()));
    succeeds(
        command
            .current_dir(folder.path(""))
            .args(arguments.split(' ')),
    );
}

fn bytes(folder: &Folder, name: &str) -> Vec<u8> {
    fs::read(folder.path(name)).unwrap()
}

/// Each program reads `key` and `key.pub`, and opens the other's ciphertext, whole and damaged.
fn exchange_both_ways(folder: &Folder, der: bool) {
    let (form, flag) = if der { ("DER", " --der") } else { ("PEM", "") };
    openssl(
        folder,
        &format!("pkey -in key -pubout -outform {form} -out theirs.pub"),
    );
    folder.ok(&format!("pubkey key -o ours.pub{flag}"));
    assert_eq!(bytes(folder, "ours.pub"), bytes(folder, "theirs.pub"));
    assert_eq!(bytes(folder, "ours.pub"), bytes(folder, "key.pub"));

    folder.ok("encaps key.pub --ciphertext ours.ct --format raw -o ours.sent");
    openssl(
        folder,
        "pkeyutl -encap -pubin -inkey key.pub -out theirs.ct -secret theirs.sent",
    );
    let mut damaged = bytes(folder, "ours.ct");
    damaged[100] ^= 4;
    folder.write("damaged.ct", damaged);

    let [ours, theirs, rejected] = ["ours", "theirs", "damaged"].map(|name| {
        folder.ok(&format!(
            "decaps -k key --ciphertext {name}.ct --format raw -o {name}.a"
        ));
        openssl(
            folder,
            &format!("pkeyutl -decap -inkey key -in {name}.ct -secret {name}.b"),
        );
        let secret = bytes(folder, &format!("{name}.a"));
        assert_eq!(secret, bytes(folder, &format!("{name}.b")));
        secret
    });
    assert_eq!(ours, bytes(folder, "ours.sent"));
    assert_eq!(theirs, bytes(folder, "theirs.sent"));
    assert_ne!(ours, rejected);
}

#[test]
#[ignore = "needs OpenSSL 3.5 or later"]
fn our_keys_work_in_openssl() {
    for scheme in SCHEMES {
        for (der, flag) in [(false, ""), (true, " --der")] {
            let folder = Folder::new();
            folder.ok(&format!("keygen {scheme} -o key{flag}"));
            exchange_both_ways(&folder, der);
        }
    }
}

#[test]
#[ignore = "needs OpenSSL 3.5 or later"]
fn keys_from_openssl_work_here_in_every_form() {
    for scheme in SCHEMES {
        for (der, form) in [(false, "PEM"), (true, "DER")] {
            let lengths = ["seed-only", "priv-only", "seed-priv"].map(|layout| {
                let folder = Folder::new();
                let layout = format!("-provparam ml-kem.output_formats={layout}");
                openssl(&folder, &format!("genpkey -algorithm {scheme} {layout} -outform {form} -out key -outpubkey key.pub"));
                exchange_both_ways(&folder, der);
                bytes(&folder, "key").len()
            });
            assert!(
                lengths[0] < lengths[1] && lengths[1] < lengths[2],
                "three different forms"
            );
        }
    }
}

#[test]
#[ignore = "needs OpenSSL 3.5 or later"]
fn keys_from_openssl_that_cannot_be_used_say_why() {
    let folder = Folder::new();
    for form in ["PEM", "DER"] {
        openssl(&folder, "genpkey -algorithm ML-KEM-768 -out plain");
        openssl(
            &folder,
            &format!("pkcs8 -topk8 -in plain -passout pass:example -outform {form} -out key"),
        );
        folder.fails("inspect key", 1, "encrypted");
        openssl(
            &folder,
            &format!("genpkey -algorithm ML-DSA-44 -outform {form} -out key"),
        );
        folder.fails("inspect key", 1, "another algorithm");
    }
}
