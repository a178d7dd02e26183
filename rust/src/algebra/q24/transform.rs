//! Evaluation and interpolation on cosets of the roots of unity.
//!
//! The coset of size n at `shift` is the points shift·θ^k for k < n, where θ has order n.

use alloc::vec;
use alloc::vec::Vec;

use super::kernel::{self, Batch, LANES, LENGTH, bit_reverse};
use super::{ELEMENT_BYTES, Fp, Hidden, Row};
use crate::wipe::wipe;

/// The kernel evaluates on the coset at its root. The powers of this weight move that coset to 1.
const UNSHIFT: Fp = Fp(kernel::NTT_ROOT).inverse();

/// The point at which each of the kernel's values is taken.
const POINTS: [u8; LENGTH] = {
    let (mut points, mut j) = ([0; LENGTH], 0);
    while j < LENGTH {
        points[j] = bit_reverse(j) as u8;
        j += 1;
    }
    points
};

/// Polynomials of degree below 128, laid out to be evaluated eight at a time. Wiped on drop.
pub(crate) struct Polynomials {
    batches: Vec<Batch>,
    count: usize,
}

impl Polynomials {
    pub(crate) fn new(rows: &[Row]) -> Self {
        let mut batches = vec![Batch::ZERO; rows.len().div_ceil(LANES)];
        for (batch, rows) in batches.iter_mut().zip(rows.chunks(LANES)) {
            for (l, row) in rows.iter().enumerate() {
                for (words, word) in batch.0.iter_mut().zip(&row.0.0) {
                    words[l] = *word;
                }
            }
        }
        let count = rows.len();
        Self { batches, count }
    }

    /// The values of each polynomial on the coset of size 128 at `shift`.
    pub(crate) fn evaluate(&self, shift: Fp) -> Vec<Row> {
        self.transform_to_rows(&weights(shift), LENGTH, |k| k)
    }

    /// The same values as 128 columns of equal length: column k encodes every value at point k.
    pub(crate) fn encode_values(&self, shift: Fp, columns: &mut [u8]) {
        let column_bytes = ELEMENT_BYTES * self.count;
        assert_eq!(columns.len(), LENGTH * column_bytes);
        self.transform(&weights(shift), |first, values| {
            let columns = &mut columns[ELEMENT_BYTES * first..];
            match self.count - first {
                // With a constant count, the inner loop is unrolled.
                LANES.. => scatter(values, LANES, columns, column_bytes),
                rows => scatter(values, rows, columns, column_bytes),
            }
        });
    }

    /// One row for each polynomial, whose element i < `length` is its value at `point(i)`.
    fn transform_to_rows(
        &self,
        weights: &Row,
        length: usize,
        point: impl Fn(usize) -> usize,
    ) -> Vec<Row> {
        let order: Vec<_> = (0..length).map(|i| bit_reverse(point(i))).collect();
        let mut rows = Vec::with_capacity(self.count);
        self.transform(weights, |first, values| {
            for l in 0..LANES.min(self.count - first) {
                rows.push(Row::new(order.iter().map(|&j| Hidden(values.0[j][l]))));
            }
        });
        rows
    }

    /// Gives `consume` each batch of values, with the index of its first polynomial.
    fn transform(&self, weights: &Row, mut consume: impl FnMut(usize, &Batch)) {
        let mut values = Batch::ZERO;
        for (i, batch) in self.batches.iter().enumerate() {
            kernel::ntt(&mut values, batch, &weights.0);
            consume(LANES * i, &values);
        }
        wipe(values.0.as_flattened_mut(), 0);
    }
}

impl Drop for Polynomials {
    fn drop(&mut self) {
        for batch in &mut self.batches {
            wipe(batch.0.as_flattened_mut(), 0);
        }
    }
}

/// The polynomials of degree below `SIZE` that take these values on the coset of that size at
/// `shift`. The size divides 128.
pub(crate) fn interpolate<const SIZE: usize>(values: &[Row], shift: Fp) -> Vec<Row> {
    // Coefficient i is Σₖ valueₖ·θ^(−ik) / (SIZE·shift^i): the values, evaluated at θ^(−i).
    let scale = const { Fp::new(SIZE as i64).inverse() };
    let weights = Row::new(UNSHIFT.powers().take(SIZE).map(|weight| weight * scale));
    let point = |i| (SIZE - i) % SIZE * (LENGTH / SIZE);
    let rows = Polynomials::new(values).transform_to_rows(&weights, SIZE, point);
    if shift == Fp::ONE {
        return rows;
    }
    let unshift = Row::new(shift.inverse().powers().take(SIZE));
    rows.iter().map(|row| row * &unshift).collect()
}

fn weights(shift: Fp) -> Row {
    Row::new((shift * UNSHIFT).powers().take(LENGTH))
}

/// Encodes the values of the first `rows` rows at point k, starting at byte k·`stride`.
#[inline(always)]
fn scatter(values: &Batch, rows: usize, bytes: &mut [u8], stride: usize) {
    for (words, &k) in values.0.iter().zip(&POINTS) {
        let bytes = &mut bytes[usize::from(k) * stride..][..ELEMENT_BYTES * rows];
        // Whole words are quicker to store, and the next one overwrites the spare byte.
        for l in 0..rows - 1 {
            bytes[ELEMENT_BYTES * l..][..4].copy_from_slice(&words[l].to_le_bytes());
        }
        let last = words[rows - 1].to_le_bytes();
        bytes[ELEMENT_BYTES * (rows - 1)..].copy_from_slice(&last[..ELEMENT_BYTES]);
    }
}
