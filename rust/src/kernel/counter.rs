//! The CPU's cycle counter and name, for benchmarks.

#[cfg(target_arch = "x86_64")]
use core::arch::x86_64::{__cpuid, _mm_lfence, _rdtsc};

/// The time-stamp counter, on CPUs that have one.
pub(crate) fn cycles() -> Option<u64> {
    #[cfg(target_arch = "x86_64")]
    // SAFETY: every x86-64 CPU has both instructions, and neither touches memory.
    unsafe {
        _mm_lfence();
        Some(_rdtsc())
    }
    #[cfg(not(target_arch = "x86_64"))]
    None
}

/// The brand string, padded with zeros, on CPUs that have one.
pub(crate) fn brand() -> Option<[[[u8; 4]; 4]; 3]> {
    #[cfg(target_arch = "x86_64")]
    return Some([0x8000_0002, 0x8000_0003, 0x8000_0004].map(|leaf| {
        #[allow(unused_unsafe, reason = "older compilers need it")]
        // SAFETY: every x86-64 CPU has CPUID.
        let part = unsafe { __cpuid(leaf) };
        [part.eax, part.ebx, part.ecx, part.edx].map(u32::to_le_bytes)
    }));
    #[cfg(not(target_arch = "x86_64"))]
    None
}
