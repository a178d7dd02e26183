//! Whole operations in cycles, beside X25519.

mod common;
mod yardsticks;

use pqkex::{Error, registry};
use pqkex_testkit::scheme_workloads;

fn main() -> Result<(), Error> {
    let mut criterion = common::criterion();
    common::run(&mut criterion, "x25519", yardsticks::workloads());
    for scheme in registry::schemes() {
        common::run(&mut criterion, scheme.name(), scheme_workloads(scheme)?);
    }
    Ok(())
}
