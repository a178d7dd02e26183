//! Running the tool in a folder of its own.

use std::collections::BTreeMap;
use std::fs;
#[cfg(unix)]
use std::os::unix::fs::PermissionsExt;
use std::path::PathBuf;
use std::process::{Command, Output};

use base64ct::{Base64, Encoding};
use pqkex::Roles;
use pqkex::registry::{self, KeyOptions};
use sha3::{Digest, Sha3_256};
use tempfile::TempDir;

pub struct Folder(TempDir);

impl Folder {
    pub fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    /// A folder with the keys `server` (left) and `client` (right), made from fixed seeds.
    pub fn with_keys() -> Self {
        let folder = Self::new();
        for (name, roles, byte) in [("server", Roles::Left, 2), ("client", Roles::Right, 3)] {
            folder.known_key("swoosh-passive", name, roles, byte);
        }
        folder
    }

    /// Writes the key of a known answer. Its seed is one repeated byte, which the tool refuses.
    pub fn known_key(&self, scheme: &str, name: &str, roles: Roles, byte: u8) {
        let (scheme, seed) = (registry::find(scheme).unwrap(), [byte; 32]);
        let options = KeyOptions::new().identity(name).roles(roles).seed(&seed);
        let (secret, public) = scheme.generate(options).unwrap();
        self.write(name, secret.to_key_file());
        #[cfg(unix)]
        self.set_mode(name, 0o600);
        self.write(&format!("{name}.pub"), public.to_key_file());
    }

    #[cfg(unix)]
    pub fn mode(&self, name: &str) -> u32 {
        fs::metadata(self.path(name)).unwrap().permissions().mode() & 0o777
    }

    #[cfg(unix)]
    pub fn set_mode(&self, name: &str, mode: u32) {
        fs::set_permissions(self.path(name), fs::Permissions::from_mode(mode)).unwrap();
    }

    pub fn bytes(&self, name: &str) -> Vec<u8> {
        fs::read(self.path(name)).unwrap()
    }

    pub fn key_id(&self, name: &str) -> serde_json::Value {
        self.json(&format!("inspect {name} --json"))["key_id"].take()
    }

    /// A shell script, in which `pqkex` is the tool.
    pub fn shell(&self, script: &str) -> Command {
        let mut command = Command::new("sh");
        let script = format!("pqkex() {{ \"$0\" \"$@\"; }}; {script}");
        command
            .current_dir(&self.0)
            .args(["-c", &script, env!("CARGO_BIN_EXE_pqkex")]);
        command
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        fs::write(self.path(name), contents).unwrap();
    }

    /// The tool with these arguments, which are split at spaces.
    pub fn command(&self, arguments: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_pqkex"));
        command
            .current_dir(&self.0)
            .env_remove("PQKEX_BACKEND")
            .args(arguments.split(' '));
        command
    }

    /// The standard output of a run that succeeds.
    pub fn ok(&self, arguments: &str) -> String {
        succeeds(&mut self.command(arguments)).0
    }

    pub fn json(&self, arguments: &str) -> serde_json::Value {
        serde_json::from_str(&self.ok(arguments)).unwrap()
    }

    /// Checks that a run exits with `status`, names `cause`, prints no result and changes no file.
    #[track_caller]
    pub fn fails(&self, arguments: &str, status: i32, cause: &str) {
        self.command_fails(&mut self.command(arguments), status, cause);
    }

    #[track_caller]
    pub fn command_fails(&self, command: &mut Command, status: i32, cause: &str) {
        let before = self.contents();
        let output = command.output().unwrap();
        let message = String::from_utf8(output.stderr).unwrap();
        assert_eq!(output.status.code(), Some(status), "{command:?}: {message}");
        assert!(message.contains(cause), "{command:?}: {message}");
        assert!(
            output.stdout.is_empty() && self.contents() == before,
            "{command:?}"
        );
    }

    pub fn contents(&self) -> BTreeMap<PathBuf, Option<Vec<u8>>> {
        let paths = fs::read_dir(&self.0)
            .unwrap()
            .map(|entry| entry.unwrap().path());
        paths
            .map(|path| (path.clone(), fs::read(path).ok()))
            .collect()
    }
}

/// Standard output and standard error.
#[track_caller]
pub fn succeeds(command: &mut Command) -> (String, String) {
    let Output {
        status,
        stdout,
        stderr,
    } = command.output().unwrap();
    let [stdout, stderr] = [stdout, stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    assert!(status.success(), "{command:?}: {stderr}");
    (stdout, stderr)
}

/// The bytes 0, 1, 2, … in hexadecimal.
pub fn seed(length: usize) -> String {
    base16ct::lower::encode_string(&Vec::from_iter((0..).take(length)))
}

/// Changes the contents of one of our key files and mends its checksum, as a forger would.
pub fn tamper(file: &str, change: impl FnOnce(&mut Vec<u8>)) -> String {
    let (boundaries, text): (Vec<_>, Vec<_>) = file.lines().partition(|line| line.starts_with('-'));
    let mut contents = Base64::decode_vec(&text.concat()).unwrap();
    contents.truncate(contents.len() - 8);
    change(&mut contents);
    let checksum = Sha3_256::digest(&contents);
    let text = Base64::encode_string(&[&contents, &checksum[..8]].concat());
    format!("{}\n{text}\n{}\n", boundaries[0], boundaries[1])
}
