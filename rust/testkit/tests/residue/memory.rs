//! Searching the stack, the registers and freed blocks for given bytes.

use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;
use std::collections::HashSet;
use std::ptr;

use pqkex_testkit::stack::DeadStack;

pub type Run = [u8; 16];

/// A set of runs that can be looked for at every offset of a large block.
pub struct Runs {
    runs: HashSet<Run>,
    /// Whether any run starts with these 3 bytes.
    starts: Vec<bool>,
}

impl Runs {
    /// Every run in `secrets`, but those so plain that they could turn up by chance.
    pub fn of(secrets: &[Vec<u8>]) -> Self {
        let is_telling = |run: &&[u8]| HashSet::<u8>::from_iter(run.iter().copied()).len() >= 12;
        let runs = secrets.iter().flat_map(|secret| secret.windows(16));
        let runs: HashSet<Run> = (runs.filter(is_telling).flat_map(Run::try_from)).collect();
        let mut starts = vec![false; 1 << 24];
        runs.iter().for_each(|run| starts[start(run)] = true);
        Self { runs, starts }
    }

    fn found_in<'a>(&self, bytes: &'a [u8]) -> impl Iterator<Item = &'a [u8]> {
        (bytes.windows(16)).filter(|run| self.starts[start(run)] && self.runs.contains(*run))
    }

    /// Forgets the runs of `secrets` that are in `public`, and those that share half with one: the
    /// few other bytes could be beside it by chance.
    pub fn remove_public(&mut self, secrets: &[Vec<u8>], public: &[Vec<u8>]) {
        let found: HashSet<_> = public.iter().flat_map(|each| self.found_in(each)).collect();
        for secret in secrets {
            let runs = Vec::from_iter(secret.windows(16));
            for i in (0..runs.len()).filter(|&i| found.contains(runs[i])) {
                for run in &runs[i.saturating_sub(8)..runs.len().min(i + 9)] {
                    self.runs.remove(*run);
                }
            }
        }
    }
}

fn start(run: &[u8]) -> usize {
    u32::from_le_bytes([run[0], run[1], run[2], 0]) as usize
}

/// What a call left behind.
pub struct Residue {
    pub stack: DeadStack,
    pub registers: Box<Registers>,
    pub freed: Vec<u8>,
}

impl Residue {
    pub fn after<T>(work: impl FnOnce() -> T) -> (T, Self) {
        let (mut work, mut result) = (Some(work), None);
        let (mut registers, mut freed) = (Box::new(Registers([0; 16384])), Vec::new());
        let stack = DeadStack::after(&mut || {
            FREED.set(&raw mut freed);
            result = work.take().map(|work| work());
            registers.save();
            FREED.set(ptr::null_mut());
        });
        let residue = Self {
            stack,
            registers,
            freed,
        };
        (result.unwrap(), residue)
    }

    pub fn places_with(&self, runs: &Runs) -> Vec<&'static str> {
        let places = [
            ("stack", &self.stack.0[..]),
            ("registers", &self.registers.0),
            ("heap", &self.freed),
        ];
        let has_run = |(_, bytes): &(_, &[u8])| runs.found_in(bytes).next().is_some();
        (places.into_iter().filter(has_run).map(|place| place.0)).collect()
    }
}

#[repr(align(64))]
pub struct Registers([u8; 16384]);

impl Registers {
    #[inline(always)]
    fn save(&mut self) {
        let area = self.0.as_mut_ptr();
        #[cfg(target_arch = "x86_64")]
        // SAFETY: the area is aligned, and larger than the state of SSE, AVX and AVX-512.
        unsafe {
            std::arch::asm!("xsave [{}]", in(reg) area, in("eax") 0xe6, in("edx") 0);
        }
        #[cfg(target_arch = "aarch64")]
        // SAFETY: the area is larger than the 32 registers.
        unsafe {
            std::arch::asm!(
                ".irp n, 0,1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19,20,21,22,23,24,25,26,27,28,29,30,31",
                r"str q\n, [{}], #16",
                ".endr",
                inout(reg) area => _,
            );
        }
    }
}

thread_local! {
    /// Where this thread's freed blocks are copied to, if anywhere.
    static FREED: Cell<*mut Vec<u8>> = const { Cell::new(ptr::null_mut()) };
}

struct Watcher;

#[global_allocator]
static WATCHER: Watcher = Watcher;

// SAFETY: the system's allocator does the work.
unsafe impl GlobalAlloc for Watcher {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        // SAFETY: the caller's layout. Zeroing means that a block holds only what was put there.
        unsafe { System.alloc_zeroed(layout) }
    }

    unsafe fn dealloc(&self, pointer: *mut u8, layout: Layout) {
        // Taken, since the log frees blocks of its own as it grows.
        let log = FREED.replace(ptr::null_mut());
        // SAFETY: the log outlives its entry in `FREED`, and the block is the caller's.
        unsafe {
            let block = std::slice::from_raw_parts(pointer, layout.size());
            if let Some(log) = log.as_mut().filter(|_| block.iter().any(|byte| *byte != 0)) {
                log.extend_from_slice(block);
            }
            System.dealloc(pointer, layout);
        }
        FREED.set(log);
    }
}
