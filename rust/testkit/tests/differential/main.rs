//! Our schemes against other implementations.

mod ml_kem;
mod pqcrypto;
