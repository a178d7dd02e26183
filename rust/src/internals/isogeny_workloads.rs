//! What is measured of the isogeny schemes: the cells of Soukharev and Hess's Tables 1 and 2.

use std::vec;
use std::vec::Vec;

use getrandom::SysRng;

use super::{Operation, operation};
use crate::random::erase;
use crate::schemes::isogeny::pake::Waiting;
use crate::schemes::isogeny::parameters::{Parameters, Side};
use crate::schemes::isogeny::sets::Countermeasure;
use crate::schemes::isogeny::sets::generic::{IsogenyPake, P503, P751, SecretKey};
use crate::schemes::isogeny::sidh::{Image, generate, isoex};
use crate::shapes::pake::Steps;

const WORKED: &str = "the keys are honest";

/// Each prime's name and workloads. A workload is named by its scheme and its operation.
pub fn workloads<C: Countermeasure>() -> [(&'static str, Vec<Operation>); 2] {
    [("p503", of_set::<P503, C>()), ("p751", of_set::<P751, C>())]
}

fn of_set<P: Parameters, C: Countermeasure>() -> Vec<Operation> {
    let key_pair = |side: &Side| {
        let mut public = vec![0; P::PUBLIC_BYTES];
        let secret = generate::<P::Field, C>(side, &mut erase(&mut SysRng), &mut public);
        (secret.expect(WORKED), public)
    };
    let derive = |name, own: Side, other: &Side| {
        let (secret, peer) = (key_pair(&own).0, key_pair(other).1);
        operation(name, move || {
            let peer = Image::<P::Field>::decode("public key", &peer).expect(WORKED);
            isoex::<_, C>(&own, &secret, &peer).expect(WORKED)
        })
    };
    let pqdh = |seed| SecretKey::<P, C>::from_seed(&[seed; 32]).expect(WORKED);
    let ((key, _), (_, peer)) = (pqdh(1), pqdh(2));

    let mut workloads = vec![
        operation("SIDH KeyGen A", move || key_pair(&P::A)),
        operation("SIDH KeyGen B", move || key_pair(&P::B)),
        derive("SIDH KeyDer A", P::A, &P::B),
        derive("SIDH KeyDer B", P::B, &P::A),
        operation("PQDH KeyGen", move || pqdh(1)),
        operation("PQDH KeyDer", move || key.derive(&peer, b"").expect(WORKED)),
        operation("PAKE KeyGen", begin::<P, C, false, false>),
    ];
    workloads.extend([
        conclude::<P, C, false, false>("PAKE KeyDer"),
        conclude::<P, C, true, false>("PAKE-TB KeyDer"),
        precompute::<P, C>("PAKE-P Precomp", false),
        conclude::<P, C, false, true>("PAKE-P KeyDer"),
        precompute::<P, C>("PAKE-TB-P Precomp", true),
        conclude::<P, C, true, true>("PAKE-TB-P KeyDer"),
    ]);
    workloads
}

fn begin<P: Parameters, C: Countermeasure, const TEXTBOOK: bool, const PRECOMPUTED: bool>()
-> (Waiting, Vec<u8>) {
    let mut message = vec![0; P::PUBLIC_BYTES];
    let mut system = SysRng;
    let rng = &mut erase(&mut system);
    let party = IsogenyPake::<P, C, TEXTBOOK, PRECOMPUTED>::begin(b"1234", None, rng, &mut message);
    (party.expect(WORKED), message)
}

fn precompute<P: Parameters, C: Countermeasure>(name: &'static str, textbook: bool) -> Operation {
    let (party, _) = begin::<P, C, false, false>();
    operation(name, move || {
        party.own_half::<P, C>(textbook, &[]).expect(WORKED)
    })
}

fn conclude<P: Parameters, C: Countermeasure, const TEXTBOOK: bool, const PRECOMPUTED: bool>(
    name: &'static str,
) -> Operation {
    let (party, _) = begin::<P, C, TEXTBOOK, PRECOMPUTED>();
    let (_, peer) = begin::<P, C, false, false>();
    operation(name, move || {
        IsogenyPake::<P, C, TEXTBOOK, PRECOMPUTED>::conclude(&party, &peer).expect(WORKED)
    })
}
