//! No path, link or redirection leaks a secret or loses a key.

#![cfg(target_os = "linux")]

use std::os::unix::fs::symlink;
use std::process::Stdio;

use crate::common::{Folder, succeeds};

fn with_keys() -> Folder {
    let folder = Folder::new();
    folder.ok("keygen x-wing -o key");
    folder.ok("keygen x-wing -o other");
    folder.ok("encaps key.pub --ciphertext ct -o sent");
    folder
}

#[test]
fn only_keygen_replaces_a_secret_key_of_whatever_kind_or_state() {
    let folder = with_keys();
    folder.ok("export key --der -o der");
    folder.ok("keygen saber -o envelope");
    folder.write("cut", &folder.read("envelope")[..100]);
    folder.write("cut.der", &folder.bytes("der")[..30]);
    folder.write("pair", folder.read("key.pub") + &folder.read("key"));
    folder.write(
        "encrypted",
        folder.read("key").replace("PRIVATE", "ENCRYPTED PRIVATE"),
    );
    folder.write("seed", crate::common::seed(32));
    symlink("key", folder.path("link")).unwrap();
    for file in [
        "key",
        "der",
        "envelope",
        "cut",
        "cut.der",
        "pair",
        "encrypted",
        "link",
    ] {
        for command in [
            "encaps other.pub --ciphertext",
            "encaps other.pub --ciphertext new -o",
            "decaps -k other --ciphertext ct -o",
            "pubkey other -o",
            "export other -o",
            "import x-wing seed -o",
        ] {
            folder.fails(
                &format!("{command} {file} --force"),
                1,
                "holds a secret key",
            );
        }
    }
    folder.write("new.pub", folder.read("key"));
    folder.fails("keygen x-wing -o new --force", 1, "holds a secret key");
    folder.ok("keygen x-wing -o der --force");
    assert_ne!(folder.key_id("der"), folder.key_id("key"));
}

#[test]
fn no_output_is_an_input_under_any_name() {
    let folder = with_keys();
    std::fs::hard_link(folder.path("key.pub"), folder.path("hard")).unwrap();
    for script in [
        "pqkex encaps key.pub --ciphertext hard --force",
        "pqkex encaps - --ciphertext key.pub --force < key.pub",
        "pqkex pubkey key >> key",
        "pqkex inspect key 1<> key",
        "pqkex decaps -k key --ciphertext ct -o /dev/stdout >> ct",
    ] {
        folder.command_fails(&mut folder.shell(script), 1, "an input");
    }
}

#[test]
fn links_never_mix_up_the_two_files_and_a_dangling_one_stays() {
    let folder = with_keys();
    for (link, target) in [("a.pub", "a"), ("b", "b.pub"), ("dangling", "nowhere")] {
        symlink(target, folder.path(link)).unwrap();
    }
    for name in ["a", "b", "dangling"] {
        folder.fails(
            &format!("keygen x-wing -o {name} --force"),
            1,
            "does not exist",
        );
    }
    folder.fails("pubkey key -o dangling", 1, "does not exist");
    folder.write("a", folder.read("key"));
    folder.write("b.pub", folder.read("key.pub"));
    for name in ["a", "b"] {
        folder.fails(
            &format!("keygen x-wing -o {name} --force"),
            1,
            "cannot both",
        );
    }
}

#[test]
fn a_dash_is_standard_input_or_output() {
    let folder = with_keys();
    let script = "pqkex keygen ml-kem-512 -o - > piped
        pqkex pubkey - -o - < piped | pqkex encaps - --ciphertext - -o secret |
            pqkex decaps -k piped --ciphertext - -o -";
    assert_eq!(succeeds(&mut folder.shell(script)).0, folder.read("secret"));
    assert!(!folder.path("-").exists() && !folder.path("-.pub").exists());
    folder.fails("encaps key.pub --ciphertext -", 1, "cannot both");
    let mut twice = folder.shell("pqkex decaps -k - --ciphertext - < key");
    folder.command_fails(&mut twice, 2, "only one file");
}

