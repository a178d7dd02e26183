//! A scheme's row in the registry.

use core::fmt;

use super::erased::{Exchange, Keyed, RegisteredNike};
use super::facts::{Facts, Standing};
use crate::constructions::hybrid::{Hybrid, P256, X25519};
use crate::shapes::{Ephemeral, Kem};

pub(crate) struct Entry {
    pub(crate) name: &'static str,
    pub(crate) shape: Shape,
    pub(crate) sizes: Sizes,
    pub(crate) facts: Facts,
    /// A hybrid has none here: its code follows that of its post-quantum half.
    pub(crate) tls_code: Option<u16>,
    pub(crate) has_identities: bool,
    pub(crate) has_key_proof: bool,
    pub(crate) needs_honest_peers: bool,
    pub(crate) hybrids: &'static [Entry],
    pub(crate) implementation: Implementation,
}

#[derive(Clone, Copy)]
pub(crate) enum Implementation {
    Keyed(Keyed),
    Ephemeral(Exchange),
    #[cfg(feature = "broken")]
    Pake(super::erased::StartPake),
}

const HYBRID: Facts = Facts::new(
    Standing::Research,
    "that of either half, whichever holds",
    "this project",
    "that of its post-quantum half",
);

impl Entry {
    /// A KEM, with its two hybrids.
    pub(crate) const fn kem<K: Kem>(tls_code: u16, facts: Facts) -> Self {
        Self {
            hybrids: const {
                &[
                    Self::lone_kem::<Hybrid<K, X25519>>(None, HYBRID),
                    Self::lone_kem::<Hybrid<K, P256>>(None, HYBRID),
                ]
            },
            ..Self::lone_kem::<K>(Some(tls_code), facts)
        }
    }

    /// A one-time exchange, with its two hybrids.
    pub(crate) const fn ephemeral<E: Ephemeral>(tls_code: u16, facts: Facts) -> Self {
        Self {
            hybrids: const {
                &[
                    Self::lone_ephemeral::<Hybrid<E, X25519>>(None, HYBRID),
                    Self::lone_ephemeral::<Hybrid<E, P256>>(None, HYBRID),
                ]
            },
            ..Self::lone_ephemeral::<E>(Some(tls_code), facts)
        }
    }

    pub(crate) const fn lone_kem<K: Kem>(tls_code: Option<u16>, facts: Facts) -> Self {
        let sizes = Sizes {
            expanded_secret_key: Some(K::EXPANDED_KEY_BYTES),
            raw_seed: Some(K::RAW_SEED_BYTES),
            ciphertext: Some(K::CIPHERTEXT_BYTES),
            ..Sizes::new(K::PUBLIC_KEY_BYTES, K::SHARED_SECRET_BYTES)
                .keyed(K::SECRET_KEY_BYTES, K::SEED_BYTES)
        };
        let implementation = Implementation::Keyed(Keyed::kem::<K>());
        Self::new(K::NAME, Shape::Kem, sizes, tls_code, facts, implementation)
    }

    pub(crate) const fn lone_ephemeral<E: Ephemeral>(tls_code: Option<u16>, facts: Facts) -> Self {
        let mut sizes = Sizes::new(E::OFFER_BYTES, E::SHARED_SECRET_BYTES);
        sizes.ciphertext = Some(E::REPLY_BYTES);
        let steps = Implementation::Ephemeral(Exchange::of::<E>());
        Self::new(E::NAME, Shape::Ephemeral, sizes, tls_code, facts, steps)
    }

    pub(crate) const fn nike<N: RegisteredNike>(sizes: Sizes, facts: Facts) -> Self {
        let implementation = Implementation::Keyed(Keyed::nike::<N>());
        Self {
            has_identities: N::HAS_IDENTITIES,
            needs_honest_peers: N::NEEDS_HONEST_PEERS,
            ..Self::new(N::NAME, Shape::Nike, sizes, None, facts, implementation)
        }
    }

    #[cfg(feature = "broken")]
    pub(crate) const fn pake<P: crate::shapes::pake::Pake>(facts: Facts) -> Self {
        let sizes = Sizes::new(P::MESSAGE_BYTES, P::SHARED_SECRET_BYTES);
        let implementation = Implementation::Pake(|password, counter, rng| {
            let (participant, message) = P::start_with_rng(password, counter, rng)?;
            Ok((alloc::boxed::Box::new(participant), message))
        });
        Self::new(P::NAME, Shape::Pake, sizes, None, facts, implementation)
    }

    const fn new(
        name: &'static str,
        shape: Shape,
        sizes: Sizes,
        tls_code: Option<u16>,
        facts: Facts,
        implementation: Implementation,
    ) -> Self {
        Self {
            name,
            shape,
            sizes,
            facts,
            tls_code,
            has_identities: false,
            has_key_proof: false,
            needs_honest_peers: false,
            hybrids: &[],
            implementation,
        }
    }
}

/// The kind of protocol that a scheme is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Shape {
    /// Non-interactive key exchange, as in [`Nike`](crate::Nike).
    Nike,
    /// Key encapsulation, as in [`Kem`](crate::Kem).
    Kem,
    /// A one-time exchange, as in [`Ephemeral`](crate::Ephemeral).
    Ephemeral,
    /// An exchange that a password authenticates. Only broken schemes have this shape.
    Pake,
}

impl fmt::Display for Shape {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Nike => "nike",
            Self::Kem => "kem",
            Self::Ephemeral => "ephemeral",
            Self::Pake => "pake",
        })
    }
}

/// Sizes in bytes. A key that has an identity is longer by that identity and 2 bytes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Sizes {
    /// A public key, with both roles if the scheme has roles, or else the first message.
    pub public_key: usize,
    /// A public key with one role, if the scheme has roles.
    pub one_role_public_key: Option<usize>,
    /// A secret key, if the scheme has keys that can be saved.
    pub secret_key: Option<usize>,
    /// Such a key in the [expanded form](crate::registry::SecretKey::to_expanded_bytes).
    pub expanded_secret_key: Option<usize>,
    /// The seed of such a key.
    pub seed: Option<usize>,
    /// What the scheme's own key generation takes: see [`hazmat_raw_seed`](crate::registry::KeyOptions::hazmat_raw_seed).
    pub raw_seed: Option<usize>,
    /// A ciphertext or a reply, if the scheme has them.
    pub ciphertext: Option<usize>,
    /// A shared secret.
    pub shared_secret: usize,
}

impl Sizes {
    pub(crate) const fn new(public_key: usize, shared_secret: usize) -> Self {
        Self {
            public_key,
            one_role_public_key: None,
            secret_key: None,
            expanded_secret_key: None,
            seed: None,
            raw_seed: None,
            ciphertext: None,
            shared_secret,
        }
    }

    /// With secret keys and seeds that have one form each.
    pub(crate) const fn keyed(mut self, secret_key: usize, seed: usize) -> Self {
        (self.secret_key, self.expanded_secret_key) = (Some(secret_key), Some(secret_key));
        (self.seed, self.raw_seed) = (Some(seed), Some(seed));
        self
    }
}
