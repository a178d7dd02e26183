//! Ways to build one scheme from others. Nothing here names a post-quantum scheme.

pub(crate) mod curves;
pub mod hybrid;
pub(crate) mod two_halves;
