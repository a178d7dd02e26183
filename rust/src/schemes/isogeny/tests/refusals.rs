//! Points of the wrong order, faults, and degenerate keys.

use super::super::parameters::{Parameters, Side};
use super::super::sets::generic::{IsogenyPake, Pqdh, PublicKey, SecretKey, Sidh, Sike};
use super::super::sets::{OrderCheck, Pake, TreeWalk, Unchecked};
use super::super::sidh::{Image, REFLECTED, WRONG_ORDER, isoex, isogen, isogen_from, publish};
use super::{on_both_primes, rng, side_a};
use crate::algebra::isogeny::Basis;
use crate::algebra::isogeny::Field;
use crate::error::Error;
use crate::hash::Shake256;
use crate::shapes::{Ephemeral, Nike, Roles, kem};
use crate::wipe::WipedBytes;

on_both_primes!(
    each_check_refuses_points_of_another_order,
    each_check_refuses_a_fault_in_any_point,
    the_order_check_keeps_a_faulty_key_from_being_sent,
    degenerate_keys_give_errors,
    a_party_refuses_its_own_key,
    bad_secrets_and_options_give_errors
);

fn reason<T>(result: Result<T, Error>) -> Option<&'static str> {
    result.err().map(|error| match error {
        Error::Malformed { why, .. } => why,
        other => panic!("{other}"),
    })
}

fn secret(side: &Side) -> WipedBytes {
    side.draw_secret(&mut crate::random::erase(&mut rng(1)))
        .unwrap()
}

fn encoded<F: Field>(basis: &Basis<F>) -> Vec<u8> {
    let mut bytes = vec![0; Basis::<F>::BYTES];
    basis.encode(&mut bytes);
    bytes
}

/// Why the order check and the tree walk refuse these points.
fn verdicts<F: Field>(side: &Side, bytes: &[u8]) -> [Option<&'static str>; 2] {
    let peer = Image::<F>::decode("key", bytes).unwrap();
    [
        reason(isoex::<_, OrderCheck>(side, &secret(side), &peer)),
        reason(isoex::<_, TreeWalk>(side, &secret(side), &peer)),
    ]
}

/// A basis with one bit of point `k` flipped.
fn faulty<F: Field>(basis: &Basis<F>, k: usize) -> Vec<u8> {
    let mut bytes = encoded(basis);
    bytes[k * F::BYTES] ^= 1;
    bytes
}

fn each_check_refuses_points_of_another_order<P: Parameters>() {
    for (side, prime) in [(P::A, 2), (P::B, 3)] {
        let [own, other] = side.bases::<P::Field>();
        assert_eq!(verdicts::<P::Field>(&side, &encoded(&own)), [None; 2]);
        assert_eq!(
            verdicts::<P::Field>(&side, &encoded(&other)),
            [Some(WRONG_ORDER); 2]
        );

        // Each point T becomes [ℓ]T = [2]T + [ℓ − 2]T, which has a lower order.
        let curve = own.curve();
        let mut lower = Basis(own.0.map(|point| {
            let mut twice = point;
            twice.double(&curve);
            Basis([twice, point, point]).combine(&curve, &[prime - 2], 1)
        }));
        lower.normalize();
        assert!(lower.curve().is_isomorphic_to(&curve).reveal());
        assert_eq!(
            verdicts::<P::Field>(&side, &encoded(&lower)),
            [Some(WRONG_ORDER); 2]
        );
    }
}

fn each_check_refuses_a_fault_in_any_point<P: Parameters>() {
    for (side, other) in [(P::A, P::B), (P::B, P::A)] {
        let honest = isogen::<P::Field>(&other, &secret(&other));
        for k in 0..3 {
            let bytes = faulty(&honest.basis, k);
            assert_eq!(verdicts::<P::Field>(&side, &bytes), [Some(WRONG_ORDER); 2]);
            let peer = Image::<P::Field>::decode("key", &bytes).unwrap();
            assert!(isoex::<_, Unchecked>(&side, &secret(&side), &peer).is_ok());
        }
    }
}

/// Ti's attack: the fault comes before the secret isogeny is evaluated.
fn the_order_check_keeps_a_faulty_key_from_being_sent<P: Parameters>() {
    for (side, other) in [(P::A, P::B), (P::B, P::A)] {
        let [own, basis] = side.bases::<P::Field>();
        let mut bytes = vec![0; P::PUBLIC_BYTES];
        for k in 0..3 {
            let bases = [own, Basis::decode(&faulty(&basis, k)).unwrap()];
            let image = isogen_from(&side, &secret(&side), &bases);
            let refused = publish::<_, OrderCheck>(&side, &image, &mut bytes);
            assert_eq!(reason(refused), Some(WRONG_ORDER));
            assert!(bytes.iter().all(|&byte| byte == 0));
            assert_eq!(
                verdicts::<P::Field>(&other, &encoded(&image.basis)),
                [Some(WRONG_ORDER); 2]
            );
        }
    }
}

