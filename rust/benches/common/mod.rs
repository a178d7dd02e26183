//! What the criterion benchmarks share.

use std::cell::RefCell;
use std::time::Duration;

use criterion::measurement::Measurement;
use criterion::{BatchSize, Criterion};
use pqkex_testkit::Workload;

/// Criterion, counting ticks of the time-stamp counter where there is one.
pub fn criterion() -> Criterion<impl Measurement> {
    let criterion = Criterion::default();
    #[cfg(target_arch = "x86_64")]
    let criterion = criterion.with_measurement(criterion_cycles_per_byte::CyclesPerByte);
    criterion
        .warm_up_time(Duration::from_millis(500))
        .measurement_time(Duration::from_secs(2))
        .sample_size(20)
        .configure_from_args()
}

pub fn run(criterion: &mut Criterion<impl Measurement>, name: &str, workloads: Vec<Workload>) {
    let mut group = criterion.benchmark_group(name);
    for workload in workloads {
        let (name, workload) = (workload.name, RefCell::new(workload));
        let prepare = || workload.borrow_mut().prepare();
        let run = |()| workload.borrow_mut().run();
        group.bench_function(name, |bencher| {
            bencher.iter_batched(prepare, run, BatchSize::PerIteration);
        });
    }
}
