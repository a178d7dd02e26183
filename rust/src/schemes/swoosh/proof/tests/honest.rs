use num_bigint::{BigInt, BigUint};
use proptest::prelude::*;

use super::super::equation::centred_digits;
use super::super::layout::{BLOCK, DIGITS, Sections, TRITS, proof_length, witness_length};
use super::super::transcript::Transcript;
use super::{Claim, Matrix, Public, Q, Statement, model, prover, verify};
use crate::algebra::q24::{Fp, Row};
use crate::hash::sha3_256;
use crate::schemes::swoosh::keys::{Origin, Secret};
use crate::schemes::swoosh::proof;
use crate::shapes::{Party, Roles};
use crate::testing::{Record, known_answers, on_each_backend, seeded};

const ROLES: [Roles; 3] = [Roles::Left, Roles::Right, Roles::Both];

/// Computed with a separate model of the proof. The first draws one column twice.
const KNOWN_ANSWERS: &str = "
    seed = 0202020202020202020202020202020202020202020202020202020202020202
    id = server
    roles = 1
    proof_random = 7d00000000000000000000000000000000000000000000000000000000000000
    proof_digest = 627468ffaa622f64377c01468665d387bd650c71dae17e0699ff145fcfc6490f

    seed = 0303030303030303030303030303030303030303030303030303030303030303
    id = client
    roles = 2
    proof_random = 202122232425262728292a2b2c2d2e2f303132333435363738393a3b3c3d3e3f
    proof_digest = d3d1b5362520ae0eff60449e810092f121fdd564287264cb4084bc7cfc0bd45f

    seed = 0000000000000000000000000000000000000000000000000000000000000000
    id = alice
    roles = 3
    proof_random = 404142434445464748494a4b4c4d4e4f505152535455565758595a5b5c5d5e5f
    proof_digest = 7df545f77d03c3b4956122317c2e1b88b67505634b424328297f58af1340c858";

fn party(record: &Record) -> Party {
    Party::new(
        record.text("id").as_bytes(),
        ROLES[record.number("roles") - 1],
    )
    .unwrap()
}

/// The first value that differs shows which step is wrong.
fn compare_transcript(record: &Record, key: &Public, proof: &[u8]) {
    assert_eq!(proof.len(), record.number("proof_length"));
    let sections = Sections::split(proof, key.party.roles()).unwrap();
    let mut transcript = Transcript::new(&Statement::new(key));
    assert_eq!(transcript.digest[..], record.bytes("h0"));
    assert_eq!(sha3_256(&[sections.cap])[..], record.bytes("cap_digest"));
    transcript.degree_test(sections.cap);
    assert_eq!(transcript.digest[..], record.bytes("h1"));
    transcript.equation(sections.r);
    assert_eq!(transcript.digest[..], record.bytes("h2"));
    transcript.constraint_tests(sections.delta);
    assert_eq!(transcript.digest[..], record.bytes("h3"));
    let opened = record.text("J").split(' ').map(|j| j.parse().unwrap());
    assert_eq!(
        transcript.openings(sections.q1, sections.q2),
        opened.collect::<Vec<usize>>()
    );
}

#[test]
fn proofs_are_the_known_answers() {
    for record in known_answers(KNOWN_ANSWERS, "swoosh/proof-v1.txt") {
        on_each_backend(|| {
            let a = Matrix::shared();
            let origin = Origin::new("swoosh", party(&record), &record.bytes("seed")).unwrap();
            let (secret, key) = Secret::generate(origin, &a);
            let random = record.bytes("proof_random").try_into().unwrap();
            let proof = proof::prove(&secret.origin, &key, &random, &a).unwrap();
            if record.has("h0") {
                compare_transcript(&record, &key, &proof);
            }
            assert_eq!(sha3_256(&[&proof])[..], record.bytes("proof_digest"));
        });
    }

    // In `PQKEX_VECTORS` there is also a whole key and proof, which tests the verifier alone.
    let records = known_answers(KNOWN_ANSWERS, "swoosh/proof-v1-full.txt");
    for record in records.iter().filter(|record| record.has("proof")) {
        let verified = on_each_backend(|| {
            let key = Public::decode(party(record), &record.bytes("key"))?;
            proof::verify(&key, &record.bytes("proof"), &Matrix::shared())
        });
        assert_eq!(verified, Ok(()));
    }
}

#[test]
fn witnesses_of_all_minus_one_all_zero_and_all_one_are_accepted() {
    for (roles, length) in ROLES.into_iter().zip([69_608, 69_608, 91_112]) {
        assert_eq!(proof_length(roles), length);
        for digit in 0..3 {
            let claim = Claim::from_witness(roles, vec![digit; witness_length(roles)]);
            assert_eq!(
                verify(&claim.statement(), &claim.prove()),
                Ok(()),
                "{roles} {digit}"
            );
        }
    }
}

/// Random challenges give unknowns of about a hundred, so no whole proof gets near the limits.
#[test]
fn ternary_digits_reach_the_largest_unknowns() {
    let unknowns = [-29_524, -16_600, -1, 0, 1, 16_600, 29_524].map(Fp::new);
    let blocks = prover::ternary_digits(Row::new(unknowns));
    let aux: Vec<_> = blocks
        .iter()
        .flat_map(|block| block.declassify(BLOCK, "a test"))
        .collect();
    assert!(aux.iter().all(|&trit| trit * trit * trit == trit));

    let places: Vec<_> = Fp::new(3).powers().take(TRITS).collect();
    let values: Vec<_> = aux
        .chunks(TRITS)
        .map(|trits| Fp::dot(trits, &places))
        .collect();
    assert_eq!(values, [&unknowns[..], &[Fp::ZERO; 25]].concat());
}

/// Values near 0, q/2 and q, values whose parts are all carries, and any others.
fn residue() -> impl Strategy<Value = BigUint> {
    let near = (0..2u8, 0..600u32).prop_map(|(half, d)| &*Q / 2u8 * half + &*Q + d - 300u32);
    let bytes = prop_oneof![any::<u8>(), Just(0), Just(127), Just(128), Just(255)];
    let any = prop::collection::vec(bytes, DIGITS).prop_map(|bytes| BigUint::from_bytes_le(&bytes));
    prop_oneof![near, any, Just(&*Q / 2u8), Just(&*Q / 2u8 + 1u8)].prop_map(|value| value % &*Q)
}

proptest! {
    #![proptest_config(seeded(1024))]

    #[test]
    fn digits_are_those_of_the_centred_value(value in residue(), negate: bool) {
        let sign = if negate { -1 } else { 1 };
        let bytes = model::encode(std::slice::from_ref(&value)).try_into().unwrap();
        let digits = centred_digits(&bytes, sign);
        let found = digits.iter().rfold(BigInt::ZERO, |higher, &digit| higher * 256 + digit);

        let (value, q) = (BigInt::from(value), BigInt::from(Q.clone()));
        let centred = if &value * 2 > q { value - q } else { value };
        prop_assert_eq!(found, centred * sign);
    }
}
