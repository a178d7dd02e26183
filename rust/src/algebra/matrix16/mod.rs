//! Matrices modulo 2^16, and so modulo any smaller power of two.
//!
//! A matrix is a list of [`Entries`], row by row. A factor of a product is a [`Wide`], of 8 × n
//! entries, or the public n × n matrix, of which only eight rows exist at a time.

mod entries;
mod public;

use core::array;

use crate::kernel::matrix16::{self, PANEL_COLUMNS, Panel, Square};
use crate::wipe::{Wiped, WipedSlice};

pub(crate) use crate::kernel::matrix16::{NoiseTable, ROWS, SPARSE_LENGTH};
pub(crate) use entries::Entries;
pub(crate) use public::{AesMatrix, PublicMatrix, RotatedRows, ShakeMatrix};

/// An 8 × n matrix in panels, with zeros beyond column n. It is wiped on drop.
#[derive(Clone, Default)]
pub(crate) struct Wide {
    panels: WipedSlice<Panel>,
    n: usize,
}

impl Wide {
    fn zeros(n: usize) -> Self {
        let panels = WipedSlice::zeros(n.div_ceil(PANEL_COLUMNS));
        Self { panels, n }
    }

    /// From an 8 × n matrix.
    pub(crate) fn new(matrix: &[u16]) -> Self {
        let mut wide = Self::zeros(matrix.len() / ROWS);
        for (i, row) in matrix.chunks(wide.n).enumerate() {
            write_row(&mut wide.panels, i, row);
        }
        wide
    }

    /// The transpose of an n × 8 matrix.
    pub(crate) fn transpose_of(matrix: &[u16]) -> Self {
        let rows = matrix.as_chunks::<ROWS>().0;
        let mut wide = Self::zeros(rows.len());
        for (panel, rows) in wide.panels.iter_mut().zip(rows.chunks(PANEL_COLUMNS)) {
            for (k, column) in panel.0.iter_mut().enumerate() {
                (column.iter_mut().zip(rows)).for_each(|(entry, row)| *entry = row[k]);
            }
        }
        wide
    }

    pub(crate) fn entries(&self) -> Entries {
        let mut matrix = Entries::zeros(ROWS * self.n);
        for (i, row) in matrix.chunks_mut(self.n).enumerate() {
            read_row(&self.panels, i, row);
        }
        matrix
    }
}

/// A·S + E, which is n × 8. The second factor is given as Sᵀ.
pub(crate) fn a_times(a: &mut dyn PublicMatrix, s_transposed: &Wide, mut e: Entries) -> Entries {
    assert!(e.len() == ROWS * s_transposed.n);
    for (strip, square) in e.squares().iter_mut().enumerate() {
        add_dots(square, a.strip(strip), &s_transposed.panels);
    }
    e
}

/// S·A + E, which is 8 × n.
pub(crate) fn times_a(s: &Wide, a: &mut dyn PublicMatrix, e: Entries) -> Entries {
    const SQUARES: usize = PANEL_COLUMNS / ROWS;
    assert!(e.len() == ROWS * s.n);
    let (mut sum, mut square) = (Wide::new(&e), Wiped::<Square>::ZERO);
    for strip in 0..s.n.div_ceil(ROWS) {
        let rows = &s.panels[strip / SQUARES].0;
        *square = array::from_fn(|i| rows[i].as_chunks().0[strip % SQUARES]);
        for (sum, panel) in sum.panels.iter_mut().zip(a.strip(strip)) {
            matrix16::add_product(sum, &square, panel);
        }
    }
    sum.entries()
}

/// X·Y + E, which is 8 × 8. The second factor is given as Yᵀ.
pub(crate) fn product(x: &Wide, y_transposed: &Wide, mut e: Entries) -> Entries {
    assert!(x.n == y_transposed.n && e.len() == ROWS * ROWS);
    add_dots(&mut e.squares()[0], &x.panels, &y_transposed.panels);
    e
}

fn add_dots(sum: &mut Square, left: &[Panel], right: &[Panel]) {
    assert!(left.len() == right.len());
    for (left, right) in left.iter().zip(right) {
        matrix16::add_dots(sum, left, right);
    }
}

fn write_row(panels: &mut [Panel], i: usize, row: &[u16]) {
    for (panel, piece) in panels.iter_mut().zip(row.chunks(PANEL_COLUMNS)) {
        panel.0[i][..piece.len()].copy_from_slice(piece);
    }
}

fn read_row(panels: &[Panel], i: usize, row: &mut [u16]) {
    for (panel, piece) in panels.iter().zip(row.chunks_mut(PANEL_COLUMNS)) {
        piece.copy_from_slice(&panel.0[i][..piece.len()]);
    }
}
