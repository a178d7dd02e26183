use std::io::Read;

use super::*;
use crate::hash::Shake128;
use crate::testing::model214::{self as model, Q, power_of_two};
use crate::testing::on_each_backend;

fn encoded<D, const N: usize>(value: &Elements<D, N>) -> Vec<u8> {
    let mut bytes = Vec::new();
    value.encode(&mut bytes);
    bytes
}

#[test]
fn sampling_clears_the_top_bits_and_skips_what_is_not_below_q() {
    let mut candidates: Vec<_> = (0..600u32).map(|n| power_of_two(215) + n).collect();
    candidates[1] = &*Q - 1u8;
    for n in [0, 100, 101, 255, 256, 260, 400] {
        candidates[n] = &*Q + n % 255 + power_of_two(214) * (n % 4);
    }
    let cleared = candidates.iter().map(|x| x % power_of_two(214));
    let expected: Vec<_> = cleared.filter(|x| x < &*Q).take(512).collect();

    let stream = model::encode(&candidates);
    let sampled = on_each_backend(|| {
        let mut rest = &stream[..];
        let f = Elements::<Ntt, 2>::uniform_vartime(|bytes| rest.read_exact(bytes).unwrap());
        assert_eq!(stream.len() - rest.len(), 27 * (512 + 7));
        encoded(&f)
    });
    assert_eq!(model::decode(&sampled), expected);
}

#[test]
fn expanding_four_at_a_time_gives_each_element_its_own_stream() {
    let together = on_each_backend(|| encoded(&Vector::expand_vartime(b"prefix")));
    for (j, element) in (0..).zip(together.chunks(POLY_BYTES)) {
        let mut stream = Shake128::new();
        stream.absorb(b"prefix").absorb(&[j]);
        let alone = Poly::<Ntt>::uniform_vartime(|bytes| stream.squeeze(bytes));
        assert_eq!(element, encoded(&alone));
    }
}

#[test]
fn whatever_is_computed_from_noise_is_secret() {
    let public = || Vector::expand_vartime(b"public");
    let secret = Vector::noise(&[[0x1b; NOISE_BYTES]; RANK]).ntt();
    let mut sum = public();
    sum += &secret;
    let a = Matrix::from_rows(|_| Vector::zero());

    assert!(sum.storage.secret && secret.clone().storage.secret);
    assert!(public().dot(&secret).inverse_ntt().storage.secret);
    assert!(a.mul_add(&secret, public()).storage.secret);
    assert!(a.transposed_mul_add(&secret, public()).storage.secret);
    assert!(!public().dot(&public()).storage.secret && !sum.declassify("a test").storage.secret);
}
