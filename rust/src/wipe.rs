//! Wiping of large secrets.

/// Overwrites `values` with `zero`, in a way that the compiler must keep. On large buffers this
/// is several times faster than `Zeroize`, which makes one volatile store for each integer.
#[inline]
pub(crate) fn wipe<T: Copy>(values: &mut [T], zero: T) {
    values.fill(zero);
    zeroize::optimization_barrier(values);
}
