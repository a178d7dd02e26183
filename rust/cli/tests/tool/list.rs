//! `pqkex list`, the claims that it repeats, and the width of its text and of `audit`'s.

use crate::common::{Folder, succeeds};
use serde_json::Value;

/// Standard output and standard error, with every run of white space as one space.
fn unwrapped(folder: &Folder, arguments: &str) -> [String; 2] {
    let output: [String; 2] = succeeds(&mut folder.command(arguments)).into();
    output.map(|text| text.split_whitespace().collect::<Vec<_>>().join(" "))
}

fn every_scheme(folder: &Folder) -> Vec<Value> {
    serde_json::from_value(folder.json("list --json --allow-broken")).unwrap()
}

fn shown(value: &Value) -> String {
    match value {
        Value::Null => "-".into(),
        Value::String(text) => text.clone(),
        number => number.to_string(),
    }
}

fn field(scheme: &str, field: &str) -> String {
    shown(&Folder::new().json(&format!("list {scheme} --json"))[0][field])
}

#[test]
fn list_and_audit_fit_80_columns() {
    let folder = Folder::new();
    let mut commands = ["list", "list --details", "audit"]
        .map(String::from)
        .to_vec();
    for scheme in every_scheme(&folder) {
        let hybrids = scheme["hybrids"].as_array().unwrap();
        for name in hybrids.iter().chain([&scheme["name"]]).map(shown) {
            commands.extend([format!("list {name}"), format!("audit {name}")]);
        }
    }
    for command in commands {
        let (output, notes) = succeeds(folder.command(&command).arg("--allow-broken"));
        for line in output.lines().chain(notes.lines()) {
            assert!(line.chars().count() <= 80, "{command}: {line}");
        }
    }
}

#[test]
fn the_table_has_every_scheme_and_every_caution() {
    let folder = Folder::new();
    let [table, notes] = unwrapped(&folder, "list --allow-broken");
    for scheme in every_scheme(&folder) {
        let columns = [
            "name",
            "shape",
            "public_key_bytes",
            "secret_key_bytes",
            "ciphertext_bytes",
            "standing",
        ];
        let row = columns.map(|column| shown(&scheme[column]));
        assert!(table.contains(&format!(" {}", row.join(" "))), "{row:?}");

        let names_it = |note: &&str| note.split([' ', ',']).any(|word| word == row[0]);
        let note = notes.split("caution:").skip(1).find(names_it);
        match scheme["caution"].as_str() {
            Some(caution) => assert!(note.unwrap().contains(caution), "{row:?}"),
            None => assert_eq!(note, None),
        }
    }
}

#[test]
fn the_details_have_all_that_json_has() {
    let folder = Folder::new();
    let [everything, _] = unwrapped(&folder, "list --details --allow-broken");
    for scheme in every_scheme(&folder) {
        let name = shown(&scheme["name"]);
        let [details, _] = unwrapped(&folder, &format!("list {name} --allow-broken"));
        assert!(everything.contains(&details), "{name}");
        for (field, value) in scheme.as_object().unwrap() {
            let expected = match value {
                Value::Null => continue,
                Value::Number(code) if field == "tls_code" => {
                    format!(" 0x{:04X}", code.as_u64().unwrap())
                }
                Value::Number(size) => format!(" {size} bytes"),
                Value::Array(names) => names.iter().map(shown).collect::<Vec<_>>().join(", "),
                text => shown(text),
            };
            assert!(details.contains(&expected), "{name}: {field}");
        }
    }
}

#[test]
fn names_choose_the_schemes() {
    let folder = Folder::new();
    let rows = folder.json("list SABER ml-kem-768+p256 --json");
    let names: Vec<_> = (rows.as_array().unwrap().iter().map(|row| &row["name"])).collect();
    assert_eq!(names, ["saber", "ml-kem-768+p256"]);
    folder.fails("list saber sabre", 2, "sabre");
    folder.fails("list sidh-p503", 2, "broken");
}

#[test]
fn every_mceliece_set_is_said_to_be_below_category_1() {
    for set in [348864, 460896, 6688128, 6960119, 8192128] {
        let caution = field(&format!("mceliece-{set}"), "caution");
        for fact in [
            "2026/1984",
            "2^94 to 2^102",
            "below category 1",
            "heuristic",
        ] {
            assert!(caution.contains(fact), "{set}: {fact}");
        }
    }
}

#[test]
fn ntru_has_a_category_for_each_model() {
    for (set, local, non_local) in [
        ("hrss-701", 3, "1"),
        ("hps-2048-509", 1, "none"),
        ("hps-2048-677", 3, "1"),
        ("hps-4096-821", 5, "3"),
    ] {
        assert_eq!(
            field(&format!("ntru-{set}"), "claimed_security"),
            format!("NIST category {local} in the local model; {non_local} in the non-local one")
        );
    }
}

#[test]
fn the_failure_rate_of_bike_l1_starts_with_the_published_bound() {
    assert!(field("bike-l1", "failure_rate").starts_with("at least 2^-116.61"));
}

#[test]
fn a_hybrid_has_the_caution_of_its_half() {
    let caution = field("mceliece-348864", "caution");
    assert!(caution.contains("category 1"));
    for hybrid in ["mceliece-348864+x25519", "mceliece-348864+p256"] {
        assert_eq!(field(hybrid, "caution"), caution);
    }
}

#[test]
fn only_the_larger_frodokem_sets_count_as_standard() {
    assert_eq!(field("frodokem-640-aes", "standing"), "draft");
    assert_eq!(field("frodokem-976-aes", "standing"), "standard");
}
