//! spKEX, as ETSI TR 103 570 outlines it: rounding in place of noise, sparse ternary secrets, a
//! permuted fixed matrix and several hint bits. The bytes are our own: see docs/reference/lwe.md.

use core::iter;

use super::exchange::Design;
use super::reconciliation::{KEY_BITS, Reconciliation};
use crate::algebra::matrix16::{
    AesMatrix, Entries, PublicMatrix, ROWS, RotatedRows, SPARSE_LENGTH, Wide,
};
use crate::error::Error;
use crate::hash::{Shake128, Shake256};
use crate::kernel::taint;
use crate::random::{self, AnyRng};
use crate::shapes::SharedSecret;
use crate::wipe::{Wiped, WipedSlice};

pub(crate) struct Sparse;

impl Design for Sparse {
    const SEED_BYTES: usize = 32;
    const LOG_Q: usize = 14;
    const RECONCILIATION: Reconciliation = Reconciliation {
        modulus_bits: 11,
        hint_bits: 3,
    };

    /// The fixed matrix, with each row rotated by a uniform offset.
    fn matrix(seed: &[u8], n: usize) -> impl PublicMatrix + use<> {
        taint::declassify(seed, "the seed of spKEX's permutation");
        let mut stream = Shake128::new();
        stream.absorb(b"pqkex spkex offsets").absorb(seed);
        let candidates = iter::repeat_with(|| u16::from_le_bytes(stream.squeeze_array()) % 1024);
        let offsets = candidates.map(usize::from).filter(|offset| *offset < n);
        RotatedRows::new(
            AesMatrix::new(b"pqkex spkex A v1", n),
            offsets.take(n).collect(),
        )
    }

    /// Eight sparse vectors, as rows.
    fn secret(&self, rng: &mut AnyRng, _: usize, _: bool) -> Result<Wide, Error> {
        let seed = random::draw(rng, Self::SEED_BYTES)?;
        let mut coins = WipedSlice::<[[u8; 4]; SPARSE_LENGTH]>::zeros(ROWS);
        for (rows, first) in coins.as_chunks_mut::<4>().0.iter_mut().zip([0, 4]) {
            let mut streams = Shake256::<4>::new();
            streams.absorb(b"pqkex spkex secret").absorb(&seed);
            streams.absorb_labels(|row| [first + row as u8]);
            streams.squeeze_each(rows.each_mut().map(|row| row.as_flattened_mut()));
        }
        Ok(Wide::new(&Entries::sparse_ternary(&coins)))
    }

    /// Rounding takes its place.
    fn error(&self, _: &mut AnyRng, count: usize) -> Result<Entries, Error> {
        Ok(Entries::zeros(count))
    }

    fn shared_secret(digits: Entries) -> SharedSecret {
        let mut key = Wiped::<[u8; 32]>::ZERO;
        digits.pack(KEY_BITS, &mut *key);
        SharedSecret::squeeze(Shake256::new().absorb(b"pqkex spkex key").absorb(&*key), 32)
    }
}
