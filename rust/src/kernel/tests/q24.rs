use core::array;

use proptest::prelude::*;

use crate::kernel::q24::{self, Batch, LANES, LENGTH, NTT_ROOT, Row, bit_reverse};
use crate::testing::{on_each_backend, seeded};

const P: u64 = q24::P as u64;

/// Words below p, with many at either end, where a reduction is most likely to be wrong.
fn residue() -> impl Strategy<Value = u32> + Clone {
    prop_oneof![2 => 0..q24::P, 1 => 0..3u32, 1 => q24::P - 3..q24::P]
}

fn row(word: impl Strategy<Value = u32>) -> impl Strategy<Value = Row> {
    prop::collection::vec(word, LENGTH).prop_map(|words| Row(words.try_into().unwrap()))
}

fn power(base: u64, exponent: usize) -> u64 {
    (0..exponent).fold(1, |power, _| power * base % P)
}

#[test]
fn the_root_is_the_one_that_the_generator_gives() {
    assert_eq!(u64::from(NTT_ROOT), power(3, (P as usize - 1) / 256));
    assert_eq!(power(NTT_ROOT.into(), 128), P - 1);
}

#[test]
fn division_by_3_is_right_for_every_16_bit_value_and_ignores_the_rest() {
    on_each_backend(|| {
        for first in (0..1 << 16).step_by(LENGTH) {
            let values: [u32; LENGTH] = array::from_fn(|i| first + i as u32);
            let f = Row(values.map(|value| value | value.wrapping_mul(0x9e37) << 16));
            let (mut quotients, mut remainders) = (Row::ZERO, Row::ZERO);
            q24::divide_by_3(&mut quotients, &mut remainders, &f);
            assert_eq!(quotients.0, values.map(|value| value / 3));
            assert_eq!(remainders.0, values.map(|value| value % 3));
        }
    });
}

proptest! {
    #![proptest_config(seeded(16))]

    #[test]
    fn the_transform_evaluates_each_weighted_row(
        rows in prop::collection::vec(row(residue()), LANES),
        weights in row(residue()),
    ) {
        let f = Batch(array::from_fn(|i| array::from_fn(|l| rows[l].0[i])));
        let values = on_each_backend(|| {
            let mut values = Batch([[!0; LANES]; LENGTH]);
            q24::ntt(&mut values, &f, &weights);
            values
        });
        for (j, values) in values.0.iter().enumerate() {
            let x = power(NTT_ROOT.into(), 2 * bit_reverse(j) + 1);
            for (&value, row) in values.iter().zip(&rows) {
                let term = |i: usize| u64::from(weights.0[i]) * u64::from(row.0[i]);
                let expected = (0..LENGTH).rfold(0, |sum, i| (sum * x + term(i)) % P);
                prop_assert_eq!(u64::from(value), expected);
            }
        }
    }
}

proptest! {
    #![proptest_config(seeded(128))]

    #[test]
    fn multiply_add_is_that_of_the_integers(
        h in row(residue()), f in row(residue()), g in row(residue()),
    ) {
        let sum = on_each_backend(|| {
            let mut sum = h;
            q24::multiply_add(&mut sum, &f, &g);
            sum
        });
        let expected = |i: usize| (u64::from(h.0[i]) + u64::from(f.0[i]) * u64::from(g.0[i])) % P;
        prop_assert_eq!(sum.0.map(u64::from), array::from_fn(expected));
    }

    #[test]
    fn the_range_test_takes_any_word(
        f in row(prop_oneof![any::<u32>(), 0..1u32 << 24, q24::P - 2..q24::P + 2]),
    ) {
        let verdicts = on_each_backend(|| {
            let mut verdicts = Row([1; LENGTH]);
            q24::in_range(&mut verdicts, &f);
            verdicts
        });
        prop_assert_eq!(verdicts.0, f.0.map(|word| if word < q24::P { !0 } else { 0 }));
    }
}
