//! One safe function for each Jasmin export, with its portable twin.
//!
//! This is the only layer with `unsafe` code, and it does not allocate.

#![allow(unsafe_code)]

/// Calls the Jasmin export of this name if the CPU can run it, and its portable twin otherwise.
macro_rules! dispatch {
    ($kernel:ident($($argument:expr),*)) => {{
        #[cfg(all(test, mxcsr))]
        $crate::kernel::tests::mxcsr::note_call(stringify!($kernel));
        match $crate::kernel::backend::capable_cpu() {
            #[cfg(jasmin)]
            Some(cpu) => $crate::kernel::jasmin::$kernel(cpu, $($argument),*),
            _ => $crate::kernel::portable::$kernel($($argument),*),
        }
    }};
}

pub(crate) mod backend;
#[cfg(feature = "internals")]
pub(crate) mod counter;
#[cfg(feature = "broken")]
pub(crate) mod fp2;
pub(crate) mod gf2m;
pub(crate) mod gf2x;
#[cfg(jasmin)]
mod jasmin;
pub(crate) mod keccak;
pub(crate) mod lanes16;
pub(crate) mod lanes32;
pub(crate) mod matrix16;
#[cfg(mxcsr)]
mod mxcsr;
mod plain;
mod portable;
pub(crate) mod q214;
pub(crate) mod q24;
pub(crate) mod q3329;
pub(crate) mod scrub;
pub(crate) mod select;
pub(crate) mod sort;
pub(crate) mod taint;
pub(crate) mod ternary;
#[cfg(test)]
mod tests;
pub(crate) mod toeplitz16;
