//! The commands on keys that carry a proof.

use crate::common::{Folder, succeeds, tamper};

#[test]
fn two_people_derive_the_known_answer_with_swoosh_x25519() {
    let folder = Folder::new();
    for (name, byte) in [("alice", 6), ("bob", 7)] {
        folder.known_key("swoosh-x25519", name, pqkex::Roles::Both, byte);
    }
    let [public, secret] =
        ["bob.pub", "bob"].map(|file| folder.json(&format!("inspect {file} --json")));
    assert!(public["proof"] == "verified" && secret["proof"].is_null());
    assert_eq!(public["key_id"], secret["key_id"]);
    let id = public["key_id"].as_str().unwrap();

    let shared = "7a60fdf390fbe3fb9c6039c874119af05a656c4a7bbd04d3b1ad99914390e910\n";
    let derive = |arguments| format!("derive {arguments} --context wg0 --format hex");
    assert_eq!(
        folder.ok(&derive(format!("-k alice --peer bob.pub --expect {id}"))),
        shared
    );
    let mut portable = folder.command(&derive("-k bob --peer alice.pub".into()));
    assert_eq!(
        succeeds(portable.env("PQKEX_BACKEND", "portable")).0,
        shared
    );
    folder.fails(
        &derive(format!("-k bob --peer alice.pub --expect {id}")),
        1,
        "not the expected",
    );

    // A new proof changes the file, and neither the key ID nor the secret.
    folder.ok("pubkey bob -o again.pub");
    assert!(folder.read("again.pub") != folder.read("bob.pub"));
    assert_eq!(
        folder.ok(&derive(format!("-k alice --peer again.pub --expect {id}"))),
        shared
    );
}

#[test]
fn derive_and_inspect_refuse_a_key_whose_proof_fails() {
    let folder = Folder::with_keys();
    folder.ok("keygen swoosh --id a --roles left -o a");
    folder.ok("keygen swoosh --id b --roles right -o b");
    let file = folder.read("b.pub");
    folder.write("same.pub", tamper(&file, |_| {}));
    assert_eq!(
        folder.ok("derive -k a --peer same.pub"),
        folder.ok("derive -k b --peer a.pub")
    );

    // After the version and "swoosh" with its length come roles, a length, "b" and the key bytes.
    type Change = fn(&mut Vec<u8>);
    let cases: [(Change, _); 5] = [
        (|key| key[10] = b'c', "proof does not hold: it was altered"),
        (|key| key[11] ^= 1, "proof does not hold: it was altered"),
        (
            |key| *key.last_mut().unwrap() ^= 1,
            "proof does not hold: it was altered",
        ),
        (
            |key| key.truncate(11 + 221_184),
            "proof does not hold: it is missing",
        ),
        (|key| key.push(0), "wrong length"),
    ];
    for (change, cause) in cases {
        folder.write("bad.pub", tamper(&file, change));
        folder.fails("derive -k a --peer bad.pub -o secret", 1, cause);
        folder.fails("inspect bad.pub", 1, cause);
    }
    let cause = "the secret key is for swoosh, but the peer's key is for swoosh-passive";
    folder.fails("derive -k a --peer client.pub", 1, cause);
}

#[test]
fn speed_measures_the_proof_apart() {
    let json = Folder::new().json("speed swoosh --json");
    let operations: Vec<_> = json.as_array().unwrap()[1..]
        .iter()
        .map(|row| &row["operation"])
        .collect();
    assert_eq!(
        operations,
        ["keygen", "derive", "derive-from-bytes", "prove", "verify"]
    );
}

#[test]
fn a_key_with_a_worthless_half_is_refused_by_inspect_too() {
    let folder = Folder::new();
    folder.ok("keygen swoosh-x25519 --id a --roles left -o a");
    folder.ok("keygen swoosh-x25519 --id b --roles right -o b");
    // After the version and the name come the X25519 key, the header and the key bytes.
    for (zeros, cause) in [(15..47, "low order"), (50..50 + 221_184, "all zero")] {
        folder.write(
            "bad.pub",
            tamper(&folder.read("b.pub"), |key| key[zeros].fill(0)),
        );
        folder.fails("derive -k a --peer bad.pub", 1, cause);
        folder.fails("inspect bad.pub", 1, cause);
    }
}
