//! The exchange of ETSI TR 103 570, clause 6.2, which Frodo and spKEX share.
//!
//! ```text
//! offer   the seed of A, and B = A·S + E
//! reply   B′ = S′·A + E′, and hints for V = S′·B + E″
//! key     from V, or from W = B′·S and the hints
//! ```

use super::KEY_ENTRIES;
use super::reconciliation::Reconciliation;
use crate::algebra::matrix16::{Entries, PublicMatrix, ROWS, Wide, a_times, product, times_a};
use crate::error::Error;
use crate::random::{self, AnyRng};
use crate::shapes::SharedSecret;
use crate::shapes::ephemeral::{Lengths, Steps};

/// What the two differ in.
pub(crate) trait Design: 'static {
    const SEED_BYTES: usize;
    const LOG_Q: usize;
    /// Its modulus is that of all that is sent. If it is below q, products are rounded to it.
    const RECONCILIATION: Reconciliation;

    /// Makes the seed public.
    fn matrix(seed: &[u8], n: usize) -> impl PublicMatrix + use<Self>;

    /// Sᵀ for the initiator, and S′ for the responder.
    fn secret(&self, rng: &mut AnyRng, n: usize, is_initiator: bool) -> Result<Wide, Error>;

    fn error(&self, rng: &mut AnyRng, count: usize) -> Result<Entries, Error>;

    fn shared_secret(digits: Entries) -> SharedSecret;
}

pub(crate) struct Exchange<D> {
    pub(super) n: usize,
    pub(super) design: D,
}

impl<D: Design> Exchange<D> {
    const LOG_P: usize = D::RECONCILIATION.modulus_bits;

    pub(super) const fn lengths(&self) -> Lengths {
        Lengths {
            offer: D::SEED_BYTES + self.n * Self::LOG_P,
            reply: self.n * Self::LOG_P + D::RECONCILIATION.hint_bytes(),
            shared_secret: 32,
        }
    }

    fn publish(b: Entries, bytes: &mut [u8]) {
        match Self::LOG_P < D::LOG_Q {
            true => b.round(D::LOG_Q, Self::LOG_P).publish(Self::LOG_P, bytes),
            false => b.publish(D::LOG_Q, bytes),
        }
    }
}

impl<D: Design> Steps for Exchange<D> {
    /// Sᵀ.
    type Secret = Wide;

    fn offer(&self, rng: &mut AnyRng, offer: &mut [u8]) -> Result<Wide, Error> {
        let (seed, b_bytes) = offer.split_at_mut(D::SEED_BYTES);
        random::fill(rng, seed)?;
        let s = self.design.secret(rng, self.n, true)?;
        let e = self.design.error(rng, self.n * ROWS)?;
        Self::publish(a_times(&mut D::matrix(seed, self.n), &s, e), b_bytes);
        Ok(s)
    }

    fn reply(
        &self,
        offer: &[u8],
        rng: &mut AnyRng,
        reply: &mut [u8],
    ) -> Result<SharedSecret, Error> {
        let (seed, b_bytes) = offer.split_at(D::SEED_BYTES);
        let b = Wide::transpose_of(&Entries::parse(b_bytes, Self::LOG_P));
        let (b_prime_bytes, hints) = reply.split_at_mut(b_bytes.len());
        let s = self.design.secret(rng, self.n, false)?;
        let e = self.design.error(rng, ROWS * self.n)?;
        Self::publish(times_a(&s, &mut D::matrix(seed, self.n), e), b_prime_bytes);
        let v = product(&s, &b, self.design.error(rng, KEY_ENTRIES)?);
        Ok(D::shared_secret(D::RECONCILIATION.extract(v, hints)))
    }

    fn conclude(&self, s: &Wide, reply: &[u8]) -> Result<SharedSecret, Error> {
        let (b_prime_bytes, hints) = reply.split_at(self.n * Self::LOG_P);
        let b_prime = Wide::new(&Entries::parse(b_prime_bytes, Self::LOG_P));
        let w = product(&b_prime, s, Entries::zeros(KEY_ENTRIES));
        Ok(D::shared_secret(D::RECONCILIATION.recover(w, hints)))
    }
}
