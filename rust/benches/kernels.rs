//! Each kernel in cycles, and its portable twin. So too the expansion of Swoosh's matrix.

mod common;

use pqkex::swoosh::Matrix;
use pqkex::{Backend, backend};
use pqkex_testkit::{Workload, kernel_workloads, with_portable};

fn main() {
    let mut criterion = common::criterion();
    let mut run = || {
        let mut workloads = kernel_workloads();
        workloads.push(Workload::new("matrix", Matrix::expand));
        common::run(&mut criterion, &backend().to_string(), workloads);
    };
    run();
    if backend() != Backend::Portable {
        with_portable(true, run);
    }
}
