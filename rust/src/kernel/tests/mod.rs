//! Each kernel against its twin, which `on_each_backend` compares byte for byte, and against a
//! definition.

#[cfg(feature = "broken")]
mod fp2;
#[cfg(feature = "mceliece")]
mod gf2m;
#[cfg(feature = "bike")]
mod gf2x;
mod keccak;
#[cfg(feature = "lwr")]
mod lanes16;
#[cfg(feature = "ring-lwe")]
mod lanes32;
#[cfg(feature = "lwe")]
mod matrix16;
#[cfg(mxcsr)]
pub(super) mod mxcsr;
#[cfg(feature = "swoosh")]
mod q214;
#[cfg(feature = "swoosh")]
mod q24;
#[cfg(feature = "ml-kem-core")]
mod q3329;
mod select;
#[cfg(feature = "ntru")]
mod sort;
#[cfg(feature = "ntru")]
mod ternary;
#[cfg(feature = "lwr")]
mod toeplitz16;

use super::backend::{Backend, backend};
use super::scrub::has_optimised_frames;
use crate::internals::with_portable;

#[test]
#[cfg_attr(miri, ignore = "Miri has no frames")]
fn optimised_frames_are_recognised() {
    assert_eq!(has_optimised_frames::<()>(), cfg!(optimised));
}

#[test]
fn the_backend_is_jasmin_just_where_the_standard_library_finds_its_features() {
    #[cfg(target_arch = "x86_64")]
    let capable = cfg!(any(target_os = "linux", target_os = "macos"))
        && !cfg!(any(pqkex_portable, miri))
        && is_x86_feature_detected!("avx2")
        && is_x86_feature_detected!("bmi1")
        && is_x86_feature_detected!("bmi2")
        && is_x86_feature_detected!("adx")
        && is_x86_feature_detected!("popcnt")
        && is_x86_feature_detected!("pclmulqdq");
    #[cfg(not(target_arch = "x86_64"))]
    let capable = false;

    assert_eq!(with_portable(false, backend) == Backend::Jasmin, capable);
    assert_eq!(with_portable(true, backend), Backend::Portable);
}
