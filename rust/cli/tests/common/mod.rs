//! Running the tool in a folder of its own.

#![allow(dead_code, reason = "each test file uses some of this")]

use std::collections::BTreeMap;
use std::fs;
use std::path::PathBuf;
use std::process::{Command, Output};

use tempfile::TempDir;

pub struct Folder(TempDir);

impl Folder {
    pub fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    /// A folder with the keys `server` (left) and `client` (right), made from fixed seeds.
    pub fn with_keys() -> Self {
        let folder = Self::new();
        for (name, roles, byte) in [("server", "left", "02"), ("client", "right", "03")] {
            folder.write("seed", byte.repeat(32));
            folder.ok(&format!(
                "keygen swoosh-passive -o {name} --id {name} --roles {roles} --seed-file seed"
            ));
        }
        folder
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

    fn contents(&self) -> BTreeMap<PathBuf, Option<Vec<u8>>> {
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
