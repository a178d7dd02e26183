//! Vectors and matrices over Z_q\[X\]/(X^256 + 1) for q = 3329.
//!
//! They are small, so they lie in their owner's memory and change in place.

use core::{iter, mem};

use crate::hash::{Function, Job, Midstate, Shake128, run_together};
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
pub(crate) type Matrix<const K: usize> = [Vector<K>; K];

/// The streams from which Â is sampled: Â\[i, j\] = SampleNTT(ρ ‖ j ‖ i).
///
/// Run the hashes that one call gives, with any others, and then make the call that it names.
pub(crate) struct Xof<'a, const K: usize> {
    rho: &'a [u8; 32],
    candidates: [[Candidates; K]; K],
}

impl<'a, const K: usize> Xof<'a, K> {
    /// The last streams are read late, in three lanes, while the fourth starts hashing the finished
    /// rows of a product. Each takes three blocks, so that hash gets as far.
    const LATE: usize = if K >= 3 { 3 } else { 0 };
    const EARLY: usize = K * K - Self::LATE;

    #[inline]
    pub(crate) fn new(rho: &'a [u8; 32]) -> Self {
        Self {
            rho,
            candidates: Zero::ZERO,
        }
    }

    /// For [`Self::transposed_matrix`].
    pub(crate) fn matrix_hashes(&mut self) -> impl Iterator<Item = Job<'_>> {
        (self.candidates.as_flattened_mut().iter_mut().enumerate()).map(|(n, bytes)| {
            let label = [(n % K) as u8, (n / K) as u8];
            Function::SHAKE128.labelled(self.rho, &label, &mut bytes[..CANDIDATE_BYTES])
        })
    }

    /// For [`Self::public_product`].
    pub(crate) fn product_hashes(&mut self) -> impl Iterator<Item = Job<'_>> {
        self.matrix_hashes().take(Self::EARLY)
    }

    pub(crate) fn transposed_matrix(&self, a_transposed: &mut Matrix<K>) {
        for (i, j) in (0..K).flat_map(|i| (0..K).map(move |j| (i, j))) {
            self.sample_vartime(&mut a_transposed[j][i], i, j);
        }
    }

    /// Gives Âᵀ, adds Â ∘ ŝ to t̂, makes that public, and computes `h` of its bytes and ρ.
    pub(crate) fn public_product(
        &mut self,
        a: &mut Matrix<K>,
        s_hat: &Vector<K>,
        (t_hat, t_bytes): (&mut Vector<K>, &mut [[u8; POLY_BYTES]; K]),
        (h, hash): (Function, &mut [u8]),
    ) {
        let (mut state, started) = (Midstate::ZERO, Self::LATE * h.block_bytes());
        for (i, (row, t)) in a.iter_mut().zip(t_hat).enumerate() {
            if i == K - 1 && Self::LATE > 0 {
                let start = h.start(&t_bytes.as_flattened()[..started], &mut state);
                run_together(iter::once(start).chain(self.matrix_hashes().skip(Self::EARLY)));
            }
            (0..K).for_each(|j| self.sample_vartime(&mut row[j], i, j));
            t.add_product(row, s_hat);
            taint::declassify(t, "ML-KEM's public vector");
            t.encode(&mut t_bytes[i]);
        }
        (h.job(&t_bytes.as_flattened()[started..], self.rho, hash)).run_after(&state);
        for i in 1..K {
            let (above, rest) = a.split_at_mut(i);
            iter::zip(above, &mut rest[0]).for_each(|(row, entry)| mem::swap(&mut row[i], entry));
        }
    }

    fn sample_vartime(&self, f: &mut Poly, i: usize, j: usize) {
        let filled = f.fill_vartime(0, &self.candidates[i][j]);
        if filled < DEGREE {
            let mut stream = Shake128::new();
            read_on(
                f,
                filled,
                stream.absorb_all(&[self.rho, &[j as u8, i as u8]]),
            );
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
