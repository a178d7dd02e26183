//! Uniform elements, by rejection sampling from a public stream.
//!
//! A candidate is 27 bytes with the top two bits cleared. It is skipped if it is not below q, which
//! happens with probability 2^−206, so whole polynomials are decoded at once.

use alloc::vec;
use core::array;

use super::kernel::{self, ENTRY_BYTES};
use super::{Elements, Ntt, POLY_BYTES, Vector};
use crate::hash::Shake128;

impl<D, const N: usize> Elements<D, N> {
    /// Reads every entry in turn from the stream that `squeeze` gives.
    pub(crate) fn uniform_vartime(mut squeeze: impl FnMut(&mut [u8])) -> Self {
        let mut result = Self::zero();
        for f in result.storage.polys.iter_mut() {
            sample(f, &mut squeeze);
        }
        result
    }
}

impl Vector<Ntt> {
    /// Reads element j from SHAKE128(prefix ‖ j), four elements at a time.
    pub(crate) fn expand_vartime(prefix: &[u8]) -> Self {
        let mut result = Self::zero();
        let mut buffers: [_; 4] = array::from_fn(|_| vec![0; POLY_BYTES]);

        let (groups, _) = result.storage.polys.as_chunks_mut::<4>();
        for (group, first) in groups.iter_mut().zip((0u8..).step_by(4)) {
            Shake128::<4>::new()
                .absorb(prefix)
                .absorb_labels(|l| [first + l as u8])
                .squeeze_each(buffers.each_mut().map(|buffer| &mut buffer[..]));

            for ((f, buffer), j) in group.iter_mut().zip(&mut buffers).zip(first..) {
                let candidates = buffer.first_chunk_mut().expect("one polynomial");
                if !accept(f, candidates) {
                    // The four streams move in step, so this one starts again alone.
                    let mut stream = Shake128::new();
                    stream.absorb(prefix).absorb(&[j]);
                    sample(f, |bytes| stream.squeeze(bytes));
                }
            }
        }
        result
    }
}

fn sample(f: &mut kernel::Poly, mut squeeze: impl FnMut(&mut [u8])) {
    let mut candidates = [0; POLY_BYTES];
    squeeze(&mut candidates);
    while !accept(f, &mut candidates) {
        let (entries, _) = candidates.as_chunks_mut();
        let skipped = entries.iter().position(is_too_large);
        let rest = &mut entries[skipped.expect("decoding failed for some entry")..];
        rest.rotate_left(1);
        squeeze(&mut rest[rest.len() - 1]);
    }
}

/// Clears the top bits of 256 candidates, decodes them, and says whether all are below q.
fn accept(f: &mut kernel::Poly, candidates: &mut [u8; POLY_BYTES]) -> bool {
    for [.., top] in candidates.as_chunks_mut::<ENTRY_BYTES>().0 {
        *top &= 0x3f;
    }
    kernel::decode(f, candidates)
}

/// Whether a 214-bit candidate is q or more. In little-endian bytes, q is 01 ff … ff 3f.
fn is_too_large([low, middle @ .., top]: &[u8; ENTRY_BYTES]) -> bool {
    *low >= 0x01 && middle.iter().all(|byte| *byte == 0xff) && *top == 0x3f
}
