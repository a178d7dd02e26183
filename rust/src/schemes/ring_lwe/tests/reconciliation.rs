//! Every rule against its definition, and its promises: that near values agree, and that a hint
//! says nothing about its key bit.

use super::model::Rule;
use super::random_bytes;
use super::{BCNS15, DING, Exchange, SINGH, SINGH_CHOPRA};
use crate::algebra::lanes32::{N, Poly, ZERO};
use crate::schemes::ring_lwe::newhope::encryption::COMPRESS;
use crate::schemes::ring_lwe::newhope::{Q, usenix};
use crate::testing::on_each_backend;

/// The scheme's hints and key bits are the rule's, at each value and for each choice.
fn matches_its_rule(exchange: &Exchange, rule: Rule, values: &[i64]) {
    let (q, reconciliation) = (exchange.ring.q.into(), &exchange.reconciliation);
    for (values, choice) in values
        .chunks(N)
        .flat_map(|chunk| (0..8).map(move |c| (chunk, c)))
    {
        let v = Poly::from_fn(|i| values[i % values.len()] as u32);
        let choices = Poly::from_fn(|_| u32::from(choice));
        let [hints, keys, reconciled] = on_each_backend(|| {
            let (hints, keys) = reconciliation.help(&v, &choices);
            [hints, keys, reconciliation.reconcile(&v, &choices)]
                .map(|f| f.0.map(|x| i64::from(x & 1)))
        });
        for (i, v) in values.iter().enumerate() {
            assert_eq!((hints[i], keys[i]), rule.help(q, *v, choice), "{v}");
            assert_eq!(
                reconciled[i],
                rule.reconcile(q, *v, i64::from(choice & 1)),
                "{v}"
            );
        }
    }
}

/// For every v, choice of random bits, and error that is a multiple of `step` of at most `bound`.
fn exhaust(exchange: &Exchange, rule: Rule, step: i64, bound: i64) {
    let q = i64::from(exchange.ring.q);
    matches_its_rule(exchange, rule, &Vec::from_iter(0..q));

    // With place k for step·k, the errors are a window, and running sums count its ones.
    let (reach, inverse) = (bound / step, if step == 2 { (q + 1) / 2 } else { 1 });
    let ones_before = [0, 1].map(|hint| {
        let bits = (0..3 * q).map(|k| rule.reconcile(q, k * step % q, hint));
        Vec::from_iter(bits.scan(0, |sum, bit| Some(core::mem::replace(sum, *sum + bit))))
    });
    let mut counts = [[0; 2]; 2];
    for (v, random) in (0..q).flat_map(|v| (0..4).map(move |random| (v, random))) {
        let (hint, key) = rule.help(q, v, random);
        let (sums, place) = (&ones_before[hint as usize], q + v * inverse % q);
        let ones = sums[(place + reach + 1) as usize] - sums[(place - reach) as usize];
        assert_eq!(ones, key * (2 * reach + 1), "{v}");
        counts[hint as usize][key as usize] += 1;
    }
    assert!(counts.iter().all(|[zeros, ones]| zeros == ones));
}

#[test]
fn peikerts_rule_is_unbiased_and_mends_errors_below_an_eighth() {
    exhaust(SINGH, Rule::Peikert, 1, 40_961 / 8 - 1);
    exhaust(SINGH_CHOPRA, Rule::Peikert, 1, 41_117 / 8 - 1);
}

#[test]
fn dings_rule_is_unbiased_and_mends_even_errors_below_a_quarter() {
    exhaust(DING, Rule::Ding, 2, 120_833 / 4 - 2);
}

#[test]
fn bcns15_is_right_at_every_boundary() {
    let q = i64::from(u32::MAX);
    let near = |eighth: i64| (-8..=8).map(move |offset| ((eighth << 29) + offset).rem_euclid(q));
    let values = Vec::from_iter((0..8).flat_map(near));
    matches_its_rule(BCNS15, Rule::Bcns15, &values);
    for (v, random) in values
        .iter()
        .flat_map(|v| (0..4).map(move |random| (*v, random)))
    {
        let (hint, key) = Rule::Bcns15.help(q, v, random);
        for error in [2 - q / 8, -1, 0, 1, q / 8 - 2] {
            assert_eq!(
                Rule::Bcns15.reconcile(q, (v + error).rem_euclid(q), hint),
                key
            );
        }
    }
}

