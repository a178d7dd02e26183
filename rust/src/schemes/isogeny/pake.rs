//! The four PAKEs of Soukharev and Hess: Algorithms 2 and 3.
//!
//! Each party sends a public key of side A. The password gives a secret n of side B, and the shared
//! secret joins the j-invariants to which n leads from the two keys.

use core::marker::PhantomData;

use super::countermeasures::Countermeasure;
use super::parameters::Parameters;
use super::sidh::{Image, REFLECTED, combine, encoded_j, generate, isoex, isogen, xor};
use crate::error::Error;
use crate::hash::Shake256;
use crate::kernel::taint;
use crate::random::AnyRng;
use crate::shapes::SharedSecret;
use crate::shapes::pake::{Pake, Steps};
use crate::wipe::WipedBytes;

/// A PAKE on the parameters `P`, with the countermeasure `C`.
///
/// The `TEXTBOOK` form takes a longer way to the same secret. The `PRECOMPUTED` form leaves the
/// curves out of the password's hash, and so does half its work before the peer's message comes.
#[derive(Clone, Copy, Debug)]
pub struct IsogenyPake<P, C, const TEXTBOOK: bool, const PRECOMPUTED: bool>(PhantomData<(P, C)>);

/// What a party keeps until the peer's message comes.
pub(crate) struct Waiting {
    secret: WipedBytes,
    message: WipedBytes,
    /// The password and the counter, as they are hashed.
    credentials: WipedBytes,
    /// n, and the j-invariant to which it leads from this party's key. Empty unless precomputed:
    /// the unused bytes of a `None` would bring stale secrets from the stack to the heap.
    precomputed: (WipedBytes, WipedBytes),
}

impl<P: Parameters, C: Countermeasure, const TEXTBOOK: bool, const PRECOMPUTED: bool> Pake
    for IsogenyPake<P, C, TEXTBOOK, PRECOMPUTED>
{
    const NAME: &'static str = P::NAMES.pake[TEXTBOOK as usize][PRECOMPUTED as usize];
    const MESSAGE_BYTES: usize = P::PUBLIC_BYTES;
    const SHARED_SECRET_BYTES: usize = P::J_BYTES;
}

impl<P: Parameters, C: Countermeasure, const TEXTBOOK: bool, const PRECOMPUTED: bool> Steps
    for IsogenyPake<P, C, TEXTBOOK, PRECOMPUTED>
{
    type Secret = Waiting;

    fn begin(
        password: &[u8],
        counter: Option<u64>,
        rng: &mut AnyRng,
        message: &mut [u8],
    ) -> Result<Waiting, Error> {
        let secret = generate::<P::Field, C>(&P::A, rng, message)?;
        taint::declassify(message, "a PAKE's message");
        let mut party = Waiting {
            secret,
            message: WipedBytes::copy_of(message),
            credentials: credentials(password, counter),
            precomputed: Default::default(),
        };
        if PRECOMPUTED {
            party.precomputed = party.own_half::<P, C>(TEXTBOOK, &[])?;
        }
        Ok(party)
    }

    fn conclude(party: &Waiting, message: &[u8]) -> Result<SharedSecret, Error> {
        let (own, peer) = (party.image::<P>()?, Image::decode("message", message)?);
        // Otherwise the two halves would cancel, or would for some passwords.
        peer.require(!peer.curve.is_isomorphic_to(&own.curve), REFLECTED)?;
        let computed;
        let (n, own_j) = match PRECOMPUTED {
            true => &party.precomputed,
            false => {
                let curves = xor(&encoded_j(&own.curve), &encoded_j(&peer.curve));
                computed = party.own_half::<P, C>(TEXTBOOK, &curves)?;
                &computed
            }
        };
        combine("message", own_j, &isoex::<_, C>(&P::B, n, &peer)?)
    }
}

impl Waiting {
    /// n = H(password ‖ counter ‖ curves), and the j-invariant of this party's curve over n.
    pub(crate) fn own_half<P: Parameters, C: Countermeasure>(
        &self,
        textbook: bool,
        curves: &[u8],
    ) -> Result<(WipedBytes, WipedBytes), Error> {
        let n = P::B.squeeze_secret(Shake256::new().absorb(&self.credentials).absorb(curves));
        let j = match textbook {
            true => isoex::<P::Field, C>(&P::A, &self.secret, &isogen(&P::B, &n))?,
            false => isoex::<_, C>(&P::B, &n, &self.image::<P>()?)?,
        };
        Ok((n, j))
    }

    fn image<P: Parameters>(&self) -> Result<Image<P::Field>, Error> {
        Image::decode("party's own message", &self.message)
    }
}

/// The length comes first, so that no password reads as another with a counter.
fn credentials(password: &[u8], counter: Option<u64>) -> WipedBytes {
    let length = (password.len() as u64).to_le_bytes();
    let counter = counter.map(u64::to_le_bytes);
    let counter = counter.as_slice().as_flattened();
    WipedBytes::copy_of(&zeroize::Zeroizing::new(
        [&length, password, counter].concat(),
    ))
}
