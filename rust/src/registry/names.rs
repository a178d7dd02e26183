//! Look-up by name.

use alloc::string::String;
use alloc::vec::Vec;

use super::{Scheme, schemes};
use crate::error::Error;

/// The scheme with this name, ignoring case, `-` and `_`. A miss names the nearest one.
pub fn find(name: &str) -> Result<Scheme, Error> {
    let found = with_hybrids().find(|scheme| letters(scheme.name()).eq(letters(name)));
    found.ok_or_else(|| unknown(name))
}

pub(super) fn with_hybrids() -> impl Iterator<Item = Scheme> {
    schemes().chain(schemes().flat_map(Scheme::hybrids))
}

pub(super) fn unknown(name: &str) -> Error {
    let name: String = name.chars().take(64).collect();
    let names = with_hybrids().map(Scheme::name);
    let nearest = names.min_by_key(|known| edit_distance(known, &name));
    let nearest = nearest.expect("some scheme is registered");
    Error::UnknownScheme { name, nearest }
}

fn letters(name: &str) -> impl Iterator<Item = char> {
    let kept = name.chars().filter(|letter| !matches!(letter, '-' | '_'));
    kept.map(|letter| letter.to_ascii_lowercase())
}

fn edit_distance(a: &str, b: &str) -> usize {
    let mut row: Vec<usize> = (0..=letters(b).count()).collect();
    for x in letters(a) {
        let mut diagonal = row[0];
        row[0] += 1;
        for (j, y) in letters(b).enumerate() {
            let best = (diagonal + usize::from(x != y)).min(row[j].min(row[j + 1]) + 1);
            diagonal = core::mem::replace(&mut row[j + 1], best);
        }
    }
    row[row.len() - 1]
}

#[test]
fn edit_distance_counts_insertions_deletions_and_changes() {
    assert_eq!(edit_distance("kitten", "sitting"), 3);
    assert_eq!(edit_distance("swoosh", ""), 6);
    assert_eq!(edit_distance("", "swoosh"), 6);
    assert_eq!(edit_distance("ML_KEM-768", "mlkem678"), 2);
}
