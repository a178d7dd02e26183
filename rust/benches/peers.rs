//! Minimum cycles as a ratio to pswoosh, the Swoosh authors' code.
//!
//! pswoosh is not run. Its recorded minima are divided by that of an X25519 yardstick from the same
//! recording, and ours by that of the same yardstick in this run. docs/performance.md has the
//! origin of the records.

mod recorded;
mod yardsticks;

use std::time::Duration;

use pqkex::internals::{cpu_name, kernel_workloads, measure, scheme_workloads};
use pqkex::{Error, backend, registry};

/// Our operation, and the recorded minimum of its counterpart in pswoosh e3cc353.
const PSWOOSH: [(&str, u32); 6] = [
    ("keygen", 74_183_070),
    ("derive", 4_994_418),
    ("derive-from-bytes", 4_994_418),
    ("ring214_inner_product", 2_025_660),
    ("ring214_ntt", 105_144),
    ("ring214_inverse_ntt", 138_658),
];

fn main() -> Result<(), Error> {
    let mut workloads = yardsticks::workloads();
    workloads.extend(scheme_workloads(registry::find("swoosh-passive")?)?);
    workloads.extend(kernel_workloads());
    let timings = measure(&mut workloads, Duration::from_millis(400));
    let minimum = |name: &str| {
        let index = workloads
            .iter()
            .position(|workload| workload.name == name)?;
        Some(timings[index].cycles?.min as f64)
    };

    // How many times slower each yardstick is in this run than in the recording.
    let scale = |(name, recorded)| Some((name, minimum(name)? / f64::from(recorded)));
    let scales: Vec<_> = recorded::YARDSTICKS.into_iter().filter_map(scale).collect();

    println!("CPU: {}; backend: {}", cpu_name(), backend());
    println!("Times faster than pswoosh, by each yardstick:\n");
    print!("{:<22}{:>12}{:>12}", "operation", "min cycles", "pswoosh");
    scales.iter().for_each(|(name, _)| print!("{name:>14}"));
    println!();
    for workload in &workloads {
        let Some(ours) = minimum(workload.name) else {
            println!("This CPU has no time-stamp counter.");
            break;
        };
        print!("{:<22}{ours:>12}", workload.name);
        if let Some((_, theirs)) = PSWOOSH.iter().find(|(name, _)| *name == workload.name) {
            print!("{theirs:>12}");
            for (_, scale) in &scales {
                print!("{:>14.1}", f64::from(*theirs) * scale / ours);
            }
        }
        println!();
    }
    Ok(())
}
