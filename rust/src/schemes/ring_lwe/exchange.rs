//! The exchange of ETSI TR 103 570, clause 6.3, for any ring, noise and reconciliation.
//!
//! ```text
//! offer   b = a·s + e
//! reply   b′ = a·s′ + e′, and hints for v = b·s′ + e″
//! key     from v, or from w = b′·s and the hints
//! ```

use chacha20::cipher::StreamCipher;

use super::reconciliation::Reconciliation;
use super::{Seed, bcns15_a, cipher, hashed, keystream};
use crate::algebra::lanes32::{self, Gaussian, N, Poly, Ring, Transformed};
use crate::error::Error;
use crate::hash::Shake256;
use crate::kernel::taint;
use crate::random::{AnyRng, fill};
use crate::shapes::SharedSecret;
use crate::shapes::ephemeral::{Lengths, Steps};
use crate::wipe::{Wiped, WipedBytes};

pub(crate) struct Exchange {
    pub(super) ring: Ring,
    pub(super) gaussian: &'static Gaussian,
    pub(super) reconciliation: Reconciliation,
    pub(super) format: Format,
}

pub(super) enum Format {
    /// The offer ends with the seed of a fresh a, and the key bits are hashed.
    Seeded,
    /// a is fixed, the key bits are the secret, and q is a second form of zero.
    Bcns15,
}

impl Steps for Exchange {
    type Secret = Transformed;

    fn offer(&self, rng: &mut AnyRng, offer: &mut [u8]) -> Result<Transformed, Error> {
        let mut seeds = Wiped::<[Seed; 2]>::ZERO;
        fill(rng, &mut seeds[0])?;
        (Shake256::new().absorb(&seeds[0])).squeeze(seeds.as_flattened_mut());
        let [public_seed, key] = &*seeds;
        taint::declassify(public_seed, "the seed of a public polynomial");

        let (b, seed) = offer.split_at_mut(self.element_bytes());
        seed.copy_from_slice(&public_seed[..seed.len()]);
        Ok(self.key_pair(seed, [0, 1].map(|nonce| self.noise(key, nonce)), b))
    }

    fn reply(
        &self,
        offer: &[u8],
        rng: &mut AnyRng,
        reply: &mut [u8],
    ) -> Result<SharedSecret, Error> {
        let mut key = Wiped::<Seed>::ZERO;
        fill(rng, &mut *key)?;
        let random = keystream(&key, 3, N);
        let random = Poly::from_fn(|i| random[i].into());
        let noise = [0, 1, 2].map(|nonce| self.noise(&key, nonce));
        self.reply_with(offer, noise, &random, reply)
    }

    fn conclude(&self, s: &Transformed, reply: &[u8]) -> Result<SharedSecret, Error> {
        let (b, hint_bytes) = reply.split_at(self.element_bytes());
        let w = self.product(&self.decode(b, "reply")?, s, None);
        let mut hints = Poly::zero();
        lanes32::unpack(&mut hints.0[..8 * hint_bytes.len()], hint_bytes, 1);
        Error::check_padding("reply", hint_bytes, self.ring.n)?;
        Ok(self.shared_secret(&self.reconciliation.reconcile(&w, &hints)))
    }
}

impl Exchange {
    pub(super) const fn seeded(
        ring: Ring,
        gaussian: &'static Gaussian,
        reconciliation: Reconciliation,
    ) -> Self {
        Self {
            ring,
            gaussian,
            reconciliation,
            format: Format::Seeded,
        }
    }

    pub(super) const fn element_bytes(&self) -> usize {
        self.ring.n * self.ring.bits() / 8
    }

    const fn bit_bytes(&self) -> usize {
        self.ring.n.div_ceil(8)
    }

    pub(super) const fn lengths(&self) -> Lengths {
        let (seed, shared_secret) = match self.format {
            Format::Seeded => (size_of::<Seed>(), 32),
            Format::Bcns15 => (0, self.bit_bytes()),
        };
        Lengths {
            offer: self.element_bytes() + seed,
            reply: self.element_bytes() + self.bit_bytes(),
            shared_secret,
        }
    }

    pub(super) fn reply_with(
        &self,
        offer: &[u8],
        [s, e, e2]: [Poly; 3],
        random: &Poly,
        reply: &mut [u8],
    ) -> Result<SharedSecret, Error> {
        let (b, seed) = offer.split_at(self.element_bytes());
        let b = self.decode(b, "offer")?;
        let (own_b, hint_bytes) = reply.split_at_mut(self.element_bytes());
        let s = self.key_pair(seed, [s, e], own_b);
        let v = self.product(&b, &s, Some(&e2));
        let (hints, key) = self.reconciliation.help(&v, random);
        lanes32::pack(hint_bytes, &hints.0[..self.ring.n], 1);
        Ok(self.shared_secret(&key))
    }

    /// Writes a·s + e.
    pub(super) fn key_pair(&self, seed: &[u8], [s, e]: [Poly; 2], bytes: &mut [u8]) -> Transformed {
        let mut a = match self.format {
            Format::Seeded => lanes32::uniform::<3>(self.ring.q, seed),
            Format::Bcns15 => Poly::from_fn(|i| bcns15_a::A[i]),
        };
        a.0[self.ring.n..].fill(0);
        let s = self.ring.transform(s);
        let b = self.product(&a, &s, Some(&e));
        taint::declassify(&b.0, "a ring-LWE public key");
        lanes32::pack_public(bytes, &b.0[..self.ring.n], self.ring.bits());
        s
    }

    fn product(&self, a: &Poly, s: &Transformed, error: Option<&Poly>) -> Poly {
        let mut sum = Poly::zero();
        self.ring.add_product(&mut sum, a, s);
        if let Some(e) = error {
            (self.ring).add_small(&mut sum, self.reconciliation.error_weight(), e);
        }
        self.ring.reduce(&mut sum);
        sum
    }

    pub(super) fn noise(&self, key: &Seed, nonce: u64) -> Poly {
        // The sampler takes a sign from the top of a word, but a byte of the stream is enough.
        const SIGNS: usize = Gaussian::RANDOM_BYTES - 4 * N;
        let (mut random, mut e) = (WipedBytes::zeros(Gaussian::RANDOM_BYTES), Poly::zero());
        cipher(key, nonce).apply_keystream(&mut random[..SIGNS + N]);
        let signs = &mut random[SIGNS..][..4 * N];
        (0..N).rev().for_each(|i| signs[4 * i + 3] = signs[i]);
        self.gaussian.sample(&mut e, &random.as_chunks().0[0]);
        e
    }

    fn decode(&self, bytes: &[u8], what: &'static str) -> Result<Poly, Error> {
        let b = lanes32::unpack_public(bytes, self.ring.bits());
        match self.format {
            Format::Seeded if !b.is_below(self.ring.q) => Err(Error::EntryOutOfRange(what)),
            _ => Ok(b),
        }
    }

    fn shared_secret(&self, key: &Poly) -> SharedSecret {
        let mut bits = WipedBytes::zeros(self.bit_bytes());
        lanes32::pack(&mut bits, &key.0[..self.ring.n], 1);
        match self.format {
            Format::Seeded => hashed(&bits),
            Format::Bcns15 => SharedSecret::copy_of(&bits),
        }
    }
}
