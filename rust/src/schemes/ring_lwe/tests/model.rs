//! The exchanges of docs/reference/ring-lwe.md in big integers, with no kernel of theirs.

use chacha20::ChaCha20Legacy;
use chacha20::cipher::{KeyIvInit, StreamCipher};
use num_bigint::{BigInt, Sign};

use super::{Bcns15, Ding, Singh1024, SinghChopra540, random_bytes, transcript};
use crate::hash::{Shake128, Shake256, sha3_256};
use crate::schemes::ring_lwe::bcns15_a;
use crate::shapes::Ephemeral;
use crate::testing::on_each_backend;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Rule {
    Peikert,
    Bcns15,
    Ding,
}

fn centred(x: i64, q: i64) -> i64 {
    (x + q / 2).rem_euclid(q) - q / 2
}

impl Rule {
    /// The hint and the key bit.
    pub(super) fn help(self, q: i64, v: i64, random: u8) -> (i64, i64) {
        let (r0, r1) = (i64::from(random & 1), i64::from(random >> 1 & 1));
        let x = 2 * v - (r1 - r0);
        match self {
            Self::Peikert => ((2 * x).div_euclid(q) & 1, (2 * x + q).div_euclid(2 * q) & 1),
            Self::Bcns15 => (
                matches!(x, 2147483648..=4294967295 | 6442450942..=8589934590).into(),
                matches!(x, 2147483648..=6442450941).into(),
            ),
            Self::Ding => {
                let signal = i64::from(!(r0 - q / 4..=r0 + q / 4).contains(&centred(v, q)));
                (signal, self.reconcile(q, v, signal))
            }
        }
    }

    pub(super) fn reconcile(self, q: i64, w: i64, hint: i64) -> i64 {
        match self {
            Self::Peikert => (8 * w + q * (2 * hint - 1) + 2 * q).div_euclid(4 * q) & 1,
            Self::Bcns15 if hint == 0 => matches!(2 * w, 3221225472..=7516192766).into(),
            Self::Bcns15 => matches!(2 * w, 1073741824..=5368709118).into(),
            Self::Ding => centred(w + hint * (q - 1) / 2, q) & 1,
        }
    }
}

/// The generated table of the 52 thresholds: 0 for σ = 3.192, and 1 for σ = 2.6.
pub(super) fn thresholds(table: usize) -> Vec<BigInt> {
    let strings = include_str!("../gaussians.rs")
        .split('"')
        .skip(1)
        .step_by(2);
    let numbers = strings.map(|hex| BigInt::parse_bytes(hex.as_bytes(), 16).unwrap());
    numbers.skip(52 * table).take(52).collect()
}

struct Model {
    n: usize,
    q: i64,
    width: usize,
    rule: Rule,
}

fn stream(key: &[u8], nonce: u8, length: usize) -> Vec<u8> {
    let (key, mut bytes) = (<[u8; 32]>::try_from(key).unwrap(), vec![0; length]);
    let nonce = [nonce, 0, 0, 0, 0, 0, 0, 0];
    ChaCha20Legacy::new(&key.into(), &nonce.into()).apply_keystream(&mut bytes);
    bytes
}

fn pack(values: &[i64], width: usize) -> Vec<u8> {
    let number = (values.iter()).rfold(BigInt::ZERO, |high, low| (high << width) + low);
    let mut bytes = number.to_bytes_le().1;
    bytes.resize((values.len() * width).div_ceil(8), 0);
    bytes
}

impl Model {
    /// Long division by X^1024 + 1, or by 1 + X + … + X^540.
    fn reduce(&self, mut f: Vec<BigInt>) -> Vec<BigInt> {
        while f.len() > self.n {
            let (leading, start) = (f.pop().unwrap(), f.len() - self.n);
            let terms = if self.n == 1024 { 1 } else { self.n };
            f[start..][..terms].iter_mut().for_each(|x| *x -= &leading);
        }
        f
    }

