//! Measuring several operations side by side.

use std::cell::Cell;
use std::rc::Rc;
use std::time::{Duration, Instant};

use pqkex::internals::{self, Operation, brand, cycles};

/// An operation, with its inputs, that can be run again and again.
pub struct Workload {
    /// The name of the operation.
    pub name: &'static str,
    preparation: Box<dyn FnMut()>,
    operation: Box<dyn FnMut()>,
}

impl From<Operation> for Workload {
    fn from((name, operation): Operation) -> Self {
        Self {
            name,
            preparation: Box::new(|| ()),
            operation,
        }
    }
}

impl Workload {
    /// The result of `operation` is kept from the optimiser, and dropping it is part of the cost.
    pub fn new<T>(name: &'static str, operation: impl FnMut() -> T + 'static) -> Self {
        internals::operation(name, operation).into()
    }

    /// An operation that uses up its input, which `prepare` makes outside the timing.
    pub fn prepared<I: 'static, T>(
        name: &'static str,
        mut prepare: impl FnMut() -> I + 'static,
        mut operation: impl FnMut(I) -> T + 'static,
    ) -> Self {
        let slot = Rc::new(Cell::new(None));
        let input = Rc::clone(&slot);
        Self {
            preparation: Box::new(move || slot.set(Some(prepare()))),
            ..Self::new(name, move || {
                operation(input.take().expect("it was prepared"))
            })
        }
    }

    /// Must come before each run.
    pub fn prepare(&mut self) {
        (self.preparation)();
    }

    /// Runs the operation once.
    pub fn run(&mut self) {
        (self.operation)();
    }
}

/// The minimum and quartiles of some samples.
#[derive(Clone, Copy, Debug)]
#[allow(missing_docs)]
pub struct Quartiles {
    pub min: u64,
    pub lower: u64,
    pub median: u64,
    pub upper: u64,
}

impl Quartiles {
    fn of(samples: impl Iterator<Item = u64>) -> Option<Self> {
        let mut samples: Vec<_> = samples.collect();
        samples.sort_unstable();
        let quartile = |k: usize| samples.get(samples.len() * k / 4).copied();
        Some(Self {
            min: quartile(0)?,
            lower: quartile(1)?,
            median: quartile(2)?,
            upper: quartile(3)?,
        })
    }
}

/// What one run of a workload costs.
#[derive(Clone, Copy, Debug)]
pub struct Timing {
    /// The number of runs.
    pub samples: usize,
    /// Ticks of the time-stamp counter, on CPUs that have one.
    pub cycles: Option<Quartiles>,
    /// Time on the monotonic clock.
    pub nanoseconds: Quartiles,
}

/// Times each workload for about `budget`.
///
/// They take turns, so that a change of load or clock speed meets them all.
pub fn measure(workloads: &mut [Workload], budget: Duration) -> Vec<Timing> {
    measure_in_rounds(workloads, budget, |_, _| ())
}

/// The same. Before each round, `announce` gets its number and the number of rounds.
pub fn measure_in_rounds(
    workloads: &mut [Workload],
    budget: Duration,
    mut announce: impl FnMut(u32, u32),
) -> Vec<Timing> {
    const ROUNDS: u32 = 13;
    let mut samples: Vec<_> = workloads.iter().map(|_| Vec::new()).collect();
    for round in 1..=ROUNDS {
        announce(round, ROUNDS);
        for (workload, samples) in workloads.iter_mut().zip(&mut samples) {
            let deadline = Instant::now() + budget / ROUNDS;
            samples.push(sample(workload));
            while Instant::now() < deadline {
                samples.push(sample(workload));
            }
        }
    }
    let summarise = |samples: Vec<(Option<u64>, u64)>| Timing {
        samples: samples.len(),
        cycles: Quartiles::of(samples.iter().filter_map(|sample| sample.0)),
        nanoseconds: Quartiles::of(samples.iter().map(|sample| sample.1)).expect("some samples"),
    };
    samples.into_iter().map(summarise).collect()
}

/// The cycles and nanoseconds of one run.
fn sample(workload: &mut Workload) -> (Option<u64>, u64) {
    workload.prepare();
    let (clock, start) = (Instant::now(), cycles());
    workload.run();
    let ticks = cycles()
        .zip(start)
        .map(|(end, start)| end.wrapping_sub(start));
    (ticks, clock.elapsed().as_nanos() as u64)
}

/// The CPU's own name, or else its architecture.
pub fn cpu_name() -> String {
    let Some(brand) = brand() else {
        return std::env::consts::ARCH.into();
    };
    let name = String::from_utf8_lossy(brand.as_flattened().as_flattened());
    name.trim_matches(['\0', ' ']).into()
}
