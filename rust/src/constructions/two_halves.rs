//! A KEM made of a post-quantum KEM and Diffie–Hellman.
//!
//! The secret key is a seed. Public keys, ciphertexts and coins have the post-quantum part first.

use core::marker::PhantomData;

use super::curves::DiffieHellman;
use crate::error::Error;
use crate::shapes::SharedSecret;
use crate::shapes::kem::{Algorithms, Kem, Lengths, Message, Pair, Public, Secret};
use crate::wipe::{Wiped, WipedBytes};

/// Of a secret key, and of a shared secret.
pub(crate) const SECRET_BYTES: usize = 32;

/// What such schemes differ in.
pub(crate) trait Combiner: 'static {
    /// Whether a public key is refused for its classical half.
    const CHECKS_POINTS: bool;

    /// Stretches the secret key to the seeds of both halves, as no other scheme does.
    fn expand(seed: &[u8], seeds: &mut [u8]);

    /// What the shared secret takes from the public key.
    fn binding(public_key: &[u8]) -> [u8; 32];

    fn combine(
        post_quantum: &SharedSecret,
        classical: &[u8; 32],
        ciphertext: &[u8],
        binding: &[u8; 32],
    ) -> Result<SharedSecret, Error>;
}

/// The scheme `K` and the curve `C`, joined by `H`.
pub(crate) struct TwoHalves<K, C, H>(PhantomData<(K, C, H)>);

impl<K: Kem, C: DiffieHellman, H> TwoHalves<K, C, H> {
    pub(crate) const NEW: Self = Self(PhantomData);

    pub(crate) const fn lengths(&self) -> Lengths {
        Lengths {
            raw_seed: SECRET_BYTES,
            secret_key: SECRET_BYTES,
            public_key: K::PUBLIC_KEY_BYTES + C::POINT_BYTES,
            ciphertext: K::CIPHERTEXT_BYTES + C::POINT_BYTES,
            shared_secret: SECRET_BYTES,
            coins: K::COIN_BYTES + C::SEED_BYTES,
        }
    }
}

impl<K: Kem, C: DiffieHellman + 'static, H: Combiner> Algorithms for TwoHalves<K, C, H> {
    /// Both halves, and the seed.
    type Secret = (Secret<K>, WipedBytes, WipedBytes);
    /// Both halves, and the binding.
    type Public = (Public<K>, WipedBytes, [u8; 32]);

    const RAW_SEED_SEPARATES_SCHEMES: bool = true;

    fn key_pair(&self, seed: &[u8], ((sk, scalar, kept), public): Pair<Self>) {
        let mut seeds = WipedBytes::zeros(K::RAW_SEED_BYTES + C::SEED_BYTES);
        H::expand(seed, &mut seeds);
        let (first, second) = seeds.split_at(K::RAW_SEED_BYTES);
        (*scalar, *kept) = (WipedBytes::copy_of(second), WipedBytes::copy_of(seed));
        let (pk, point, _) = public;
        K::ALGORITHMS.key_pair(first, (sk, pk));
        point.reset(C::POINT_BYTES);
        C::public_point(scalar, point);

        let mut bytes = Message::zeros(self.lengths().public_key);
        self.encode_public(public, &mut bytes);
        public.2 = H::binding(&bytes);
    }

    fn encapsulate(
        &self,
        (pk, peer, binding): &Self::Public,
        coins: &[u8],
        c: &mut [u8],
    ) -> Result<SharedSecret, Error> {
        let (coins, seed) = coins.split_at(K::COIN_BYTES);
        let (first, point) = c.split_at_mut(K::CIPHERTEXT_BYTES);
        let post_quantum = K::ALGORITHMS.encapsulate(pk, coins, first)?;
        let mut classical = Wiped::ZERO;
        C::public_point(seed, point);
        C::multiply(seed, peer, &mut classical)?;
        H::combine(&post_quantum, &classical, c, binding)
    }

    fn decapsulate(
        &self,
        (sk, scalar, _): &Self::Secret,
        (pk, _, binding): &Self::Public,
        c: &[u8],
    ) -> Result<SharedSecret, Error> {
        let (first, point) = c.split_at(K::CIPHERTEXT_BYTES);
        let mut classical = Wiped::ZERO;
        C::multiply(scalar, point, &mut classical)?;
        let post_quantum = K::ALGORITHMS.decapsulate(sk, pk, first)?;
        H::combine(&post_quantum, &classical, c, binding)
    }

    fn encode_public(&self, (pk, point, _): &Self::Public, bytes: &mut [u8]) {
        K::ALGORITHMS.encode_public(pk, &mut bytes[..K::PUBLIC_KEY_BYTES]);
        bytes[K::PUBLIC_KEY_BYTES..].copy_from_slice(point);
    }

    fn decode_public(&self, bytes: &[u8], public: &mut Self::Public) -> Result<(), Error> {
        let (first, point) = bytes.split_at(K::PUBLIC_KEY_BYTES);
        if H::CHECKS_POINTS {
            C::check_point(point)?;
        }
        (public.1, public.2) = (WipedBytes::copy_of(point), H::binding(bytes));
        K::ALGORITHMS.decode_public(first, &mut public.0)
    }

    fn encode_secret(&self, (.., seed): &Self::Secret, _: &Self::Public, bytes: &mut [u8]) {
        bytes.copy_from_slice(seed);
    }
}
