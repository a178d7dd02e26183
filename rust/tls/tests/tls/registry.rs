//! Every scheme of the registry as a group. No test here names one.

use crate::common::{client, exchanges, kx_group, only, over_loopback, ring, server};
use pqkex::registry::{self, Scheme, Shape, Standing};
use pqkex_rustls::{Error, Group, MAX_SHARE_BYTES, with_groups};
use rustls::{HandshakeKind, PeerMisbehaved};

fn larger_share(scheme: Scheme) -> usize {
    let sizes = scheme.sizes();
    sizes.public_key.max(sizes.ciphertext.unwrap())
}

fn those_that_fit() -> Vec<Group> {
    let fitting = exchanges().filter(|&scheme| larger_share(scheme) <= MAX_SHARE_BYTES);
    let groups: Vec<_> = fitting
        .map(|scheme| Group::private(scheme).unwrap())
        .collect();
    assert!(!groups.is_empty());
    groups
}

#[test]
fn every_scheme_that_fits_completes_a_handshake_with_itself() {
    for group in those_that_fit() {
        println!("{group}");
        assert!((0xFE00..=0xFEFF).contains(&u16::from(group.code())));
        let provider = with_groups(ring(), &[group]).unwrap();
        let agreed = over_loopback(client(provider.clone()), server(provider));
        assert_eq!(agreed, (group.code(), HandshakeKind::Full), "{group}");
    }
}

#[test]
fn every_scheme_has_a_code_and_is_refused_only_for_its_size() {
    for scheme in exchanges() {
        let (result, bytes) = (Group::private(scheme), larger_share(scheme));
        if bytes <= MAX_SHARE_BYTES {
            assert_eq!(result.map(Group::name), Ok(scheme.name()));
            continue;
        }
        assert!(bytes > 0xFFFF, "only our margin keeps {scheme} out");
        assert_eq!(result, Err(Error::ShareTooLarge { scheme, bytes }));
        let message = Group::find(scheme.name()).unwrap_err().to_string();
        assert!(message.contains(&format!(
            "too large for TLS: its key share has {bytes} bytes"
        )));
    }
}

#[test]
fn every_hybrid_meets_a_classical_server_without_a_retry() {
    let hybrids = exchanges().filter(|scheme| scheme.hybrid_of().is_some());
    for group in hybrids.filter_map(|scheme| Group::private(scheme).ok()) {
        let curve = match group.name().rsplit_once('+').unwrap().1 {
            "x25519" => rustls::crypto::ring::kx_group::X25519,
            "p256" => rustls::crypto::ring::kx_group::SECP256R1,
            other => panic!("{other} is a new curve"),
        };
        let ours = client(with_groups(ring(), &[group]).unwrap());
        let agreed = over_loopback(ours, server(only(curve, ring())));
        assert_eq!(agreed, (curve.name(), HandshakeKind::Full), "{group}");
    }
}

#[test]
fn no_share_of_any_group_panics_and_wrong_lengths_are_refused() {
    let invalid = Some(PeerMisbehaved::InvalidKeyShare.into());
    let alone = those_that_fit()
        .into_iter()
        .filter(|group| !group.name().contains('+'));
    for group in Group::standard().chain(alone).map(kx_group) {
        let offer = group.start().unwrap().pub_key().to_vec();
        let reply = group.start_and_complete(&offer).unwrap().pub_key;
        let respond = |share: &[u8]| group.start_and_complete(share).err();
        let finish = |share: &[u8]| group.start().unwrap().complete(share).err();
        for (share, step) in [(offer, &respond as &dyn Fn(&[u8]) -> _), (reply, &finish)] {
            for wrong in [&[], &share[..1], &share[1..], &[&share[..], &[0]].concat()] {
                assert_eq!(step(wrong), invalid, "{group:?}, {} bytes", wrong.len());
            }
            for byte in [0, 0xFF] {
                let error = step(&vec![byte; share.len()]);
                assert!(error.is_none() || error == invalid, "{group:?}: {error:?}");
            }
        }
    }
}

#[test]
fn other_shapes_are_refused() {
    for scheme in registry::schemes().filter(|scheme| scheme.shape() == Shape::Nike) {
        assert_eq!(Group::find(scheme.name()), Err(Error::WrongShape(scheme)));
    }
}

/// There are broken schemes only with the feature `broken`.
#[test]
fn broken_schemes_take_an_explicit_call() {
    let schemes = pqkex_testkit::every_scheme().into_iter();
    for scheme in schemes.filter(|scheme| scheme.standing() == Standing::Broken) {
        assert!(Group::find(scheme.name()).is_err());
        assert!(Group::private(scheme).is_err());
        #[cfg(feature = "broken")]
        if matches!(scheme.shape(), Shape::Kem | Shape::Ephemeral) {
            assert_eq!(Group::private(scheme), Err(Error::Broken(scheme)));
            let group = Group::broken(scheme).unwrap();
            let provider = with_groups(ring(), &[group]).unwrap();
            assert_eq!(
                over_loopback(client(provider.clone()), server(provider)).0,
                group.code()
            );
        }
    }
}

#[test]
fn private_codes_are_distinct_and_never_change() {
    let released = include_str!("released_codes.txt");
    let mut names = std::collections::HashMap::new();
    let built = pqkex::internals::every_scheme();
    for &alone in &built {
        for (offset, scheme) in (0..).zip([alone].into_iter().chain(alone.hybrids())) {
            let Some(code) = scheme.tls_code() else {
                continue;
            };
            assert_eq!((code >> 8, code % 4), (0xFE, offset), "{scheme}");
            assert_eq!(names.insert(code, scheme.name()), None, "{scheme}");
            let line = format!("{code:#X} {scheme}");
            let is_pinned = offset > 0 || released.lines().any(|pinned| pinned == line);
            assert!(is_pinned, "not in released_codes.txt:\n{line}");
        }
    }
    for line in released.lines() {
        let (code, name) = line.strip_prefix("0x").unwrap().split_once(' ').unwrap();
        let is_built = cfg!(feature = "broken") || built.iter().any(|it| it.name() == name);
        let found = names.get(&u16::from_str_radix(code, 16).unwrap());
        assert_eq!(found, is_built.then_some(&name));
    }
}
