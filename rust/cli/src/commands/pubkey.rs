use std::path::PathBuf;

use anyhow::Result;
use clap::Args;
use pqkex::registry::SecretKey;

use crate::files::{self, Access, Output};

/// Recompute the public key of a secret key
#[derive(Args)]
pub struct Arguments {
    /// The secret key file
    key: PathBuf,

    #[command(flatten)]
    output: Output,
}

pub fn run(Arguments { key, output }: Arguments) -> Result<()> {
    let public = files::load(&key, |file| SecretKey::from_key_file(file)?.public_key())?;
    output.write(public.to_key_file().as_bytes(), Access::Public, &[&key])
}
