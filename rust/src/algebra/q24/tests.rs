use proptest::prelude::*;

use super::{ByteForm, Fp, Polynomials, ROW_LENGTH, Row, interpolate};
use crate::testing::seeded;

const P: u32 = super::kernel::P;

fn public(row: &Row) -> Vec<Fp> {
    row.declassify(ROW_LENGTH, "a test")
}

/// The values at shift·θ^k, by Horner's rule.
fn values(f: &[Fp], size: usize, shift: Fp) -> Vec<Fp> {
    let at = |x: Fp| f.iter().rfold(Fp::ZERO, |sum, &c| sum * x * shift + c);
    Fp::root_of_unity(size)
        .powers()
        .take(size)
        .map(at)
        .collect()
}

/// Counts on both sides of a whole batch.
fn polynomials(length: usize) -> impl Strategy<Value = Vec<Vec<Fp>>> {
    prop::collection::vec(prop::collection::vec((0..P).prop_map(Fp), length), 7..=9)
}

fn rows(polynomials: &[Vec<Fp>]) -> Vec<Row> {
    polynomials.iter().map(|f| Row::new(f.clone())).collect()
}

fn assert_interpolates<const SIZE: usize>(polynomials: &[Vec<Fp>], shift: Fp) {
    let values: Vec<_> = polynomials.iter().map(|f| values(f, SIZE, shift)).collect();
    let found: Vec<_> = interpolate::<SIZE>(&rows(&values), shift)
        .iter()
        .map(public)
        .collect();
    assert_eq!(
        found,
        rows(polynomials).iter().map(public).collect::<Vec<_>>()
    );
}

#[test]
fn both_samplers_skip_candidates_of_p_or_more_and_read_no_further() {
    let candidates = [P, 7, 0xff_ffff, P - 1, P + 1, 0, 9];
    let bytes: Vec<_> = candidates
        .iter()
        .flat_map(|c| c.to_le_bytes()[..3].to_vec())
        .collect();
    let (mut first, mut second) = (&bytes[..], &bytes[..]);
    let read = |stream: &mut &[u8], bytes: &mut [u8]| {
        bytes.copy_from_slice(stream.split_off(..bytes.len()).unwrap());
    };

    let expected = [Fp(7), Fp(P - 1), Fp(0)];
    assert_eq!(Fp::uniform(3, |bytes| read(&mut first, bytes)), expected);
    let row = Row::uniform(3, |bytes| read(&mut second, bytes));
    assert_eq!(public(&row), public(&Row::new(expected)));
    assert_eq!([first, second], [[9, 0, 0]; 2]);
}

#[test]
fn each_element_has_one_encoding() {
    let elements = vec![Fp(0), Fp(0x03_0201), Fp(P - 1)];
    let bytes = [0, 0, 0, 1, 2, 3, 0, 0, 253];
    assert_eq!(Fp::encode(&elements), bytes);
    assert_eq!(Fp::decode(&bytes), Some(elements));
    assert_eq!(Fp::decode(&[0, 0, 0, 1, 0, 253]), None);
}

proptest! {
    #![proptest_config(seeded(8))]

    #[test]
    fn rows_and_columns_hold_the_values_in_order(
        polynomials in polynomials(ROW_LENGTH), shift in (1..P).prop_map(Fp),
    ) {
        let expected: Vec<_> = polynomials.iter().map(|f| values(f, ROW_LENGTH, shift)).collect();
        let polynomials = Polynomials::new(&rows(&polynomials));
        let found: Vec<_> = polynomials.evaluate(shift).iter().map(public).collect();
        prop_assert_eq!(&found, &expected);

        let by_column = (0..ROW_LENGTH).flat_map(|k| expected.iter().map(move |row| row[k]));
        let by_column = Fp::encode(&by_column.collect::<Vec<_>>());
        let mut columns = vec![0xff; by_column.len()];
        polynomials.encode_values(shift, &mut columns);
        prop_assert_eq!(columns, by_column);
    }

    #[test]
    fn interpolation_undoes_evaluation(
        short in polynomials(64), long in polynomials(128), shift in (2..P).prop_map(Fp),
    ) {
        assert_interpolates::<64>(&short, Fp::ONE);
        assert_interpolates::<128>(&long, shift);
    }
}

proptest! {
    #![proptest_config(seeded(256))]

    #[test]
    fn public_arithmetic_is_that_of_the_integers(
        a in prop_oneof![0..P, 0..2u32, P - 2..P],
        b in prop_oneof![0..P, 0..2u32, P - 2..P],
    ) {
        let residue = |value: i64| Fp(value.rem_euclid(P.into()) as u32);
        let (x, y, a, b) = (Fp(a), Fp(b), i64::from(a), i64::from(b));
        prop_assert_eq!([x + y, x - y, x * y, -x], [a + b, a - b, a * b, -a].map(residue));
        prop_assert_eq!(x * x.inverse(), residue(a.min(1)));
    }

    #[test]
    fn a_form_on_bytes_is_an_inner_product(
        weights in prop::collection::vec(prop_oneof![0..P, Just(P - 2)].prop_map(Fp), 32),
        bytes in prop_oneof![any::<[i8; 32]>(), Just([-128; 32]), Just([127; 32])],
    ) {
        let elements = bytes.map(Fp::from);
        prop_assert_eq!(elements, bytes.map(|byte| Fp::new(byte.into())));
        prop_assert_eq!(ByteForm::new(&weights).apply(&bytes), Fp::dot(&weights, &elements));
    }
}
