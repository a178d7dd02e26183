//! The run in which the peers that are not crates were recorded: see docs/performance.md.

/// The minimum of each X25519 yardstick in that run, in the order of `yardsticks::workloads`.
pub const YARDSTICKS: [(&str, u32); 2] = [("aws-lc-rs", 51_428), ("x25519-dalek", 109_408)];
