//! PQDH and the PAKEs against SIDH, with every hash as docs/reference/isogenies.md has it.

use super::super::parameters::Parameters;
use super::super::sets::generic::{IsogenyPake, PublicKey, SecretKey};
use super::super::sets::{Countermeasure, OrderCheck, Pake, TreeWalk, Unchecked};
use super::super::sidh::{Image, encoded_j, xor};
use super::{on_both_primes, rng, side_a, side_b};
use crate::hash::Shake256;

on_both_primes!(
    pqdh_is_two_halves_of_sidh,
    each_pake_gives_the_secret_of_its_definition,
    another_password_or_counter_gives_another_secret
);

fn squeeze(stream: &mut Shake256, length: usize) -> Vec<u8> {
    let mut bytes = vec![0; length];
    stream.squeeze(&mut bytes);
    bytes
}

fn pqdh_is_two_halves_of_sidh<P: Parameters>() {
    let (key, public) = SecretKey::<P, TreeWalk>::from_seed(&[1; 32]).unwrap();
    let (peer_key, peer) = SecretKey::<P, OrderCheck>::from_seed(&[2; 32]).unwrap();
    let peer_bytes = peer.to_bytes();
    let (peer_a, peer_b) = peer_bytes.split_at(P::PUBLIC_BYTES);

    let mut stream = Shake256::customized(P::NAMES.pqdh.as_bytes());
    let a = squeeze(stream.absorb(&[1; 32]), P::A.secret_bytes());
    let b = squeeze(&mut stream, P::B.secret_bytes());
    let (initiator, of_a) = side_a::<P, TreeWalk>(&a);
    let (of_b, j3) = side_b::<P>(&b, peer_a);
    let expected = xor(initiator.finish(peer_b).unwrap().as_bytes(), &j3);
    assert_eq!(public.to_bytes(), [of_a, of_b].concat());

    let key = SecretKey::<P, Unchecked>::from_bytes(&key.to_bytes()).unwrap();
    let public = PublicKey::from_bytes(&public.to_bytes()).unwrap();
    assert_eq!(key.derive(&peer, b"").unwrap().as_bytes(), &*expected);
    assert_eq!(
        peer_key.derive(&public, b"").unwrap().as_bytes(),
        &*expected
    );

    let mut stream = Shake256::customized(b"pqkex pqdh context");
    let hashed = squeeze(stream.absorb(&expected).absorb(b"wg0"), P::J_BYTES);
    assert_eq!(key.derive(&peer, b"wg0").unwrap().as_bytes(), hashed);
}

/// The message of the party with this seed.
fn message<P: Parameters>(seed: u8) -> Vec<u8> {
    let secret = P::A
        .draw_secret(&mut crate::random::erase(&mut rng(seed)))
        .unwrap();
    side_a::<P, TreeWalk>(&secret).1
}

/// The secret that the party with this seed gets from `peer`.
fn secret<S: Pake>(seed: u8, password: &[u8], counter: Option<u64>, peer: &[u8]) -> Vec<u8> {
    let (party, _) = S::start_with_rng(password, counter, &mut rng(seed)).unwrap();
    party.finish(peer).unwrap().as_bytes().to_vec()
}

fn each_pake_gives_the_secret_of_its_definition<P: Parameters>() {
    fn check<P: Parameters, C: Countermeasure, const PRECOMPUTED: bool>(counter: Option<u64>) {
        let [first, second] = &[message::<P>(1), message::<P>(2)];
        let j = |message| encoded_j(&Image::<P::Field>::decode("", message).unwrap().curve);
        let mut stream = Shake256::new();
        stream.absorb(&4u64.to_le_bytes()).absorb(b"1234");
        if let Some(counter) = counter {
            stream.absorb(&counter.to_le_bytes());
        }
        if !PRECOMPUTED {
            stream.absorb(&xor(&j(first), &j(second)));
        }
        let n = squeeze(&mut stream, P::B.secret_bytes());
        let expected = xor(&side_b::<P>(&n, first).1, &side_b::<P>(&n, second).1);

        let efficient =
            secret::<IsogenyPake<P, C, false, PRECOMPUTED>>(1, b"1234", counter, second);
        let textbook = secret::<IsogenyPake<P, C, true, PRECOMPUTED>>(2, b"1234", counter, first);
        assert_eq!(efficient, *expected);
        assert_eq!(textbook, *expected);
    }
    check::<P, TreeWalk, false>(None);
    check::<P, OrderCheck, false>(Some(7));
    check::<P, OrderCheck, true>(None);
    check::<P, TreeWalk, true>(Some(7));
}

fn another_password_or_counter_gives_another_secret<P: Parameters>() {
    fn check<S: Pake>(peer: &[u8]) {
        let mut secrets = [
            secret::<S>(1, b"1234", None, peer),
            secret::<S>(1, b"1235", None, peer),
            secret::<S>(1, b"1234", Some(0), peer),
            secret::<S>(1, b"1234", Some(1), peer),
            secret::<S>(1, b"1234\0\0\0\0\0\0\0\0", None, peer),
        ];
        secrets.sort();
        assert!(secrets.windows(2).all(|pair| pair[0] != pair[1]));
    }
    check::<IsogenyPake<P, TreeWalk, false, false>>(&message::<P>(2));
    check::<IsogenyPake<P, TreeWalk, false, true>>(&message::<P>(2));
}
