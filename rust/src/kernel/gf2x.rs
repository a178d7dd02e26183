//! Binary polynomials: GF(2)[x]/(xʳ − 1) for r = 12323 and 24659, and the steps of bit flipping.
//!
//! Bit t of an array is bit t % 8 of its byte t / 8.

include!("generated/gf2x.rs");
pub(crate) use calls::{count, draw, flip, scatter, threshold, transpose, window_6 as near_window};

pub(crate) const ELEMENT_BYTES: usize = 3328;
pub(crate) const BLOCK_BYTES: usize = 1568;
pub(crate) const BLOCK_BITS: usize = 8 * BLOCK_BYTES;
pub(crate) const PLANES_BYTES: usize = 8 * BLOCK_BYTES;
pub(super) const NEAR_BYTES: usize = BLOCK_BYTES + 8;
pub(crate) const SHIFTER_BYTES: usize = BLOCK_BYTES + 2048;
pub(crate) const SOURCE_BYTES: usize = BLOCK_BYTES + 4096;
pub(crate) const REPEATED_BYTES: usize = BLOCK_BYTES + SOURCE_BYTES;
pub(crate) const PAIR_BYTES: usize = 4 * ELEMENT_BYTES;
pub(crate) const COLUMN_BYTES: usize = 2 * PAIR_BYTES;
pub(crate) const MAX_POSITIONS: usize = 200;

/// Coefficients, in either ring. They are *reduced* if the bits from r up are zero.
pub(crate) type Coefficients = [u8; ELEMENT_BYTES];
/// One bit for each of 12544 positions.
pub(crate) type Block = [u8; BLOCK_BYTES];
/// Eight blocks. As counters, block b holds bit b of each position's count.
pub(crate) type Planes = [u8; PLANES_BYTES];

/// Whether r is the smaller of the two.
const fn is_small<const R: usize>() -> bool {
    const { assert!(R == 12323 || R == 24659) }
    R == 12323
}

/// h += f·g, where all three are reduced. `columns` and `pairs` are scratch space.
pub(crate) fn multiply_add<const R: usize>(
    h: &mut Coefficients,
    columns: &mut [u8; COLUMN_BYTES],
    pairs: &mut [u8; PAIR_BYTES],
    f: &Coefficients,
    g: &Coefficients,
) {
    match is_small::<R>() {
        true => calls::multiply_add_12323(h, columns, pairs, f, g),
        false => calls::multiply_add_24659(h, columns, pairs, f, g),
    }
}

/// Writes the r bits of the reduced f, twice.
pub(crate) fn repeat<const R: usize>(twice: &mut [u8; REPEATED_BYTES], f: &Coefficients) {
    match is_small::<R>() {
        true => calls::repeat_12323(twice, f),
        false => calls::repeat_24659(twice, f),
    }
}

/// Copies the bits from a secret `offset`, which is below r. `bits` is scratch space.
pub(crate) fn window<const R: usize>(
    block: &mut Block,
    bits: &mut [u8; SHIFTER_BYTES],
    source: &[u8; SOURCE_BYTES],
    offset: &u32,
) {
    match is_small::<R>() {
        true => calls::window_14(block, bits, source, offset),
        false => calls::window_15(block, bits, source, offset),
    }
}
