//! What a key file's PEM block holds:
//! version ‖ length of name ‖ scheme name ‖ key ‖ checksum of all before.

use alloc::string::String;
use alloc::vec::Vec;

use ctutils::CtEq;
use zeroize::Zeroizing;

use super::pem::{self, Kind};
use super::{Scheme, names, schemes};
use crate::error::{Error, KeyFileError};
use crate::hash::sha3_256;

/// The size of the largest key file that is read: 8 MiB.
pub const MAX_KEY_FILE_BYTES: usize = 8 << 20;

const VERSION: u8 = 1;
const CHECKSUM_BYTES: usize = 8;

pub(super) fn write(kind: Kind, scheme: Scheme, key: &[u8]) -> Zeroizing<String> {
    let name = scheme.name().as_bytes();
    let head = [VERSION, name.len() as u8];
    let checksum = &sha3_256(&[&head, name, key])[..CHECKSUM_BYTES];
    pem::encode(kind, &Zeroizing::new([&head, name, key, checksum].concat()))
}

/// The one key of the wanted kind, or of either, in its scheme's own encoding.
pub(super) fn read(
    file: &[u8],
    wanted: Option<Kind>,
) -> Result<(Kind, Scheme, Zeroizing<Vec<u8>>), Error> {
    if file.len() > MAX_KEY_FILE_BYTES {
        return Err(KeyFileError::TooLarge.into());
    }
    let (kind, mut bytes) = pem::decode(file, wanted)?;

    let (contents, checksum) =
        (bytes.split_last_chunk::<CHECKSUM_BYTES>()).ok_or(KeyFileError::Checksum)?;
    if !bool::from(sha3_256(&[contents])[..CHECKSUM_BYTES].ct_eq(&checksum[..])) {
        return Err(KeyFileError::Checksum.into());
    }
    let (name, key) = match contents {
        [VERSION, length, rest @ ..] => rest.split_at_checked(usize::from(*length)),
        [] | [VERSION] => None,
        [version, ..] => return Err(KeyFileError::Version(*version).into()),
    }
    .ok_or(KeyFileError::Header)?;
    let scheme = schemes().find(|scheme| scheme.name().as_bytes() == name);
    let scheme = scheme.ok_or_else(|| names::unknown(&String::from_utf8_lossy(name)))?;

    let (start, length) = (2 + name.len(), key.len());
    bytes.copy_within(start..start + length, 0);
    bytes.truncate(length);
    Ok((kind, scheme, bytes))
}
