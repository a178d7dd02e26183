use super::*;
use crate::hash::Shake128;
use crate::testing::on_each_backend;

/// Compares with long multiplication and division, where X^n = Σ factor·X^degree.
fn check(n: usize, ring: Ring, bits: u32, x_to_the_n: &[(u16, usize)]) {
    let mut stream = Shake128::new();
    let [a, x, y] = [(); 3].map(|()| {
        let words = (0..n).map(|_| u16::from_le_bytes(stream.squeeze_array()));
        let mut words: Vec<_> = words.collect();
        words.resize(padded(n), 0);
        words
    });
    let mut expected = [&y[..], &vec![0; n]].concat();
    for (i, j) in (0..n).flat_map(|i| (0..n).map(move |j| (i, j))) {
        expected[i + j] = expected[i + j].wrapping_add(a[i].wrapping_mul(x[j]));
    }
    for top in (n..2 * n).rev() {
        let leading = core::mem::take(&mut expected[top]);
        for (factor, degree) in x_to_the_n {
            let word = &mut expected[top - n + degree];
            *word = word.wrapping_add(leading.wrapping_mul(*factor));
        }
    }
    let found = on_each_backend(|| {
        let (mut y, mut workspace) = (y.clone(), Workspace::ZERO);
        let elements = [&x[..n], &a[..n]].concat();
        let mut multipliers = Multipliers::default();
        multipliers.set(ring, n, &elements);
        multipliers.add_product(&mut y, 1, &x, &mut workspace);
        y
    });
    let low = |words: &[u16]| Vec::from_iter(words.iter().map(|word| word << (16 - bits)));
    assert_eq!(low(&found), low(&expected[..padded(n)]), "n = {n}");
}

#[test]
fn products_are_those_of_each_ring() {
    for n in [1, 63, 64, 65, 256, 443, 701, 768, 821] {
        check(n, Ring::Cyclic(16), 16, &[(1, 0)]);
        check(n, Ring::Cyclic(15), 15, &[(1, 0)]);
        check(n, Ring::Negacyclic, 16, &[(u16::MAX, 0)]);
    }
    for n in [64, 256, 768] {
        check(n, Ring::Trinomial, 15, &[(1, n / 2), (u16::MAX, 0)]);
    }
}
