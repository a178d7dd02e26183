//! The figures that this project claims for `ding`, and the noise behind all four exchanges.

use std::f64::consts::{E, PI};

use num_bigint::BigInt;

use super::model::thresholds;
use super::{BCNS15, DING};
use crate::algebra::lanes32::N;
use crate::kernel::lanes32::Prime;

/// The least block size of BKZ at which the primal attack of NewHope's paper succeeds.
fn block_size(n: f64, q: f64, sigma: f64) -> f64 {
    let succeeds = |b: &f64| {
        let delta = ((PI * b).powf(1.0 / b) * b / (2.0 * PI * E)).powf(0.5 / (b - 1.0));
        (1..2 * n as u32).map(f64::from).any(|m| {
            let d = n + m + 1.0;
            sigma * b.sqrt() <= delta.powf(2.0 * b - d - 1.0) * q.powf(m / d)
        })
    };
    (100..1024).map(f64::from).find(succeeds).unwrap()
}

#[test]
fn the_security_estimate_is_the_primal_attacks() {
    let bits = |b: f64| [0.2925, 0.265].map(|cost| (cost * b) as u32);
    // The method gives ETSI's figures for Singh–Chopra.
    assert_eq!(bits(block_size(540.0, 41_117.0, 3.192)), [114, 103]);
    assert_eq!(bits(block_size(1024.0, 120_833.0, 2.6)), [209, 190]);
}

/// Each value with its probability.
fn distribution(table: usize) -> Vec<(f64, f64)> {
    let mut bounds = vec![BigInt::from(-1)];
    bounds.extend(thresholds(table));
    let mass = |k: usize| {
        (&bounds[k + 1] - &bounds[k])
            .to_string()
            .parse::<f64>()
            .unwrap()
    };
    let signed = |k: usize| [1.0, -1.0].map(|sign| (sign * k as f64, mass(k) / 2f64.powi(193)));
    (0..52).flat_map(signed).collect()
}

/// Half a coefficient of v − w is 2048 independent products and one more sample. Chernoff's bound
/// holds for any t.
#[test]
fn ding_fails_less_often_than_claimed() {
    let (noise, t) = (distribution(1), 0.096);
    let moment = |t: f64| -> f64 { noise.iter().map(|(x, p)| p * (t * x).exp()).sum() };
    let of_product: f64 = noise.iter().map(|(y, p)| p * moment(t * y)).sum();
    let tail = 2048.0 * of_product.ln() + moment(t).ln() - t * f64::from((120_833 / 4 - 2) / 2);
    assert!((tail + 2048f64.ln()) / 2f64.ln() < -1000.0);
}

/// The sampler of BCNS15's authors has mean 0.44 and deviation 2.81.
#[test]
fn noise_is_centred_and_has_its_deviation() {
    for (exchange, table, sigma) in [(BCNS15, 0, 3.1915), (DING, 1, 2.6)] {
        let variance: f64 = distribution(table).iter().map(|(x, p)| p * x * x).sum();
        assert!((variance.sqrt() - sigma).abs() < 1e-4);

        let p = f64::from(Prime::Large as u32);
        let words = (0..100).flat_map(|nonce| exchange.noise(&[7; 32], nonce).0);
        let samples = Vec::from_iter(words.map(f64::from).map(|x| x - p * (x / p).round()));
        let moment = |k| samples.iter().map(|x| x.powi(k)).sum::<f64>() / (100 * N) as f64;
        assert!(moment(1).abs() < 0.04 && (moment(2).sqrt() - sigma).abs() < 0.03);
    }
}
