//! Each kernel in cycles, and its portable twin.

mod common;

use pqkex::internals::{kernel_workloads, with_portable};
use pqkex::{Backend, backend};

fn main() {
    let mut criterion = common::criterion();
    let mut run = || common::run(&mut criterion, &backend().to_string(), kernel_workloads());
    run();
    if backend() != Backend::Portable {
        with_portable(true, run);
    }
}
