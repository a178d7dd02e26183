//! The twin of the `select` kernel.

use ctutils::{CtAssign, CtEq};

use crate::kernel::select::COMPARED_BYTES;

pub(crate) fn if_equal(
    key: &mut [u8; 32],
    fallback: &[u8; 32],
    a: &[u8; COMPARED_BYTES],
    b: &[u8; COMPARED_BYTES],
) {
    key.ct_assign(fallback, a.ct_ne(b));
}
