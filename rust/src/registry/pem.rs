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
    pub(super) fn check(self, wanted: Option<Self>) -> Result<(), KeyFileError> {
        match (self, wanted) {
            (Self::Secret, Some(Self::Public)) => Err(KeyFileError::NotPublic),
            (Self::Public, Some(Self::Secret)) => Err(KeyFileError::NotSecret),
            _ => Ok(()),
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Format {
    Envelope,
    Pkix,
}

/// What a block's first line says that it holds.
#[derive(Clone, Copy)]
pub(super) struct Label(pub(super) Kind, pub(super) Format);

impl Label {
    const ALL: [Self; 4] = [
        Self(Kind::Secret, Format::Envelope),
        Self(Kind::Secret, Format::Pkix),
        Self(Kind::Public, Format::Envelope),
        Self(Kind::Public, Format::Pkix),
    ];

    fn boundary(self, word: &str) -> String {
        let text = match self {
            Self(Kind::Secret, Format::Envelope) => "PQKEX SECRET KEY",
            Self(Kind::Secret, Format::Pkix) => "PRIVATE KEY",
            Self(Kind::Public, Format::Envelope) => "PQKEX PUBLIC KEY",
            Self(Kind::Public, Format::Pkix) => "PUBLIC KEY",
        };
        format!("-----{word} {text}-----\n")
    }
}

pub(super) fn encode(label: Label, bytes: &[u8]) -> Zeroizing<String> {
    let (begin, end) = (label.boundary("BEGIN"), label.boundary("END"));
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
) -> Result<(Label, Zeroizing<Vec<u8>>), KeyFileError> {
    let text = significant(file);
    let mut found: Option<(Label, &[u8])> = None;
    let mut missing = KeyFileError::NoKey;

    for label in Label::ALL {
        let [begin, end] =
            ["BEGIN", "END"].map(|word| significant(label.boundary(word).as_bytes()));
        let mut rest = &text[..];
        while let Some((_, block)) = split_at_boundary(rest, &begin) {
            if let Err(wrong_kind) = label.0.check(wanted) {
                missing = wrong_kind;
                break;
            }
            let (body, after) = split_at_boundary(block, &end).ok_or(KeyFileError::Truncated)?;
            if found.is_some_and(|(_, earlier)| !bool::from(earlier.ct_eq(body))) {
                return Err(KeyFileError::SeveralKeys);
            }
            (found, rest) = (Some((label, body)), after);
        }
    }

    if found.is_none() && split_at_boundary(&text, b"-----BEGINENCRYPTEDPRIVATEKEY").is_some() {
        missing = (Kind::Secret.check(wanted).err()).unwrap_or(KeyFileError::Encrypted);
    }
    let (label, body) = found.ok_or(missing)?;
    let mut bytes = Zeroizing::new(vec![0; body.len() / 4 * 3 + 2]);
    let length = Base64::decode(body, &mut bytes)
        .map_err(|_| KeyFileError::Encoding)?
        .len();
    bytes.truncate(length);
    Ok((label, bytes))
}

/// Keeps printable ASCII, but for spaces and mail's `>`. So line ends, indentation, wrapping,
/// byte-order marks and the zero bytes of UTF-16 all vanish. A checksum, or the
/// lengths in DER, catch any real loss.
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