#[test]
fn newhope_compresses_every_value() {
    for start in (0..Q).step_by(N) {
        let (v, mut compressed) = (Poly::from_fn(|i| (start + i as u32) % Q), Poly::zero());
        COMPRESS.count(&mut compressed, &v, &ZERO);
        assert_eq!(compressed.0, v.0.map(|v| (8 * v + Q / 2) / Q));
    }
}

/// HelpRec and Rec, as in the paper.
fn newhope_hints(v: [i64; 4], dither: i64) -> [i64; 4] {
    let (q, x) = (i64::from(Q), v.map(|v| 8 * v + 4 * dither));
    let norm: i64 = x
        .iter()
        .map(|x| (x - (x + q) / (2 * q) * 2 * q).abs())
        .sum();
    let k = i64::from(norm >= 2 * q);
    let y = x.map(|x| (x + q - k * q) / (2 * q));
    [y[0] - y[3], y[1] - y[3], y[2] - y[3], k + 2 * y[3]].map(|h| h & 3)
}

fn newhope_norm(v: [i64; 4], h: [i64; 4]) -> i64 {
    let q = i64::from(Q);
    let z = (0..4).map(|t| 8 * v[t] - q * (h[3] + if t < 3 { 2 * h[t] } else { 0 }));
    z.map(|z| z.rem_euclid(8 * q).min((-z).rem_euclid(8 * q)))
        .sum()
}

fn point(f: &Poly, i: usize) -> [i64; 4] {
    [0, 1, 2, 3].map(|t| f.0[i + 256 * t].into())
}

/// There are q^4 points. On a line through them, one coordinate takes every value, so every
/// boundary that the line meets is tried from both sides.
#[test]
fn newhope_is_right_along_whole_lines() {
    let (q, mut crossings) = (i64::from(Q), 0);
    for line in 0..64 {
        let random = random_bytes(line);
        let (words, axis) = (random.as_chunks::<2>().0, line as usize % 4);
        // Half of the lines run beside the multiples of q/8, where the other coordinates round.
        let fixed = |t: usize| match (u32::from(u16::from_le_bytes(words[t])), line & 4) {
            (word, 0) => word % Q,
            (word, _) => (word % 8 * Q / 8 + Q - 1 + word / 8 % 3) % Q,
        };
        let other_hints = Poly::from_fn(|i| u32::from(random[8 + i / 256] & 3));
        for (start, dither) in (0..Q)
            .step_by(256)
            .flat_map(|start| [(start, 0), (start, 1)])
        {
            let v = Poly::from_fn(|i| match i / 256 {
                t if t == axis => (start + i as u32 % 256) % Q,
                t => fixed(t),
            });
            // The largest error that the paper allows, less the rounding, all on one axis or spread.
            let w = Poly::from_fn(|i| {
                let size = if line & 8 == 0 {
                    (3 * Q / 4 - 4) / 4
                } else {
                    u32::from(i / 512 == 0) * (3 * Q / 8 - 2)
                };
                (v.0[i]
                    + if random[12 + i / 256] & 1 == 0 {
                        size
                    } else {
                        Q - size
                    })
                    % Q
            });
            let (hints, key, other) = on_each_backend(|| {
                let hints = usenix::help(&v, &[255 * dither; 32]);
                let key = usenix::reconcile(&v, &hints).to_vec();
                assert_eq!(usenix::reconcile(&w, &hints)[..], key);
                (hints.0, key, usenix::reconcile(&v, &other_hints).to_vec())
            });
            let hints = Poly::from_fn(|i| hints[i]);
            for i in 0..256 {
                let (v, bit) = (point(&v, i), |bytes: &[u8]| {
                    bytes[i / 8] >> (i % 8) & 1 == 1
                });
                assert_eq!(point(&hints, i), newhope_hints(v, dither.into()));
                assert_eq!(bit(&key), newhope_norm(v, point(&hints, i)) < 8 * q);
                let norm = newhope_norm(v, point(&other_hints, i));
                assert_eq!(bit(&other), norm < 8 * q);
                crossings += usize::from(norm.abs_diff(8 * q) <= 8);
            }
        }
    }
    assert!(crossings > 100);
}
