use crate::algebra::matrix16::Entries;
use crate::schemes::lwe::reconciliation::Reconciliation;
use crate::schemes::lwe::{exchange::Design, frodo::Frodo, spkex::Sparse};
use crate::testing::on_each_backend;

/// Every residue in turn, plus `shift`. The bits above the modulus should not matter.
fn residues(scheme: &Reconciliation, shift: i32) -> Entries {
    let mut entries = Entries::zeros(1 << scheme.modulus_bits);
    for (entry, v) in entries.iter_mut().zip(0i32..) {
        *entry = (v + shift + (v << scheme.modulus_bits)) as u16;
    }
    entries
}

/// The responder's key and hints for every V.
fn responder(scheme: &Reconciliation) -> (Vec<u16>, Vec<u8>) {
    let mut hints = vec![0; scheme.hint_bits << (scheme.modulus_bits - 3)];
    let key = scheme.extract(residues(scheme, 0), &mut hints);
    (key.to_vec(), hints)
}

/// Every V with every error up to the tolerance, and some V with an error just beyond it.
fn corrects_errors_up_to(scheme: &Reconciliation, tolerance: i32) {
    on_each_backend(|| {
        let (key, hints) = responder(scheme);
        let agrees = |error| scheme.recover(residues(scheme, error), &hints)[..] == key;
        assert!((-tolerance..=tolerance).all(agrees));
        assert!(!agrees(tolerance + 1) && !agrees(-tolerance - 1));
    });
}

#[test]
fn every_error_within_the_tolerance_is_corrected() {
    corrects_errors_up_to(&Frodo::RECONCILIATION, 512);
    corrects_errors_up_to(&Sparse::RECONCILIATION, 56);
}

#[test]
fn hints_tell_nothing_of_the_key() {
    for scheme in [&Frodo::RECONCILIATION, &Sparse::RECONCILIATION] {
        let (key, hints) = responder(scheme);
        let mut counts = vec![[0; 16]; 1 << scheme.hint_bits];
        for (digit, hint) in key
            .iter()
            .zip(Entries::unpack(&hints, scheme.hint_bits).iter())
        {
            counts[usize::from(*hint)][usize::from(*digit)] += 1;
        }
        let share = key.len() / (16 * counts.len());
        assert!(counts.as_flattened().iter().all(|count| *count == share));
    }
}

/// The authors move W only where it is within 512 of a boundary. That gives the same key.
#[test]
fn frodo_follows_its_authors_rule_for_every_entry_and_hint() {
    let scheme = &Frodo::RECONCILIATION;
    for (hints, step) in [(0x00, -512), (0xff, 512)] {
        let key = on_each_backend(|| scheme.recover(residues(scheme, 0), &[hints; 4096]).to_vec());
        for (digit, w) in key.into_iter().zip(0..) {
            let moved = if (512..1536).contains(&(w % 2048)) {
                w + step
            } else {
                w
            };
            assert_eq!(i32::from(digit), (moved + 1024) / 2048 % 16, "{w}");
        }
    }
}
