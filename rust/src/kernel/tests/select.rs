use core::array;

use crate::kernel::select::{COMPARED_BYTES, select_if_equal};
use crate::testing::on_each_backend;

#[test]
fn any_one_bit_of_difference_selects_the_fallback() {
    let (key, fallback) = (array::from_fn(|i| i as u8), array::from_fn(|i| !i as u8));
    let a = array::from_fn(|i| (i % 251) as u8);
    let selected = |b: &_| {
        let mut key = key;
        select_if_equal(&mut key, &fallback, &a, b);
        key
    };
    on_each_backend(|| {
        assert_eq!(selected(&a), key);
        assert_eq!(selected(&a.map(|byte| !byte)), fallback);
        for bit in 0..8 * COMPARED_BYTES {
            let mut b = a;
            b[bit / 8] ^= 1 << (bit % 8);
            assert_eq!(selected(&b), fallback, "bit {bit}");
        }
    });
}
