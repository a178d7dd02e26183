use alloc::vec::Vec;
use core::fmt;

use rand_core::TryCryptoRng;
use zeroize::{ZeroizeOnDrop, Zeroizing};

use super::{Companion, Proven, PublicKey, UnverifiedKey, Variant};
use crate::error::Error;
use crate::kernel::scrub::scrubbed_deeply;
use crate::random::{draw, erase};
use crate::schemes::swoosh::keys::{Origin, Secret};
use crate::schemes::swoosh::{Matrix, proof};
use crate::shapes::{KeyId, Nike, Party, Roles, Sealed, SharedSecret};

/// A secret key. It is wiped on drop, and holds 256 KiB on the heap for each role.
pub struct SecretKey<V: Variant> {
    secret: Secret,
    companion: V::Companion,
}

type KeyPair<V> = (SecretKey<V>, PublicKey<V>);

impl<V: Variant> SecretKey<V> {
    fn new(secret: Secret) -> Self {
        let companion = V::Companion::new(&secret.origin);
        Self { secret, companion }
    }

    /// Makes a key pair and any proof, from the operating system's random generator.
    ///
    /// The identity is 1 to 255 bytes with no control character, and must differ from that of every
    /// peer.
    #[cfg(feature = "getrandom")]
    pub fn generate(identity: impl AsRef<[u8]>, roles: Roles) -> Result<KeyPair<V>, Error> {
        V::generate(identity.as_ref(), roles)
    }

    /// Makes a key pair and any proof, from `rng`.
    pub fn generate_with_rng<R: TryCryptoRng + ?Sized>(
        identity: impl AsRef<[u8]>,
        roles: Roles,
        rng: &mut R,
    ) -> Result<KeyPair<V>, Error> {
        V::generate_with_rng(identity.as_ref(), roles, rng)
    }

    /// Makes the key pair that a secret, uniformly random seed stands for, with `rng` for any proof.
    ///
    /// The seed fixes the key ID and every shared secret. A proof is new each time. With another
    /// identity, other roles or another scheme, the seed gives an unrelated key.
    pub fn from_seed_with_rng<R: TryCryptoRng + ?Sized>(
        identity: impl AsRef<[u8]>,
        roles: Roles,
        seed: &[u8; 32],
        rng: &mut R,
    ) -> Result<KeyPair<V>, Error> {
        Self::proven_pair(identity.as_ref(), roles, seed, rng, &Matrix::shared())
    }

    /// Recomputes the public key, with `rng` for any proof. That takes as long as generating it.
    ///
    /// Fails if the key was loaded from damaged bytes.
    pub fn public_key_with_rng<R: TryCryptoRng + ?Sized>(
        &self,
        rng: &mut R,
    ) -> Result<PublicKey<V>, Error> {
        let matrix = Matrix::shared();
        self.prove(self.unproven_public_key(&matrix)?, rng, &matrix)
    }

    /// The ID of the public key, which is recomputed without its proof.
    pub fn key_id(&self) -> Result<KeyId, Error> {
        Ok(self.unproven_public_key(&Matrix::shared())?.key_id())
    }

    /// The 32 bytes that this key's owner shares with the owner of `peer`. Each `context` gives an
    /// unrelated secret.
    ///
    /// Fails if the identities are equal, or if both keys have only the same role.
    pub fn derive(&self, peer: &PublicKey<V>, context: &[u8]) -> Result<SharedSecret, Error> {
        let side = self.secret.origin.party.side_with(&peer.key.party)?;
        scrubbed_deeply(|| {
            let swoosh = self.secret.derive(&peer.key, context)?;
            self.companion.combine(swoosh, side, &peer.companion)
        })
    }

    /// The owner's identity.
    pub fn identity(&self) -> &[u8] {
        self.secret.origin.party.identity()
    }

    /// The sides that the key can take.
    pub fn roles(&self) -> Roles {
        self.secret.origin.party.roles()
    }

    /// Encodes the key in 98 bytes and its identity.
    pub fn to_bytes(&self) -> Zeroizing<Vec<u8>> {
        scrubbed_deeply(|| self.secret.to_bytes())
    }

