//! `pqkex audit`. `make ct` checks that a scheme calls exactly the kernels that are listed for it.

mod common;

use common::{Folder, succeeds};
use serde_json::Value;

fn names<'a>(rows: &'a Value, field: &str) -> Vec<&'a str> {
    let rows = rows.as_array().unwrap().iter();
    rows.map(|row| row[field].as_str().unwrap()).collect()
}

#[test]
fn every_scheme_is_on_record() {
    let folder = Folder::new();
    let everything = folder.json("audit --json");
    for scheme in names(&folder.json("list --json"), "name") {
        let kernels = folder.json(&format!("audit {scheme} --json"));
        assert!(!names(&kernels, "kernel").is_empty(), "{scheme}");
        for row in kernels.as_array().unwrap() {
            assert!(everything.as_array().unwrap().contains(row));
        }
    }
}

#[test]
fn text_and_json_name_the_same_theorems() {
    let folder = Folder::new();
    let text = folder.ok("audit SWOOSH_passive");
    let kernels = folder.json("audit swoosh-passive --json");
    assert!(names(&kernels, "kernel").contains(&"ring214_ntt"));
    for row in kernels.as_array().unwrap() {
        let kernel = row["kernel"].as_str().unwrap();
        let line = text
            .lines()
            .find(|line| line.starts_with(&format!("{kernel} ")))
            .unwrap();
        for (field, suffix) in [("correctness", "correct"), ("constant_time", "ct")] {
            match row.get(field).unwrap().as_str() {
                Some(theorem) => {
                    assert_eq!(theorem, format!("{kernel}_{suffix}"));
                    assert!(line.contains(theorem), "{line}");
                }
                None => assert!(line.contains("NOT PROVED"), "{line}"),
            }
        }
    }
    for admission in ["outside kernels", "XORs", "Trusted", "The portable backend"] {
        assert!(text.contains(admission), "{admission}");
    }
}

#[test]
fn the_portable_backend_is_not_passed_off_as_proved() {
    let folder = Folder::new();
    let (text, _) = succeeds(folder.command("audit").env("PQKEX_BACKEND", "portable"));
    assert!(text.contains("portable, which NONE of these theorems is about"));
}

#[test]
fn an_unknown_scheme_is_bad_usage() {
    Folder::new().fails("audit swosh-passive", 2, "swoosh-passive");
}

#[test]
fn a_hybrid_is_on_record_with_its_post_quantum_half() {
    let folder = Folder::new();
    let text = folder.ok("audit ml-kem-768+p256");
    assert!(text == folder.ok("audit ml-kem-768") && text.contains("p256"));
}
