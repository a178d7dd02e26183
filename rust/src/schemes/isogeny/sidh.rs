//! SIDH: `isogen` and `isoex`, and the exchange that they make.

use core::marker::PhantomData;

use ctutils::CtEq;

use super::countermeasures::Countermeasure;
use super::parameters::{Parameters, Side};
use crate::algebra::isogeny::{Basis, Curve, Field, Verdict};
use crate::error::Error;
use crate::kernel::scrub::scrubbed_deeply;
use crate::kernel::taint;
use crate::random::AnyRng;
use crate::shapes::ephemeral::{Lengths, Set, Steps};
use crate::shapes::{Ephemeral, SharedSecret};
use crate::wipe::WipedBytes;

/// A public key: the image of a basis, and the curve that it lies on.
#[derive(Clone)]
pub(crate) struct Image<F> {
    pub(super) basis: Basis<F>,
    pub(super) curve: Curve<F>,
    /// What an error calls it.
    what: &'static str,
}

impl<F: Field> Image<F> {
    pub(crate) fn decode(what: &'static str, bytes: &[u8]) -> Result<Self, Error> {
        let why = "a coordinate is not below p";
        let basis = Basis::decode(bytes).ok_or(Error::Malformed { what, why })?;
        let curve = basis.curve();
        let image = Self { basis, curve, what };
        image.require(curve.is_elliptic(), "its points lie on no elliptic curve")?;
        Ok(image)
    }

    pub(super) fn require(&self, verdict: Verdict, why: &'static str) -> Result<(), Error> {
        let what = self.what;
        (verdict.reveal().then_some(())).ok_or(Error::Malformed { what, why })
    }
}

/// The image of the other side's basis under the isogeny with kernel P + [secret]Q.
pub(super) fn isogen<F: Field>(side: &Side, secret: &[u8]) -> Image<F> {
    isogen_from(side, secret, &side.bases())
}

pub(super) fn isogen_from<F: Field>(side: &Side, secret: &[u8], bases: &[Basis<F>; 2]) -> Image<F> {
    let (own, mut basis) = (&bases[0], bases[1]);
    let mut curve = own.curve();
    let kernel = own.combine(&curve, secret, side.bits);
    side.own.walk(&mut curve, &kernel, &mut basis.0, false);
    basis.normalize();
    let what = "key that was just made";
    Image { basis, curve, what }
}

/// Writes a public key that `side` has made, unless the countermeasure finds a fault in it.
pub(super) fn publish<F: Field, C: Countermeasure>(
    side: &Side,
    image: &Image<F>,
    bytes: &mut [u8],
) -> Result<(), Error> {
    if C::CHECKS_BASES {
        image.require(
            side.other.has_basis(&image.curve, &image.basis),
            WRONG_ORDER,
        )?;
    }
    image.basis.encode(bytes);
    Ok(())
}

pub(super) const WRONG_ORDER: &str = "its points have the wrong order, as after a fault attack";

/// The j-invariant of the peer's curve over P + [secret]Q: Algorithms 5 to 8.
pub(crate) fn isoex<F: Field, C: Countermeasure>(
    side: &Side,
    secret: &[u8],
    peer: &Image<F>,
) -> Result<WipedBytes, Error> {
    if C::CHECKS_BASES {
        peer.require(side.own.has_basis(&peer.curve, &peer.basis), WRONG_ORDER)?;
    }
    let (j, right_order, elliptic) = silent_isoex(side, secret, peer, C::CHECKS_KERNELS);
    peer.require(right_order, WRONG_ORDER)?;
    peer.require(elliptic, "it leads to no elliptic curve")?;
    Ok(j)
}

/// With it come whether the kernel's order, if `checked`, and the curves were right.
pub(super) fn silent_isoex<F: Field>(
    side: &Side,
    secret: &[u8],
    peer: &Image<F>,
    checked: bool,
) -> (WipedBytes, Verdict, Verdict) {
    let mut curve = peer.curve;
    let kernel = peer.basis.combine(&curve, secret, side.bits);
    let (right_order, elliptic) = side.own.walk(&mut curve, &kernel, &mut [], checked);
    (encoded_j(&curve), right_order, elliptic)
}

