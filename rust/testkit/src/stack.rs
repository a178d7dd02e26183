//! What a call leaves on the stack, once it has returned.

use std::hint::black_box;
use std::mem::MaybeUninit;

const PAINT: u8 = 0xa5;
const BYTES: usize = 256 << 10;

/// A copy of the stack below a call.
pub struct DeadStack(pub Vec<u8>);

impl DeadStack {
    pub fn after(work: &mut dyn FnMut()) -> Self {
        let mut copy = vec![0; BYTES];
        let mut bottom = 0;
        below_padding(&mut || bottom = paint());
        below_padding(work);
        for (i, byte) in copy.iter_mut().enumerate() {
            // SAFETY: the pages are this thread's stack, and were just written. The language does
            // not define a read of dead frames, but a volatile one is a plain load.
            *byte = unsafe { std::ptr::with_exposed_provenance::<u8>(bottom + i).read_volatile() };
        }
        Self(copy)
    }

    /// The bytes of stack that the call used.
    pub fn depth(&self) -> usize {
        BYTES - self.0.iter().take_while(|byte| **byte == PAINT).count()
    }

    /// How many bytes below the first `skipped` the call wrote and did not clear.
    pub fn uncleared_below(&self, skipped: usize) -> usize {
        let deep = self.0[..BYTES - skipped].iter();
        deep.filter(|byte| ![0, PAINT].contains(byte)).count()
    }
}

/// The padding keeps the caller's own later calls from overwriting the evidence.
#[inline(never)]
fn below_padding(work: &mut dyn FnMut()) {
    let padding = MaybeUninit::<[u8; 4096]>::uninit();
    black_box(&padding);
    black_box(work)();
    black_box(&padding);
}

#[inline(never)]
fn paint() -> usize {
    let area = [PAINT; BYTES];
    black_box(&area).as_ptr().expose_provenance()
}
