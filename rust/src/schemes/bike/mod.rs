//! BIKE, as in version 5.1 of its specification: Niederreiter's encryption with a quasi-cyclic
//! code of moderate density, under the Fujisaki–Okamoto transform.

mod decoder;
pub(crate) mod sets;
#[cfg(test)]
mod tests;

use alloc::vec::Vec;

use zeroize::Zeroizing;

use crate::algebra::quasi_cyclic::{Element, Line, Multiplier, Support, add_short};
use crate::algebra::rejection::keep_if_equal;
use crate::error::Error;
use crate::hash::{Shake256, sha3_384_stream};
use crate::random::{self, AnyRng};
use crate::shapes::SharedSecret;
use crate::shapes::ephemeral::{Lengths, Steps};
use crate::wipe::{Wiped, WipedBytes};

/// ℓ / 8: the bytes in a message, a seed or a shared secret.
const L: usize = 32;

/// One level, whose block length r is `R`.
pub(crate) struct Bike<const R: usize> {
    /// The weight of h₀, and of h₁.
    d: usize,
    /// The weight of an error.
    t: usize,
    /// The decoder's threshold, by the weight of the syndrome.
    threshold: Line,
}

/// (e₀, e₁), or any other vector of length 2r.
type Pair<const R: usize> = [Element<R>; 2];

pub(crate) struct SecretKey<const R: usize> {
    supports: [Support; 2],
    h: Pair<R>,
    sigma: WipedBytes,
    /// h₁ / h₀.
    public: Element<R>,
}

impl<const R: usize> Steps for Bike<R> {
    type Secret = SecretKey<R>;

    fn offer(&self, rng: &mut AnyRng, offer: &mut [u8]) -> Result<SecretKey<R>, Error> {
        let random = random::draw(rng, 2 * L)?;
        let (seed, sigma) = random.split_at(L);
        let mut stream = Shake256::new();
        stream.absorb(seed);
        let supports = [(); 2].map(|()| Support::sample(&mut stream, self.d, R));
        let h = supports.each_ref().map(|support| support.element(0));

        let multiplier = &mut Multiplier::new();
        let inverse = h[0].inverse(multiplier);
        let public = multiplier.product(&h[1], &inverse);
        offer.copy_from_slice(public.as_bytes());
        Ok(SecretKey {
            supports,
            h,
            sigma: WipedBytes::copy_of(sigma),
            public,
        })
    }

    fn reply(&self, h: &[u8], rng: &mut AnyRng, c: &mut [u8]) -> Result<SharedSecret, Error> {
        let h = Element::<R>::from_bytes(h, "offer")?;
        // The known answers draw twice as much as they use.
        let random = random::draw(rng, 2 * L)?;
        let m = &random[..L];
        let e = self.error_of(m);

        let mut c0 = e[0].clone();
        Multiplier::new().add_product(&mut c0, &e[1], &h);
        let mut c1 = Wiped::ZERO;
        mask(&mut c1, m, &e);
        c[..Element::<R>::BYTES].copy_from_slice(c0.as_bytes());
        c[Element::<R>::BYTES..].copy_from_slice(&*c1);
        Ok(shared_secret(m, c))
    }

    fn conclude(&self, key: &SecretKey<R>, c: &[u8]) -> Result<SharedSecret, Error> {
        let (c0, c1) = c.split_at(Element::<R>::BYTES);
        let e = decoder::decode(self, key, &Element::from_bytes(c0, "reply")?);
        let mut m = Wiped::ZERO;
        mask(&mut m, c1, &e);
        for (decoded, expected) in e.iter().zip(&self.error_of(&*m)) {
            keep_if_equal(&mut *m, &key.sigma, decoded.as_bytes(), expected.as_bytes());
        }
        Ok(shared_secret(&*m, c))
    }

    /// The positions of h₀ and h₁ ‖ h₀ ‖ h₁ ‖ h ‖ σ, as in the known answers.
    fn nist_secret(key: &SecretKey<R>) -> Option<Zeroizing<Vec<u8>>> {
        let positions = key.supports.iter().flat_map(Support::positions);
        let length = 4 * positions.clone().count() + 3 * Element::<R>::BYTES + L;
        let mut bytes = Zeroizing::new(Vec::with_capacity(length));
        bytes.extend(positions.flat_map(|position| position.to_le_bytes()));
        for element in [&key.h[0], &key.h[1], &key.public] {
            bytes.extend_from_slice(element.as_bytes());
        }
        bytes.extend_from_slice(&key.sigma);
        Some(bytes)
    }
}

impl<const R: usize> Bike<R> {
    const fn lengths(&self) -> Lengths {
        Lengths {
            offer: Element::<R>::BYTES,
            reply: Element::<R>::BYTES + L,
            shared_secret: L,
        }
    }

    /// The specification's H.
    fn error_of(&self, m: &[u8]) -> Pair<R> {
        let support = Support::sample(Shake256::new().absorb(m), self.t, 2 * R);
        [support.element(0), support.element(1)]
    }
}

/// The message plus the specification's L(e₀, e₁).
fn mask<const R: usize>(masked: &mut [u8; L], message: &[u8], e: &Pair<R>) {
    let mut hash = sha3_384_stream();
    hash.absorb(e[0].as_bytes()).absorb(e[1].as_bytes());
    hash.squeeze(masked);
    add_short(masked, message);
}

/// The specification's K.
fn shared_secret(m: &[u8], c: &[u8]) -> SharedSecret {
    SharedSecret::squeeze(sha3_384_stream().absorb(m).absorb(c), L)
}
