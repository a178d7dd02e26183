//! Schemes on plain LWE and LWR, whose public matrix has no structure.

mod exchange;
mod frodo;
mod frodokem;
mod reconciliation;
pub mod sets;
mod spkex;
#[cfg(test)]
mod tests;

/// Entries in the 8 × 8 matrix from which the parties take their key.
const KEY_ENTRIES: usize = 64;