pub(super) fn encoded_j<F: Field>(curve: &Curve<F>) -> WipedBytes {
    let mut j = WipedBytes::zeros(F::BYTES);
    curve.j_invariant().encode(&mut j);
    j
}

pub(super) fn xor(a: &[u8], b: &[u8]) -> WipedBytes {
    let mut sum = WipedBytes::copy_of(a);
    sum.iter_mut().zip(b).for_each(|(x, y)| *x ^= y);
    sum
}

/// j₁ ⊕ j₂. A party that is sent its own key would get zero, which anyone can guess.
pub(super) fn combine(what: &'static str, j1: &[u8], j2: &[u8]) -> Result<SharedSecret, Error> {
    match taint::declassified(j1.ct_eq(j2).to_u8(), "whether two j-invariants cancel") {
        0 => Ok(SharedSecret::copy_of(&xor(j1, j2))),
        _ => Err(Error::Malformed {
            what,
            why: REFLECTED,
        }),
    }
}

pub(super) const REFLECTED: &str = "it repeats the recipient's own";

/// Draws a secret, and writes its public key.
pub(crate) fn generate<F: Field, C: Countermeasure>(
    side: &Side,
    rng: &mut AnyRng,
    public: &mut [u8],
) -> Result<WipedBytes, Error> {
    let secret = side.draw_secret(rng)?;
    publish::<F, C>(side, &isogen(side, &secret), public)?;
    Ok(secret)
}

/// SIDH on the parameters `P`, with the countermeasure `C`. The initiator is side A.
#[derive(Clone, Copy, Debug)]
pub struct Sidh<P, C>(PhantomData<(P, C)>);

impl<P: Parameters, C: Countermeasure> Ephemeral for Sidh<P, C> {
    const NAME: &'static str = P::NAMES.sidh;
}

impl<P: Parameters, C: Countermeasure> Set for Sidh<P, C> {
    type Steps = Self;
    const STEPS: &'static Self = &Self(PhantomData);
    const LENGTHS: Lengths = Lengths {
        offer: P::PUBLIC_BYTES,
        reply: P::PUBLIC_BYTES,
        shared_secret: P::J_BYTES,
    };
}

impl<P: Parameters, C: Countermeasure> Steps for Sidh<P, C> {
    type Secret = WipedBytes;

    fn offer(&self, rng: &mut AnyRng, offer: &mut [u8]) -> Result<WipedBytes, Error> {
        scrubbed_deeply(|| generate::<P::Field, C>(&P::A, rng, offer))
    }

    fn reply(
        &self,
        offer: &[u8],
        rng: &mut AnyRng,
        reply: &mut [u8],
    ) -> Result<SharedSecret, Error> {
        scrubbed_deeply(|| {
            let offer = Image::decode("offer", offer)?;
            let secret = generate::<P::Field, C>(&P::B, rng, reply)?;
            let j = isoex::<P::Field, C>(&P::B, &secret, &offer)?;
            Ok(SharedSecret::copy_of(&j))
        })
    }

    fn conclude(&self, secret: &WipedBytes, reply: &[u8]) -> Result<SharedSecret, Error> {
        scrubbed_deeply(|| {
            let j = isoex::<P::Field, C>(&P::A, secret, &Image::decode("reply", reply)?)?;
            Ok(SharedSecret::copy_of(&j))
        })
    }
}

/// Copies a stored secret, which must have no bits above the side's.
pub(super) fn stored_secret(side: &Side, bytes: &[u8]) -> Result<WipedBytes, Error> {
    let (secret, padding) = bytes.split_at(side.secret_bytes());
    let last = secret[secret.len() - 1];
    let excess = (padding.iter()).fold(last & side.excess(), |all, byte| all | byte);
    match taint::declassified(
        excess,
        "the bits of an isogeny's stored secret that must be zero",
    ) {
        0 => Ok(WipedBytes::copy_of(secret)),
        _ => Err(Error::DamagedSecretKey("a scalar has too many bits")),
    }
}
