//! A variant's row in the registry.

use super::{PublicKey, Variant};
use crate::catalogue::entry::{Entry, Sizes};
use crate::catalogue::erased::RegisteredNike;
use crate::catalogue::facts::{Facts, Standing};
use crate::error::Error;
use crate::schemes::swoosh::keys::SECRET_BYTES;
use crate::shapes::{KeyId, Roles};

/// With the security that is claimed, and by whom.
pub(crate) const fn entry<V: Variant>(security: &'static str, by: &'static str) -> Entry {
    let mut facts = Facts::new(Standing::Research, security, by, "at most 2^-191");
    if !V::HAS_PROOF {
        facts = facts.caution("is safe only with honestly made peer keys");
    }
    let mut sizes = Sizes::new(PublicKey::<V>::length(Roles::Both, V::HAS_PROOF), 32);
    sizes.one_role_public_key = Some(PublicKey::<V>::length(Roles::Left, V::HAS_PROOF));
    Entry {
        has_key_proof: V::HAS_PROOF,
        ..Entry::nike::<V>(sizes.keyed(SECRET_BYTES, 32), facts)
    }
}

impl<V: Variant> RegisteredNike for V {
    fn owner_of_secret(key: &Self::SecretKey) -> Option<(&[u8], Roles)> {
        Some((key.identity(), key.roles()))
    }

    fn owner_of_public(key: &Self::PublicKey) -> Option<(&[u8], Roles)> {
        Some((key.identity(), key.roles()))
    }

    fn key_id_of_secret(key: &Self::SecretKey) -> Result<KeyId, Error> {
        key.key_id()
    }
}
