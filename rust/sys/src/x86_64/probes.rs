//! What tests and benchmarks ask of the CPU.

use core::arch::x86_64::{_mm_lfence, _rdtsc};

use super::mxcsr::cpuid;
pub use super::mxcsr::{force_mitigation, is_mitigated};

/// The time-stamp counter.
#[inline]
pub fn cycles() -> Option<u64> {
    // SAFETY: every x86-64 CPU has both instructions, and neither touches memory.
    unsafe {
        _mm_lfence();
        Some(_rdtsc())
    }
}

/// The brand string, padded with zeros.
pub fn brand() -> Option<[[[u8; 4]; 4]; 3]> {
    let parts = [0x8000_0002, 0x8000_0003, 0x8000_0004].map(|leaf| cpuid(leaf, 0));
    Some(parts.map(|part| [part.eax, part.ebx, part.ecx, part.edx].map(u32::to_le_bytes)))
}

/// Valgrind's answer to a client request, or 0 without Valgrind.
///
/// # Safety
///
/// Any memory that the request writes must be the caller's to write.
#[inline]
pub(crate) unsafe fn ask_valgrind(code: usize, [first, second, third]: [usize; 3]) -> usize {
    let block = [code, first, second, third, 0, 0];
    let mut answer = 0;
    // SAFETY: on a real CPU the rotations add up to 128 bits, and the whole sequence only
    // changes flags. Valgrind recognises it, and reads `block`.
    unsafe {
        core::arch::asm!(
            "rol rdi, 3", "rol rdi, 13", "rol rdi, 61", "rol rdi, 51", "xchg rbx, rbx",
            in("rax") block.as_ptr(),
            inout("rdx") answer,
            options(nostack),
        );
    }
    answer
}
