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
            for (j, words) in values.0.iter().enumerate() {
                let bytes = pack(words);
                let column = &mut columns[bit_reverse(j) * column_bytes..][..column_bytes];
                let rest = &mut column[ELEMENT_BYTES * first..];
                match rest.first_chunk_mut() {
                    Some(whole_batch) => *whole_batch = bytes,
                    None => rest.copy_from_slice(&bytes[..rest.len()]),
                }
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

/// The low three bytes of each word.
#[inline]
fn pack(words: &[u32; LANES]) -> [u8; ELEMENT_BYTES * LANES] {
    let [a, b, c, d, e, f, g, h] = words.map(u64::from);
    let packed = [
        a | b << 24 | c << 48,
        c >> 16 | d << 8 | e << 32 | f << 56,
        f >> 8 | g << 16 | h << 40,
    ];
    let bytes = packed.map(u64::to_le_bytes);
    bytes.as_flattened().try_into().expect("24 bytes")
}
