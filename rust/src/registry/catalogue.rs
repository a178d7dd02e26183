//! The registered schemes. A scheme that is listed here has key files and works in the tool.

use super::erased::{AsNike, RegisteredNike};
use super::scheme::{Entry, Shape, Sizes, Standing};
use crate::error::Error;
use crate::schemes::swoosh::Swoosh;
use crate::schemes::swoosh::keys::{Public, SECRET_BYTES};
use crate::schemes::swoosh::proof::proof_length;
use crate::schemes::swoosh::proven::Companion;
use crate::schemes::swoosh_passive::SwooshPassive;
use crate::schemes::swoosh_x25519::{SwooshX25519, X25519};
use crate::shapes::{KeyId, Nike, Roles};

pub(super) static ENTRIES: &[Entry] = &[
    Entry {
        name: SwooshX25519::NAME,
        shape: Shape::Nike,
        sizes: sizes_with_proof::<X25519>(),
        claimed_security: "that of swoosh or of X25519, whichever holds",
        claimed_by: "this project",
        standing: Standing::Research,
        has_key_proof: true,
        caution: None,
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
        implementation: &AsNike::<SwooshPassive>::NEW,
    },
];

/// Given what a public key has beside its key bytes, with one role and with both.
const fn swoosh_sizes(with_one_role: usize, with_both: usize) -> Sizes {
    Sizes {
        public_key: Public::key_length(Roles::Both) + with_both,
        one_role_public_key: Some(Public::key_length(Roles::Left) + with_one_role),
        secret_key: SECRET_BYTES,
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
