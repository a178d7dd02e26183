//! spKEX from its description in docs/reference/lwe.md, on big integers and whole matrices.
//!
//! It shares only AES and the one-stream SHAKE with the scheme.

use aes::Aes128;
use aes::cipher::{BlockCipherEncrypt, KeyInit};
use num_bigint::{BigInt, Sign};

use crate::hash::{Shake128, Shake256};

const N: usize = 738;

type Matrix = Vec<Vec<BigInt>>;

fn modulo(x: &BigInt, modulus: u32) -> BigInt {
    (x % modulus + modulus) % modulus
}

fn each(matrix: &Matrix, f: impl Fn(&BigInt) -> BigInt) -> Matrix {
    matrix
        .iter()
        .map(|row| row.iter().map(&f).collect())
        .collect()
}

fn transpose(matrix: &Matrix) -> Matrix {
    let column = |j: usize| matrix.iter().map(|row| row[j].clone()).collect();
    (0..matrix[0].len()).map(column).collect()
}

fn multiply(left: &Matrix, right: &Matrix) -> Matrix {
    let dot =
        |row: &Vec<BigInt>, column: &Vec<BigInt>| row.iter().zip(column).map(|(x, y)| x * y).sum();
    let columns = transpose(right);
    let product_row = |row| columns.iter().map(|column| dot(row, column)).collect();
    left.iter().map(product_row).collect()
}

fn public_matrix(seed: &[u8]) -> Matrix {
    let cipher = Aes128::new(b"pqkex spkex A v1".into());
    let mut stream = Shake128::new();
    stream.absorb(&[b"pqkex spkex offsets", seed].concat());
    let mut rows = Vec::new();
    while rows.len() < N {
        let offset = usize::from(u16::from_le_bytes(stream.squeeze_array())) % 1024;
        if offset >= N {
            continue;
        }
        let mut master = Vec::new();
        for j in (0..N).step_by(8) {
            let mut block = ((rows.len() + 65536 * j) as u128).to_le_bytes().into();
            cipher.encrypt_block(&mut block);
            master.extend(
                block
                    .chunks(2)
                    .map(|word| BigInt::from_bytes_le(Sign::Plus, word) % 16384),
            );
        }
        rows.push(
            (0..N)
                .map(|j| BigInt::clone(&master[(j + offset) % N]))
                .collect(),
        );
    }
    rows
}

fn secret(seed: &[u8]) -> Matrix {
    let vector = |k| {
        let mut stream = Shake256::new();
        stream.absorb(&[b"pqkex spkex secret", seed, &[k]].concat());
        let mut urn = [vec![1; 158], vec![-1; 158], vec![0; 422]].concat();
        let draw = |_| {
            let coin = BigInt::from_bytes_le(Sign::Plus, &stream.squeeze_array::<4>());
            BigInt::from(urn.remove(usize::try_from((coin * urn.len()) >> 32).unwrap()))
        };
        (0..N).map(draw).collect()
    };
    (0..8).map(vector).collect()
}

fn rounded(matrix: &Matrix) -> Matrix {
    each(matrix, |x| (modulo(x, 16384) + 4) / 8 % 2048)
}

/// The entries as the digits of one number, the most significant first.
fn number<'a>(entries: impl Iterator<Item = &'a BigInt>, base: u32) -> BigInt {
    entries.fold(BigInt::ZERO, |number, entry| number * base + entry)
}

fn little_endian(number: &BigInt, length: usize) -> Vec<u8> {
    let mut bytes = number.to_bytes_le().1;
    assert!(bytes.len() <= length);
    bytes.resize(length, 0);
    bytes
}

fn matrix_bytes(matrix: &Matrix) -> Vec<u8> {
    let bytes = little_endian(&number(matrix.iter().flatten(), 2048), 8118);
    bytes.into_iter().rev().collect()
}

fn digit_bytes(matrix: &Matrix, bits: usize) -> Vec<u8> {
    little_endian(&number(matrix.iter().flatten().rev(), 1 << bits), 8 * bits)
}

/// The offer, the reply and the secret.
pub(super) fn exchange(initiator_random: &[u8], responder_random: &[u8]) -> [Vec<u8>; 3] {
    let (seed, secret_seed) = initiator_random.split_at(32);
    let a = public_matrix(seed);
    let (s, s_prime) = (transpose(&secret(secret_seed)), secret(responder_random));
    let (b, b_prime) = (rounded(&multiply(&a, &s)), rounded(&multiply(&s_prime, &a)));
    let v = each(&multiply(&s_prime, &b), |x| modulo(x, 2048));
    let (hints, key) = (each(&v, |x| x / 16 % 8), each(&v, |x| (x + 64) / 128 % 16));

    // The initiator looks for the nearest value that has the hint.
    let w = multiply(&b_prime, &s);
    for ((w, hint), digit) in w.concat().iter().zip(hints.concat()).zip(key.concat()) {
        let candidates = (0..128)
            .flat_map(|d| [w + d, w - d])
            .map(|x| modulo(&x, 2048));
        let nearest = candidates.into_iter().find(|x| x / 16 % 8 == hint).unwrap();
        assert_eq!((nearest + 64) / 128 % 16, digit);
    }

    let mut hash = Shake256::new();
    hash.absorb(b"pqkex spkex key")
        .absorb(&digit_bytes(&key, 4));
    [
        [seed, &matrix_bytes(&b)].concat(),
        [matrix_bytes(&b_prime), digit_bytes(&hints, 3)].concat(),
        hash.squeeze_array::<32>().to_vec(),
    ]
}
