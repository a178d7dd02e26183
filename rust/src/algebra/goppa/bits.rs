//! Strings of bits, held in vectors. Only lengths and offsets are public.

use core::iter::zip;

use crate::algebra::rejection::equal;
use crate::kernel::gf2m::{self, Block, LANES, Vector};
use crate::wipe::Wiped;

/// Overwrites the start of `vectors` with little-endian bytes, padded with zeros to a whole vector.
pub(super) fn load(vectors: &mut [Vector], bytes: &[u8]) {
    let set = |vector: &mut Vector, bytes: &[u8; 32]| {
        for (cell, bytes) in zip(&mut vector.0, bytes.as_chunks().0) {
            *cell = u32::from_le_bytes(*bytes);
        }
    };
    let (whole, rest) = bytes.as_chunks();
    zip(&mut *vectors, whole).for_each(|(vector, bytes)| set(vector, bytes));
    if !rest.is_empty() {
        let mut padded = Wiped::<[u8; 32]>::ZERO;
        padded[..rest.len()].copy_from_slice(rest);
        set(&mut vectors[whole.len()], &padded);
    }
}

/// Fills `bytes` from the start of `vectors`.
pub(super) fn store(bytes: &mut [u8], vectors: &[Vector]) {
    let (whole, rest) = bytes.as_chunks_mut::<4>();
    let cell = |i: usize| vectors[i / 8].0[i % 8].to_le_bytes();
    for (i, bytes) in whole.iter_mut().enumerate() {
        *bytes = cell(i);
    }
    if !rest.is_empty() {
        rest.copy_from_slice(&cell(whole.len())[..rest.len()]);
    }
}

/// The 256 bits from `offset` on, of a string that is given vector by vector.
pub(super) fn window(vector: impl Fn(usize) -> Vector, offset: usize) -> Vector {
    let cells = [vector(offset / LANES).0, vector(offset / LANES + 1).0];
    let cells = &cells.as_flattened()[offset % LANES / 32..];
    Vector(core::array::from_fn(|c| {
        ((u64::from(cells[c + 1]) << 32 | u64::from(cells[c])) >> (offset % 32)) as u32
    }))
}

/// The first `count` lanes.
pub(super) fn first_lanes(count: usize) -> Vector {
    Vector(core::array::from_fn(|c| {
        !u32::MAX.unbounded_shl(count.saturating_sub(32 * c) as u32)
    }))
}

/// 1 if at most 1024 bytes have just t ones, and 0 if not. The answer is as secret as they are.
pub(super) fn has_weight(bytes: &[u8], t: usize) -> u8 {
    let (mut bits, mut total) = (Wiped::<[Block; 2]>::ZERO, 0);
    load(bits.as_flattened_mut(), bytes);
    gf2m::weight(&mut total, &bits);
    equal(&total.to_le_bytes(), &(t as u64).to_le_bytes())
}