    /// Parses [`Self::to_bytes`]. This does not need the matrix.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, Error> {
        scrubbed_deeply(|| Secret::from_bytes(V::SCHEME, bytes).map(Self::new))
    }

    pub(crate) fn unproven_pair(
        identity: &[u8],
        roles: Roles,
        seed: &[u8; 32],
        matrix: &Matrix,
    ) -> Result<KeyPair<V>, Error> {
        let party = Party::for_new_key(identity, roles)?;
        scrubbed_deeply(|| {
            let (secret, public) = Secret::generate(Origin::new(V::SCHEME, party, seed)?, matrix);
            let key = Self::new(secret);
            let public = PublicKey::new(key.companion.public_key(), public, &[]);
            Ok((key, public))
        })
    }

    pub(crate) fn unproven_public_key(&self, matrix: &Matrix) -> Result<PublicKey<V>, Error> {
        let public = scrubbed_deeply(|| self.secret.public(matrix))?;
        Ok(PublicKey::new(self.companion.public_key(), public, &[]))
    }

    fn proven_pair<R: TryCryptoRng + ?Sized>(
        identity: &[u8],
        roles: Roles,
        seed: &[u8; 32],
        rng: &mut R,
        matrix: &Matrix,
    ) -> Result<KeyPair<V>, Error> {
        let (key, public) = Self::unproven_pair(identity, roles, seed, matrix)?;
        let public = key.prove(public, rng, matrix)?;
        Ok((key, public))
    }

    /// Adds a proof to this key's public key, if the variant has them.
    pub(crate) fn prove<R: TryCryptoRng + ?Sized>(
        &self,
        mut public: PublicKey<V>,
        rng: &mut R,
        matrix: &Matrix,
    ) -> Result<PublicKey<V>, Error> {
        if V::HAS_PROOF {
            public.proof = scrubbed_deeply(|| {
                let random = draw(&mut erase(rng), 32)?;
                let random = random[..].try_into().expect("32 bytes were drawn");
                proof::prove(&self.secret.origin, &public.key, random, matrix)
            })?;
        }
        Ok(public)
    }
}

impl<V: Proven> SecretKey<V> {
    /// [`Self::from_seed_with_rng`], with the operating system's random generator.
    #[cfg(feature = "getrandom")]
    pub fn from_seed(
        identity: impl AsRef<[u8]>,
        roles: Roles,
        seed: &[u8; 32],
    ) -> Result<KeyPair<V>, Error> {
        Self::from_seed_with_rng(identity, roles, seed, &mut getrandom::SysRng)
    }

    /// [`Self::from_seed_with_rng`], with the caller's matrix.
    pub fn from_seed_with_matrix<R: TryCryptoRng + ?Sized>(
        identity: impl AsRef<[u8]>,
        roles: Roles,
        seed: &[u8; 32],
        rng: &mut R,
        matrix: &Matrix,
    ) -> Result<KeyPair<V>, Error> {
        Self::proven_pair(identity.as_ref(), roles, seed, rng, matrix)
    }

    /// [`Self::public_key_with_rng`], with the operating system's random generator.
    #[cfg(feature = "getrandom")]
    pub fn public_key(&self) -> Result<PublicKey<V>, Error> {
        self.public_key_with_rng(&mut getrandom::SysRng)
    }

    /// [`Self::public_key_with_rng`], with the caller's matrix.
    pub fn public_key_with_matrix<R: TryCryptoRng + ?Sized>(
        &self,
        rng: &mut R,
        matrix: &Matrix,
    ) -> Result<PublicKey<V>, Error> {
        self.prove(self.unproven_public_key(matrix)?, rng, matrix)
    }
}

impl<V: Variant> ZeroizeOnDrop for SecretKey<V> {}

impl<V: Variant> fmt::Debug for SecretKey<V> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let party = &self.secret.origin.party;
        f.debug_tuple("SecretKey").field(party).finish()
    }
}

impl<V: Variant> Sealed for V {}

impl<V: Variant> Nike for V {
    const NAME: &'static str = V::SCHEME;
    const NEEDS_HONEST_PEERS: bool = !V::HAS_PROOF;
    type SecretKey = SecretKey<V>;
    type PublicKey = PublicKey<V>;

    fn from_seed_with_rng<R: TryCryptoRng + ?Sized>(
        identity: &[u8],
        roles: Roles,
        seed: &[u8; 32],
        rng: &mut R,
    ) -> Result<KeyPair<V>, Error> {
        SecretKey::from_seed_with_rng(identity, roles, seed, rng)
    }

    fn public_key_with_rng<R: TryCryptoRng + ?Sized>(
        key: &SecretKey<V>,
        rng: &mut R,
    ) -> Result<PublicKey<V>, Error> {
        key.public_key_with_rng(rng)
    }

    fn derive(
        key: &SecretKey<V>,
        peer: &PublicKey<V>,
        context: &[u8],
    ) -> Result<SharedSecret, Error> {
        key.derive(peer, context)
    }

    fn key_id(key: &PublicKey<V>) -> KeyId {
        key.key_id()
    }

    fn secret_key_to_bytes(key: &SecretKey<V>) -> Zeroizing<Vec<u8>> {
        key.to_bytes()
    }

    fn secret_key_from_bytes(bytes: &[u8]) -> Result<SecretKey<V>, Error> {
        SecretKey::from_bytes(bytes)
    }

    fn public_key_to_bytes(key: &PublicKey<V>) -> Vec<u8> {
        key.to_bytes()
    }

    fn public_key_from_bytes(bytes: &[u8]) -> Result<PublicKey<V>, Error> {
        UnverifiedKey::from_bytes(bytes)?.verify()
    }

    fn trust_public_key_from_bytes(bytes: &[u8]) -> Result<PublicKey<V>, Error> {
        match V::HAS_PROOF {
            true => Self::public_key_from_bytes(bytes),
            false => PublicKey::parse(bytes, false),
        }
    }
}
