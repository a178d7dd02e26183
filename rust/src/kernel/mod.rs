//! One safe function for each Jasmin export, with its portable twin.
//!
//! This is the only layer with `unsafe` code, and it does not allocate.

#![allow(unsafe_code)]

/// Calls the Jasmin export of this name if the CPU can run it, and its portable twin otherwise.
macro_rules! dispatch {
    ($kernel:ident($($argument:expr),*)) => {
        match $crate::kernel::backend::capable_cpu() {
            #[cfg(jasmin)]
            Some(cpu) => $crate::kernel::jasmin::$kernel(cpu, $($argument),*),
            _ => $crate::kernel::portable::$kernel($($argument),*),
        }
    };
}

pub(crate) mod backend;
#[cfg(feature = "internals")]
pub(crate) mod counter;
pub(crate) mod fp24;
#[cfg(jasmin)]
mod jasmin;
pub(crate) mod keccak;
mod portable;
pub(crate) mod ring214;
pub(crate) mod ring3329;
pub(crate) mod select;
pub(crate) mod taint;
#[cfg(test)]
mod tests;
