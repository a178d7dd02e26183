//! What the tests of several schemes share.

use std::io;

use pqkex::rand_core::{TryCryptoRng, TryRng, utils};

/// Gives bytes of 7 for some calls, and then fails.
pub struct FailingRng {
    pub calls_left: u32,
}

impl TryRng for FailingRng {
    type Error = io::Error;

    fn try_next_u32(&mut self) -> io::Result<u32> {
        utils::next_word_via_fill(self)
    }

    fn try_next_u64(&mut self) -> io::Result<u64> {
        utils::next_word_via_fill(self)
    }

    fn try_fill_bytes(&mut self, bytes: &mut [u8]) -> io::Result<()> {
        self.calls_left = (self.calls_left.checked_sub(1)).ok_or(io::Error::other("unplugged"))?;
        bytes.fill(7);
        Ok(())
    }
}

impl TryCryptoRng for FailingRng {}
