//! A kernel that runs out of stack stops at the guard page, and writes nothing beyond it.

#![allow(unsafe_code)]

use std::arch::asm;
use std::os::unix::process::ExitStatusExt;
use std::process::ExitStatus;
use std::{ptr, slice};

use pqkex_testkit::{Workload, kernel_workloads};

const PAGE: usize = 4096;
/// The size of the stack above the guard page, and of another thread's memory below it.
const SIDE: usize = 128 << 10;
const PAINT: u8 = 0xa5;

const PROT_NONE: i32 = 0;
const PROT_READ_WRITE: i32 = 3;
const MAP_SHARED_ANONYMOUS: i32 = 0x21;
const PR_SET_DUMPABLE: i32 = 4;
const SIGSEGV: i32 = 11;

unsafe extern "C" {
    fn mmap(at: *mut u8, size: usize, access: i32, flags: i32, file: i32, from: i64) -> *mut u8;
    fn mprotect(at: *mut u8, size: usize, access: i32) -> i32;
    fn waitpid(child: i32, status: &mut i32, options: i32) -> i32;
    fn prctl(option: i32, ...) -> i32;
    fn fork() -> i32;
    safe fn _exit(status: i32) -> !;
}

/// A neighbour's memory, a guard page and a stack, shared with child processes.
struct Memory(*mut u8);

impl Memory {
    fn new() -> Self {
        let (anywhere, size) = (ptr::null_mut(), SIDE + PAGE + SIDE);
        // SAFETY: a new mapping, and a page inside it.
        unsafe {
            let start = mmap(anywhere, size, PROT_READ_WRITE, MAP_SHARED_ANONYMOUS, -1, 0);
            assert_eq!(mprotect(start.wrapping_add(SIDE), PAGE, PROT_NONE), 0);
            Self(start)
        }
    }

    fn neighbour(&mut self) -> &mut [u8] {
        // SAFETY: the start of the mapping, while no child runs.
        unsafe { slice::from_raw_parts_mut(self.0, SIDE) }
    }

    /// How a child ends that runs `work` with `room` bytes of stack.
    fn run(&mut self, work: &mut Workload, room: usize) -> ExitStatus {
        extern "sysv64" fn child(work: &mut Workload) -> ! {
            work.run();
            _exit(0)
        }
        let mut status = 0;
        // SAFETY: the child takes no lock, and never returns to the stack that it leaves.
        unsafe {
            let id = fork();
            if id == 0 {
                prctl(PR_SET_DUMPABLE, 0usize);
                asm!(
                    "mov rsp, {top}",
                    "call {child}",
                    top = in(reg) self.0.add(SIDE + PAGE + room),
                    child = sym child,
                    in("rdi") work,
                    options(noreturn),
                );
            }
            assert!(id > 0 && waitpid(id, &mut status, 0) == id);
        }
        ExitStatus::from_raw(status)
    }
}

#[test]
fn no_kernel_steps_over_the_guard_page() {
    let mut memory = Memory::new();
    for mut work in kernel_workloads() {
        let name = work.name;
        let is_enough = |&room: &usize| {
            work.prepare();
            memory.neighbour().fill(PAINT);
            let status = memory.run(&mut work, room);
            let changed = memory.neighbour().iter().filter(|byte| **byte != PAINT);
            assert_eq!(changed.count(), 0, "{name} with {room} bytes of stack");
            assert!(status.success() || status.signal() == Some(SIGSEGV));
            status.success()
        };
        // An odd multiple of 16 gives both alignments.
        let needed = (0..SIDE).step_by(13 * 16).find(is_enough);
        assert!(needed.is_some_and(|room| room > 0), "{name}: {needed:?}");
    }
}
