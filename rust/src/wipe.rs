//! Wiping of large secrets.

use alloc::boxed::Box;
use alloc::vec;
use core::ops::{Deref, DerefMut};

/// Overwrites `values` with `zero`, in a way that the compiler must keep. On large buffers this
/// is several times faster than `Zeroize`, which makes one volatile store for each integer.
#[inline]
pub(crate) fn wipe<T: Copy>(values: &mut [T], zero: T) {
    values.fill(zero);
    zeroize::optimization_barrier(values);
}

/// Secret bytes on the heap, which are wiped on drop.
pub(crate) struct WipedBytes(Box<[u8]>);

impl WipedBytes {
    pub(crate) fn zeros(length: usize) -> Self {
        Self(vec![0; length].into_boxed_slice())
    }
}

impl Deref for WipedBytes {
    type Target = [u8];

    fn deref(&self) -> &[u8] {
        &self.0
    }
}

impl DerefMut for WipedBytes {
    fn deref_mut(&mut self) -> &mut [u8] {
        &mut self.0
    }
}

impl Drop for WipedBytes {
    fn drop(&mut self) {
        wipe(&mut self.0, 0);
    }
}
