//! Comparison and selection in constant time.

/// Bytes in each string that is compared. Shorter ones are padded with zeros.
pub(crate) const COMPARED_BYTES: usize = 1568;

/// Keeps `key` if a = b, and replaces it with `fallback` if not.
#[inline]
pub(crate) fn select_if_equal(
    key: &mut [u8; 32],
    fallback: &[u8; 32],
    a: &[u8; COMPARED_BYTES],
    b: &[u8; COMPARED_BYTES],
) {
    dispatch!(select_if_equal(key, fallback, a, b))
}
