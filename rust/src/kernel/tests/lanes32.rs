use core::array;

use crate::hash::Shake128;
use crate::kernel::lanes32::{
    self, BIT_REVERSED, DIGITS, Gaussian, Lift, N, POINTS, Prime, Staircase, THRESHOLDS, TOP_BIT,
    Words,
};
use crate::testing::on_each_backend;

/// Seeded words below `bound`. Half of them are at its ends or its middle.
fn words(seed: u8, bound: u64) -> Words {
    let mut stream = Shake128::new();
    stream.absorb(&[seed]);
    let edges = [0, 1, bound / 2, bound / 2 + 1, bound - 1];
    Words(array::from_fn(|_| {
        let random = u64::from_le_bytes(stream.squeeze_array());
        (edges.get(random as usize % 10).unwrap_or(&(random >> 8)) % bound) as u32
    }))
}

fn updated(start: &Words, kernel: impl Fn(&mut Words)) -> [u32; N] {
    on_each_backend(|| {
        let mut f = start.clone();
        kernel(&mut f);
        f.0
    })
}

#[test]
fn the_transform_evaluates_and_its_inverse_undoes_it() {
    for prime in [Prime::Small, Prime::Large] {
        let (p, root) = (prime as u64, u64::from(prime.root()));
        for f in [words(0, p), Words([p as u32 - 1; N])] {
            let values = updated(&f, |f| prime.ntt(f));
            let mut x = root;
            for place in BIT_REVERSED {
                let value = (f.0.iter()).rfold(0, |high, low| (high * x + u64::from(*low)) % p);
                assert_eq!(u64::from(values[usize::from(place)]), value);
                x = x * root % p * root % p;
            }
            assert_eq!(updated(&Words(values), |f| prime.inverse_ntt(f)), f.0);
        }
    }
}

#[test]
fn products_are_added() {
    for prime in [Prime::Small, Prime::Large] {
        let p = prime as u64;
        let [h, f, g] = [1, 2, 3].map(|seed| words(seed, p));
        let sum = |i: usize| (u64::from(h.0[i]) + u64::from(f.0[i]) * u64::from(g.0[i])) % p;
        let expected = array::from_fn(|i| sum(i) as u32);
        assert_eq!(updated(&h, |h| prime.multiply_add(h, &f, &g)), expected);
    }
}

#[test]
fn lifts_take_the_centred_value() {
    let moduli = [2, 12_289, 120_833, Prime::Large as u32, u32::MAX];
    for (m, q) in moduli.into_iter().flat_map(|m| moduli.map(|q| (m, q))) {
        for (weight, bound) in [(1, m.into()), (-1, 1 << 32), (1 << 22, m.into())] {
            let (h, f) = (words(4, q.into()), words(5, bound));
            let expected = array::from_fn(|i| {
                let x = i64::from(f.0[i]) - i64::from(m) * i64::from(f.0[i] > m / 2);
                (i64::from(h.0[i]) + weight * x).rem_euclid(q.into()) as u32
            });
            assert_eq!(
                updated(&h, |h| Lift::new(m, q, weight).add(h, &f)),
                expected
            );
        }
    }
}

#[test]
fn staircases_count_their_steps() {
    let offsets = [0, 1, -1, 2, -2, 3, 1 << 31, -1 << 31];
    let bounds = [
        -5,
        0,
        3,
        1 << 31,
        3 << 31,
        (3 << 31) + 1,
        (3 << 32) - 6,
        1 << 40,
    ];
    let stairs = Staircase::new(3, &offsets, &bounds);
    let (counts, f, choices) = (
        words(6, 1 << 32),
        words(7, u32::MAX.into()),
        words(8, 1 << 32),
    );
    let expected = array::from_fn(|i| {
        let x = 3 * i64::from(f.0[i]) + offsets[choices.0[i] as usize % 8];
        counts.0[i].wrapping_add(bounds.iter().filter(|bound| **bound <= x).count() as u32)
    });
    assert_eq!(
        updated(&counts, |counts| stairs.count(counts, &f, &choices)),
        expected
    );
}

#[test]
fn binomial_noise_is_a_difference_of_counts() {
    let mut f = words(9, 1 << 32);
    f.0[..2].copy_from_slice(&[0xffff, 0xffff_0000]);
    let noise = |x: u32| (12_289 + (x & 0xffff).count_ones() - (x >> 16).count_ones()) % 12_289;
    assert_eq!(updated(&f, lanes32::binomial), f.0.map(noise));
}

/// Each number is a threshold with one digit moved by −1, 0 or 1, and its lower digits redrawn.
#[test]
fn gaussian_noise_counts_the_thresholds_below() {
    let digits = words(10, u32::MAX.into()).0.map(|digit| digit + 1);
    let table: [[u32; DIGITS]; THRESHOLDS] = array::from_fn(|k| digits.as_chunks().0[k]);
    let gaussian = Gaussian(table.map(|threshold| threshold.map(|digit| digit ^ TOP_BIT)));
    let (others, signs) = (words(11, 1 << 32), words(12, 1 << 32));
    let number = |i: usize| {
        let (mut x, j) = (table[i % THRESHOLDS], i / THRESHOLDS % DIGITS);
        x[j] = x[j].wrapping_add(i as u32 % 3).wrapping_sub(1);
        x[..j].fill(others.0[i]);
        x
    };
    let planes = (0..DIGITS * N).map(|k| number(k % N)[k / N] ^ TOP_BIT);
    let random = Vec::from_iter(planes.chain(signs.0).flat_map(u32::to_le_bytes));
    let expected = array::from_fn(|i| {
        let is_below =
            |threshold: &&[u32; DIGITS]| threshold.iter().rev().lt(number(i).iter().rev());
        let (count, p) = (
            table.iter().filter(is_below).count() as u32,
            Prime::Large as u32,
        );
        if signs.0[i] < TOP_BIT {
            count
        } else {
            (p - count) % p
        }
    });
    let sample = |f: &mut Words| gaussian.sample(f, &random.as_chunks().0[0]);
    assert_eq!(updated(&others, sample), expected);
}

// The hints are tested with NewHope's reconciliation.
#[test]
fn a_ball_excludes_its_surface() {
    for (bound, centre) in [(5, 2), (12_289, 6144), (1 << 27, 0)] {
        let f = words(13, bound);
        let norm = |i: usize| -> u32 { (0..4).map(|t| f.0[i + POINTS * t].abs_diff(centre)).sum() };
        for radius in [norm(0), norm(0) + 1] {
            let bits = on_each_backend(|| {
                let mut bits = [7; POINTS];
                lanes32::in_ball(&mut bits, &f, centre, radius);
                bits
            });
            assert_eq!(bits, array::from_fn(|i| u32::from(norm(i) < radius)));
        }
    }
}
