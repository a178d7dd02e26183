//! Randomness from a generator that may fail.

use alloc::string::ToString;

use rand_core::TryCryptoRng;

use crate::error::Error;

pub(crate) fn fill<R: TryCryptoRng + ?Sized>(rng: &mut R, bytes: &mut [u8]) -> Result<(), Error> {
    rng.try_fill_bytes(bytes)
        .map_err(|cause| Error::Random(cause.to_string()))
}
