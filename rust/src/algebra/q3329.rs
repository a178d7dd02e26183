//! Vectors and matrices over Z_q\[X\]/(X^256 + 1) for q = 3329.
//!
//! They are small, so they lie in their owner's memory and change in place.

use core::ops::Range;
use core::{array, mem};

use crate::hash::{Function, Job, Shake128, run_together};
use crate::kernel::q3329::{CANDIDATE_BYTES, Candidates, DEGREE};
use crate::kernel::taint;
use crate::wipe::Zero;

pub(crate) use crate::kernel::q3329::{POLY_BYTES, Poly};

pub(crate) type Vector<const K: usize> = [Poly; K];

pub(crate) fn encode<const K: usize>(vector: &Vector<K>, bytes: &mut [u8]) {
    for (f, bytes) in vector.iter().zip(bytes.as_chunks_mut().0) {
        f.encode(bytes);
    }
}

/// Returns whether every entry was below q.
#[must_use]
pub(crate) fn decode<const K: usize>(vector: &mut Vector<K>, bytes: &[u8]) -> bool {
    let polys = vector.iter_mut().zip(bytes.as_chunks().0);
    let faults = polys.fold(0, |faults, (f, bytes)| faults | f.decode(bytes));
    taint::declassified(faults, "whether an ML-KEM key has an entry out of range") == 0
}

/// A public matrix in the NTT domain, by rows.
#[derive(Clone, Copy)]
pub(crate) struct Matrix<const K: usize>(pub(crate) [Vector<K>; K]);

impl<const K: usize> Zero for Matrix<K> {
    const ZERO: Self = Self(Zero::ZERO);
}

/// Which matrix to sample.
#[derive(Clone, Copy)]
pub(crate) enum Orientation {
    Plain,
    Transposed,
}

impl<const K: usize> Matrix<K> {
    /// Samples these `entries`, counted row by row, of Â or Âᵀ, where Â\[i, j\] = SampleNTT(ρ ‖ j ‖ i).
    ///
    /// A `long` job and any `short` ones run in the lanes that this would leave idle.
    pub(crate) fn sample_vartime<'a>(
        &mut self,
        rho: &[u8; 32],
        orientation: Orientation,
        entries: Range<usize>,
        long: Option<Job<'a>>,
        short: impl IntoIterator<Item = Job<'a>>,
    ) {
        let indices: [[_; K]; K] = array::from_fn(|i| {
            array::from_fn(|j| match orientation {
                Orientation::Plain => [j as u8, i as u8],
                Orientation::Transposed => [i as u8, j as u8],
            })
        });
        let mut candidates = <[[Candidates; K]; K]>::ZERO;
        let indices = &indices.as_flattened()[entries.clone()];
        let candidates = candidates.as_flattened_mut();

        let jobs = (indices.iter().zip(candidates.iter_mut())).map(|(index, bytes)| {
            Function::SHAKE128.job(rho, index, &mut bytes[..CANDIDATE_BYTES])
        });
        #[expect(clippy::map_identity, reason = "it shortens the jobs' lifetime")]
        let short = short.into_iter().map(|job| -> Job { job });
        run_together(long.into_iter().chain(jobs).chain(short));

        let polys = self.0.as_flattened_mut()[entries].iter_mut();
        for ((f, index), bytes) in polys.zip(indices).zip(candidates) {
            let filled = f.fill_vartime(0, bytes);
            if filled < DEGREE {
                read_on(f, filled, Shake128::new().absorb(rho).absorb(index));
            }
        }
    }

    pub(crate) fn transpose(&mut self) {
        for i in 1..K {
            let (above, rest) = self.0.split_at_mut(i);
            for (row, entry) in above.iter_mut().zip(&mut rest[0]) {
                mem::swap(&mut row[i], entry);
            }
        }
    }
}

/// Completes the one polynomial in 120 for which the first three blocks were too few.
#[cold]
fn read_on(f: &mut Poly, mut filled: usize, stream: &mut Shake128) {
    const BLOCK_BYTES: usize = CANDIDATE_BYTES / 3;
    stream.squeeze_array::<CANDIDATE_BYTES>();
    // Candidates of all ones are rejected.
    let mut candidates = [0xff; size_of::<Candidates>()];
    while filled < DEGREE {
        stream.squeeze(&mut candidates[..BLOCK_BYTES]);
        filled = f.fill_vartime(filled, &candidates);
    }
}
