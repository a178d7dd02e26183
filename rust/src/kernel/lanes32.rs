//! Ring-LWE on polynomials of 1024 coefficients, one to a 32-bit word. Every word may be secret.

include!("generated/lanes32.rs");
pub(crate) use calls::{binomial, hints};

/// Words in a polynomial.
pub(crate) const N: usize = 1024;
/// NewHope takes key bit i from the point whose coordinates are the words i + 256·t.
pub(crate) const POINTS: usize = N / 4;

pqkex_sys::plain! {
    #[derive(Clone)]
    pub(crate) struct Words(pub(crate) [u32; N]);
}

/// A modulus of the transform. Its three kernels need every word below it, and keep it so.
#[derive(Clone, Copy)]
pub(crate) enum Prime {
    /// NewHope's.
    Small = 12_289,
    /// Products of noise and small digits do not wrap around this one.
    Large = 536_856_577,
}

impl Prime {
    /// The root ζ of X^1024 + 1 on which the transform is built.
    pub(super) const fn root(self) -> u32 {
        match self {
            Self::Small => 7,
            Self::Large => 127_625_803,
        }
    }

    /// Word i becomes f(ζ^(2·br(i) + 1)).
    pub(crate) fn ntt(self, f: &mut Words) {
        match self {
            Self::Small => calls::ntt_small(f),
            Self::Large => calls::ntt_large(f),
        }
    }

    pub(crate) fn inverse_ntt(self, f: &mut Words) {
        match self {
            Self::Small => calls::inverse_ntt_small(f),
            Self::Large => calls::inverse_ntt_large(f),
        }
    }

    /// hᵢ += fᵢ·gᵢ.
    pub(crate) fn multiply_add(self, h: &mut Words, f: &Words, g: &Words) {
        match self {
            Self::Small => calls::multiply_add_small(h, f, g),
            Self::Large => calls::multiply_add_large(h, f, g),
        }
    }
}

/// Entry i is br(i): the ten bits of i in reverse.
pub(crate) static BIT_REVERSED: [u16; N] = {
    let (mut table, mut i) = ([0; N], 0);
    while i < N {
        table[i] = (i as u16).reverse_bits() >> 6;
        i += 1;
    }
    table
};

/// A way from one modulus to another.
pub(crate) struct Lift([u64; 5]);

impl Lift {
    pub(crate) const fn new(source: u32, target: u32, weight: i64) -> Self {
        let (m, q) = (source as u64, target as u64);
        let w = weight.rem_euclid(target as i64) as u64;
        Self([m, q, w, (w << 32) / q, (q - m * w % q) % q])
    }

    /// Adds weight·x to hᵢ modulo the target, which hᵢ must be below. Here x is fᵢ if that is at
    /// most half the source modulus, and fᵢ less that modulus if not.
    pub(crate) fn add(&self, h: &mut Words, f: &Words) {
        calls::lift_add(h, f, &self.0)
    }
}

/// Eight step functions. Step k of function c is at `[k][c]`.
pub(crate) struct Staircase([[u32; 8]; 8]);

impl Staircase {
    /// Function c counts the `bounds` that are at most scale·x + offset c, for x < 2^32 − 1.
    /// The offsets repeat.
    pub(crate) const fn new(scale: u32, offsets: &[i64], bounds: &[i64]) -> Self {
        let (mut steps, mut i) = ([[u32::MAX; 8]; 8], 0);
        while i < 8 * bounds.len() {
            let (k, c) = (i / 8, i % 8);
            let gap = bounds[k] - offsets[c % offsets.len()];
            let gap = if gap < 0 { 0 } else { gap as u64 };
            let step = gap.div_ceil(scale as u64);
            if step < u32::MAX as u64 {
                steps[k][c] = step as u32;
            }
            i += 1;
        }
        Self(steps)
    }

    /// Adds to count i the value at fᵢ of the function that the low three bits of choice i name.
    pub(crate) fn count(&self, counts: &mut Words, f: &Words, choices: &Words) {
        calls::count_steps(counts, f, choices, &self.0)
    }
}

pub(super) const DIGITS: usize = 6;
pub(super) const THRESHOLDS: usize = 52;
/// Flipped in every stored digit, so that signed comparisons order them.
pub(super) const TOP_BIT: u32 = 1 << 31;

/// A symmetric distribution, as the cumulative probabilities of its magnitudes, to 192 bits.
pub(crate) struct Gaussian(pub(super) [[u32; DIGITS]; THRESHOLDS]);

impl Gaussian {
    /// Seven planes of 1024 words: the digits of each number from the lowest, and then the signs.
    pub(crate) const RANDOM_BYTES: usize = 4 * (DIGITS + 1) * N;

    pub(crate) const fn from_hex(thresholds: [&str; THRESHOLDS]) -> Self {
        let (mut table, mut i) = ([[0; DIGITS]; THRESHOLDS], 0);
        while i < THRESHOLDS * DIGITS {
            let (k, j) = (i / DIGITS, i % DIGITS);
            let text = thresholds[k].split_at(8 * (DIGITS - 1 - j)).1.split_at(8).0;
            let Ok(digit @ 1..) = u32::from_str_radix(text, 16) else {
                panic!("the kernel needs digits that are not zero");
            };
            table[k][j] = digit ^ TOP_BIT;
            i += 1;
        }
        Self(table)
    }

    /// fᵢ = ±(how many thresholds are below number i), modulo the large prime.
    pub(crate) fn sample(&self, f: &mut Words, random: &[u8; Self::RANDOM_BYTES]) {
        calls::gaussian(f, random, &self.0)
    }
}

/// Bit i is whether the distances of point i's coordinates from `centre` sum to less than `radius`.
/// Every word must be below 2^29.
pub(crate) fn in_ball(bits: &mut [u32; POINTS], f: &Words, centre: u32, radius: u32) {
    calls::in_ball(bits, f, &[centre, radius])
}
