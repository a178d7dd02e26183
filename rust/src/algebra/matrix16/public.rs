//! Public n × n matrices, which are made from a seed eight rows at a time.

use alloc::vec;
use alloc::vec::Vec;

use aes::cipher::{Array, BlockCipherEncrypt, KeyInit};
use aes::{Aes128Enc, Block};

use super::{read_row, write_row};
use crate::hash::Shake128;
use crate::kernel::matrix16::{PANEL_COLUMNS, Panel, ROWS, write_le_bytes};
use crate::wipe::Zero;

/// Bytes in one row of a panel.
const ROW_BYTES: usize = 2 * PANEL_COLUMNS;
const ROW_BLOCKS: usize = ROW_BYTES / size_of::<Block>();

pub(crate) trait PublicMatrix {
    /// The eight rows from 8·`index` on. Entries beyond row or column n are arbitrary.
    fn strip(&mut self, index: usize) -> &[Panel];
}

fn empty_strip(n: usize) -> Vec<Panel> {
    vec![Panel::ZERO; n.div_ceil(PANEL_COLUMNS)]
}

/// Entries (i, j) to (i, j + 7) are AES-128 of the words i, j, 0, …, 0, for j a multiple of 8.
pub(crate) struct AesMatrix {
    cipher: Aes128Enc,
    /// The plaintext of the strip, in the same order.
    positions: Vec<Block>,
    strip: Vec<Panel>,
}

impl AesMatrix {
    pub(crate) fn new(seed: &[u8], n: usize) -> Self {
        let strip = empty_strip(n);
        let position = |block: usize| {
            let (panel, within_row) = (block / (ROWS * ROW_BLOCKS), block % ROW_BLOCKS);
            let j = PANEL_COLUMNS * panel + 8 * within_row;
            ((j as u128) << 16).to_le_bytes().into()
        };
        Self {
            cipher: Aes128Enc::new_from_slice(seed).expect("a seed has 16 bytes"),
            positions: (0..strip.len() * ROWS * ROW_BLOCKS).map(position).collect(),
            strip,
        }
    }
}

impl PublicMatrix for AesMatrix {
    fn strip(&mut self, index: usize) -> &[Panel] {
        let rows = self.positions.as_chunks_mut::<ROW_BLOCKS>().0;
        for (row, blocks) in rows.iter_mut().enumerate() {
            let i = ((ROWS * index + row % ROWS) as u16).to_le_bytes();
            (blocks.iter_mut()).for_each(|block| block[..2].copy_from_slice(&i));
        }
        write_le_bytes(&mut self.strip, |bytes| {
            let blocks = Array::slice_as_chunks_mut(bytes).0;
            (self.cipher.encrypt_blocks_b2b(&self.positions, blocks)).expect("equal lengths");
        });
        &self.strip
    }
}

/// Row i is SHAKE128 of the word i and the seed.
pub(crate) struct ShakeMatrix<'a> {
    seed: &'a [u8],
    n: usize,
    strip: Vec<Panel>,
}

impl<'a> ShakeMatrix<'a> {
    pub(crate) fn new(seed: &'a [u8], n: usize) -> Self {
        let strip = empty_strip(n);
        Self { seed, n, strip }
    }
}

impl PublicMatrix for ShakeMatrix<'_> {
    fn strip(&mut self, index: usize) -> &[Panel] {
        write_le_bytes(&mut self.strip, |bytes| {
            for half in 0..2 {
                let first = ROWS * index + 4 * half;
                let mut streams = Shake128::<4>::new();
                streams.absorb_labels(|l| ((first + l) as u16).to_le_bytes());
                streams.absorb(self.seed);

                let quartets = bytes.as_chunks_mut::<ROW_BYTES>().0.as_chunks_mut::<4>().0;
                for (panel, rows) in quartets.iter_mut().skip(half).step_by(2).enumerate() {
                    let length = ROW_BYTES.min(2 * self.n - ROW_BYTES * panel);
                    streams.squeeze_each(rows.each_mut().map(|row| &mut row[..length]));
                }
            }
        });
        &self.strip
    }
}

/// Entry (i, j) is entry (i, j + offsets\[i\] mod n) of another matrix.
pub(crate) struct RotatedRows<M> {
    master: M,
    offsets: Vec<usize>,
    row: Vec<u16>,
    strip: Vec<Panel>,
}

impl<M> RotatedRows<M> {
    /// There are n offsets, each below n.
    pub(crate) fn new(master: M, offsets: Vec<usize>) -> Self {
        Self {
            master,
            row: vec![0; 2 * offsets.len()],
            strip: empty_strip(offsets.len()),
            offsets,
        }
    }
}

impl<M: PublicMatrix> PublicMatrix for RotatedRows<M> {
    fn strip(&mut self, index: usize) -> &[Panel] {
        let (master, n) = (self.master.strip(index), self.offsets.len());
        for (i, &offset) in self.offsets[ROWS * index..].iter().take(ROWS).enumerate() {
            read_row(master, i, &mut self.row[..n]);
            self.row.copy_within(..offset, n);
            write_row(&mut self.strip, i, &self.row[offset..][..n]);
        }
        &self.strip
    }
}
