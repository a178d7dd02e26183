//! Tiles of matrices modulo 2^16, and the samplers of their entries.

use crate::wipe::Zero;

include!("generated/matrix16.rs");
pub(crate) use calls::{add_dots, add_product, sparse_ternary};

/// Rows in a tile.
pub(crate) const ROWS: usize = 8;
/// Columns in a [`Panel`].
pub(crate) const PANEL_COLUMNS: usize = 128;
/// Entries in a sparse ternary vector.
pub(crate) const SPARSE_LENGTH: usize = 738;
/// How many of them are not zero. Half are 1, and half −1.
pub(crate) const SPARSE_WEIGHT: u16 = 316;

/// An 8 × 8 tile.
pub(crate) type Square = [[u16; ROWS]; ROWS];

pqkex_sys::plain! {
    /// An 8 × 128 tile.
    #[derive(Clone, Copy)]
    pub(crate) struct Panel(pub(crate) [[u16; PANEL_COLUMNS]; ROWS]);
}

impl Zero for Panel {
    const ZERO: Self = Self([[0; PANEL_COLUMNS]; ROWS]);
}

/// Lets `write` fill the panels where they lie, as little-endian bytes.
#[inline]
pub(crate) fn write_le_bytes(panels: &mut [Panel], write: impl FnOnce(&mut [u8])) {
    write(pqkex_sys::as_bytes_mut(panels));
    if cfg!(target_endian = "big") {
        let entries = (panels.iter_mut()).flat_map(|panel| panel.0.as_flattened_mut());
        entries.for_each(|entry| *entry = entry.swap_bytes());
    }
}

/// The thresholds of a distribution of noise. Each is below 2^15.
pub(crate) struct NoiseTable(pub(super) [u16; 12]);

impl NoiseTable {
    /// A threshold that no value exceeds.
    const NEVER: u16 = 0x7fff;

    /// A 15-bit value gives the number of `thresholds` that are below it.
    pub(crate) const fn new(thresholds: &[u16]) -> Self {
        let mut table = [Self::NEVER; 12];
        let mut i = 0;
        while i < thresholds.len() {
            assert!(thresholds[i] < Self::NEVER);
            table[i] = thresholds[i];
            i += 1;
        }
        Self(table)
    }
}

/// Turns each word w into the number of thresholds below ⌊w / 2⌋, negated if w is odd.
#[inline]
pub(crate) fn noise(block: &mut [u16; 256], table: &NoiseTable) {
    calls::noise(block, &table.0)
}
