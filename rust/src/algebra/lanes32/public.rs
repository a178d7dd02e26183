//! Work on public coefficients, in variable time.

use core::array;

use super::{N, Poly};
use crate::hash::Shake128;

/// Bytes in a block of SHAKE128.
const BLOCK: usize = 168;

impl Poly {
    pub(crate) fn is_below(&self, q: u32) -> bool {
        self.0.iter().fold(true, |all, word| all & (*word < q))
    }
}

/// Writes `width` ≤ 32 bits for each word, which has no more, lowest bit first.
pub(crate) fn pack_public(bytes: &mut [u8], words: &[u32], width: usize) {
    let (mut pending, mut count) = (0u64, 0);
    let mut places = bytes.as_chunks_mut().0.iter_mut();
    for word in words {
        pending |= u64::from(*word) << count;
        count += width;
        if count >= 32 {
            *places.next().expect("the lengths fit") = (pending as u32).to_le_bytes();
            (pending, count) = (pending >> 32, count - 32);
        }
    }
    assert!(count == 0 && places.next().is_none());
}

/// Undoes [`pack_public`].
pub(crate) fn unpack_public(bytes: &[u8], width: usize) -> Poly {
    let (mut pending, mut count) = (0u64, 0);
    let mut chunks = bytes.as_chunks().0.iter();
    Poly::from_fn(|_| {
        if count < width {
            let chunk = chunks.next().map_or(0, |chunk| u32::from_le_bytes(*chunk));
            (pending, count) = (pending | u64::from(chunk) << count, count + 32);
        }
        let word = pending & ((1 << width) - 1);
        (pending, count) = (pending >> width, count - width);
        word as u32
    })
}

/// Reads `bytes` as little-endian numbers of `BYTES` ≤ 3 bytes. Those below the largest multiple
/// of q that fits go to the front of `wanted`, modulo q. Gives what is left to fill.
#[inline(always)]
pub(crate) fn sample_below<'a, const BYTES: usize>(
    q: u32,
    bytes: &[u8],
    wanted: &'a mut [u32],
) -> &'a mut [u32] {
    let (limit, mut filled) = ((1 << (8 * BYTES)) / q * q, 0);
    for chunk in bytes.as_chunks::<BYTES>().0 {
        let Some(place) = wanted.get_mut(filled) else {
            break;
        };
        let candidate = (chunk.iter()).rfold(0, |high, low| high << 8 | u32::from(*low));
        *place = candidate % q;
        filled += usize::from(candidate < limit);
    }
    &mut wanted[filled..]
}

/// Coefficients 64·i to 64·i + 63 are sampled from SHAKE128(seed ‖ i), as in NewHope.
#[inline(always)]
pub(crate) fn uniform<const BYTES: usize>(q: u32, seed: &[u8]) -> Poly {
    let mut a = Poly::zero();
    for (quarter, coefficients) in a.0.chunks_mut(N / 4).enumerate() {
        let mut streams = Shake128::<4>::new();
        (streams.absorb(seed)).absorb_labels(|lane| [(4 * quarter + lane) as u8]);
        let mut runs = coefficients.chunks_mut(N / 16);
        let mut wanted: [&mut [u32]; 4] = array::from_fn(|_| runs.next().unwrap_or_default());
        while wanted.iter().any(|run| !run.is_empty()) {
            let mut blocks = [[0; BLOCK]; 4];
            streams.squeeze_each(blocks.each_mut().map(|block| &mut block[..]));
            for (run, block) in wanted.iter_mut().zip(&blocks) {
                *run = sample_below::<BYTES>(q, block, core::mem::take(run));
            }
        }
    }
    a
}
