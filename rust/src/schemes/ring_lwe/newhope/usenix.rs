//! NewHope as at USENIX Security 2016, with reconciliation in four dimensions.

use super::{ELEMENT_BYTES, PUBLIC_KEY_BYTES, Q, Spectrum, add_noise, unpack};
use crate::algebra::lanes32::{self, Lift, N, POINTS, Poly, hints, in_ball};
use crate::error::Error;
use crate::hash::{Function, Shake128};
use crate::kernel::taint;
use crate::random::{AnyRng, fill};
use crate::schemes::ring_lwe::{Seed, hashed, keystream};
use crate::shapes::SharedSecret;
use crate::shapes::ephemeral::{Lengths, Steps};
use crate::wipe::{Wiped, WipedBytes};

pub(crate) struct Usenix;

impl Usenix {
    /// A reply is u, and then two bits of hint for each coefficient.
    pub(crate) const fn lengths(&self) -> Lengths {
        Lengths {
            offer: PUBLIC_KEY_BYTES,
            reply: ELEMENT_BYTES + N / 4,
            shared_secret: 32,
        }
    }
}

impl Steps for Usenix {
    type Secret = Spectrum;

    fn offer(&self, rng: &mut AnyRng, offer: &mut [u8]) -> Result<Spectrum, Error> {
        let (mut random, mut key) = (Wiped::<Seed>::ZERO, Wiped::<Seed>::ZERO);
        fill(rng, &mut *random)?;
        fill(rng, &mut *key)?;
        let (b, seed) = offer.split_at_mut(ELEMENT_BYTES);
        Function::SHA3_256.job(&*random, &[], seed).run();
        taint::declassify(seed, "the seed of a public polynomial");
        Ok(key_pair(seed, &key, b))
    }

    fn reply(
        &self,
        offer: &[u8],
        rng: &mut AnyRng,
        reply: &mut [u8],
    ) -> Result<SharedSecret, Error> {
        let (b, seed) = offer.split_at(ELEMENT_BYTES);
        let mut peer = Spectrum::default();
        peer.decode(b, "offer")?;
        let mut key = Wiped::<Seed>::ZERO;
        fill(rng, &mut *key)?;

        let (u, hint_bytes) = reply.split_at_mut(ELEMENT_BYTES);
        let mut v = peer.times(&key_pair(seed, &key, u));
        add_noise(&mut v, random_words(&key, 2));
        let hints = help(&v, &keystream(&key, 3 << 56, POINTS / 8));
        lanes32::pack(hint_bytes, &hints.0, 2);
        Ok(hashed(&reconcile(&v, &hints)))
    }

    fn conclude(&self, s: &Spectrum, reply: &[u8]) -> Result<SharedSecret, Error> {
        let (u, hint_bytes) = reply.split_at(ELEMENT_BYTES);
        let w = Spectrum::default().decode(u, "reply")?.times(s);
        Ok(hashed(&reconcile(&w, &unpack(hint_bytes, 2))))
    }
}

/// Writes a·s + e, and gives s.
fn key_pair(seed: &[u8], key: &Seed, bytes: &mut [u8]) -> Spectrum {
    let (mut stream, mut a) = (Shake128::new(), Poly::zero());
    stream.absorb(seed);
    let mut wanted = &mut a.0[..];
    while !wanted.is_empty() {
        wanted = lanes32::sample_below::<2>(Q, &stream.squeeze_array::<168>(), wanted);
    }
    let [mut s, mut b, mut a_hat] = <[Spectrum; 3]>::default();
    s.set_noise(random_words(key, 0));
    b.set_noise(random_words(key, 1));
    b.add_product(a_hat.set_entries(&a), &s).encode(bytes);
    s
}

fn random_words(key: &Seed, nonce: u64) -> impl Fn(usize) -> u32 + use<> {
    let bytes = keystream(key, nonce, 4 * N);
    move |i| u32::from_le_bytes(bytes.as_chunks().0[i])
}

/// HelpRec, with one random bit for each point.
pub(crate) fn help(v: &Poly, random: &[u8]) -> Poly {
    let (mut dither, mut digits) = (Wiped::<[u32; POINTS]>::ZERO, [0; POINTS]);
    lanes32::unpack(&mut *dither, random, 1);
    hints(&mut digits, v, &dither);
    taint::declassify(&digits, "NewHope's hints");
    Poly::from_fn(|i| digits[i % POINTS] >> (2 * (i / POINTS)) & 3)
}

/// Rec: whether 8v, less the point that the hints name, is within 8q of a multiple of 8q.
pub(crate) fn reconcile(v: &Poly, hints: &Poly) -> WipedBytes {
    // Adding 4q as well moves those multiples to the middle of the range.
    let mut z = Poly::from_fn(|i| {
        let own = if i < 3 * POINTS { 2 * hints.0[i] } else { 0 };
        (20 - own - hints.0[3 * POINTS + i % POINTS]) % 8 * Q
    });
    const { Lift::new(Q, 8 * Q, 8) }.add(&mut z, v);
    let (mut bits, mut bytes) = (Wiped::<[u32; POINTS]>::ZERO, WipedBytes::zeros(POINTS / 8));
    in_ball(&mut bits, &z, 4 * Q, 8 * Q);
    lanes32::pack(&mut bytes, &*bits, 1);
    bytes
}
