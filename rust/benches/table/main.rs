//! Every scheme's sizes, cycles, memory and ratios to its peers.
//!
//! With no argument it writes docs/figures.md and its chart. Arguments name the schemes to measure,
//! and the tables are then printed. docs/performance.md has the method.

#![allow(unsafe_code)]

mod chart;
#[path = "../crates/mod.rs"]
mod crates;
#[path = "../../testkit/tests/common/heap.rs"]
mod heap;
mod page;
#[path = "../recorded/mod.rs"]
mod recorded;
mod row;
#[path = "../yardsticks/mod.rs"]
mod yardsticks;

use std::path::Path;
use std::{env, fs, io, thread};

use pqkex_testkit::{every_scheme, scheme_named};

fn run() -> io::Result<()> {
    let names: Vec<_> = env::args()
        .skip(1)
        .filter(|name| name != "--bench")
        .collect();
    let schemes = match names.is_empty() {
        true => every_scheme(),
        false => names.iter().map(|name| scheme_named(name)).collect(),
    };
    let (rows, yardstick) = row::rows(schemes, crates::rivals());

    if !names.is_empty() {
        print!("{}", page::tables(&rows));
        return Ok(());
    }
    let docs = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../docs");
    fs::write(docs.join("figures.md"), page::page(&rows, yardstick))?;
    fs::write(docs.join("figures.svg"), chart::chart(&rows))?;
    println!("Wrote docs/figures.md and docs/figures.svg.");
    Ok(())
}

fn main() -> io::Result<()> {
    let thread = thread::Builder::new()
        .stack_size(crates::STACK_BYTES)
        .spawn(run)?;
    thread.join().expect("no panic")
}
