//! The failure rates in the catalogue, from the distribution of the error in one entry and a union
//! bound over the 64.

use crate::algebra::matrix16::{Entries, NoiseTable};
use crate::kernel::matrix16::SPARSE_WEIGHT;
use crate::schemes::lwe::sets::*;
use crate::shapes::{ephemeral::Set as _, kem::Set as _};
use crate::testing::scheme_named;

/// Chances below this are dropped. It is about 2^-332.
const NEGLIGIBLE: f64 = 1e-100;

/// The chance of each integer from `least` on.
#[derive(Clone)]
struct Distribution {
    least: i32,
    chances: Vec<f64>,
}

impl Distribution {
    fn of(outcomes: impl Iterator<Item = (i32, f64)> + Clone) -> Self {
        let outcomes = outcomes.filter(|(_, chance)| *chance > NEGLIGIBLE);
        let values = outcomes.clone().map(|(value, _)| value);
        let (least, most) = (values.clone().min().unwrap(), values.max().unwrap());
        let mut chances = vec![0.0; (most - least + 1) as usize];
        outcomes.for_each(|(value, chance)| chances[(value - least) as usize] += chance);
        Self { least, chances }
    }

    fn outcomes(&self) -> impl Iterator<Item = (i32, f64)> + Clone {
        (self.least..).zip(self.chances.iter().copied())
    }

    fn plus(&self, other: &Self) -> Self {
        let mut sums = vec![0.0; self.chances.len() + other.chances.len()];
        for (i, x) in self.chances.iter().enumerate() {
            (sums[i..].iter_mut().zip(&other.chances)).for_each(|(sum, y)| *sum += x * y);
        }
        Self::of((self.least + other.least..).zip(sums))
    }

    /// The sum of `count` independent copies.
    fn times(&self, count: usize) -> Self {
        match count {
            1 => self.clone(),
            _ if count % 2 == 1 => self.times(count - 1).plus(self),
            _ => {
                let half = self.times(count / 2);
                half.plus(&half)
            }
        }
    }

    /// The chance of an error beyond ±`radius`, where the upper end is beyond it too.
    fn escapes(&self, offset: i32, radius: i32) -> f64 {
        let outside = |(error, _): &(i32, f64)| !(-radius..radius).contains(&(error + offset));
        self.outcomes()
            .filter(outside)
            .map(|(_, chance)| chance)
            .sum()
    }

    /// The same, where the hint leaves V anywhere in an interval of this `width`.
    fn escapes_hint(&self, width: i32, radius: i32) -> f64 {
        let chances = (-width / 2..width / 2).map(|offset| self.escapes(offset, radius));
        chances.sum::<f64>() / f64::from(width)
    }
}

/// S′·E − E′·S + E″, with the noise that the sampler gives on the words `step` apart, of each sign.
fn lwe_error(n: usize, table: &NoiseTable, step: usize) -> Distribution {
    let words = (0..=u16::MAX)
        .step_by(step)
        .flat_map(|word| [word, word + 1]);
    let bytes: Vec<u8> = words.flat_map(u16::to_le_bytes).collect();
    let samples = Entries::from_le_bytes(&bytes).into_noise(table);
    let share = 1.0 / samples.len() as f64;
    let noise = Distribution::of(samples.iter().map(|x| ((*x as i16).into(), share)));
    let multiples = |(x, p)| noise.outcomes().map(move |(y, q)| (x * y, p * q));
    Distribution::of(noise.outcomes().flat_map(multiples))
        .times(2 * n)
        .plus(&noise)
}

fn assert_listed(name: &str, chance_in_one_entry: f64) {
    let exponent = (10.0 * (64.0 * chance_in_one_entry).log2()).ceil() / 10.0;
    let listed = scheme_named(name).failure_rate();
    let first = listed.split(' ').next();
    assert_eq!(first, Some(&*format!("2^{exponent:.1}")), "{name}");
}

#[test]
fn frodo() {
    for (name, set, step) in [
        ("frodo-752", frodo_752::Frodo752::STEPS, 32),
        ("frodo-864", frodo_864::Frodo864::STEPS, 2),
    ] {
        assert_listed(
            name,
            lwe_error(set.n, &set.design.noise, step).escapes_hint(1024, 1024),
        );
    }
}

#[test]
fn frodokem() {
    for set in [
        frodokem_640_aes::FrodoKem640Aes::ALGORITHMS,
        frodokem_976_aes::FrodoKem976Aes::ALGORITHMS,
        frodokem_1344_aes::FrodoKem1344Aes::ALGORITHMS,
    ] {
        let chance = lwe_error(set.n, &set.noise, 2).escapes(0, 1 << (set.d - set.b - 1));
        assert_listed(&format!("frodokem-{}-aes", set.n), chance);
        assert_listed(&format!("frodokem-{}-shake", set.n), chance);
    }
}

/// Rounding errors are taken to be uniform and independent, but for their sum being a multiple of
/// q / p = 8. Half of them are subtracted, which centres the sum.
#[test]
fn spkex() {
    let rounding = |sign: i32| Distribution::of((-3..=4).map(move |error| (sign * error, 0.125)));
    let sum = rounding(1).plus(&rounding(-1)).times(SPARSE_WEIGHT.into());
    let multiples = sum.outcomes().filter(|(error, _)| error % 8 == 0);
    let error = Distribution::of(multiples.map(|(error, chance)| (error / 8, 8.0 * chance)));
    assert_listed("spkex", error.escapes_hint(16, 64));

    // The weight was chosen for this: all errors are within the tolerance as often as claimed.
    let beyond = error.outcomes().filter(|(error, _)| error.abs() > 56);
    let exponent = (64.0 * beyond.map(|(_, chance)| chance).sum::<f64>()).log2();
    assert!((-42.29..-42.0).contains(&exponent));
}
