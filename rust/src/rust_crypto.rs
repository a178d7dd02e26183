//! RustCrypto's `kem` traits, for the schemes whose sizes its arrays have.
//!
//! Those traits have no way to report `verified-only`, so there making a key panics instead.

use hybrid_array::sizes::{U32, U64, U768, U800, U1088, U1120, U1184, U1216, U1568};
use hybrid_array::{Array, ArraySize};
use kem::{Ciphertext, InvalidKey, Key, SharedKey};
use rand_core::{CryptoRng, TryCryptoRng};
use zeroize::Zeroizing;

use crate::kernel::scrub::scrubbed;
use crate::schemes::ml_kem::sets::ml_kem_512::MlKem512;
use crate::schemes::ml_kem::sets::ml_kem_768::MlKem768;
use crate::schemes::ml_kem::sets::ml_kem_1024::MlKem1024;
use crate::schemes::x_wing::x_wing::XWing;
use crate::shapes::Kem;
use crate::shapes::kem::{PublicKey, SecretKey};

macro_rules! adapt {
    ($scheme:ty, seed: $seed:ty, public_key: $public_key:ty, ciphertext: $ciphertext:ty) => {
        impl kem::Kem for $scheme {
            type DecapsulationKey = SecretKey<Self>;
            type EncapsulationKey = PublicKey<Self>;
            type SharedKeySize = U32;
            type CiphertextSize = $ciphertext;
        }

        impl kem::KeySizeUser for SecretKey<$scheme> {
            type KeySize = $seed;
        }

        impl kem::KeyInit for SecretKey<$scheme> {
            fn new(seed: &Key<Self>) -> Self {
                Self::from_seed(seed).expect("the backend is permitted")
            }
        }

        /// The trait has no error, so this panics for a key that was loaded without its seed.
        impl kem::KeyExport for SecretKey<$scheme> {
            fn to_bytes(&self) -> Key<Self> {
                let bytes = Self::to_bytes(self);
                bytes[..]
                    .try_into()
                    .expect("a key in the expanded form lacks its seed")
            }
        }

        impl kem::Generate for SecretKey<$scheme> {
            fn try_generate_from_rng<R: TryCryptoRng + ?Sized>(
                rng: &mut R,
            ) -> Result<Self, R::Error> {
                scrubbed(|| {
                    let mut seed = Zeroizing::new([0; <$scheme>::SEED_BYTES]);
                    rng.try_fill_bytes(&mut *seed)?;
                    Ok(kem::KeyInit::new((&*seed).into()))
                })
            }
        }

        impl kem::Decapsulator for SecretKey<$scheme> {
            type Kem = $scheme;

            fn encapsulation_key(&self) -> &PublicKey<$scheme> {
                self.public_key()
            }
        }

        impl kem::Decapsulate for SecretKey<$scheme> {
            fn decapsulate(&self, ciphertext: &Ciphertext<$scheme>) -> SharedKey<$scheme> {
                array(Self::decapsulate(self, ciphertext).expect("any ciphertext is accepted"))
            }
        }

        impl kem::KeySizeUser for PublicKey<$scheme> {
            type KeySize = $public_key;
        }

        impl kem::TryKeyInit for PublicKey<$scheme> {
            fn new(key: &Key<Self>) -> Result<Self, InvalidKey> {
                Self::from_bytes(key).map_err(|_| InvalidKey)
            }
        }

        impl kem::KeyExport for PublicKey<$scheme> {
            fn to_bytes(&self) -> Key<Self> {
                array(Self::to_bytes(self))
            }
        }

        impl kem::Encapsulate for PublicKey<$scheme> {
            type Kem = $scheme;

            fn encapsulate_with_rng<R: CryptoRng + ?Sized>(
                &self,
                rng: &mut R,
            ) -> (Ciphertext<$scheme>, SharedKey<$scheme>) {
                let (ciphertext, secret) =
                    Self::encapsulate_with_rng(self, rng).expect("the generator cannot fail");
                (array(ciphertext), array(secret))
            }
        }
    };
}

adapt!(MlKem512, seed: U64, public_key: U800, ciphertext: U768);
adapt!(MlKem768, seed: U64, public_key: U1184, ciphertext: U1088);
adapt!(MlKem1024, seed: U64, public_key: U1568, ciphertext: U1568);
adapt!(XWing, seed: U32, public_key: U1216, ciphertext: U1120);

fn array<N: ArraySize>(bytes: impl AsRef<[u8]>) -> Array<u8, N> {
    bytes.as_ref().try_into().expect("the sizes agree")
}
