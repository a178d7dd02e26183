//! The parity-check matrix, in tiles of 256 rows and 256 columns.
//!
//! Tiles are stored band by band: first all those of rows 0 to 255. Rows and columns beyond the
//! matrix are zero.

use alloc::vec;
use alloc::vec::Vec;

use super::{Dimensions, bits, field};
use crate::algebra::rejection::equal;
use crate::kernel::gf2m::{self, Block, LANES, Tile, Vector};
use crate::kernel::taint;
use crate::wipe::{Wiped, WipedBytes, WipedSlice, Zero};

/// The public matrix (I | T), of which T is stored.
pub(crate) struct ParityCheck {
    dimensions: Dimensions,
    tiles: Vec<Tile>,
}

impl ParityCheck {
    fn zero(dimensions: Dimensions) -> Self {
        let count = dimensions.rows().div_ceil(LANES) * dimensions.row_bytes().div_ceil(32);
        let tiles = vec![Tile::ZERO; count];
        Self { dimensions, tiles }
    }

    /// Tiles in a band.
    fn width(&self) -> usize {
        self.dimensions.row_bytes().div_ceil(32)
    }

    /// The matrix of the code with this g, as t low coefficients, and this π, if it has that form.
    pub(crate) fn of_code(dimensions: Dimensions, g: &[u8], pi: &[u16]) -> Option<Self> {
        // Most codes fail, and the first columns are enough to tell.
        let rows = dimensions.rows();
        let invertible = SecretMatrix::new(dimensions, g, &pi[..rows]).reduce(rows);
        if taint::declassified(
            invertible,
            "that a McEliece seed gives no systematic matrix",
        ) == 0
        {
            return None;
        }

        let mut h = SecretMatrix::new(dimensions, g, &pi[..dimensions.n]);
        h.reduce(rows);
        let mut public = Self::zero(dimensions);
        let width = public.width();
        for (band, h) in public.tiles.chunks_mut(width).zip(h.tiles.chunks(h.width)) {
            for (strip, tile) in band.iter_mut().enumerate() {
                for (r, vector) in tile.as_flattened_mut().iter_mut().enumerate() {
                    let row = |i: usize| h.get(i).map_or(Vector::ZERO, |h| h.as_flattened()[r]);
                    *vector = bits::window(row, rows + LANES * strip);
                }
            }
        }
        taint::declassify(&public.tiles[..], "a McEliece public key");
        Some(public)
    }

    /// From the rows of T, each padded with zeros to whole bytes.
    pub(crate) fn from_bytes(dimensions: Dimensions, bytes: &[u8]) -> Self {
        let mut public = Self::zero(dimensions);
        let width = public.width();
        for (r, row) in bytes.chunks(dimensions.row_bytes()).enumerate() {
            for (tile, bytes) in public.tiles[r / LANES * width..]
                .iter_mut()
                .zip(row.chunks(32))
            {
                bits::load(&mut tile.as_flattened_mut()[r % LANES..], bytes);
            }
        }
        public
    }

    pub(crate) fn encode(&self, bytes: &mut [u8]) {
        let (row_bytes, width) = (self.dimensions.row_bytes(), self.width());
        for (r, row) in bytes.chunks_mut(row_bytes).enumerate() {
            for (tile, bytes) in self.tiles[r / LANES * width..]
                .iter()
                .zip(row.chunks_mut(32))
            {
                bits::store(bytes, &tile.as_flattened()[r % LANES..]);
            }
        }
    }

    /// (I | T)·e, for secret e.
    pub(crate) fn syndrome(&self, syndrome: &mut [u8], e: &[u8]) {
        let rows = self.dimensions.rows();
        let mut blocks = Wiped::<[Block; 4]>::ZERO;
        let [word @ .., parities] = &mut *blocks;
        bits::load(word.as_flattened_mut(), e);
        let (mut products, mut odd) = (WipedSlice::zeros(1), Wiped::<[u64; LANES]>::ZERO);
        for (band, parities) in self.tiles.chunks(self.width()).zip(&mut *parities) {
            products[0] = Tile::ZERO;
            for (strip, tile) in band.iter().enumerate() {
                let part = bits::window(|i| word.as_flattened()[i], rows + LANES * strip);
                gf2m::add_to_rows(&mut products[0], tile, &part);
            }
            gf2m::parities(&mut odd, &products[0]);
            for (cell, odd) in parities.0.iter_mut().zip(odd.as_chunks::<32>().0) {
                *cell = (0..32).fold(0, |cell, b| cell | (odd[b] as u32) << b);
            }
        }
        gf2m::add_masked(parities, &word[0], &Vector::ONES);
        bits::store(syndrome, parities);
        syndrome[syndrome.len() - 1] &= 0xff >> (8 * syndrome.len() - rows);
    }
}

