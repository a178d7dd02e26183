//! The registered schemes. A scheme that is listed here has key files and works in the tool.

use super::erased::{AsKem, AsNike, RegisteredNike};
use super::pkix::{Algorithm, Layout};
use super::scheme::{Entry, Shape, Sizes, Standing};
use crate::constructions::hybrid::{self, Curve, Hybrid};
use crate::error::Error;
use crate::schemes::ml_kem_512::MlKem512;
use crate::schemes::ml_kem_768::MlKem768;
use crate::schemes::ml_kem_1024::MlKem1024;
use crate::schemes::swoosh::Swoosh;
use crate::schemes::swoosh::keys::{Public, SECRET_BYTES};
use crate::schemes::swoosh::proof::proof_length;
use crate::schemes::swoosh::proven::Companion;
use crate::schemes::swoosh_passive::SwooshPassive;
use crate::schemes::swoosh_x25519::{SwooshX25519, X25519};
use crate::schemes::x_wing::XWing;
use crate::shapes::{Kem, KeyId, Nike, Roles};

pub(super) static ENTRIES: &[Entry] = &[
    Entry {
        pkix: Some(Algorithm::new("1.3.6.1.4.1.62253.25722", Layout::Bare)),
        ..kem::<XWing>(
            "that of ml-kem-768 or of X25519, whichever holds",
            "its authors, in ePrint 2024/039",
            Standing::Draft,
        )
    },
    ml_kem::<MlKem512>("NIST category 1", "2.16.840.1.101.3.4.4.1"),
    ml_kem::<MlKem768>("NIST category 3", "2.16.840.1.101.3.4.4.2"),
    ml_kem::<MlKem1024>("NIST category 5", "2.16.840.1.101.3.4.4.3"),
    Entry {
        name: SwooshX25519::NAME,
        shape: Shape::Nike,
        sizes: sizes_with_proof::<X25519>(),
        claimed_security: "that of swoosh or of X25519, whichever holds",
        claimed_by: "this project",
        standing: Standing::Research,
        has_key_proof: true,
        caution: None,
        pkix: None,
        hybrids: &[],
        implementation: &AsNike::<SwooshX25519>::NEW,
    },
    Entry {
        name: Swoosh::NAME,
        shape: Shape::Nike,
        sizes: sizes_with_proof::<()>(),
        claimed_security: "120 bits against active quantum attackers; no NIST level",
        claimed_by: "its authors, in ePrint 2023/271; the key proof is ours, and unreviewed",
        standing: Standing::Research,
        has_key_proof: true,
        caution: None,
        pkix: None,
        hybrids: &[],
        implementation: &AsNike::<Swoosh>::NEW,
    },
    Entry {
        name: SwooshPassive::NAME,
        shape: Shape::Nike,
        sizes: swoosh_sizes(0, 0),
        claimed_security: "120 bits against passive quantum attackers; no NIST level",
        claimed_by: "its authors, in ePrint 2023/271",
        standing: Standing::Research,
        has_key_proof: false,
        caution: Some("safe only with honestly made peer keys"),
        pkix: None,
        hybrids: &[],
        implementation: &AsNike::<SwooshPassive>::NEW,
    },
];

const fn ml_kem<K: Kem>(claimed_security: &'static str, oid: &str) -> Entry {
    Entry {
        pkix: Some(Algorithm::new(oid, Layout::SeedOrExpanded)),
        ..kem::<K>(claimed_security, "NIST, in FIPS 203", Standing::Standard)
    }
}

/// A KEM, with its two hybrids.
const fn kem<K: Kem>(security: &'static str, by: &'static str, standing: Standing) -> Entry {
    Entry {
        hybrids: const { &[hybrid::<K, hybrid::X25519>(), hybrid::<K, hybrid::P256>()] },
        ..lone_kem::<K>(security, by, standing)
    }
}

const fn hybrid<K: Kem, C: Curve>() -> Entry {
    let security = "that of either half, whichever holds";
    lone_kem::<Hybrid<K, C>>(security, "this project", Standing::Research)
}

const fn lone_kem<K: Kem>(
    claimed_security: &'static str,
    claimed_by: &'static str,
    standing: Standing,
) -> Entry {
    Entry {
        name: K::NAME,
        shape: Shape::Kem,
        sizes: Sizes {
            public_key: K::PUBLIC_KEY_BYTES,
            one_role_public_key: None,
            secret_key: K::SECRET_KEY_BYTES,
            ciphertext: Some(K::CIPHERTEXT_BYTES),
            shared_secret: K::SHARED_SECRET_BYTES,
        },
        claimed_security,
        claimed_by,
        standing,
        has_key_proof: false,
        caution: None,
        pkix: None,
        hybrids: &[],
        implementation: &AsKem::<K>::NEW,
    }
}

/// Given what a public key has beside its key bytes, with one role and with both.
const fn swoosh_sizes(with_one_role: usize, with_both: usize) -> Sizes {
    Sizes {
        public_key: Public::key_length(Roles::Both) + with_both,
        one_role_public_key: Some(Public::key_length(Roles::Left) + with_one_role),
        secret_key: SECRET_BYTES,
        ciphertext: None,
        shared_secret: 32,
    }
}

const fn sizes_with_proof<C: Companion>() -> Sizes {
    swoosh_sizes(
        C::PUBLIC_BYTES + proof_length(Roles::Left),
        C::PUBLIC_BYTES + proof_length(Roles::Both),
    )
}

macro_rules! register_nike {
    ($scheme:ty, |$key:ident| $key_id:expr) => {
        impl RegisteredNike for $scheme {
            fn owner_of_secret(key: &Self::SecretKey) -> (&[u8], Roles) {
                (key.identity(), key.roles())
            }

            fn owner_of_public(key: &Self::PublicKey) -> (&[u8], Roles) {
                (key.identity(), key.roles())
            }

            fn key_id_of_secret($key: &Self::SecretKey) -> Result<KeyId, Error> {
                $key_id
            }
        }
    };
}

register_nike!(SwooshX25519, |key| key.key_id());
register_nike!(Swoosh, |key| key.key_id());
register_nike!(SwooshPassive, |key| Ok(key.public_key()?.key_id()));
