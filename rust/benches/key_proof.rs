//! Minimum cycles of `swoosh`, in X25519 shared secrets of the same run.

mod yardsticks;

use std::time::Duration;

use pqkex::{Error, backend, registry};
use pqkex_testkit::{cpu_name, measure, scheme_workloads};

fn main() -> Result<(), Error> {
    let mut workloads = yardsticks::workloads();
    let yardsticks = workloads.len();
    workloads.extend(scheme_workloads(registry::find("swoosh")?)?);
    let timings = measure(&mut workloads, Duration::from_secs(2));
    let minima = timings.iter().map(|timing| Some(timing.cycles?.min));
    let Some(minima) = minima.collect::<Option<Vec<_>>>() else {
        println!("This CPU has no time-stamp counter.");
        return Ok(());
    };

    println!("CPU: {}; backend: {}\n", cpu_name(), backend());
    print!("{:<20}{:>12}", "operation", "min cycles");
    for yardstick in &workloads[..yardsticks] {
        print!("{:>14}", yardstick.name);
    }
    for (workload, &cycles) in workloads.iter().zip(&minima) {
        print!("\n{:<20}{cycles:>12}", workload.name);
        for &unit in &minima[..yardsticks] {
            print!("{:>14.1}", cycles as f64 / unit as f64);
        }
    }
    println!();
    Ok(())
}
