//! Criterion's measurements of the peers that are crates, each beside our own code.

mod common;
mod crates;

use std::thread;

use pqkex_testkit::{scheme_named, scheme_workloads};

fn run() {
    let (mut criterion, mut previous) = (common::criterion(), "");
    for crates::Rival {
        scheme,
        name,
        workloads,
    } in crates::rivals()
    {
        if scheme != previous {
            let ours = scheme_workloads(scheme_named(scheme)).expect("the system has randomness");
            common::run(&mut criterion, &format!("{scheme}/pqkex"), ours);
        }
        common::run(&mut criterion, &format!("{scheme}/{name}"), workloads);
        previous = scheme;
    }
}

fn main() {
    let thread = thread::Builder::new()
        .stack_size(crates::STACK_BYTES)
        .spawn(run);
    thread.expect("a thread").join().expect("no panic");
}
