//! What this project's tool, tests and benchmarks need beyond the stable interface.

mod backends;

pub use crate::kernel::backend::force_portable;
pub use backends::{on_each_backend, with_portable};
