//! The ring modulo 2^214 − 255 in plain big integers, straight from the definitions.

use std::sync::LazyLock;

use num_bigint::BigUint;

pub(crate) static Q: LazyLock<BigUint> = LazyLock::new(|| power_of_two(214) - 255u32);

/// ζ^(2·br(i) + 1), for i < 128.
static GAMMA: LazyLock<Vec<BigUint>> = LazyLock::new(|| {
    let zeta = "201672252035340054691925067809869273728229400462693823634312002";
    let zeta: BigUint = zeta.parse().unwrap();
    let gamma = |i: u8| zeta.modpow(&BigUint::from(i.reverse_bits() + 1), &Q);
    (0..128).map(gamma).collect()
});

pub(crate) fn power_of_two(exponent: u32) -> BigUint {
    BigUint::from(1u8) << exponent
}

pub(crate) fn reduce(f: &[BigUint]) -> Vec<BigUint> {
    f.iter().map(|x| x % &*Q).collect()
}

pub(crate) fn add(f: &[BigUint], g: &[BigUint]) -> Vec<BigUint> {
    f.iter().zip(g).map(|(x, y)| (x + y) % &*Q).collect()
}

/// f modulo each X² − γ, by Horner's rule on its even and odd parts.
pub(crate) fn ntt(f: &[BigUint]) -> Vec<BigUint> {
    let entry = |n: usize| {
        let part = f[n % 2..].iter().step_by(2).rev();
        part.fold(BigUint::ZERO, |sum, c| (sum * &GAMMA[n / 2] + c) % &*Q)
    };
    (0..256).map(entry).collect()
}

/// The product of two residues modulo X² − γᵢ.
pub(crate) fn residue_product(i: usize, a: &[BigUint], b: &[BigUint]) -> [BigUint; 2] {
    [
        (&a[0] * &b[0] + &a[1] * &b[1] * &GAMMA[i]) % &*Q,
        (&a[0] * &b[1] + &a[1] * &b[0]) % &*Q,
    ]
}

/// The product in the NTT domain.
pub(crate) fn ntt_product(f: &[BigUint], g: &[BigUint]) -> Vec<BigUint> {
    let residue = |i| residue_product(i, &f[2 * i..], &g[2 * i..]);
    (0..128).flat_map(residue).collect()
}

/// The schoolbook product modulo X^256 + 1.
pub(crate) fn product(f: &[BigUint], g: &[BigUint]) -> Vec<BigUint> {
    let mut wide = vec![BigUint::ZERO; 512];
    for (i, x) in f.iter().enumerate() {
        for (j, y) in g.iter().enumerate() {
            wide[i + j] += x * y;
        }
    }
    let coefficient = |n: usize| (&wide[n] + &wide[n + 256] * (&*Q - 1u8)) % &*Q;
    (0..256).map(coefficient).collect()
}

pub(crate) fn encode(f: &[BigUint]) -> Vec<u8> {
    let entry = |x: &BigUint| x.to_bytes_le().into_iter().chain([0; 27]).take(27);
    f.iter().flat_map(entry).collect()
}

pub(crate) fn decode(bytes: &[u8]) -> Vec<BigUint> {
    bytes.chunks(27).map(BigUint::from_bytes_le).collect()
}
