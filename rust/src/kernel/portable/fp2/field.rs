//! jasmin/sidh_fp2/extension_field.jinc, which gives the bounds.

use core::array;

use ctutils::{Choice, CtEq, CtSelect};

use super::limbs::{minus, minus_if_able, montgomery, plus, plus_multiple};
use crate::kernel::fp2::Element;

pub(super) fn sum_of<const N: usize>(a: &Element<N>, b: &Element<N>) -> Element<N> {
    Element(array::from_fn(|half| plus(&a.0[half], &b.0[half])))
}

pub(super) fn difference_of<const N: usize>(a: &Element<N>, b: &Element<N>) -> Element<N> {
    Element([0, 1].map(|half| minus(&plus_multiple(&a.0[half], 2), &b.0[half]).0))
}

pub(super) fn product_of<const N: usize>(a: &Element<N>, b: &Element<N>) -> Element<N> {
    let ([a0, a1], [b0, b1]) = (&a.0, &b.0);
    let right = [plus(b0, b1), minus(&plus_multiple(&[0; N], 8), b1).0];
    let left = [plus(a0, a1), minus(&plus_multiple(a1, 8), a0).0];
    Element([
        montgomery([(a0, &right[0]), (&left[0], &right[1])]),
        montgomery([(a0, &right[0]), (&left[1], b0)]),
    ])
}

pub(super) fn square_of<const N: usize>(a: &Element<N>) -> Element<N> {
    let [a0, a1] = &a.0;
    Element([
        montgomery([(&plus(a0, a1), &minus(&plus_multiple(a0, 8), a1).0)]),
        montgomery([(&plus(a0, a0), a1)]),
    ])
}

pub(super) fn reduced<const N: usize>(a: &Element<N>, bound: u64) -> Element<N> {
    Element(a.0.map(|part| minus_if_able(&part, bound)))
}

pub(crate) fn add<const N: usize>(out: &mut Element<N>, a: &Element<N>, b: &Element<N>) {
    *out = reduced(&sum_of(a, b), 2);
}

pub(crate) fn subtract<const N: usize>(out: &mut Element<N>, a: &Element<N>, b: &Element<N>) {
    *out = reduced(&difference_of(a, b), 2);
}

pub(crate) fn multiply<const N: usize>(out: &mut Element<N>, a: &Element<N>, b: &Element<N>) {
    *out = product_of(a, b);
}

pub(crate) fn square<const N: usize>(out: &mut Element<N>, a: &Element<N>) {
    *out = square_of(a);
}

pub(crate) fn canonical<const N: usize>(out: &mut Element<N>, a: &Element<N>) {
    *out = reduced(a, 1);
}

pub(crate) fn is_zero<const N: usize>(verdict: &mut [u64; 1], a: &Element<N>) {
    let limbs = reduced(a, 1).0;
    let bits = limbs.as_flattened().iter().fold(0, |all, limb| all | limb);
    verdict[0] = bits.ct_eq(&0).to_u8().into();
}

pub(crate) fn swap<const N: usize>(a: &mut Element<N>, b: &mut Element<N>, choice: &[u64; 1]) {
    let choice = Choice::from_u64_nz(choice[0]);
    for (first, second) in (a.0.as_flattened_mut().iter_mut()).zip(b.0.as_flattened_mut()) {
        first.ct_swap(second, choice);
    }
}

pub(crate) fn power_step<const N: usize>(base: &mut [u64; N], by: &[u64; N]) {
    let sixteenth = (0..4).fold(*base, |power, _| montgomery([(&power, &power)]));
    *base = montgomery([(&sixteenth, by)]);
}