    fn noise(&self, key: &[u8], nonce: u8) -> Vec<BigInt> {
        let bytes = stream(key, nonce, 6 * 4096 + 1024);
        let thresholds = thresholds(usize::from(self.rule == Rule::Ding));
        let sample = |i: usize| {
            let mut digits: Vec<u8> = (0..24)
                .map(|k| bytes[4096 * (k / 4) + 4 * i + k % 4])
                .collect();
            digits
                .iter_mut()
                .skip(3)
                .step_by(4)
                .for_each(|top| *top ^= 0x80);
            let number = BigInt::from_bytes_le(Sign::Plus, &digits);
            let magnitude = BigInt::from(thresholds.iter().filter(|t| **t < number).count());
            match bytes[6 * 4096 + i] >> 7 {
                0 => magnitude,
                _ => -magnitude,
            }
        };
        self.reduce(
            (0..if self.n == 540 { 541 } else { 1024 })
                .map(sample)
                .collect(),
        )
    }

    fn uniform(&self, seed: &[u8]) -> Vec<i64> {
        let run = |index: u8| {
            let bytes: [u8; 600] = Shake128::new()
                .absorb(seed)
                .absorb(&[index])
                .squeeze_array();
            let numbers =
                (0..200).map(move |k| (0..3).map(|j| i64::from(bytes[3 * k + j]) << (8 * j)).sum());
            let kept = numbers.filter(|x: &i64| *x < (1 << 24) / self.q * self.q);
            kept.map(|x| x % self.q).take(64)
        };
        (0..16).flat_map(run).take(self.n).collect()
    }

    /// a·s + e, or a·s + 2e.
    fn sample(&self, a: &[i64], s: &[BigInt], e: &[BigInt]) -> Vec<i64> {
        let mut f = vec![BigInt::ZERO; 2 * self.n];
        for (i, a) in a.iter().enumerate() {
            (f[i..].iter_mut().zip(s)).for_each(|(f, s)| *f += s * a);
        }
        let weight = if self.rule == Rule::Ding { 2 } else { 1 };
        (f.iter_mut().zip(e)).for_each(|(f, e)| *f += e * weight);
        let residue = |x: BigInt| i64::try_from(x % self.q).unwrap().rem_euclid(self.q);
        self.reduce(f).into_iter().map(residue).collect()
    }

    fn transcript(&self, random: &[u8]) -> [Vec<u8>; 3] {
        let derived: [u8; 64] = Shake256::new().absorb(&random[..32]).squeeze_array();
        let ((seed, first), second) = (derived.split_at(32), &random[32..64]);
        let (a, seed) = match self.rule {
            Rule::Bcns15 => (bcns15_a::A.map(i64::from).to_vec(), &[][..]),
            _ => (self.uniform(seed), seed),
        };
        let [s, s2] = [first, second].map(|key| self.noise(key, 0));
        let b = self.sample(&a, &s, &self.noise(first, 1));
        let b2 = self.sample(&a, &s2, &self.noise(second, 1));
        let v = self.sample(&b, &s2, &self.noise(second, 2));
        let (hints, bits): (Vec<_>, Vec<_>) = (v.iter().zip(stream(second, 3, self.n)))
            .map(|(v, random)| self.rule.help(self.q, *v, random))
            .unzip();
        let w = self.sample(&b2, &s, &[]);
        assert!((0..self.n).all(|i| self.rule.reconcile(self.q, w[i], hints[i]) == bits[i]));
        [
            [&pack(&b, self.width), seed].concat(),
            [pack(&b2, self.width), pack(&hints, 1)].concat(),
            match self.rule {
                Rule::Bcns15 => pack(&bits, 1),
                _ => sha3_256(&[&pack(&bits, 1)]).to_vec(),
            },
        ]
    }
}

fn check<E: Ephemeral>(n: usize, q: i64, width: usize, rule: Rule) {
    for random in (0..2).map(random_bytes) {
        let expected = Model { n, q, width, rule }.transcript(&random);
        assert!(
            on_each_backend(|| transcript::<E>(&random)) == expected,
            "{}",
            E::NAME
        );
    }
}

#[test]
fn the_model_gives_the_same_bytes() {
    check::<Singh1024>(1024, 40_961, 16, Rule::Peikert);
    check::<SinghChopra540>(540, 41_117, 16, Rule::Peikert);
    check::<Ding>(1024, 120_833, 17, Rule::Ding);
    check::<Bcns15>(1024, (1 << 32) - 1, 32, Rule::Bcns15);
}
