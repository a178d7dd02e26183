//! The entries of a matrix, and what is done to each alone.

use core::ops::{Deref, DerefMut};

use crate::kernel::matrix16::{self, NoiseTable, SPARSE_LENGTH, Square};
use crate::kernel::{lanes16, taint};
use crate::wipe::{WipedBytes, WipedSlice};

/// Integers modulo 2^16, which are wiped on drop. Their number is a multiple of 8.
#[derive(Clone)]
pub(crate) struct Entries {
    /// Whole blocks for the kernels. What lies beyond `count` is arbitrary.
    blocks: WipedSlice<[u16; lanes16::BLOCK]>,
    count: usize,
}

impl Entries {
    pub(crate) fn zeros(count: usize) -> Self {
        let blocks = WipedSlice::zeros(count.div_ceil(lanes16::BLOCK));
        Self { blocks, count }
    }

    /// For an n × 8 matrix, its rows eight at a time.
    pub(super) fn squares(&mut self) -> &mut [Square] {
        let rows = self.blocks.as_flattened_mut().as_chunks_mut().0;
        &mut rows.as_chunks_mut().0[..self.count.div_ceil(64)]
    }

    /// Reads each entry as 16 random bits, and makes noise of them.
    pub(crate) fn into_noise(mut self, table: &NoiseTable) -> Self {
        (self.blocks.iter_mut()).for_each(|block| matrix16::noise(block, table));
        self
    }

    /// One sparse ternary row for each list of coins.
    pub(crate) fn sparse_ternary(coins: &[[[u8; 4]; SPARSE_LENGTH]]) -> Self {
        let mut matrix = Self::zeros(coins.len() * SPARSE_LENGTH);
        for (row, coins) in matrix.as_chunks_mut().0.iter_mut().zip(coins) {
            matrix16::sparse_ternary(row, coins);
        }
        matrix
    }

    pub(crate) fn plus(mut self, other: &Self) -> Self {
        lanes16::add(&mut self, other);
        self
    }

    pub(crate) fn minus(mut self, other: &Self) -> Self {
        lanes16::subtract(&mut self, other);
        self
    }

    pub(crate) fn shifted_left(mut self, bits: usize) -> Self {
        lanes16::scale(&mut self, 1 << bits, 0, 0);
        self
    }

    /// The `width` bits from bit `lowest` on.
    pub(crate) fn field(mut self, lowest: usize, width: usize) -> Self {
        lanes16::round(&mut self, 0, lowest + width, width);
        self
    }

    pub(crate) fn modulo(self, modulus_bits: usize) -> Self {
        self.field(0, modulus_bits)
    }

    /// From modulo 2^`from` to modulo 2^`to`: to the nearest, and halves upward.
    pub(crate) fn round(mut self, from: usize, to: usize) -> Self {
        lanes16::round(&mut self, 1 << (from - to - 1), from, to);
        self
    }
}

/// Encodings. Those that take the lowest bit first are for secrets too.
impl Entries {
    pub(crate) fn from_le_bytes(bytes: &[u8]) -> Self {
        let words = bytes.as_chunks().0;
        let mut entries = Self::zeros(words.len());
        for (entry, word) in entries.iter_mut().zip(words) {
            *entry = u16::from_le_bytes(*word);
        }
        entries
    }

    pub(crate) fn to_le_bytes(&self) -> WipedBytes {
        let mut bytes = WipedBytes::zeros(2 * self.count);
        for (word, entry) in bytes.as_chunks_mut().0.iter_mut().zip(self.iter()) {
            *word = entry.to_le_bytes();
        }
        bytes
    }

    /// Reads `width` bits into each entry, the lowest first.
    pub(crate) fn unpack(bytes: &[u8], width: usize) -> Self {
        let mut entries = Self::zeros(8 * bytes.len() / width);
        lanes16::unpack(&mut entries, bytes, width);
        entries
    }

    /// Writes `width` bits of each entry, the lowest first.
    pub(crate) fn pack(&self, width: usize, bytes: &mut [u8]) {
        lanes16::pack(bytes, self, width);
    }

    /// Writes a public matrix modulo 2^`width`, with the highest bit of each entry first.
    pub(crate) fn publish(self, width: usize, bytes: &mut [u8]) {
        assert!(8 * bytes.len() == width * self.count);
        let residues = self.modulo(width);
        taint::declassify(&residues[..], "a matrix of LWE or LWR samples that is sent");
        let join = |four: &[u16]| {
            four.iter()
                .fold(0, |high, low| high << width | u64::from(*low))
        };
        for (eight, group) in residues
            .as_chunks::<8>()
            .0
            .iter()
            .zip(bytes.chunks_mut(width))
        {
            let bits = u128::from(join(&eight[..4])) << (4 * width) | u128::from(join(&eight[4..]));
            group.copy_from_slice(&bits.to_be_bytes()[16 - width..]);
        }
    }

    /// Reads what [`Self::publish`] wrote. Every string is a matrix.
    pub(crate) fn parse(bytes: &[u8], width: usize) -> Self {
        let mut entries = Self::zeros(8 * bytes.len() / width);
        let mask = u16::MAX >> (16 - width);
        let groups = entries.as_chunks_mut::<8>().0.iter_mut();
        for (eight, start) in groups.zip((0..).step_by(width)) {
            // Sixteen bytes that end with the group: what comes before it is masked off.
            let bits = match bytes[..start + width].last_chunk() {
                Some(window) => u128::from_be_bytes(*window),
                None => (bytes[..start + width].iter())
                    .fold(0, |high, low| high << 8 | u128::from(*low)),
            };
            for (four, half) in eight.chunks_mut(4).zip([bits >> (4 * width), bits]) {
                for (entry, place) in four.iter_mut().rev().zip(0..) {
                    *entry = (half as u64 >> (place * width)) as u16 & mask;
                }
            }
        }
        entries
    }
}

impl Deref for Entries {
    type Target = [u16];

    fn deref(&self) -> &[u16] {
        &self.blocks.as_flattened()[..self.count]
    }
}

impl DerefMut for Entries {
    fn deref_mut(&mut self) -> &mut [u16] {
        &mut self.blocks.as_flattened_mut()[..self.count]
    }
}
