//! The Keccak sponge, written once for one stream and for four in step.

use core::array;

use crate::kernel::keccak::{Permute, States};
use crate::wipe::wipe;

// The bits that tell the functions apart, followed by the first bit of the padding.
pub(super) const SHA3_SUFFIX: u8 = 0x06;
pub(super) const SHAKE_SUFFIX: u8 = 0x1f;
pub(super) const CSHAKE_SUFFIX: u8 = 0x04;

/// `N` sponges of `RATE` bytes, which absorb and then squeeze.
///
/// The change of phase happens in place, because a move would leave a copy that is never wiped.
pub(crate) struct Sponge<const RATE: usize, const N: usize> {
    states: States<N>,
    /// Bytes of the current block that have been absorbed or squeezed.
    position: usize,
    /// `None` once squeezing has begun.
    suffix: Option<u8>,
}

impl<const RATE: usize, const N: usize> Sponge<RATE, N>
where
    States<N>: Permute,
{
    /// SHAKE.
    pub(crate) fn new() -> Self {
        Self::with_suffix(SHAKE_SUFFIX)
    }

    pub(super) fn with_suffix(suffix: u8) -> Self {
        Self {
            states: States([[0; N]; 25]),
            position: 0,
            suffix: Some(suffix),
        }
    }

    /// Absorbs the same bytes into every stream.
    pub(crate) fn absorb(&mut self, bytes: &[u8]) -> &mut Self {
        self.absorb_each([bytes; N])
    }

    /// Absorbs each part in turn into every stream.
    pub(crate) fn absorb_all(&mut self, parts: &[&[u8]]) -> &mut Self {
        parts.iter().fold(self, |sponge, part| sponge.absorb(part))
    }

    /// Absorbs into each stream the label that `label` gives for its number.
    pub(crate) fn absorb_labels<const LENGTH: usize>(
        &mut self,
        label: impl FnMut(usize) -> [u8; LENGTH],
    ) -> &mut Self {
        self.absorb_each(array::from_fn(label).each_ref().map(|label| &label[..]))
    }

    /// Absorbs one input into each stream. The inputs have the same length.
    pub(crate) fn absorb_each(&mut self, inputs: [&[u8]; N]) -> &mut Self {
        assert!(self.suffix.is_some(), "the sponge is being squeezed");
        let length = inputs[0].len();
        assert!(inputs.iter().all(|input| input.len() == length));

        let mut done = 0;
        while done < length {
            let (words, bytes) = self.next_run(length - done);
            let state = &mut self.states.0[self.position / 8..];
            if words > 0 {
                let inputs = inputs.map(|input| &input[done..].as_chunks().0[..words]);
                for (i, word) in state[..words].iter_mut().enumerate() {
                    *word = array::from_fn(|l| word[l] ^ u64::from_le_bytes(inputs[l][i]));
                }
            } else {
                for (word, input) in state[0].iter_mut().zip(inputs) {
                    let part = input[done..][..bytes].iter().rev();
                    let part = part.fold(0, |part, byte| part << 8 | u64::from(*byte));
                    *word ^= part << (8 * (self.position % 8));
                }
            }
            done += bytes;
            self.position += bytes;
            if self.position == RATE {
                self.next_block();
            }
        }
        self
    }

    /// Fills one output from each stream. The outputs have the same length.
    pub(crate) fn squeeze_each(&mut self, mut outputs: [&mut [u8]; N]) {
        let length = outputs[0].len();
        assert!(outputs.iter().all(|output| output.len() == length));
        if let Some(suffix) = self.suffix.take() {
            self.xor_byte(self.position, suffix);
            self.xor_byte(RATE - 1, 0x80);
            self.next_block();
        }

        let mut done = 0;
        while done < length {
            if self.position == RATE {
                self.next_block();
            }
            let (words, bytes) = self.next_run(length - done);
            let state = &self.states.0[self.position / 8..];
            for (l, output) in outputs.iter_mut().enumerate() {
                let output = &mut output[done..][..bytes];
                if words > 0 {
                    for (chunk, word) in output.as_chunks_mut().0.iter_mut().zip(state) {
                        *chunk = word[l].to_le_bytes();
                    }
                } else {
                    for (byte, i) in output.iter_mut().zip(self.position % 8..) {
                        *byte = (state[0][l] >> (8 * i)) as u8;
                    }
                }
            }
            done += bytes;
            self.position += bytes;
        }
    }

    /// Absorbs zeros up to the end of the block, if one has been started.
    pub(super) fn fill_block(&mut self) {
        if self.position > 0 {
            self.next_block();
        }
    }

    /// How far the next step goes, in words and in bytes: all the whole words that are wanted
    /// from this block, or else part of one word.
    fn next_run(&self, wanted: usize) -> (usize, usize) {
        if self.position.is_multiple_of(8) && wanted >= 8 {
            let words = wanted.min(RATE - self.position) / 8;
            (words, 8 * words)
        } else {
            (0, wanted.min(8 - self.position % 8))
        }
    }

    fn next_block(&mut self) {
        self.states.permute();
        self.position = 0;
    }

    fn xor_byte(&mut self, position: usize, byte: u8) {
        for word in &mut self.states.0[position / 8] {
            *word ^= u64::from(byte) << (8 * (position % 8));
        }
    }
}

impl<const RATE: usize> Sponge<RATE, 1> {
    /// Fills `output` with the next bytes of the stream.
    pub(crate) fn squeeze(&mut self, output: &mut [u8]) {
        self.squeeze_each([output]);
    }

    /// The next bytes of a public stream. Secrets go through `squeeze`, into memory that is wiped.
    pub(crate) fn squeeze_array<const LENGTH: usize>(&mut self) -> [u8; LENGTH] {
        let mut output = [0; LENGTH];
        self.squeeze(&mut output);
        output
    }
}

impl<const RATE: usize, const N: usize> Drop for Sponge<RATE, N> {
    fn drop(&mut self) {
        wipe(self.states.0.as_flattened_mut(), 0);
    }
}
