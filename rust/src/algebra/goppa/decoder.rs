//! Decoding up to t errors. The code of g is that of g², whose 2t syndromes are enough.

use super::benes::{Halves, Network};
use super::polynomial::{self, coefficients, lane};
use super::{Dimensions, Field, bits, field, massey};
use crate::kernel::gf2m::{self, Block, Vector};
use crate::wipe::{Wiped, WipedSlice, Zero};

/// A code, expanded for decoding.
#[derive(Default)]
pub(crate) struct Decoder {
    network: Network,
    /// 1 / g(a)² at every point.
    multipliers: WipedSlice<Block>,
}

/// What must be all zeros for a decoding to stand.
pub(crate) type Faults = [u8; size_of::<Block>() + 1];

impl Decoder {
    /// From the t low coefficients of g, and the control bits of π.
    pub(crate) fn new(dimensions: Dimensions, g: &[u8], control_bits: &[u8]) -> Self {
        let Dimensions { field, t, .. } = dimensions;
        let mut monic = Wiped::<Block>::ZERO;
        polynomial::read(field, &mut monic, g);
        field::set(&mut monic, lane(t), 1);
        let mut multipliers = WipedSlice::zeros(1 << field.block_bits());
        field.evaluate(&mut multipliers, &mut monic);
        field.invert_all(&mut multipliers);
        multipliers.iter_mut().for_each(|f| field.square(f));
        Self {
            network: Network::new(field, control_bits),
            multipliers,
        }
    }

    /// Writes n bits to e. They have weight t and this syndrome just if no fault is set, and if any
    /// such bits exist, these are they.
    pub(crate) fn decode(
        &self,
        code: Dimensions,
        e: &mut [u8],
        faults: &mut Faults,
        syndrome: &[u8],
    ) {
        let Dimensions { field, t, .. } = code;
        let mut values = WipedSlice::<Block>::zeros(self.multipliers.len());
        let mut memory = Wiped::<[Halves; 3]>::ZERO;
        let [word, errors, [sums, locator]] = &mut *memory;

        // The matrix is (I | T), so the syndrome, padded with zeros, is a word with that syndrome.
        self.network.scatter(word, syndrome);
        self.moments(field, sums, &mut values, word);
        field.power_sums(sums);
        massey::recurrence(field, t, locator, sums);
        field.evaluate(&mut values, locator);
        for (roots, values) in errors.iter_mut().zip(self.halves(&values)) {
            for (roots, values) in roots.iter_mut().zip(values) {
                *roots = field::zeros(values, sums);
            }
        }

        // The corrected word must be in the code.
        for (word, errors) in word.iter_mut().zip(&*errors) {
            gf2m::add_masked(word, errors, &Vector::ONES);
        }
        self.moments(field, sums, &mut values, word);
        *locator = Block::ZERO;
        gf2m::add_masked(locator, sums, &coefficients(0, 2 * t));
        let [residue @ .., wrong_weight] = faults;
        bits::store(residue, locator);

        // There are at most t roots, so if t are in the support, none was left out.
        self.network.gather(e, errors);
        *wrong_weight = 1 ^ bits::has_weight(e, t);
    }

    fn moments(&self, field: Field, sums: &mut Block, values: &mut [Block], word: &Halves) {
        let length = values.len() / 2;
        let bits = word.iter().flat_map(|half| &half[..length]);
        for ((value, multiplier), bits) in values.iter_mut().zip(&*self.multipliers).zip(bits) {
            *value = Block::ZERO;
            gf2m::add_masked(value, multiplier, bits);
        }
        field.moments(sums, values);
    }

    fn halves<'a>(&self, values: &'a [Block]) -> impl Iterator<Item = &'a [Block]> {
        values.chunks(self.multipliers.len() / 2)
    }
}
