//! The ledger vouches for one state of the kernels, proofs and assembly. This tree must be in it.

use std::fs;
use std::path::Path;

use sha2::{Digest, Sha256};

/// The files that `make proofs` checks, as in `digest` in tools/assurance/ledger.py.
const CHECKED: [(&str, &[&str]); 3] = [
    ("jasmin", &["jazz", "jinc"]),
    ("proofs", &["ec", "eca", "project"]),
    ("rust/asm", &["s", "rs"]),
];

fn collect(root: &Path, folder: &str, extensions: &[&str], files: &mut Vec<String>) {
    for entry in fs::read_dir(root.join(folder)).unwrap() {
        let name = entry.unwrap().file_name().into_string().unwrap();
        let path = format!("{folder}/{name}");
        if name.starts_with('.') || path == "proofs/extraction" {
            continue;
        }
        if root.join(&path).is_dir() {
            collect(root, &path, extensions, files);
        } else if (name.rsplit_once('.')).is_some_and(|(_, last)| extensions.contains(&last)) {
            files.push(path);
        }
    }
}

fn sha256(bytes: &[u8]) -> String {
    base16ct::lower::encode_string(&Sha256::digest(bytes))
}

#[test]
fn the_proofs_were_replayed_on_this_tree() {
    let root = Path::new(concat!(env!("CARGO_MANIFEST_DIR"), "/../.."));
    let mut files = Vec::new();
    for (folder, extensions) in CHECKED {
        collect(root, folder, extensions, &mut files);
    }
    files.sort();
    let line = |file| format!("{}  {file}\n", sha256(&fs::read(root.join(file)).unwrap()));
    let digest = sha256(files.iter().map(line).collect::<String>().as_bytes());

    for record in [
        "proofs/ledger.toml",
        "docs/assurance.md",
        "rust/cli/src/audit.json",
    ] {
        assert!(
            fs::read_to_string(root.join(record))
                .unwrap()
                .contains(&digest),
            "{record} is not about this tree, whose digest is {digest}. A kernel, a proof or the \
             assembly has changed since the last replay: run `make proofs`."
        );
    }
}
