//! The build script's modules, on assembly other than this build's.

use std::fs;
use std::path::Path;
use std::process::Command;

use crate::unit::Unit;
use crate::{assembly, units, wrapper};

#[test]
fn a_change_to_any_unit_changes_the_prefix() {
    let prefix = |units: &[Unit]| wrapper::prefix("0.1.0", units);
    let (mut changed, original) = (units(), prefix(&units()));
    assert_eq!(prefix(&changed), original);
    for i in 0..changed.len() {
        let before = prefix(&changed);
        changed[i].assembly = Some(assembly(&changed[i]).replacen("lfence", "mfence", 1));
        assert_ne!(prefix(&changed), before);
    }
}

#[test]
fn a_target_links_its_own_units_and_declares_the_others_absent() {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("two_targets");
    for file in [
        "big/a.rs",
        "big/a.s",
        "big/b.rs",
        "big/b.s",
        "small/a.rs",
        "small/a.s",
    ] {
        fs::create_dir_all(folder.join(file).parent().unwrap()).unwrap();
        fs::write(folder.join(file), file).unwrap();
    }
    let units = Unit::read_all(&folder, Some("small")).unwrap();
    let modules = Vec::from_iter(units.iter().map(Unit::module));
    assert_eq!(
        modules,
        ["linked a {\nsmall/a.rs}\n", "absent b {\nbig/b.rs}\n"]
    );
    assert_eq!(assembly(&units[0]), "small/a.s");
    let portable = Unit::read_all(&folder, None).unwrap();
    assert_eq!(
        portable
            .iter()
            .filter(|unit| unit.assembly.is_none())
            .count(),
        2
    );
}

#[test]
#[ignore = "needs llvm-mc and llvm-nm"]
fn every_unit_for_macos_assembles_to_mach_o_with_hidden_symbols() {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR"));
    let script = "cc -E -P unit.S \
        | llvm-mc --triple=x86_64-apple-darwin --filetype=obj -o unit.o \
        && llvm-nm --extern-only --format=darwin unit.o";
    for unit in units() {
        fs::write(
            folder.join("unit.S"),
            wrapper::text(assembly(&unit), "p_", "macos"),
        )
        .unwrap();
        let mut shell = Command::new("sh");
        let output = shell
            .args(["-c", script])
            .current_dir(folder)
            .output()
            .unwrap();
        assert!(output.status.success(), "{output:?}");
        let symbols = String::from_utf8(output.stdout).unwrap();
        let exports = unit.declarations.matches("export!(").count();
        assert_eq!(symbols.lines().count(), exports);
        let hidden = symbols.matches("(__TEXT,__text) private external _p_");
        assert_eq!(hidden.count(), exports, "{symbols}");
    }
}
