//! Bad input gets an error that names the cause, no result and no changed file.

use std::fs;

use crate::common::Folder;

#[test]
fn bad_usage_exits_with_2() {
    let folder = Folder::new();
    folder.fails(
        "exchange swosh-pasive",
        2,
        "the nearest name is swoosh-passive",
    );
    folder.fails("speed rsa", 2, "unknown scheme \"rsa\"");
    folder.fails(
        "keygen swoosh-passive -o key",
        2,
        "needs an identity: add --id",
    );
    folder.fails(
        "keygen swoosh-passive -o key --id=",
        2,
        "1 to 255 bytes, not 0",
    );
    folder.fails(
        "keygen swoosh-passive -o key --id a\x1b[2J",
        2,
        "control character '\\u{1b}'",
    );
    let long = "é".repeat(128);
    folder.fails(
        &format!("keygen swoosh-passive -o key --id {long}"),
        2,
        "1 to 255 bytes, not 256",
    );
    folder.fails(
        "keygen swoosh-passive -o key --id a --roles up",
        2,
        "left, right, both",
    );
    folder.fails(
        "derive --honest-peer -k a --peer b --expect f358",
        2,
        "64 hexadecimal digits",
    );
    folder.command_fails(
        folder.command("list").env("PQKEX_BACKEND", "fast"),
        2,
        "PQKEX_BACKEND",
    );
}

#[test]
fn keys_that_do_not_fit_are_refused() {
    let folder = Folder::with_keys();
    folder.ok("keygen swoosh-passive -o other --id other --roles left");
    let derive = |options: &str, cause| {
        folder.fails(&format!("derive --honest-peer -o psk {options}"), 1, cause)
    };
    derive("-k server --peer server.pub", "the same identity");
    derive("-k server --peer other.pub", "only the same role");
    derive(
        "-k server.pub --peer client.pub",
        "\"server.pub\": the file holds a public key",
    );
    derive(
        "-k server --peer client",
        "\"client\": the file holds a secret key",
    );
    derive(
        &format!("-k server --peer client.pub --expect {}", "0".repeat(64)),
        "not the expected",
    );
}

#[test]
fn a_passive_peer_must_be_vouched_for() {
    Folder::with_keys().fails("derive -k server --peer client.pub", 1, "--honest-peer");
}

#[test]
fn no_command_uses_a_secret_key_that_inspect_calls_damaged() {
    let folder = Folder::with_keys();
    // The first byte of the seed, and the last of the fingerprint.
    for position in [24, 119] {
        folder.write(
            "bad",
            crate::common::tamper(&folder.read("server"), |key| key[position] ^= 1),
        );
        for command in [
            "inspect bad",
            "pubkey bad",
            "export bad --form raw",
            "derive --honest-peer -k bad --peer client.pub",
        ] {
            folder.fails(command, 1, "the secret key is damaged");
        }
    }
}

#[test]
fn unusable_files_are_named_with_the_cause() {
    let folder = Folder::with_keys();
    let good = folder.read("client.pub");
    let line = good.lines().nth(100).unwrap();
    folder.write("empty", "");
    folder.write("cut", &good[..good.len() / 2]);
    folder.write("gap", good.replace(line, ""));
    folder.write("huge", vec![b' '; (8 << 20) + 1]);
    fs::create_dir(folder.path("folder")).unwrap();
    for (file, cause) in [
        ("empty", "\"empty\": not a key file"),
        ("cut", "\"cut\": the key file is truncated"),
        ("gap", "\"gap\": the key file is damaged"),
        ("huge", "the limit is 8 MiB"),
        ("folder", "cannot read \"folder\""),
        ("missing\x1b", "cannot read \"missing\\u{1b}\""),
    ] {
        folder.fails(
            &format!("derive --honest-peer -k server --peer {file} -o psk"),
            1,
            cause,
        );
        folder.fails(&format!("inspect {file}"), 1, cause);
    }
}

