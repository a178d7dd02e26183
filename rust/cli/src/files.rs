//! Reading keys, and writing files that appear whole or not at all.

use std::fs::{self, File};
use std::io::{Read, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use clap::Args;
use pqkex::KeyFileError;
use pqkex::registry::MAX_KEY_FILE_BYTES;
use tempfile::NamedTempFile;
use zeroize::Zeroizing;

use crate::report;

/// Reads a file of key material and parses it. An error names the file.
pub fn load<T, E: Into<anyhow::Error>>(
    path: &Path,
    parse: impl FnOnce(&[u8]) -> Result<T, E>,
) -> Result<T> {
    let contents = read(path).with_context(|| format!("cannot read {path:?}"))?;
    (parse(&contents).map_err(Into::into)).with_context(|| format!("{path:?}"))
}

fn read(path: &Path) -> Result<Zeroizing<Vec<u8>>> {
    const LIMIT: u64 = MAX_KEY_FILE_BYTES as u64;
    let file = File::open(path)?;
    let length = file.metadata()?.len();
    ensure!(length <= LIMIT, KeyFileError::TooLarge);
    // A buffer that grew would leave a copy behind. A pipe has no length, so leave it room.
    let mut contents = Zeroizing::new(Vec::with_capacity(length as usize + 4096));
    file.take(LIMIT + 1).read_to_end(&mut contents)?;
    ensure!(contents.len() as u64 <= LIMIT, KeyFileError::TooLarge);
    Ok(contents)
}

#[derive(Clone, Copy, PartialEq)]
pub enum Access {
    /// Mode 0600.
    Secret,
    /// Mode 0666, less the umask.
    Public,
}

/// The options of a command that writes one result.
#[derive(Args)]
pub struct Output {
    /// Write to this file, not to standard output
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,

    /// Replace the file if it exists
    #[arg(long, requires = "output")]
    force: bool,
}

impl Output {
    /// Writes the result, but never over one of the command's `inputs`.
    pub fn write(&self, contents: &[u8], access: Access, inputs: &[&Path]) -> Result<()> {
        match &self.output {
            Some(path) => Staged::new(path, contents, access, self.force, inputs)?.commit(),
            None => report::print(contents),
        }
    }
}

/// A complete file under a temporary name. It is removed if it is dropped.
pub struct Staged {
    file: NamedTempFile,
    path: PathBuf,
    force: bool,
}

impl Staged {
    pub fn new(
        path: &Path,
        contents: &[u8],
        access: Access,
        force: bool,
        inputs: &[&Path],
    ) -> Result<Self> {
        let stage = || {
            let path = destination(path, force, inputs)?;
            let file = temporary_beside(&path, contents, access)?;
            anyhow::Ok(Self { file, path, force })
        };
        stage().with_context(|| format!("cannot write {path:?}"))
    }

    /// Gives the file its name, in one step.
    pub fn commit(self) -> Result<()> {
        let result = match self.force {
            true => self.file.persist(&self.path),
            false => self.file.persist_noclobber(&self.path),
        };
        (result.map(drop).map_err(|failure| failure.error))
            .with_context(|| format!("cannot write {:?}", self.path))
    }
}

/// Checks that `path` may be written, and follows it if it is a link.
fn destination(path: &Path, force: bool, inputs: &[&Path]) -> Result<PathBuf> {
    let Ok(metadata) = fs::metadata(path) else {
        return Ok(path.to_owned());
    };
    ensure!(metadata.is_file(), "it is not a regular file");
    let path = fs::canonicalize(path)?;
    if (inputs.iter()).any(|input| fs::canonicalize(input).is_ok_and(|input| input == path)) {
        bail!("it is an input of this command");
    }
    ensure!(force, "it already exists, and only --force replaces it");
    Ok(path)
}

fn temporary_beside(path: &Path, contents: &[u8], access: Access) -> Result<NamedTempFile> {
    let mut options = File::options();
    options.write(true).create_new(true);
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(
        &mut options,
        if access == Access::Secret {
            0o600
        } else {
            0o666
        },
    );
    let folder = path.parent().unwrap_or(path);
    let mut file =
        (tempfile::Builder::new().prefix(".pqkex-")).make_in(folder, |path| options.open(path))?;
    file.as_file_mut().write_all(contents)?;
    file.as_file().sync_all()?;
    Ok(file)
}
