//! Unrelated hashes, side by side.
//!
//! Four Keccak states are permuted in less time than two are one after the other. Where
//! [`Sponge`](super::Sponge) keeps four streams in step, here each lane has its own function and
//! length, and takes the next job as soon as it is free.

use core::{array, mem};

use super::sponge::{SHA3_SUFFIX, SHAKE_SUFFIX};
use super::{Permute, States};
use crate::wipe::wipe;

/// A function of FIPS 202.
#[derive(Clone, Copy)]
pub(crate) struct Function {
    /// Words in a block.
    rate: usize,
    suffix: u8,
}

impl Function {
    pub(crate) const SHA3_256: Self = Self::new(136, SHA3_SUFFIX);
    pub(crate) const SHA3_512: Self = Self::new(72, SHA3_SUFFIX);
    pub(crate) const SHAKE128: Self = Self::new(168, SHAKE_SUFFIX);
    pub(crate) const SHAKE256: Self = Self::new(136, SHAKE_SUFFIX);

    const fn new(block_bytes: usize, suffix: u8) -> Self {
        let rate = block_bytes / 8;
        Self { rate, suffix }
    }

    /// The job of filling `output` with the hash of `head` ‖ `tail`. The lengths of `head` and
    /// `output` are multiples of 8.
    #[inline]
    pub(crate) fn job<'a>(self, head: &'a [u8], tail: &'a [u8], output: &'a mut [u8]) -> Job<'a> {
        let ((head, []), (tail, last), (output, [])) =
            (head.as_chunks(), tail.as_chunks(), output.as_chunks_mut())
        else {
            panic!("only the tail may end inside a word");
        };
        Job {
            rate: self.rate,
            input: [head, tail],
            last_word: Some(self.last_word(last)),
            output,
            output_rate: self.rate,
        }
    }

    /// The same for `head` ‖ `label`, where the label has fewer than 8 bytes.
    #[inline]
    pub(crate) fn labelled<'a>(
        self,
        head: &'a [u8],
        label: &[u8],
        output: &'a mut [u8],
    ) -> Job<'a> {
        let last_word = Some(self.last_word(label));
        Job {
            last_word,
            ..self.job(head, &[], output)
        }
    }

    #[inline]
    fn last_word(self, bytes: &[u8]) -> u64 {
        assert!(bytes.len() < 8);
        (bytes.iter()).rfold(self.suffix.into(), |word, byte| {
            word << 8 | u64::from(*byte)
        })
    }

    /// The job of absorbing the first whole `blocks` of an input whose rest is not known yet.
    pub(crate) fn start<'a>(self, blocks: &'a [u8], state: &'a mut Midstate) -> Job<'a> {
        assert!(!blocks.is_empty() && blocks.len().is_multiple_of(self.block_bytes()));
        Job {
            rate: self.rate,
            input: [blocks.as_chunks().0, &[]],
            last_word: None,
            output_rate: state.len(),
            output: state,
        }
    }

    pub(crate) const fn block_bytes(self) -> usize {
        8 * self.rate
    }
}

/// A Keccak state between two blocks of a public input. It is zero before the first.
pub(crate) type Midstate = [[u8; 8]; 25];

/// What is left to do of one hash.
#[must_use]
pub(crate) struct Job<'a> {
    rate: usize,
    input: [&'a [[u8; 8]]; 2],
    /// The end of the input, and the suffix. `None` once it is absorbed.
    last_word: Option<u64>,
    output: &'a mut [[u8; 8]],
    output_rate: usize,
}

impl Job<'_> {
    /// Runs this job alone.
    pub(crate) fn run(mut self) {
        self.finish(&mut States([[0]; 25]));
    }

    /// Runs this job alone, as the rest of one that [`Function::start`] began.
    pub(crate) fn run_after(mut self, state: &Midstate) {
        self.finish(&mut States(state.map(|word| [u64::from_le_bytes(word)])));
    }

    fn is_absorbed(&self) -> bool {
        self.last_word.is_none() && self.input[0].is_empty()
    }

    fn finish(&mut self, state: &mut States<1>) {
        while !self.output.is_empty() {
            self.absorb(state, 0);
            state.permute();
            self.squeeze(state, 0);
        }
        wipe(&mut state.0, [0]);
    }

    /// Adds the next block of input, if there is one, to a lane.
    #[inline]
    fn absorb<const N: usize>(&mut self, states: &mut States<N>, lane: usize) {
        if self.is_absorbed() {
            return;
        }
        let (block, mut used) = (&mut states.0[..self.rate], 0);
        for part in &mut self.input {
            let count = part.len().min(block.len() - used);
            for (word, bytes) in block[used..].iter_mut().zip(&part[..count]) {
                word[lane] ^= u64::from_le_bytes(*bytes);
            }
            (*part, used) = (&part[count..], used + count);
        }
        if let Some(last_word) = self.last_word.take_if(|_| used < self.rate) {
            block[used][lane] ^= last_word;
            block[self.rate - 1][lane] ^= 1 << 63;
        }
    }

    /// Takes the next block of output from a lane, once all the input is in.
    #[inline]
    fn squeeze<const N: usize>(&mut self, states: &States<N>, lane: usize) {
        if self.is_absorbed() {
            let count = self.output_rate.min(self.output.len());
            let (block, rest) = mem::take(&mut self.output).split_at_mut(count);
            for (bytes, word) in block.iter_mut().zip(&states.0) {
                *bytes = word[lane].to_le_bytes();
            }
            self.output = rest;
        }
    }
}

/// Runs the jobs, four at a time. Lanes are least idle if the longest come first.
pub(crate) fn run_together<'a>(jobs: impl IntoIterator<Item = Job<'a>>) {
    run_queue(&mut jobs.into_iter().fuse());
}

fn run_queue<'a>(queue: &mut dyn Iterator<Item = Job<'a>>) {
    let mut states = States([[0; 4]; 25]);
    let mut lanes: [_; 4] = array::from_fn(|_| queue.next());
    while lanes.iter().flatten().count() > 1 {
        for (lane, job) in lanes.iter_mut().enumerate() {
            if let Some(job) = job {
                job.absorb(&mut states, lane);
            }
        }
        states.permute();
        for (lane, slot) in lanes.iter_mut().enumerate() {
            let Some(job) = slot else { continue };
            job.squeeze(&states, lane);
            if job.output.is_empty() {
                *slot = queue.next();
                states.0.iter_mut().for_each(|word| word[lane] = 0);
            }
        }
    }
    for (lane, job) in lanes.iter_mut().enumerate() {
        if let Some(job) = job {
            job.finish(&mut States(array::from_fn(|i| [states.0[i][lane]])));
        }
    }
    wipe(&mut states.0, [0; 4]);
}
