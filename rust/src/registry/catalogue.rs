//! The registered schemes. A scheme that is listed here has key files and works in the tool.

use super::erased::{AsNike, RegisteredNike};
use super::scheme::{Entry, Shape, Sizes, Standing};
use crate::error::Error;
use crate::schemes::swoosh::keys::{Public, SECRET_BYTES};
use crate::schemes::swoosh_passive::SwooshPassive;
use crate::shapes::{KeyId, Nike, Roles};

pub(super) static ENTRIES: &[Entry] = &[Entry {
    name: SwooshPassive::NAME,
    shape: Shape::Nike,
    sizes: Sizes {
        public_key: Public::key_length(Roles::Both),
        one_role_public_key: Some(Public::key_length(Roles::Left)),
        secret_key: SECRET_BYTES,
        shared_secret: 32,
    },
    claimed_security: "120 bits against passive quantum attackers; no NIST level",
    claimed_by: "its authors, in ePrint 2023/271",
    standing: Standing::Research,
    has_key_proof: false,
    caution: Some("safe only with honestly made peer keys"),
    implementation: &AsNike::<SwooshPassive>::NEW,
}];

impl RegisteredNike for SwooshPassive {
    fn owner_of_secret(key: &Self::SecretKey) -> (&[u8], Roles) {
        (key.identity(), key.roles())
    }

    fn owner_of_public(key: &Self::PublicKey) -> (&[u8], Roles) {
        (key.identity(), key.roles())
    }

    fn key_id_of_secret(key: &Self::SecretKey) -> Result<KeyId, Error> {
        Ok(key.public_key()?.key_id())
    }
}
