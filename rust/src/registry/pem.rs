//! PEM, written strictly and read as RFC 7468 lets a lax parser read it.
//!
//! The text of a secret key is secret. Every test on a character here has the same outcome for all
//! of the base64 alphabet, and the codec is constant-time.

use alloc::string::String;
use alloc::vec::Vec;
use alloc::{format, vec};

use base64ct::{Base64, Encoding};
use ctutils::CtEq;
use zeroize::Zeroizing;

use crate::error::KeyFileError;

const LINE_WIDTH: usize = 64;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Kind {
    Secret,
    Public,
}

impl Kind {
    fn boundary(self, word: &str) -> String {
        match self {
            Self::Secret => format!("-----{word} PQKEX SECRET KEY-----\n"),
            Self::Public => format!("-----{word} PQKEX PUBLIC KEY-----\n"),
        }
    }
}

pub(super) fn encode(kind: Kind, bytes: &[u8]) -> Zeroizing<String> {
    let (begin, end) = (kind.boundary("BEGIN"), kind.boundary("END"));
    let lines = bytes.chunks(LINE_WIDTH / 4 * 3);
    // A string that grew would leave a copy behind.
    let capacity = begin.len() + lines.len() * (LINE_WIDTH + 1) + end.len();
    let mut text = Zeroizing::new(String::with_capacity(capacity));
    let mut buffer = Zeroizing::new([0; LINE_WIDTH]);
    text.push_str(&begin);
    for line in lines {
        text.push_str(Base64::encode(line, &mut *buffer).expect("a line fits"));
        text.push('\n');
    }
    text.push_str(&end);
    text
}

/// The bytes of the one block of the wanted kind, or of either. Exact repeats count as one.
pub(super) fn decode(
    file: &[u8],
    wanted: Option<Kind>,
) -> Result<(Kind, Zeroizing<Vec<u8>>), KeyFileError> {
    let text = significant(file);
    let mut found: Option<(Kind, &[u8])> = None;
    let mut missing = KeyFileError::NoKey;

    for kind in [Kind::Secret, Kind::Public] {
        let [begin, end] = ["BEGIN", "END"].map(|word| significant(kind.boundary(word).as_bytes()));
        let mut rest = &text[..];
        while let Some((_, block)) = split_at_boundary(rest, &begin) {
            if wanted.is_some_and(|wanted| wanted != kind) {
                missing = match kind {
                    Kind::Secret => KeyFileError::NotPublic,
                    Kind::Public => KeyFileError::NotSecret,
                };
                break;
            }
            let (body, after) = split_at_boundary(block, &end).ok_or(KeyFileError::Truncated)?;
            if found.is_some_and(|(_, earlier)| !bool::from(earlier.ct_eq(body))) {
                return Err(KeyFileError::SeveralKeys);
            }
            (found, rest) = (Some((kind, body)), after);
        }
    }

    let (kind, body) = found.ok_or(missing)?;
    let mut bytes = Zeroizing::new(vec![0; body.len() / 4 * 3 + 2]);
    let length = Base64::decode(body, &mut bytes)
        .map_err(|_| KeyFileError::Encoding)?
        .len();
    bytes.truncate(length);
    Ok((kind, bytes))
}

/// Keeps printable ASCII, but for spaces and mail's `>`. So line ends, indentation, wrapping,
/// byte-order marks and the zero bytes of UTF-16 all vanish. The checksum catches any real loss.
fn significant(file: &[u8]) -> Zeroizing<Vec<u8>> {
    let mut text = Zeroizing::new(vec![0; file.len()]);
    let mut length = 0;
    for &byte in file {
        text[length] = byte;
        length += usize::from((byte.wrapping_sub(b'!') <= b'~' - b'!') & (byte != b'>'));
    }
    text.truncate(length);
    text
}

/// The text before and after the first occurrence of `boundary`.
fn split_at_boundary<'a>(text: &'a [u8], boundary: &[u8]) -> Option<(&'a [u8], &'a [u8])> {
    let is_boundary = |window: &[u8]| window[0] == b'-' && window == boundary;
    let start = text.windows(boundary.len()).position(is_boundary)?;
    Some((&text[..start], &text[start + boundary.len()..]))
}
