//! Every scheme's sizes, cycles, memory and ratios to its peers.
//!
//! With no argument it writes its part of docs/results.toml. Arguments name the schemes to measure,
//! and their figures are then printed. docs/performance.md has the method.

#![allow(unsafe_code)]

#[path = "../crates/mod.rs"]
mod crates;
#[path = "../../testkit/tests/common/heap.rs"]
mod heap;
#[path = "../recorded/mod.rs"]
mod recorded;
mod results;
mod row;
#[path = "../yardsticks/mod.rs"]
mod yardsticks;

use std::{env, io, thread};

use pqkex_testkit::{every_scheme, scheme_named};
use row::Row;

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

    let rows: String = rows.iter().map(Row::to_toml).collect();
    let figures = format!("x25519_cycles = {yardstick}\n{rows}");
    if names.is_empty() {
        return results::record("schemes", &figures);
    }
    print!("{figures}");
    Ok(())
}

fn main() -> io::Result<()> {
    let thread = thread::Builder::new()
        .stack_size(crates::STACK_BYTES)
        .spawn(run)?;
    thread.join().expect("no panic")
}