#[test]
fn a_bad_seed_makes_no_key() {
    let folder = Folder::new();
    for (seed, cause) in [
        ("ab".repeat(31), "31 bytes, not 32"),
        ("xy".repeat(32), "hexadecimal"),
        ("00".repeat(32), "one byte repeated"),
        ("ab".repeat(32), "one byte repeated"),
    ] {
        folder.write("seed", seed);
        folder.fails(
            "keygen swoosh-passive --id a -o key --seed-file seed",
            1,
            cause,
        );
    }
}

#[test]
fn only_force_replaces_a_file_and_never_an_input() {
    let folder = Folder::with_keys();
    let keygen = "keygen swoosh-passive --id new --roles right";
    folder.write("seed", crate::common::seed(32));
    folder.fails(&format!("{keygen} -o server"), 1, "only --force");
    folder.fails("pubkey server -o client.pub", 1, "only --force");
    folder.fails(
        "derive --honest-peer -k server --peer client.pub -o client",
        1,
        "it holds a secret key",
    );
    folder.fails("pubkey server -o ./server --force", 1, "an input");
    folder.fails(
        "derive --honest-peer -k server --peer client.pub -o server --force",
        1,
        "an input",
    );
    folder.fails(
        &format!("{keygen} -o seed --seed-file seed --force"),
        1,
        "an input",
    );

    fs::remove_file(folder.path("client")).unwrap();
    folder.fails(
        &format!("{keygen} -o client"),
        1,
        "\"client.pub\": it already exists",
    );

    folder.ok(&format!("{keygen} -o server --force"));
    assert_eq!(folder.json("inspect server --json")["identity"], "new");
    assert!(folder.ok("pubkey server") == folder.read("server.pub"));
}

#[test]
fn an_unwritable_path_leaves_nothing() {
    let folder = Folder::with_keys();
    fs::create_dir(folder.path("key.pub")).unwrap();
    let keygen = "keygen swoosh-passive --id a --roles right --force";
    for path in ["missing/key", "server/key", "key", "new/", &"n".repeat(254)] {
        folder.fails(&format!("{keygen} -o {path}"), 1, "cannot write");
    }
    folder.fails(
        "derive --honest-peer -k server --peer client.pub -o missing/psk",
        1,
        "cannot write \"missing/psk\"",
    );
}

#[cfg(all(target_os = "linux", target_env = "gnu"))]
mod system {
    use std::process::Command;

    use crate::common::{Folder, succeeds};

    #[test]
    fn a_failing_generator_makes_no_key() {
        let folder = Folder::new();
        // The request for no bytes is how a program asks whether the call exists.
        let source = "#include <errno.h>
            long getrandom(void *bytes, unsigned long count, unsigned flags) {
                errno = EIO;
                return count == 0 ? 0 : -1;
            }";
        folder.write("mock.c", source);
        let mock = folder.path("mock.so");
        succeeds(
            Command::new("cc")
                .args(["-shared", "-fPIC", "-o"])
                .args([&mock, &folder.path("mock.c")]),
        );
        folder.ok("keygen x-wing -o old");
        for arguments in [
            "keygen ml-kem-768 -o key",
            "keygen x-wing -o old --force",
            "encaps old.pub --ciphertext ct -o secret",
            "exchange ml-kem-512+p256",
            "keygen swoosh-passive --id a -o key",
            "exchange swoosh-passive",
        ] {
            let mut command = folder.command(arguments);
            folder.command_fails(
                command.env("LD_PRELOAD", &mock),
                1,
                "the random generator failed",
            );
        }
    }

    #[test]
    fn a_write_that_stops_half_way_keeps_the_old_key() {
        let folder = Folder::with_keys();
        let mut command =
            folder.shell("ulimit -f 8; pqkex keygen swoosh-passive --id a -o server --force");
        folder.command_fails(&mut command, 1, "cannot write \"server.pub\"");
    }

    #[test]
    fn a_full_disk_and_an_endless_input_are_errors() {
        let folder = Folder::new();
        let full = std::fs::File::create("/dev/full").unwrap();
        folder.command_fails(folder.command("list").stdout(full), 1, "standard output");
        folder.fails("inspect /dev/zero", 1, "the limit is 8 MiB");
    }
}
