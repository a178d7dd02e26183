//! The twins of the `lanes16` kernels.

use super::bits::{join, split};
use crate::kernel::lanes16::{Block, Packed};

pub(crate) fn add_multiple(f: &mut Block, g: &Block, &[factor]: &[u16; 1]) {
    for (a, b) in f.iter_mut().zip(g) {
        *a = a.wrapping_add(b.wrapping_mul(factor));
    }
}

pub(crate) fn scale(f: &mut Block, &[factor, offset, shift]: &[u16; 3]) {
    for a in f {
        *a = (a.wrapping_mul(factor).wrapping_add(offset)).unbounded_shr(shift.into());
    }
}

pub(crate) fn binomial(f: &mut Block, &[eta]: &[u64; 1]) {
    // `count_ones` may be a table on some CPUs.
    let ones = |bits: u16| (0..eta).fold(0u16, |sum, k| sum.wrapping_add(bits >> k & 1));
    for a in f {
        *a = ones(*a).wrapping_sub(ones(*a >> eta));
    }
}

pub(crate) fn pack(packed: &mut Packed, f: &Block, &[width]: &[u64; 1]) {
    let width = width as usize;
    for (i, words) in f.as_chunks().0.iter().enumerate() {
        packed[width * i..][..16].copy_from_slice(&join(words, width));
    }
}

pub(crate) fn unpack(f: &mut Block, packed: &Packed, &[width]: &[u64; 1]) {
    let width = width as usize;
    for (i, words) in f.as_chunks_mut().0.iter_mut().enumerate() {
        let bytes = packed[width * i..].as_chunks().0[0];
        split(words, bytes, width, |word, field| *word = field);
    }
}
