//! Random generators for tests and benchmarks.

use std::convert::Infallible;
use std::io::{self, Read};
use std::sync::LazyLock;

use pqkex_cli::{Drbg, NIST_ENTROPY, generator};

// Small enough to stay in the cache. Its length is prime, so requests start at every offset.
static BYTES: LazyLock<Vec<u8>> = LazyLock::new(|| {
    let mut bytes = vec![0; 131_071];
    Drbg::new(&NIST_ENTROPY).fill(&mut bytes);
    bytes
});

/// Goes round a fixed string of random bytes. That costs only a copy, to compare with peers that
/// were timed without a generator.
#[derive(Clone, Copy, Debug, Default)]
pub struct Pool(usize);

generator!(Pool, Infallible, |self, bytes| {
    let mut bytes = bytes;
    while !bytes.is_empty() {
        let count = bytes.len().min(BYTES.len() - self.0);
        let (filled, rest) = bytes.split_at_mut(count);
        filled.copy_from_slice(&BYTES[self.0..][..count]);
        (self.0, bytes) = ((self.0 + count) % BYTES.len(), rest);
    }
    Ok(())
});

/// Gives these bytes in turn, and then fails.
pub struct Script<'a>(pub &'a [u8]);

generator!(Script<'_>, io::Error, |self, bytes| self
    .0
    .read_exact(bytes));

/// Gives bytes of 7 for some calls, and then fails.
pub struct FailingRng {
    pub calls_left: u32,
}

generator!(FailingRng, io::Error, |self, bytes| {
    self.calls_left = (self.calls_left.checked_sub(1)).ok_or(io::Error::other("unplugged"))?;
    bytes.fill(7);
    Ok(())
});