fn degenerate_keys_give_errors<P: Parameters>() {
    let with_real_parts = |parts: [u8; 3]| {
        let mut bytes = vec![0; P::PUBLIC_BYTES];
        (0..3).for_each(|k| bytes[k * P::J_BYTES] = parts[k]);
        bytes
    };
    let mut p = with_real_parts([0, 2, 3]);
    let limbs = P::Field::P.iter().flat_map(|limb| limb.to_le_bytes());
    p.splice(..P::J_BYTES / 2, limbs.take(P::J_BYTES / 2));
    let keys = [
        (
            with_real_parts([0, 0, 0]),
            "its points lie on no elliptic curve",
        ),
        (
            with_real_parts([5, 0, 7]),
            "its points lie on no elliptic curve",
        ),
        (
            with_real_parts([1, 1, 1]),
            "its points lie on no elliptic curve",
        ),
        (vec![0xff; P::PUBLIC_BYTES], "a coordinate is not below p"),
        (p, "a coordinate is not below p"),
    ];
    let sike = kem::SecretKey::<Sike<P, TreeWalk>>::generate_with_rng(&mut rng(1)).unwrap();
    for (key, why) in keys {
        let why = Some(why);
        assert_eq!(
            reason(Sidh::<P, Unchecked>::respond_with_rng(&key, &mut rng(1))),
            why
        );
        assert_eq!(
            reason(side_a::<P, Unchecked>(&secret(&P::A)).0.finish(&key)),
            why
        );
        assert_eq!(
            reason(kem::PublicKey::<Sike<P, Unchecked>>::from_bytes(&key)),
            why
        );
        assert_eq!(reason(PublicKey::<P>::from_bytes(&key.repeat(2))), why);
        let started =
            IsogenyPake::<P, Unchecked, false, false>::start_with_rng(b"1", None, &mut rng(1));
        assert_eq!(reason(started.unwrap().0.finish(&key)), why);

        // SIKE rejects a ciphertext implicitly.
        let ciphertext = [key, vec![0; P::SIKE_BYTES]].concat();
        let mut expected = vec![0; P::SIKE_BYTES];
        let s = &sike.to_bytes()[..P::SIKE_BYTES];
        Shake256::new()
            .absorb(s)
            .absorb(&ciphertext)
            .squeeze(&mut expected);
        assert_eq!(sike.decapsulate(&ciphertext).unwrap().as_bytes(), expected);
    }

    // With P and Q exchanged, the secret 0 gives a kernel above (0, 0). Its order is right, but the
    // formulas of degree 4 do not hold for it.
    let [p, q, difference] = P::A.bases::<P::Field>()[0].0;
    let (initiator, _) = side_a::<P, OrderCheck>(&vec![0; P::A.secret_bytes()]);
    let refused = initiator.finish(&encoded(&Basis([q, p, difference])));
    assert_eq!(reason(refused), Some("it leads to no elliptic curve"));
}

fn a_party_refuses_its_own_key<P: Parameters>() {
    fn check<S: Pake>() {
        let (party, message) = S::start_with_rng(b"1234", None, &mut rng(1)).unwrap();
        assert_eq!(reason(party.finish(&message)), Some(REFLECTED));
    }
    check::<IsogenyPake<P, Unchecked, false, false>>();
    check::<IsogenyPake<P, Unchecked, true, true>>();
    let (key, public) = SecretKey::<P, Unchecked>::from_seed(&[1; 32]).unwrap();
    assert_eq!(reason(key.derive(&public, b"")), Some(REFLECTED));
}

fn bad_secrets_and_options_give_errors<P: Parameters>() {
    let length = SecretKey::<P, TreeWalk>::BYTES;
    for position in [length / 2 - 1, length - 1] {
        let mut bytes = vec![0; length];
        bytes[position] = 0x80;
        let refused = SecretKey::<P, TreeWalk>::from_bytes(&bytes);
        assert!(matches!(refused, Err(Error::DamagedSecretKey(_))));
    }
    for (identity, roles) in [(&b"alice"[..], Roles::Both), (b"", Roles::Left)] {
        let refused = Pqdh::<P, TreeWalk>::generate_with_rng(identity, roles, &mut rng(1));
        assert!(matches!(refused, Err(Error::Unsupported { .. })));
    }
    let refused = IsogenyPake::<P, TreeWalk, false, false>::start_with_rng(b"", None, &mut rng(1));
    assert_eq!(reason(refused), Some("it is empty"));
}
