//! Writing one part of docs/results.toml, which `tools/figures` renders.

use std::process::Command;
use std::{fs, io, thread};

use pqkex_testkit::cpu_name;

/// Every package that has a benchmark is two folders down.
const RESULTS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../docs/results.toml");

/// Puts `figures`, which are TOML, between the marks of `part`, with where they were measured.
pub fn record(part: &str, figures: &str) -> io::Result<()> {
    let (cpu, cores) = (cpu_name(), thread::available_parallelism()?);
    let machine = format!(
        "{cpu}, {cores} cores, with the `{}` backend",
        pqkex::backend()
    );
    let origin = format!("machine = {machine:?}\ncommit = {:?}\n", commit()?);

    let mark = format!("# <{part}>\n");
    let old = fs::read_to_string(RESULTS)?;
    let [before, _, after] = old.split(&mark).collect::<Vec<_>>()[..] else {
        return Err(io::Error::other(format!("{RESULTS} needs {mark:?} twice")));
    };
    fs::write(RESULTS, [before, &(origin + figures), after].join(&mark))
}

fn commit() -> io::Result<String> {
    let describe = ["describe", "--always", "--dirty", "--exclude=*"];
    let git = Command::new("git").args(describe).output()?;
    if !git.status.success() {
        return Err(io::Error::other(String::from_utf8_lossy(&git.stderr)));
    }
    Ok(String::from_utf8_lossy(&git.stdout).trim().to_owned())
}
