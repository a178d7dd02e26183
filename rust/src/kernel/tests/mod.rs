//! Each kernel against its twin, which `on_each_backend` compares byte for byte, and against a
//! definition.

mod fp24;
mod keccak;
mod ring214;
mod ring3329;
mod select;

use super::backend::{Backend, backend};
use crate::internals::with_portable;

#[test]
fn the_backend_is_jasmin_just_where_the_standard_library_finds_its_features() {
    #[cfg(target_arch = "x86_64")]
    let capable = cfg!(any(target_os = "linux", target_os = "macos"))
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
