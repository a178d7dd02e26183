//! Derivation of the shared secret.

use alloc::vec::Vec;

use zeroize::Zeroizing;

use super::keys::{Fingerprint, Public, Secret};
use crate::algebra::q214::{Coefficients, Ntt, Poly, ROUNDED_BYTES, Vector};
use crate::error::Error;
use crate::hash::Shake256;
use crate::shapes::{Party, SharedSecret, Side};

impl Secret {
    pub(crate) fn derive(&self, peer: &Public, context: &[u8]) -> Result<SharedSecret, Error> {
        let side = self.origin.party.side_with(&peer.party)?;
        let ours = (&self.origin.party, &self.fingerprint);
        let theirs = (&peer.party, &peer.fingerprint);
        let transcript = match side {
            Side::Left => transcript([ours, theirs]),
            Side::Right => transcript([theirs, ours]),
        };

        let mut stream = Shake256::customized(b"Swoosh offset");
        stream.absorb(&transcript);
        let offset = Poly::uniform_vartime(|bytes| stream.squeeze(bytes));

        let mut key = Zeroizing::new([0; ROUNDED_BYTES]);
        let (s, peer_half) = (self.halves.get(side), peer.halves.get(side.opposite()));
        raw_key(&mut key, s, peer_half, &offset);

        // The offset is public and only added, so the raw keys for one public key registered under
        // several names would reveal each other. This hash hides them.
        let mut stream = Shake256::customized(b"Swoosh shared secret");
        stream.absorb(&*key).absorb(&transcript).absorb(context);
        Ok(SharedSecret::squeeze(&mut stream, 32))
    }
}

/// The paper's output: ⟨s, the peer's half⟩ + r, rounded.
pub(super) fn raw_key(
    key: &mut [u8; ROUNDED_BYTES],
    s: &Vector<Ntt>,
    peer_half: &Vector<Ntt>,
    offset: &Poly<Coefficients>,
) {
    let mut v = s.dot(peer_half).inverse_ntt();
    v += offset;
    v.round(key);
}

/// For the left party, then the right: length of identity ‖ identity ‖ roles ‖ fingerprint.
fn transcript(parties: [(&Party, &Fingerprint); 2]) -> Vec<u8> {
    let mut transcript = Vec::new();
    for (party, fingerprint) in parties {
        transcript.push(party.identity().len() as u8);
        transcript.extend(party.identity());
        transcript.push(party.roles() as u8);
        transcript.extend(fingerprint);
    }
    transcript
}
