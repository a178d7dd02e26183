use super::sets::bike_l1::BikeL1;
use super::sets::bike_l3::BikeL3;
use super::{Element, Line, shared_secret};
use crate::algebra::quasi_cyclic::Threshold;
use crate::error::Error;
use crate::shapes::Ephemeral;
use crate::shapes::ephemeral::Set;
use crate::testing::Drbg;
use crate::testing::{Script, nist, on_each_backend, unhex};

// The answers are those of awslabs/bike-kem (commit f150a1c, Apache-2.0), by Nir Drucker,
// Shay Gueron and Dusan Kostic. The rejections were computed with that code.
fn check_answers(name: &str, first_case: &str, rejections: [&str; 2]) {
    let cases = nist::cases(name, 10);
    assert_eq!(nist::digest(&cases[..1]), first_case);
    let changes = [(0, 0x01), (cases[0].ct.len() - 1, 0x80)];
    for ((position, mask), secret) in changes.into_iter().zip(rejections) {
        assert_eq!(
            nist::altered(name, &cases[0], position, mask),
            unhex(secret)
        );
    }
    nist::check_outside_files("bike", name, &cases);
}

#[test]
fn level_1_gives_the_known_answers() {
    check_answers(
        "bike-l1",
        "389c2690500cb807cc6dba84e362ca307a66d04e494cbee8076c8a0a75cc68bd",
        [
            "2f3492f5d7e75f23a30c7db522807aabf6146657eb016d5207923df0d4637fcc",
            "9b35b54f979f9c2c19c7f932eae84821268a8c55eee5d9bbb108ad9e0c17bbe1",
        ],
    );
}

#[test]
fn level_3_gives_the_known_answers() {
    check_answers(
        "bike-l3",
        "776cc34a368cef5c701c0dc99b62d02bc27b7d882b620ac2ec6333ce5f589f33",
        [
            "33c3baf93379440efa1ebb7dc30737ec3eac1b90606f4904881cd93f5c077ef6",
            "1798dcc0e7f10a83c84e27652802dbb65179499a52c2eef7758465f0f38f96d6",
        ],
    );
}

#[test]
#[ignore = "takes several seconds"]
fn long_run_of_a_hundred_known_answers() {
    assert_eq!(
        nist::digest(&nist::cases("bike-l1", 100)),
        "a4b818a4ad9a19b87292d79f28824cb9585826e5a4232ffb82fde00f83b8a4db"
    );
    assert_eq!(
        nist::digest(&nist::cases("bike-l3", 100)),
        "8c78820fc21c15eac06b43ac734a98bd193e4b9315dafe525582fe15df2f1ac7"
    );
}

fn check_padding<E: Ephemeral>() {
    let malformed = |what| {
        let why = "its padding bits are set";
        Some(Error::Malformed { what, why })
    };
    let rng = &mut Drbg::new(&[0; 48]);
    // Both block lengths are 3 modulo 8.
    for bit in 3..8 {
        let (initiator, mut offer) = E::start_with_rng(rng).unwrap();
        let (mut reply, _) = E::respond_with_rng(&offer, rng).unwrap();
        offer[E::OFFER_BYTES - 1] |= 1 << bit;
        reply[E::OFFER_BYTES - 1] |= 1 << bit;
        assert_eq!(E::respond_with_rng(&offer, rng).err(), malformed("offer"));
        assert_eq!(initiator.finish(&reply).err(), malformed("reply"));
    }
}

#[test]
fn set_padding_bits_are_refused() {
    check_padding::<BikeL1>();
    check_padding::<BikeL3>();
}

fn check_rejection<E: Ephemeral>() {
    let sigma = [2; 32];
    for byte in [0, 0x55, 0xff] {
        let mut reply = vec![byte; E::REPLY_BYTES];
        reply[E::OFFER_BYTES - 1] &= 7;
        let secret = on_each_backend(|| {
            let start = E::start_with_rng(&mut Script([[1; 32], sigma].as_flattened()));
            start.unwrap().0.finish(&reply).unwrap()
        });
        assert_eq!(secret, shared_secret(&sigma, &reply));
    }
}

#[test]
fn a_reply_that_does_not_decode_gives_the_secret_from_sigma() {
    check_rejection::<BikeL1>();
    check_rejection::<BikeL3>();
}

fn check_thresholds<const R: usize>(line: Line, intercept: usize, slope: usize, least: usize) {
    let (mut bytes, mut threshold) = (vec![0; Element::<R>::BYTES], Threshold::fixed(0));
    for weight in 1..=R {
        bytes[(weight - 1) / 8] |= 1 << ((weight - 1) % 8);
        let syndrome = Element::<R>::from_bytes(&bytes, "syndrome").unwrap();
        let expected = ((intercept + slope * weight) / 10_000_000).max(least);
        for lower in [0, 3] {
            threshold.update(line.lowered_by(lower as u64), &syndrome);
            assert_eq!(threshold.count(), expected - lower);
        }
    }
}

#[test]
fn thresholds_are_the_decimal_formulas_at_every_weight() {
    check_thresholds::<12323>(BikeL1::STEPS.threshold, 135_300_000, 69_722, 36);
    check_thresholds::<24659>(BikeL3::STEPS.threshold, 152_588_000, 52_650, 52);
}
