#[cfg(feature = "alloc")]
use alloc::vec::Vec;
use core::fmt;

use rand_core::TryCryptoRng;
use zeroize::ZeroizeOnDrop;
#[cfg(feature = "alloc")]
use zeroize::Zeroizing;

use super::{Algorithms, Kem, NAMED_SEED_BYTES, Pair, PublicKey};
use crate::error::Error;
use crate::hash::Shake256;
use crate::kernel::backend::require_permitted;
use crate::kernel::scrub::scrubbed;
use crate::random::erase;
use crate::shapes::SharedSecret;
use crate::wipe::WipedBytes;

/// A secret key, with its public key. It is wiped on drop.
pub struct SecretKey<K: Kem> {
    secret: <K::Algorithms as Algorithms>::Secret,
    public: PublicKey<K>,
}

impl<K: Kem> SecretKey<K> {
    /// Makes a key from the operating system's random generator.
    #[cfg(feature = "getrandom")]
    pub fn generate() -> Result<Self, Error> {
        Self::generate_with_rng(&mut getrandom::SysRng)
    }

    /// Makes a key from `rng`.
    pub fn generate_with_rng<R: TryCryptoRng + ?Sized>(rng: &mut R) -> Result<Self, Error> {
        Self::new(|| K::ALGORITHMS.random_key_pair(&mut erase(rng), K::RAW_SEED_BYTES))
    }

    /// Makes the key that a secret, uniformly random seed of [`Kem::SEED_BYTES`] stands for.
    ///
    /// Under any other scheme the same seed gives an unrelated key.
    pub fn from_seed(seed: &[u8]) -> Result<Self, Error> {
        const { assert!(K::RAW_SEED_BYTES != NAMED_SEED_BYTES) }
        if seed.len() == K::RAW_SEED_BYTES {
            let (scheme, seed_bytes) = (K::NAME, K::SEED_BYTES);
            return match K::Algorithms::RAW_SEED_SEPARATES_SCHEMES {
                true => Self::hazmat_from_raw_seed(seed),
                false => Err(Error::RawSeed { scheme, seed_bytes }),
            };
        }
        Error::check_length("seed", K::SEED_BYTES, seed.len())?;
        Self::new(|| {
            let mut raw_seed = WipedBytes::zeros(K::RAW_SEED_BYTES);
            let mut stream = Shake256::named(b"pqkex seed", K::NAME);
            stream.absorb(seed).squeeze(&mut raw_seed);
            Ok(K::ALGORITHMS.key_pair(&raw_seed))
        })
    }

    /// Runs the scheme's own key generation on [`Kem::RAW_SEED_BYTES`], as test vectors do.
    ///
    /// **Hazardous:** one raw seed can give related keys under two schemes. Under the two variants
    /// of a FrodoKEM set, the two public keys reveal the secret key.
    pub fn hazmat_from_raw_seed(raw_seed: &[u8]) -> Result<Self, Error> {
        Error::check_length("raw seed", K::RAW_SEED_BYTES, raw_seed.len())?;
        Self::new(|| Ok(K::ALGORITHMS.key_pair(raw_seed)))
    }

    /// Parses and checks a key in either form.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, Error> {
        match Self::is_seed(bytes.len())? {
            true => Self::hazmat_from_raw_seed(bytes),
            false => Self::new(|| K::ALGORITHMS.decode_secret(bytes)),
        }
    }

    /// Which form has this length. The error names the nearer one.
    fn is_seed(length: usize) -> Result<bool, Error> {
        let is_short = length < K::EXPANDED_KEY_BYTES / 2;
        let expected = [K::EXPANDED_KEY_BYTES, K::SECRET_KEY_BYTES][usize::from(is_short)];
        Error::check_length("secret key", expected, length).map(|()| is_short)
    }

    fn new(make: impl FnOnce() -> Result<Pair<K::Algorithms>, Error>) -> Result<Self, Error> {
        require_permitted()?;
        scrubbed(|| {
            let (secret, public) = make()?;
            let public = PublicKey(public);
            Ok(Self { secret, public })
        })
    }

    /// The key's bytes. For ML-KEM they are its seed, unless it was loaded in the expanded form.
    #[cfg(feature = "alloc")]
    pub fn to_bytes(&self) -> Zeroizing<Vec<u8>> {
        match K::Algorithms::lacks_seed(&self.secret) {
            true => self.to_expanded_bytes(),
            false => self.encoded(K::SECRET_KEY_BYTES),
        }
    }

    /// The key as the scheme's specification gives it, and as NIST's known answers do: for ML-KEM,
    /// the decapsulation key of FIPS 203. Where a scheme has one form, this is [`Self::to_bytes`].
    #[cfg(feature = "alloc")]
    pub fn to_expanded_bytes(&self) -> Zeroizing<Vec<u8>> {
        self.encoded(K::EXPANDED_KEY_BYTES)
    }

    #[cfg(feature = "alloc")]
    fn encoded(&self, length: usize) -> Zeroizing<Vec<u8>> {
        let mut bytes = Zeroizing::new(alloc::vec![0; length]);
        self.write_to(&mut bytes).expect("the key has this form");
        bytes
    }

    /// Writes the key to the caller's memory, which has [`Kem::SECRET_KEY_BYTES`] or, for the
    /// expanded form, [`Kem::EXPANDED_KEY_BYTES`].
    pub fn write_to(&self, bytes: &mut [u8]) -> Result<(), Error> {
        if Self::is_seed(bytes.len())? && K::Algorithms::lacks_seed(&self.secret) {
            return Err(Error::NoSeed);
        }
        scrubbed(|| K::ALGORITHMS.encode_secret(&self.secret, &self.public.0, bytes));
        Ok(())
    }

    /// The public key.
    pub fn public_key(&self) -> &PublicKey<K> {
        &self.public
    }

    /// The secret that was sent with `ciphertext`.
    ///
    /// A ciphertext that is damaged, or is for another key, gives an unrelated secret and no error.
    /// Only one that anyone could see to be malformed, as by its length, is refused.
    pub fn decapsulate(&self, ciphertext: &[u8]) -> Result<SharedSecret, Error> {
        Error::check_length("ciphertext", K::CIPHERTEXT_BYTES, ciphertext.len())?;
        scrubbed(|| K::ALGORITHMS.decapsulate(&self.secret, &self.public.0, ciphertext))
    }
}

impl<K: Kem> ZeroizeOnDrop for SecretKey<K> {}

impl<K: Kem> fmt::Debug for SecretKey<K> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("SecretKey").field(&K::NAME).finish()
    }
}
