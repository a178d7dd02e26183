//! The registry's rows. A broken scheme has no hybrids.

use super::countermeasures::TreeWalk;
use super::pake::IsogenyPake;
use super::parameters::{P503, P751, Parameters};
use super::pqdh::{Pqdh, SecretKey};
use super::sidh::Sidh;
use super::sike::Sike;
use crate::catalogue::entry::{Entry, Sizes};
use crate::catalogue::erased::RegisteredNike;
use crate::catalogue::facts::{Facts, Standing};
use crate::error::Error;
use crate::shapes::KeyId;

pub(crate) const ENTRIES: &[Entry] = &[
    Entry::lone_ephemeral::<Sidh<P503, TreeWalk>>(Some(0xFEF0), BROKEN),
    Entry::lone_ephemeral::<Sidh<P751, TreeWalk>>(Some(0xFEF4), BROKEN),
    Entry::lone_kem::<Sike<P503, TreeWalk>>(Some(0xFEF8), BROKEN),
    Entry::lone_kem::<Sike<P751, TreeWalk>>(Some(0xFEFC), BROKEN),
    pqdh::<P503>(),
    pqdh::<P751>(),
    Entry::pake::<IsogenyPake<P503, TreeWalk, false, false>>(BROKEN),
    Entry::pake::<IsogenyPake<P751, TreeWalk, false, false>>(BROKEN),
    Entry::pake::<IsogenyPake<P503, TreeWalk, false, true>>(BROKEN),
    Entry::pake::<IsogenyPake<P751, TreeWalk, false, true>>(BROKEN),
    Entry::pake::<IsogenyPake<P503, TreeWalk, true, false>>(BROKEN),
    Entry::pake::<IsogenyPake<P751, TreeWalk, true, false>>(BROKEN),
    Entry::pake::<IsogenyPake<P503, TreeWalk, true, true>>(BROKEN),
    Entry::pake::<IsogenyPake<P751, TreeWalk, true, true>>(BROKEN),
];

const BROKEN: Facts = Facts::new(
    Standing::Broken,
    "none: a secret key can be computed from its public key",
    "Castryck and Decru's attack of 2022",
    "none",
)
.caution("is broken, and protects nothing");

const fn pqdh<P: Parameters>() -> Entry {
    let sizes = Sizes::new(2 * P::PUBLIC_BYTES, P::J_BYTES);
    Entry::nike::<Pqdh<P, TreeWalk>>(sizes.keyed(SecretKey::<P, TreeWalk>::BYTES, 32), BROKEN)
}

impl<P: Parameters> RegisteredNike for Pqdh<P, TreeWalk> {
    fn key_id_of_secret(key: &Self::SecretKey) -> Result<KeyId, Error> {
        Ok(key.public_key()?.key_id())
    }
}
