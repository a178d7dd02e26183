//! From the key's equations in the ring to 27 equations over F_p. Everything here is public.
//!
//! A random r turns pk = B·s + e into one equation ⟨c, w⟩ ≡ y mod q, which over the integers is
//! ⟨c, w⟩ − y = k·q. Digit t of that, in base 256 with carries z, is
//!
//! (E_t)  Σᵢ c_it·wᵢ − k·q_t + z_{t−1} − 256·z_t = y_t.
//!
//! With k and each z_t in ten ternary digits, the two sides differ by less than p. So they are
//! equal as integers if they are equal in F_p.

use alloc::vec::Vec;
use core::iter;

use super::layout::{BLOCK, DIGITS, PADS, TRITS, witness_length};
use super::transcript::Statement;
use crate::algebra::q24::{ByteForm, Fp};
use crate::algebra::q214::{Coefficients, DEGREE, Elements, Ntt, Poly, Vector};
use crate::schemes::swoosh::Matrix;

/// An integer in base 256, lowest digit first, with digits from −128 to 127. The last five are 0.
pub(super) type Digits = [i8; 32];

/// q = 2^214 − 255.
const Q: Digits = {
    let mut q = [0; 32];
    (q[0], q[1], q[26]) = (1, -1, 64);
    q
};

/// The system K·(w, aux) = y, where aux is the ternary digits of the unknowns, and then zeros.
pub(super) struct Equation {
    pub(super) c: Vec<Digits>,
    pub(super) y: Digits,
}

impl Equation {
    /// The constant term of ⟨r, pk⟩ = ⟨Bᵀ·r, s⟩ + ⟨r, e⟩, summed over the halves.
    pub(super) fn new(statement: &Statement, r: &[Vector<Ntt>], a: &Matrix) -> Self {
        let mut c = Vec::with_capacity(witness_length(statement.roles));
        let mut y = Poly::zero();
        for (&side, r) in iter::zip(statement.roles.sides(), r) {
            let u = a.mul_add(side.opposite(), r, Vector::zero());
            append_conjugates(&mut c, &u.inverse_ntt());
            append_conjugates(&mut c, &r.clone().inverse_ntt());
            y += &r.dot(statement.halves.get(side));
        }
        let mut y_conjugate = Vec::new();
        append_conjugates(&mut y_conjugate, &y.inverse_ntt());
        Self {
            c,
            y: y_conjugate[0],
        }
    }

    /// β·K: the weight of each entry of (w, aux) in the combination β of the equations.
    pub(super) fn left_side(&self, beta: &[Fp]) -> Vec<Fp> {
        let length = self.c.len() + PADS * BLOCK;
        let mut weights = Vec::with_capacity(length);
        let form = ByteForm::new(beta);
        weights.extend(self.c.iter().map(|c| form.apply(c)));

        let k = -form.apply(&Q);
        let z = beta.windows(2).map(|beta| beta[1] - Fp::new(256) * beta[0]);
        for unknown in iter::once(k).chain(z) {
            weights.extend(Fp::new(3).powers().take(TRITS).map(|place| unknown * place));
        }
        weights.resize(length, Fp::ZERO);
        weights
    }

    /// β·y.
    pub(super) fn right_side(&self, beta: &[Fp]) -> Fp {
        ByteForm::new(beta).apply(&self.y)
    }
}

/// Solves (E_t) for the unknowns in F_p, given each D_t = Σᵢ c_it·wᵢ − y_t. The solution is unique,
/// so for a valid witness it is the integer one. It is linear in D.
pub(super) fn solve(d: [Fp; DIGITS]) -> [Fp; DIGITS] {
    let radix = Fp::new(256);
    let places: Vec<_> = radix.powers().take(DIGITS).collect();
    let k = Fp::dot(&places, &d) * ByteForm::new(&places).apply(&Q).inverse();

    let (mut unknowns, mut z, inverse_radix) = ([k; DIGITS], Fp::ZERO, radix.inverse());
    for t in 0..DIGITS - 1 {
        z = (d[t] - k * Q[t].into() + z) * inverse_radix;
        unknowns[1 + t] = z;
    }
    unknowns
}

/// Appends (f_0, −f_255, …, −f_1) for each f. Its inner product with g is the constant term of f·g.
fn append_conjugates<const N: usize>(c: &mut Vec<Digits>, elements: &Elements<Coefficients, N>) {
    let mut bytes = Vec::new();
    elements.encode(&mut bytes);
    for f in bytes.as_chunks().0.chunks(DEGREE) {
        c.push(centred_digits(&f[0], 1));
        c.extend(f[1..].iter().rev().map(|f| centred_digits(f, -1)));
    }
}

/// The digits of sign·value mod q, taken between −q/2 and q/2.
pub(super) fn centred_digits(value: &[u8; DIGITS], sign: i128) -> Digits {
    // The integer is low + 2^112·high, so that both parts have room for a sign and a carry.
    const LOW_BYTES: usize = 14;
    const LOW_BITS: usize = 8 * LOW_BYTES;
    const EVERY_BYTE_128: i128 = i128::from_le_bytes([128; 16]) & ((1 << LOW_BITS) - 1);
    let [mut low, mut high] = [&value[..LOW_BYTES], &value[LOW_BYTES..]].map(|part| {
        let mut bytes = [0; 16];
        bytes[..part.len()].copy_from_slice(part);
        i128::from_le_bytes(bytes)
    });

    // value > q/2 exactly if value + 127 reaches 2^213.
    let is_large = (high + ((low + 127) >> LOW_BITS)) >> (213 - LOW_BITS);
    low += is_large * 255;
    high -= is_large << (214 - LOW_BITS);

    // Adding 128 to every digit makes it a byte.
    low = sign * low + EVERY_BYTE_128;
    high = sign * high + EVERY_BYTE_128 + (low >> LOW_BITS);
    let mut bytes = [128; 32];
    bytes[..LOW_BYTES].copy_from_slice(&low.to_le_bytes()[..LOW_BYTES]);
    bytes[LOW_BYTES..DIGITS].copy_from_slice(&high.to_le_bytes()[..DIGITS - LOW_BYTES]);
    bytes.map(|byte| byte.wrapping_sub(128).cast_signed())
}
