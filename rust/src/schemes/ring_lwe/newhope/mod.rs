//! What both versions of NewHope share: Z_q[X]/(X^1024 + 1) for q = 12289, whose elements travel
//! as their transforms.

pub(super) mod encryption;
pub(super) mod usenix;

use crate::algebra::lanes32::Prime::Small;
use crate::algebra::lanes32::{self, Lift, N, Poly, binomial};
use crate::error::Error;

pub(super) const Q: u32 = Small as u32;
const BITS: usize = 14;
pub(super) const ELEMENT_BYTES: usize = N * BITS / 8;
/// b, and then the seed of a.
pub(super) const PUBLIC_KEY_BYTES: usize = ELEMENT_BYTES + 32;

/// The transform of an element. The kernels keep NewHope's entry br(i) at place i.
#[derive(Clone, Default)]
pub(crate) struct Spectrum(Poly);

impl Spectrum {
    fn set_entries(&mut self, entries: &Poly) -> &mut Self {
        self.0.fill_bit_reversed(|i| entries.0[i]);
        self
    }

    /// Coefficient j comes from random word br(j).
    fn set_noise(&mut self, random: impl Fn(usize) -> u32) -> &mut Self {
        self.0.fill_bit_reversed(random);
        binomial(&mut self.0);
        Small.ntt(&mut self.0);
        self
    }

    /// Reads a public element, which is part of `what`.
    fn decode(&mut self, bytes: &[u8], what: &'static str) -> Result<&mut Self, Error> {
        let entries = unpack(bytes, BITS);
        match entries.is_below(Q) {
            true => Ok(self.set_entries(&entries)),
            false => Err(Error::EntryOutOfRange(what)),
        }
    }

    pub(super) fn encode(&self, bytes: &mut [u8]) {
        lanes32::pack(bytes, &Self::default().set_entries(&self.0).0.0, BITS);
    }

    /// Adds a·s.
    fn add_product(&mut self, a: &Self, s: &Self) -> &mut Self {
        Small.multiply_add(&mut self.0, &a.0, &s.0);
        self
    }

    /// The coefficients of self·s.
    fn times(&self, s: &Self) -> Poly {
        let mut product = Poly::zero();
        Small.multiply_add(&mut product, &self.0, &s.0);
        Small.inverse_ntt(&mut product);
        product
    }
}

/// Adds noise to coefficient j from random word j.
fn add_noise(v: &mut Poly, random: impl Fn(usize) -> u32) {
    let mut e = Poly::from_fn(random);
    binomial(&mut e);
    const { Lift::new(Q, Q, 1) }.add(v, &e);
}

fn unpack(bytes: &[u8], width: usize) -> Poly {
    let mut f = Poly::zero();
    lanes32::unpack(&mut f.0, bytes, width);
    f
}
