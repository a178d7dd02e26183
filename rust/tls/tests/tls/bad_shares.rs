//! What a peer is told when its share is malformed, and how large a share can be.

use std::fmt;

use crate::common::{KxGroup, client, group, in_memory, kx_group, only, ring, server};
use pqkex_rustls::{Group, MAX_SHARE_BYTES};
use rustls::crypto::{ActiveKeyExchange, CompletedKeyExchange, SharedSecret, SupportedKxGroup};
use rustls::{AlertDescription, Error, NamedGroup, PeerMisbehaved};

type Edit = fn(&mut Vec<u8>);

const KEEP: Edit = |_| ();

/// A peer that edits the share that it sends, and the one that it gets.
#[derive(Clone, Copy)]
struct Editing {
    inner: KxGroup,
    sent: Edit,
    received: Edit,
}

struct EditedOffer(Editing, Box<dyn ActiveKeyExchange>, Vec<u8>);

fn edited(share: &[u8], edit: Edit) -> Vec<u8> {
    let mut share = share.to_vec();
    edit(&mut share);
    share
}

impl SupportedKxGroup for Editing {
    fn start(&self) -> Result<Box<dyn ActiveKeyExchange>, Error> {
        let honest = self.inner.start()?;
        let share = edited(honest.pub_key(), self.sent);
        Ok(Box::new(EditedOffer(*self, honest, share)))
    }

    fn start_and_complete(&self, share: &[u8]) -> Result<CompletedKeyExchange, Error> {
        let mut completed = self
            .inner
            .start_and_complete(&edited(share, self.received))?;
        (self.sent)(&mut completed.pub_key);
        Ok(completed)
    }

    fn name(&self) -> NamedGroup {
        self.inner.name()
    }
}

impl fmt::Debug for Editing {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.inner.fmt(f)
    }
}

impl ActiveKeyExchange for EditedOffer {
    fn complete(self: Box<Self>, share: &[u8]) -> Result<SharedSecret, Error> {
        self.1.complete(&edited(share, self.0.received))
    }

    fn pub_key(&self) -> &[u8] {
        &self.2
    }

    fn group(&self) -> NamedGroup {
        self.1.group()
    }
}

fn editing(group: Group, sent: Edit, received: Edit) -> KxGroup {
    Box::leak(Box::new(Editing {
        inner: kx_group(group),
        sent,
        received,
    }))
}

/// The client's error and the server's.
fn errors(of_client: KxGroup, of_server: KxGroup) -> [Option<Error>; 2] {
    in_memory(
        client(only(of_client, ring())),
        server(only(of_server, ring())),
    )
    .errors
}

const ALERTED: Option<Error> = Some(Error::AlertReceived(AlertDescription::IllegalParameter));
const REFUSED: Option<Error> = Some(Error::PeerMisbehaved(PeerMisbehaved::InvalidKeyShare));

#[track_caller]
fn server_refuses(group: Group, edit: Edit) {
    assert_eq!(
        errors(editing(group, edit, KEEP), kx_group(group)),
        [ALERTED, REFUSED],
        "{group}"
    );
}

#[track_caller]
fn both_refuse(group: Group, edit: Edit) {
    server_refuses(group, edit);
    assert_eq!(
        errors(kx_group(group), editing(group, edit, KEEP)),
        [REFUSED, ALERTED],
        "{group}"
    );
}

fn groups() -> impl Iterator<Item = Group> {
    Group::standard().chain(["x-wing", "ml-kem-512+x25519", "ml-kem-512+p256"].map(group))
}

#[test]
fn a_wrong_length_is_an_illegal_parameter() {
    for group in groups() {
        both_refuse(group, |share| share.truncate(1));
        both_refuse(group, |share| share.truncate(32));
        both_refuse(group, |share| share.truncate(share.len() - 1));
        both_refuse(group, |share| share.push(0));
    }
}

#[test]
fn a_coefficient_of_q_or_more_is_an_illegal_parameter() {
    for group in groups() {
        server_refuses(group, |share| share[200..203].fill(0xFF));
    }
}

#[test]
fn a_bad_point_is_an_illegal_parameter() {
    for name in ["X25519MLKEM768", "ml-kem-512+x25519"] {
        both_refuse(group(name), |share| {
            *share.last_chunk_mut().unwrap() = [0; 32]
        });
    }
    for name in ["SecP256r1MLKEM768", "SecP384r1MLKEM1024"] {
        both_refuse(group(name), |share| share[0] = 2);
        both_refuse(group(name), |share| share[20] ^= 1);
    }
    both_refuse(group("ml-kem-512+p256"), |share| {
        *share.last_mut().unwrap() ^= 1
    });
}

/// ML-KEM rejects implicitly: the client gets another key, and cannot read the next record.
#[test]
fn a_damaged_ciphertext_fails_at_the_first_encrypted_record() {
    for group in groups() {
        let [error, _] = errors(
            kx_group(group),
            editing(group, |share| share[200] ^= 1, KEEP),
        );
        assert_eq!(error, Some(Error::DecryptError), "{group}");
    }
}

/// Both shares of MLKEM1024 have 1,568 bytes. Here they travel with padding.
#[test]
fn the_limit_on_shares_is_one_that_rustls_can_carry() {
    let padded = |pad| editing(group("MLKEM1024"), pad, |share| share.truncate(1568));
    let largest = padded(|share| share.resize(MAX_SHARE_BYTES, 0));
    assert_eq!(errors(largest, largest), [None, None]);

    // This one would fit an extension, but overflows rustls's buffer.
    let larger = padded(|share| share.resize(0xFFFF - 50, 0));
    let [error, _] = errors(largest, larger);
    assert!(error.is_some());
}
