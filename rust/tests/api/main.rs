//! The public interface. One program has all these tests, since linking is slow.

mod in_place;
mod kem;
mod key_files;
mod layering;
mod pkix;
#[cfg(feature = "kem")]
mod rust_crypto;
mod seeds;
mod stored_keys;
mod swoosh;
mod swoosh_passive;
mod typed_keys;