#[test]
fn the_file_behind_a_descriptor_is_never_replaced() {
    let folder = with_keys();
    let decaps = "pqkex decaps -k key --ciphertext ct --force -o";
    for path in ["/dev/stdout", "/dev/fd/1", "/proc/self/fd/1", "log"] {
        folder.write("log", "earlier\n");
        succeeds(&mut folder.shell(&format!("{decaps} {path} >> log")));
        assert_eq!(
            folder.read("log"),
            format!("earlier\n{}", folder.read("sent"))
        );
    }
    let mut third = folder.shell(&format!("{decaps} /dev/fd/3 3>> log"));
    folder.command_fails(&mut third, 1, "open descriptor");
    let mut shared = folder.shell("pqkex encaps key.pub --ciphertext log --force >> log");
    folder.command_fails(&mut shared, 1, "cannot both");
}

#[test]
fn a_secret_that_cannot_be_printed_is_an_error_and_the_old_ciphertext_stays() {
    let folder = with_keys();
    for redirection in [">&-", "<&- >&-", "1< /dev/null", "> /dev/full"] {
        for command in [
            "encaps key.pub --ciphertext ct --force",
            "keygen x-wing -o -",
        ] {
            let mut command = folder.shell(&format!("pqkex {command} {redirection}"));
            folder.command_fails(&mut command, 1, "standard output");
        }
    }
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let mut unread = folder.command("encaps key.pub --ciphertext new");
    folder.command_fails(unread.stdout(writer), 1, "standard output");
    succeeds(&mut folder.shell("pqkex encaps key.pub --ciphertext new 1<> /dev/null"));
}

#[test]
fn every_secret_has_mode_600_whatever_the_umask_and_however_it_is_directed() {
    for umask in ["000", "277"] {
        let folder = Folder::new();
        succeeds(&mut folder.shell(&format!(
            "set -e; umask {umask}; pqkex keygen ml-kem-512 -o a; pqkex export a -o b
             pqkex export a --form raw > c; pqkex import ml-kem-512 c -o d
             pqkex encaps a.pub --ciphertext ct -o e; pqkex decaps -k a --ciphertext ct > f"
        )));
        assert_eq!(
            ["a", "b", "c", "d", "e", "f"].map(|name| folder.mode(name)),
            [0o600; 6]
        );
    }
}

#[test]
fn a_secret_that_others_can_read_gets_the_command_that_hides_it() {
    let folder = with_keys();
    let notes = |script: &str| succeeds(&mut folder.shell(script)).1;
    assert!(!notes("pqkex inspect key; pqkex inspect key.pub").contains("chmod"));
    folder.write("seed", crate::common::seed(32));
    folder.write("-my key's", folder.read("key"));
    for (file, command) in [
        ("key", "decaps -k key --ciphertext ct"),
        ("seed", "keygen x-wing -o new --seed-file seed"),
        ("seed", "import x-wing seed -o imported"),
        ("-my key's", "inspect -- \"-my key's\""),
    ] {
        folder.set_mode(file, 0o640);
        let notes = notes(&format!("pqkex {command}"));
        succeeds(&mut folder.shell(notes.split('`').nth(1).unwrap()));
        assert_eq!(folder.mode(file), 0o600, "{notes}");
    }
}

#[test]
fn commands_at_once_leave_one_pair() {
    let folder = Folder::new();
    for _ in 0..25 {
        let start = |_| {
            let mut keygen = folder.command("keygen ml-kem-512 -o key --force");
            keygen.stderr(Stdio::piped()).spawn().unwrap()
        };
        for child in [1, 2, 3, 4].map(start) {
            let output = child.wait_with_output().unwrap();
            assert!(output.status.success(), "{output:?}");
        }
        assert_eq!(folder.key_id("key"), folder.key_id("key.pub"));
        assert_eq!(folder.contents().len(), 2);
    }
}
