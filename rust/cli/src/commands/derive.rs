use std::path::PathBuf;

use anyhow::{Result, ensure};
use base64ct::{Base64, Encoding};
use clap::{Args, ValueEnum};
use pqkex::registry::{PublicKey, SecretKey};
use pqkex::{KeyId, SharedSecret};
use zeroize::Zeroizing;

use crate::files::{self, Access, Output};
use crate::report;

/// Derive the secret that you share with a peer, from your secret key and their public key
///
/// The peer gets the same secret from their secret key and your public key. A check code goes to
/// standard error. It is safe to read aloud, and shows whether the two secrets agree.
#[derive(Args)]
pub struct Arguments {
    /// Your secret key file
    #[arg(short, long)]
    key: PathBuf,

    /// The peer's public key file
    #[arg(long, value_name = "PUB")]
    peer: PathBuf,

    /// What the secret is for. Both parties give the same text, and each text gives its own secret
    #[arg(long, value_name = "TEXT")]
    context: Option<String>,

    /// Refuse the peer's key unless it has this key ID
    #[arg(long, value_name = "KEY-ID")]
    expect: Option<KeyId>,

    /// How to write the secret
    #[arg(long, default_value = "base64")]
    format: Format,

    #[command(flatten)]
    output: Output,
}

#[derive(Clone, Copy, ValueEnum)]
enum Format {
    /// One line, as WireGuard reads a pre-shared key
    Base64,
    /// One line of lower-case digits
    Hex,
    /// The bytes alone
    Raw,
}

impl Format {
    fn encode(self, secret: &SharedSecret) -> Zeroizing<Vec<u8>> {
        let line = |text: String| [Zeroizing::new(text).as_bytes(), b"\n"].concat();
        Zeroizing::new(match self {
            Self::Base64 => line(Base64::encode_string(secret.as_bytes())),
            Self::Hex => line(base16ct::lower::encode_string(secret.as_bytes())),
            Self::Raw => secret.as_bytes().to_vec(),
        })
    }
}

pub fn run(arguments: Arguments) -> Result<()> {
    let key = files::load(&arguments.key, SecretKey::from_key_file)?;
    let peer = files::load(&arguments.peer, PublicKey::from_key_file)?;
    if let Some(expected) = arguments.expect {
        let (path, found) = (&arguments.peer, peer.key_id());
        ensure!(
            found == expected,
            "{path:?} has the key ID {found}, not the expected {expected}"
        );
    }
    let secret = key.derive(&peer, arguments.context.unwrap_or_default().as_bytes())?;

    let inputs = [&*arguments.key, &*arguments.peer];
    (arguments.output).write(&arguments.format.encode(&secret), Access::Secret, &inputs)?;
    if let Some(identity) = peer.identity() {
        report::note(format_args!("peer: {}", report::quoted(identity)));
    }
    report::note(format_args!("check code: {}", secret.check_code()));
    report::note_caution(key.scheme());
    Ok(())
}
