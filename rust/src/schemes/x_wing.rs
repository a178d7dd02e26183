//! X-Wing, as in draft-connolly-cfrg-xwing-kem.

use super::ml_kem::sets::ml_kem_768::MlKem768;
use crate::catalogue::facts::{Facts, Layout, Standing};
use crate::catalogue::sets;
use crate::constructions::curves::{DiffieHellman, X25519};
use crate::constructions::two_halves::{Combiner, SECRET_BYTES, TwoHalves};
use crate::error::Error;
use crate::hash::{Shake256, sha3_256_stream};
use crate::shapes::{Kem, SharedSecret};

sets! {
    /// ML-KEM-768 and X25519 together, secure while either is. A secret key's bytes are its seed.
    kem x_wing::XWing = "x-wing", tls 0xFE0C,
    TwoHalves<MlKem768, X25519, XWing> = TwoHalves::NEW,
    Facts { check_public_key: |key| X25519::check_point(&key[MlKem768::PUBLIC_KEY_BYTES..]), ..DRAFT };
}

const DRAFT: Facts = Facts::new(
    Standing::Draft,
    "that of ml-kem-768 or of X25519, whichever holds",
    "its authors, in ePrint 2024/039",
    "2^-164.8",
)
.pkix("1.3.6.1.4.1.62253.25722", Layout::Seed);

const LABEL: &[u8] = br"\.//^\";

impl Combiner for x_wing::XWing {
    /// The draft accepts every point.
    const CHECKS_POINTS: bool = false;

    fn expand(seed: &[u8], seeds: &mut [u8]) {
        Shake256::new().absorb(seed).squeeze(seeds);
    }

    fn binding(public_key: &[u8]) -> [u8; 32] {
        *public_key.last_chunk().expect("it ends in the X25519 key")
    }

    fn combine(
        ss_m: &SharedSecret,
        ss_x: &[u8; 32],
        ct: &[u8],
        pk_x: &[u8; 32],
    ) -> Result<SharedSecret, Error> {
        let (mut hash, ct_x) = (sha3_256_stream(), &ct[MlKem768::CIPHERTEXT_BYTES..]);
        hash.absorb_all(&[ss_m.as_bytes(), ss_x, ct_x, pk_x, LABEL]);
        Ok(SharedSecret::squeeze(&mut hash, SECRET_BYTES))
    }
}
