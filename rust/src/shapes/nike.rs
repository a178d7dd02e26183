use alloc::vec::Vec;
use core::fmt::Debug;

use rand_core::TryCryptoRng;
use zeroize::Zeroizing;

use super::{KeyId, Roles, Sealed, SharedSecret};
use crate::error::Error;
use crate::kernel::scrub::scrubbed;
use crate::random;

/// Non-interactive key exchange: each party publishes one key, and nothing else is sent.
///
/// This trait is for code that is generic in the scheme. Each scheme's key types have the same
/// operations as methods, and the [`registry`](crate::registry) has them by name.
///
/// ```
/// use pqkex::{Error, Nike, Roles, swoosh_passive::SwooshPassive};
///
/// fn parties_agree<N: Nike>() -> Result<bool, Error> {
///     let (server, server_public) = N::generate(b"server", Roles::Left)?;
///     let (client, client_public) = N::generate(b"client", Roles::Right)?;
///     Ok(N::derive(&server, &client_public, b"")? == N::derive(&client, &server_public, b"")?)
/// }
///
/// assert!(parties_agree::<SwooshPassive>()?);
/// # Ok::<(), Error>(())
/// ```
pub trait Nike: Sealed + 'static {
    /// The scheme's name, as in key files and on the command line.
    const NAME: &'static str;

    /// Whether a key has an identity and roles. If not, it takes the empty identity and
    /// [`Roles::Both`].
    const HAS_IDENTITIES: bool = true;

    /// Whether a crafted public key can reveal the secret key that meets it. If so, a public key is
    /// parsed only by [`Self::trust_public_key_from_bytes`].
    const NEEDS_HONEST_PEERS: bool = false;

    /// A secret key, which can be used with many peers.
    type SecretKey: Debug + Send + Sync;

    /// A public key that has passed every check that the scheme has.
    type PublicKey: Clone + Debug + Eq + Send + Sync;

    /// Makes a key pair from the operating system's random generator.
    #[cfg(feature = "getrandom")]
    fn generate(identity: &[u8], roles: Roles) -> Result<KeyPair<Self>, Error> {
        Self::generate_with_rng(identity, roles, &mut getrandom::SysRng)
    }

    /// Makes a key pair from `rng`.
    fn generate_with_rng<R: TryCryptoRng + ?Sized>(
        identity: &[u8],
        roles: Roles,
        rng: &mut R,
    ) -> Result<KeyPair<Self>, Error> {
        scrubbed(|| {
            let mut seed = Zeroizing::new([0; 32]);
            random::fill(&mut random::erase(rng), &mut *seed)?;
            Self::from_seed_with_rng(identity, roles, &seed, rng)
        })
    }

    /// Makes the key pair that a secret, uniformly random seed stands for.
    ///
    /// The seed fixes the key ID and every shared secret. `rng` is used only by a scheme whose
    /// public keys carry a randomised proof.
    fn from_seed_with_rng<R: TryCryptoRng + ?Sized>(
        identity: &[u8],
        roles: Roles,
        seed: &[u8; 32],
        rng: &mut R,
    ) -> Result<KeyPair<Self>, Error>;

    /// Recomputes the public key. `rng` is used as in [`Self::from_seed_with_rng`].
    fn public_key_with_rng<R: TryCryptoRng + ?Sized>(
        key: &Self::SecretKey,
        rng: &mut R,
    ) -> Result<Self::PublicKey, Error>;

    /// The secret that the owners of `key` and `peer` share. Each `context` gives an unrelated one.
    fn derive(
        key: &Self::SecretKey,
        peer: &Self::PublicKey,
        context: &[u8],
    ) -> Result<SharedSecret, Error>;

    /// The name by which people compare a public key.
    fn key_id(key: &Self::PublicKey) -> KeyId;

    /// Encodes a secret key.
    fn secret_key_to_bytes(key: &Self::SecretKey) -> Zeroizing<Vec<u8>>;

    /// Parses a secret key.
    fn secret_key_from_bytes(bytes: &[u8]) -> Result<Self::SecretKey, Error>;

    /// Encodes a public key.
    fn public_key_to_bytes(key: &Self::PublicKey) -> Vec<u8>;

    /// Parses and checks a public key. Fails if the scheme [needs honest peers](Self::NEEDS_HONEST_PEERS).
    fn public_key_from_bytes(bytes: &[u8]) -> Result<Self::PublicKey, Error>;

    /// Makes every check that the scheme has, and takes your word that the key was made honestly.
    fn trust_public_key_from_bytes(bytes: &[u8]) -> Result<Self::PublicKey, Error> {
        Self::public_key_from_bytes(bytes)
    }
}

type KeyPair<N> = (<N as Nike>::SecretKey, <N as Nike>::PublicKey);
