//! From random words to an ordering of the field, and to an error vector. Either can fail, which is
//! made public, and the words are then thrown away.

use alloc::vec;

use super::permutation::sorting_order;
use super::{Dimensions, bits};
use crate::algebra::rejection::equal;
use crate::algebra::sort::sort;
use crate::kernel::gf2m::{self, Block, LANES};
use crate::kernel::taint;
use crate::wipe::{Wiped, WipedBytes, WipedSlice};

/// For each i < `count`, with (a, b) = `pair(i)`, reports i, the smaller, and 1 if a ≥ b or else 0.
pub(super) fn compare(
    count: usize,
    pair: impl Fn(usize) -> (u32, u32),
    mut report: impl FnMut(usize, u32, u8),
) {
    let mut rows = Wiped::<[[u32; LANES]; 3]>::ZERO;
    let [a, verdicts, b] = &mut *rows;
    for start in (0..count).step_by(LANES) {
        let length = LANES.min(count - start);
        (0..length).for_each(|i| (a[i], b[i]) = pair(start + i));
        gf2m::minimum(a, verdicts, b);
        (0..length).for_each(|i| report(start + i, a[i], verdicts[i] as u8 & 1));
    }
}

/// The permutation that sorts q integers of four bytes each, unless two are equal.
pub(crate) fn field_ordering(bytes: &[u8]) -> Option<WipedSlice<u16>> {
    let mut keys = WipedSlice::<u32>::zeros(bytes.len() / 4);
    for (key, bytes) in keys.iter_mut().zip(bytes.as_chunks().0) {
        *key = u32::from_le_bytes(*bytes);
    }
    let pi = sorting_order(&keys);
    sort(&mut keys);
    let mut ties = WipedBytes::zeros(keys.len() - 1);
    let neighbours = |i: usize| (keys[i], keys[i + 1]);
    compare(ties.len(), neighbours, |i, _, tie| ties[i] = tie);
    let distinct = equal(&ties, &vec![0; ties.len()]);
    let distinct = taint::declassified(distinct, "that a McEliece seed gives no field ordering");
    (distinct == 1).then_some(pi)
}

/// The n bits that are set at the first t candidates below n, unless there are too few, or two of
/// them are equal. Each candidate is a field element in two bytes.
pub(crate) fn error_vector(
    Dimensions { field, n, t }: Dimensions,
    candidates: &[u8],
) -> Option<WipedBytes> {
    let candidates = candidates.as_chunks().0;
    let candidate = |i: usize| u32::from(field.read(&candidates[i]));
    let mut too_large = [0; LANES];
    let against_n = |i| (candidate(i), n as u32);
    compare(candidates.len(), against_n, |i, _, bad| too_large[i] = bad);
    taint::declassify(&too_large, "which McEliece error positions are thrown away");

    // Spare places keep a position that is beyond the end.
    let (mut positions, mut found) = (Wiped::<[u32; LANES]>::ZERO, 0);
    for (i, too_large) in too_large[..candidates.len()].iter().enumerate() {
        positions[found] = candidate(i);
        found += usize::from(*too_large == 0);
    }
    if found < t {
        return None;
    }
    positions[t..].fill(u32::MAX);

    let mut vectors = Wiped::<[Block; 2]>::ZERO;
    for positions in &positions.as_chunks().0[..t.div_ceil(32)] {
        gf2m::set_bits(&mut vectors, positions);
    }
    let mut e = WipedBytes::zeros(n / 8);
    bits::store(&mut e, vectors.as_flattened());
    let distinct = bits::has_weight(&e, t);
    let distinct = taint::declassified(distinct, "that two McEliece error positions are equal");
    (distinct == 1).then_some(e)
}
