//! Known answers from PQCrypto-SIDH be19cd9 (MIT licence, copyright Microsoft Corporation).

use sha2::{Digest, Sha256};

use super::super::parameters::{P503, P751, Parameters};
use super::super::sets::TreeWalk;
use super::{side_a, side_b};
use crate::testing::scheme_named;
use crate::testing::{nist, on_each_backend, outside_answers, unhex};

/// pk_a ‖ pk_b ‖ j.
fn exchange<P: Parameters>(a: &[u8], b: &[u8]) -> Vec<u8> {
    on_each_backend(|| {
        let (initiator, offer) = side_a::<P, TreeWalk>(a);
        let (reply, j) = side_b::<P>(b, &offer);
        assert_eq!(initiator.finish(&reply).unwrap().as_bytes(), j);
        [offer, reply, j].concat()
    })
}

fn check_sidh<P: Parameters>(a: &str, b: &str, digest: &str) {
    let transcript = exchange::<P>(&unhex(a), &unhex(b));
    assert_eq!(Sha256::digest(transcript)[..], unhex(digest));
    for record in outside_answers(&format!("sidh/{}.txt", P::NAMES.sidh)) {
        assert_eq!(
            exchange::<P>(&record.bytes("sk_a"), &record.bytes("sk_b")),
            ["pk_a", "pk_b", "j"]
                .map(|name| record.bytes(name))
                .concat()
        );
    }
}

#[test]
fn sidh_p503() {
    check_sidh::<P503>(
        "2A75D34C36C66D4770CE14A6F1CF322ED021343627A3200BBAB81347C7C5BD00",
        "82B68B335CE1A667CF540C61F7DBFB3408C74CE11DE01CD5841E18F6C02F4001",
        "c58b58dd3735c63ee4004cbc92d0eba5cf34d825aa01daab87d773a072011453",
    );
}

#[test]
fn sidh_p751() {
    check_sidh::<P751>(
        "2A75D34C36C66D4770CE14A6F1CF322ED021343627A3200BBAB81347C7C5BD68F12944E3ED97D02E1E177237CC6908",
        "82B68B335CE1A667CF540C61F7DBFB3408C74CE11DE01CD5841E18F6C02F4041EF5492AC0CE4644D2F60E18B47981200",
        "113b26bca6337eeded0e9ce4942101a3d82268612f4dcbe8ba00a8931b329fc4",
    );
}

/// Given the digest of two cases, and the first one's secrets with its first or last byte altered.
fn check_sike(name: &str, digest: &str, first: &str, last: &str) {
    let count = outside_answers(&format!("sike/{name}.rsp")).len();
    let cases = nist::cases(name, count.max(2));
    assert_eq!(nist::digest(&cases[..2]), digest);
    let end = cases[0].ct.len() - 1;
    assert_eq!(nist::altered(name, &cases[0], 0, 0x01), unhex(first));
    assert_eq!(nist::altered(name, &cases[0], end, 0x80), unhex(last));
    nist::check_outside_files("sike", name, &cases);
}

#[test]
fn sike_p503() {
    check_sike(
        "sike-p503",
        "5f4dddc571fbf5cd6ca99b13c8bdf8ee4c4a7f064ee089463a3f57c7322e3b01",
        "3836AA13E438B983CDBC56C522E47991524CD9750766C152",
        "C1C383E9284C4D1E923CF7EFD7FCB49BDAEB0D813D0D54AA",
    );
}

#[test]
fn sike_p751() {
    check_sike(
        "sike-p751",
        "5c821cb6d7e8bfa9f0260a6c34a6a58931ef0d29963a60400712507474b066ae",
        "5D28E1C7E9C10E9B0AE6D21B06868A8184F94B61ADB10FDC40B60936AE57C0EF",
        "72682493454DE31E3A0FA49FA0BC7F53374DA501ACAD8C238EEFC360E2E46734",
    );
}

#[test]
#[ignore = "takes half a minute"]
fn long_run_of_sike() {
    assert_eq!(
        nist::digest(&nist::cases("sike-p503", 100)),
        "2b90833a1edef0d0df241eea9e6c17400070c9fad31788a28d1ca71c5a650e72"
    );
    assert_eq!(
        nist::digest(&nist::cases("sike-p751", 100)),
        "69bb07b7b2e098f081aee96355ac9fc8ad2b945ef3f7773cae0a0f59cf5403b4"
    );
}

#[test]
fn sizes_are_those_of_table_3() {
    let table = [
        ("sidh-p503", None, 378, 126),
        ("sidh-p751", None, 564, 188),
        ("pqdh-p503", Some(64), 756, 126),
        ("pqdh-p751", Some(96), 1128, 188),
        ("pake-p503", None, 378, 126),
        ("pake-p751", None, 564, 188),
    ];
    for (name, secret, public, shared) in table {
        let sizes = scheme_named(name).sizes();
        assert_eq!(
            (sizes.secret_key, sizes.public_key, sizes.shared_secret),
            (secret, public, shared)
        );
    }
    // The other secrets are never stored. The table pads side A's 47 bytes to 48.
    let bytes = [P503::A, P503::B, P751::A, P751::B].map(|side| side.secret_bytes());
    assert_eq!(bytes, [32, 32, 47, 48]);
}
