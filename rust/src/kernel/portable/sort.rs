//! The twins of the `sort` kernels: a bitonic network.

use crate::kernel::sort::COLUMNS;

pub(crate) fn sort(keys: &mut [u32]) {
    let rows = keys.as_chunks_mut().0;
    for level in 0..(COLUMNS * rows.len()).ilog2() {
        stage(rows, 1 << level, (2 << level) - 1);
        for step in (0..level).rev() {
            stage(rows, 1 << step, 1 << step);
        }
    }
}

/// Orders the keys of ranks i and i ^ `difference`, for each i that lacks the bit `top`.
fn stage(rows: &mut [[u32; COLUMNS]], top: usize, difference: usize) {
    let (height, depth) = (rows.len(), rows.len().ilog2());
    for row in (0..height).filter(|row| row & top == 0) {
        let other_row = row ^ difference & (height - 1);
        if top < height {
            let (mut low, mut high) = (rows[row], rows[other_row]);
            for column in 0..COLUMNS {
                (low[column], high[column]) = ordered(low[column], high[column]);
            }
            (rows[row], rows[other_row]) = (low, high);
        } else {
            for column in (0..COLUMNS).filter(|column| column & top >> depth == 0) {
                let other = column ^ difference >> depth;
                (rows[row][column], rows[other_row][other]) =
                    ordered(rows[row][column], rows[other_row][other]);
            }
        }
    }
}

#[inline]
fn ordered(a: u32, b: u32) -> (u32, u32) {
    let borrow = (u64::from(b).wrapping_sub(a.into()) >> 32) as u32;
    let exchange = (a ^ b) & borrow;
    (a ^ exchange, b ^ exchange)
}
