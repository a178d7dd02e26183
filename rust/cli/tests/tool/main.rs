//! The command, as a user runs it. One program has all these tests, since linking is slow.

mod audit;
mod broken;
mod commands;
mod common;
mod conversions;
mod failures;
mod faults;
mod kems;
mod key_proofs;
mod list;
mod older_cpus;
mod openssl;
mod outputs;
mod wireguard;
