//! Comparison and selection in constant time.

include!("generated/select.rs");
pub(crate) use calls::if_equal as select_if_equal;

/// Bytes in each string that is compared. Shorter ones are padded with zeros.
pub(crate) const COMPARED_BYTES: usize = 1568;
