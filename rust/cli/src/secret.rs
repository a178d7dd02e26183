//! Writing a shared secret.

use std::path::Path;

use anyhow::Result;
use base64ct::{Base64, Encoding};
use clap::{Args, ValueEnum};
use pqkex::SharedSecret;
use zeroize::Zeroizing;

use crate::files::{Access, Output, Pending};
use crate::report;

/// The options of a command whose result is a shared secret.
#[derive(Args)]
pub struct SecretOutput {
    /// How to write the secret
    #[arg(long, default_value = "base64")]
    format: Format,

    #[command(flatten)]
    pub destination: Output,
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

impl SecretOutput {
    /// Gets the secret ready to write, but never over one of the command's `inputs`.
    pub fn prepare(&self, secret: &SharedSecret, inputs: &[&Path]) -> Result<Pending> {
        let line = |text: String| [Zeroizing::new(text).as_bytes(), b"\n"].concat();
        let contents = Zeroizing::new(match self.format {
            Format::Base64 => line(Base64::encode_string(secret.as_bytes())),
            Format::Hex => line(base16ct::lower::encode_string(secret.as_bytes())),
            Format::Raw => secret.as_bytes().to_vec(),
        });
        self.destination.prepare(&contents, Access::Secret, inputs)
    }
}

pub fn note_check_code(secret: &SharedSecret) {
    report::note(format_args!("check code: {}", secret.check_code()));
}