/// The matrix before it is reduced, which would give the code away.
struct SecretMatrix {
    /// Tiles in a band.
    width: usize,
    tiles: WipedSlice<Tile>,
}

impl SecretMatrix {
    /// Row i·m + k holds bit k of aⁱ / g(a), for the points a at these positions of the field.
    fn new(dimensions: Dimensions, g: &[u8], positions: &[u16]) -> Self {
        let Dimensions { field, t, .. } = dimensions;
        let (m, width) = (field.degree(), positions.len().div_ceil(LANES));
        let mut tiles = WipedSlice::<Tile>::zeros(dimensions.rows().div_ceil(LANES) * width);
        let mut blocks = Wiped::<[Block; 3]>::ZERO;
        let [points, column, sum] = &mut *blocks;
        for (strip, positions) in positions.chunks(LANES).enumerate() {
            *points = Block::ZERO;
            for (lane, position) in positions.iter().enumerate() {
                field::set(points, lane, position.reverse_bits() >> (16 - m));
            }
            *column = field::ONE;
            for coefficient in g.as_chunks().0.iter().rev() {
                field::fill(sum, field.read(coefficient));
                field.multiply_add(sum, column, points);
                *column = *sum;
            }
            field.invert(sum);
            *column = Block::ZERO;
            gf2m::add_masked(column, sum, &bits::first_lanes(positions.len()));
            for i in 0..t {
                for (r, vector) in (i * m..).zip(&column[..m]) {
                    tiles[r / LANES * width + strip].as_flattened_mut()[r % LANES] = *vector;
                }
                field.scale(column, points);
            }
        }
        Self { width, tiles }
    }

    /// Gauss–Jordan elimination, with no moves of columns. The secret answer is 1 if every pivot
    /// was there, and 0 if not.
    fn reduce(&mut self, rows: usize) -> u8 {
        let bands = rows.div_ceil(LANES);
        let (mut column, mut chosen) = (WipedSlice::<Tile>::zeros(bands), WipedSlice::zeros(bands));
        let mut pivot_row = WipedSlice::<Vector>::zeros(self.width);
        let mut missing = WipedBytes::zeros(rows);
        for (pivot, missing) in missing.iter_mut().enumerate() {
            // The rows from the pivot on are zero in all earlier strips.
            let (first, lane) = (pivot / LANES, pivot % LANES);
            for (band, column) in self.tiles.chunks(self.width).zip(column.iter_mut()) {
                for (column, block) in column.iter_mut().zip(&band[first]) {
                    gf2m::spread(column, block, lane);
                }
            }
            *missing = choose(&mut chosen[first..], &column[first..], lane);

            pivot_row.fill(Vector::ZERO);
            for (band, chosen) in self.tiles.chunks(self.width).zip(&*chosen).skip(first) {
                for (sum, tile) in pivot_row.iter_mut().zip(band).skip(first) {
                    gf2m::sum_rows(sum, tile, chosen);
                }
            }
            for (band, column) in self.tiles.chunks_mut(self.width).zip(&*column) {
                for (tile, vector) in band.iter_mut().zip(&*pivot_row).skip(first) {
                    gf2m::add_to_rows(tile, column, vector);
                }
            }
            let band = &mut self.tiles[first * self.width..];
            for (tile, vector) in band.iter_mut().zip(&*pivot_row).skip(first) {
                tile.as_flattened_mut()[lane] = *vector;
            }
        }
        equal(&missing, &vec![0; rows])
    }
}

/// Marks the rows from `start` up to the first that has a one in `column`. Their sum has one too.
/// The answer is nonzero if no row has.
fn choose(chosen: &mut [Tile], column: &[Tile], start: usize) -> u8 {
    let (chosen, column) = (chosen.as_flattened_mut(), column.as_flattened());
    let (mut searching, mut first) = (Vector::ONES, Wiped::<Block>::ZERO);
    let (block, row) = (start / 16, start % 16);
    first[row..].copy_from_slice(&column[block][row..]);
    gf2m::scan(&mut chosen[block], &mut searching, &first);
    for (chosen, column) in chosen.iter_mut().zip(column).skip(block + 1) {
        gf2m::scan(chosen, &mut searching, column);
    }
    chosen.as_flattened_mut()[..start].fill(Vector::ZERO);
    searching.0[0] as u8
}
