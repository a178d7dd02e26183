//! What this project's tool, tests and benchmarks need beyond the stable interface.

mod backends;
mod kem_workloads;
mod proof_workloads;
mod timing;
mod workloads;

pub use crate::kernel::backend::force_portable;
pub use crate::kernel::taint::{classify, count_secret, declassify};
pub use backends::{on_each_backend, with_portable};
pub use timing::{Quartiles, Timing, Workload, cpu_name, measure};
pub use workloads::{kernel_workloads, scheme_workloads};
