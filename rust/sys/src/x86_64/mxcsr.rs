//! Intel's mitigation of "MXCSR Configuration Dependent Timing".
//!
//! On some of its CPUs a vector multiplication may retire a cycle late for certain values, unless
//! MXCSR is 0x1FBF. Compilers emit such multiplications too, so the value is held for a whole
//! operation, and not just in kernels.

use core::arch::asm;
use core::arch::x86_64::{__cpuid_count, CpuidResult};
use core::hint::black_box;
use core::sync::atomic::{AtomicU8, Ordering};

/// The default, with all six exception flags raised. Rust forbids a change to the other bits, but
/// lets assembly change these.
const DATA_INDEPENDENT: u32 = 0x1fbf;

/// Runs `operation` under [`DATA_INDEPENDENT`] if this CPU needs it, and restores MXCSR.
#[inline]
pub fn with_data_independent_timing<T>(operation: impl FnOnce() -> T) -> T {
    let _callers = is_needed().then(Saved::replace);
    // These keep the compiler from moving the arithmetic out of the scope.
    let result = black_box(operation)();
    black_box(&result);
    result
}

/// The caller's MXCSR, which is put back on drop.
struct Saved(u32);

impl Saved {
    fn replace() -> Self {
        let saved = Self(current());
        // SAFETY: only exception flags change. The fence holds later instructions back until then.
        unsafe { asm!("ldmxcsr [{}]", "lfence", in(reg) &DATA_INDEPENDENT, options(nostack)) };
        saved
    }
}

impl Drop for Saved {
    fn drop(&mut self) {
        // SAFETY: the value is the thread's own. The fence lets the multiplications finish first.
        unsafe { asm!("lfence", "ldmxcsr [{}]", in(reg) &self.0, options(nostack)) };
    }
}

pub(super) fn current() -> u32 {
    let mut value = 0;
    // SAFETY: it writes the four bytes of `value`.
    unsafe { asm!("stmxcsr [{}]", in(reg) &mut value, options(nostack, preserves_flags)) };
    value
}

const UNKNOWN: u8 = 2;
// CPUID is slow, above all in a virtual machine.
static AFFECTED: AtomicU8 = AtomicU8::new(UNKNOWN);

#[inline]
fn is_needed() -> bool {
    // The assembly above takes addresses of 64 bits.
    if cfg!(target_pointer_width = "32") {
        return false;
    }
    // An enclave may not run CPUID.
    if cfg!(any(test, pqkex_force_mxcsr, target_env = "sgx")) {
        return true;
    }
    if AFFECTED.load(Ordering::Relaxed) == UNKNOWN {
        // Another thread may have forced it meanwhile.
        let (affected, order) = (may_be_affected(cpuid).into(), Ordering::Relaxed);
        _ = AFFECTED.compare_exchange(UNKNOWN, affected, order, order);
    }
    AFFECTED.load(Ordering::Relaxed) != 0
}

/// Makes the whole process take the mitigation, on any CPU.
#[cfg(feature = "internals")]
pub fn force_mitigation() {
    AFFECTED.store(1, Ordering::Relaxed);
}

/// Whether this thread is under the mitigation now.
#[cfg(feature = "internals")]
pub fn is_mitigated() -> bool {
    current() == DATA_INDEPENDENT
}

#[allow(unused_unsafe, reason = "older compilers need it")]
pub(super) fn cpuid(leaf: u32, subleaf: u32) -> CpuidResult {
    // SAFETY: every x86-64 CPU has CPUID.
    unsafe { __cpuid_count(leaf, subleaf) }
}

/// Whether the CPU is Intel's, and does not report MCDT_NO. Some older models are unaffected
/// without saying so, but a virtual machine's model number cannot be relied on.
#[cold]
pub(super) fn may_be_affected(cpuid: impl Fn(u32, u32) -> CpuidResult) -> bool {
    const MCDT_NO: u32 = 1 << 5;
    let first = cpuid(0, 0);
    let vendor = [first.ebx, first.edx, first.ecx].map(u32::to_le_bytes);
    // A leaf or subleaf beyond the last gives unrelated bits.
    let is_exempt = first.eax >= 7 && cpuid(7, 0).eax >= 2 && cpuid(7, 2).edx & MCDT_NO != 0;
    vendor.as_flattened() == b"GenuineIntel" && !is_exempt
}
