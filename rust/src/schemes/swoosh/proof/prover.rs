//! The prover, step by step.
//!
//! The witness, the random stream, every row, the unopened columns and the carries are secret.
//! The challenges are public, and so is each message once it is complete.

use alloc::vec::Vec;
use core::{array, iter};

use super::commitment::{COSETS, Commitment};
use super::equation::{Equation, solve};
use super::layout::{
    BLOCK, COEFFICIENTS, COLUMNS, DIGITS, OPENED, PADS, Q1_COEFFICIENTS, Q2_COEFFICIENTS,
    RANDOM_ROWS, REPETITIONS, Rows, SALT_BYTES, TRITS, point,
};
use super::transcript::{Domain, Repetition, Statement, Transcript};
use crate::algebra::q24::{Fp, Hidden, Polynomials, ROW_LENGTH, Row, interpolate};
use crate::schemes::swoosh::Matrix;
use crate::wipe::WipedBytes;

/// Proves the statement. `witness` has one byte wᵢ + 1 for each coefficient of s and e.
pub(super) fn prove(
    statement: &Statement,
    witness: &[u8],
    random: &[u8; 32],
    a: &Matrix,
) -> Vec<u8> {
    let mut transcript = Transcript::new(statement);

    // Step 1: commit to the witness and the masks.
    let w = blocks(witness.iter().map(|&digit| digit.into()));
    let (salts, rows) = draw_rows(statement, witness, &w, random);
    let code = Polynomials::new(&rows);
    let encode = |coset, columns: &mut [u8]| code.encode_values(point(coset), columns);
    let commitment = Commitment::new(&statement.digest, salts.as_chunks().0, rows.len(), encode);
    let cap = commitment.cap();

    // Step 2: show that the rows have low degree.
    let gamma = transcript.degree_test(&cap);
    let r = degree_test(&rows, &gamma);

    // Step 3: fix the carries of the key's equation.
    let equation = Equation::new(statement, &transcript.equation(&r), a);
    let delta = mask_with_pads(&rows, &ternary_digits(unknowns(&equation, &w)));
    let delta_bytes = Fp::encode(&delta);

    // Step 4: show that every value is a trit, and that the equation holds.
    let repetitions = transcript.constraint_tests(&delta_bytes);
    let [q1, q2] = constraint_tests(&rows, &delta, &equation, &repetitions).map(|q| Fp::encode(&q));

    // Step 5: open the columns on which the verifier checks all this.
    let openings = commitment.open(&transcript.openings(&q1, &q2));
    [cap, r, delta_bytes, q1, q2, openings].concat()
}

/// The trits for digits 0, 1 and 2, in rows of 64. A last partial block is filled with zeros.
pub(super) fn blocks(digits: impl Iterator<Item = Hidden>) -> Vec<Row> {
    let mut digits = digits.peekable();
    let minus_one = Row::new([-Fp::ONE; BLOCK]);
    let mut blocks = Vec::new();
    while digits.peek().is_some() {
        let mut block = Row::new([Fp::ONE; BLOCK]);
        block.write(0, digits.by_ref().take(BLOCK));
        block += &minus_one;
        blocks.push(block);
    }
    blocks
}

/// I: the polynomials of degree below 64 that take these blocks as their values on Ω.
fn pack(blocks: &[Row]) -> Vec<Row> {
    interpolate::<BLOCK>(blocks, Fp::ONE)
}

fn pack_public(values: &[Fp]) -> Vec<Row> {
    let block = |block: &[Fp]| Row::new(block.iter().copied());
    pack(&values.chunks(BLOCK).map(block).collect::<Vec<_>>())
}

/// The salts and the rows. The stream hashes the witness too, so that it stays secret even if the
/// random bytes do not.
pub(super) fn draw_rows(
    statement: &Statement,
    witness: &[u8],
    w: &[Row],
    random: &[u8; 32],
) -> (WipedBytes, Vec<Row>) {
    // Secrets go in afterwards, since returning a sponge may leave a copy.
    let mut stream = Domain::ProverSecrets.xof(&[]);
    stream
        .absorb(random)
        .absorb(&statement.digest)
        .absorb(witness);
    let mut salts = WipedBytes::zeros(COLUMNS * SALT_BYTES);
    stream.squeeze(&mut salts);
    let mut draw = |count| Row::uniform(count, |bytes| stream.squeeze(bytes));

    // W = I + (X^64 − 1)·b, of which any 28 values off Ω are uniform.
    let mut rows = pack(w);
    for row in &mut rows {
        let b = draw(OPENED);
        row.write(BLOCK, b.read(0..OPENED));
        row.add_multiple(-Fp::ONE, &b);
    }
    rows.extend((0..RANDOM_ROWS).map(|_| draw(COEFFICIENTS)));

    // Make each V = V0 + X^64·V1 sum to zero over Ω.
    let first_v = w.len() + PADS + 3 * REPETITIONS;
    for [v0, v1] in &mut rows[first_v..].as_chunks_mut().0[..REPETITIONS] {
        let mut constant = Row::zero();
        for term in [v0.get(BLOCK), v1.get(0), v1.get(BLOCK)] {
            constant.add_multiple(-Fp::ONE, &Row::new([term]));
        }
        v0.write(0, constant.read(0..1));
    }
    (salts, rows)
}

/// R_i = M_i + Σₐ Γ_ia·Pₐ, encoded.
pub(super) fn degree_test(rows: &[Row], gamma: &[Vec<Fp>]) -> Vec<u8> {
    let rows = Rows::of(rows);
    let mut message = Vec::new();
    for (mask, gamma) in iter::zip(rows.m, gamma) {
        let mut r = mask.clone();
        r.add_combination(gamma.iter().copied(), rows.tested);
        message.extend(r.declassify(COEFFICIENTS, "R, in the key proof"));
    }
    Fp::encode(&message)
}

/// k, z_0, …, z_25, as elements of F_p.
pub(super) fn unknowns(equation: &Equation, w: &[Row]) -> Row {
    // Element a of row t sums c_it·wᵢ over the i that are a modulo 64.
    let mut sums: [Row; DIGITS] = array::from_fn(|_| Row::zero());
    let mut digits = Row::zero();
    for (c, w) in iter::zip(equation.c.as_chunks::<BLOCK>().0, w) {
        for (t, sum) in sums.iter_mut().enumerate() {
            digits.write(0, c.iter().map(|c| Fp::from(c[t])));
            sum.add_product(&digits, w);
        }
    }
    let mut d = Row::new(equation.y.map(|y| -Fp::from(y)));
    for a in 0..BLOCK {
        d += &Row::new(sums.iter().map(|sum| sum.get(a)));
    }

    // Solving is linear, so the secret D only weighs the solutions for the unit vectors.
    let mut unknowns = Row::zero();
    for t in 0..DIGITS {
        let unit = array::from_fn(|i| Fp::new((i == t).into()));
        unknowns.add_multiple(d.get(t), &Row::new(solve(unit)));
    }
    unknowns
}

/// aux, in blocks: the ten balanced ternary digits of each unknown, lowest first.
pub(super) fn ternary_digits(mut unknowns: Row) -> Vec<Row> {
    // Adding 11…1 in base 3 raises every digit by one. A valid witness's unknowns are below 16,600
    // in size, so the sums are integers from 0 to 3^10 − 1.
    let ones = const { (3_i64.pow(TRITS as u32) - 1) / 2 };
    unknowns += &Row::new([Fp::new(ones); DIGITS]);
    let places: [Row; TRITS] = array::from_fn(|_| {
        let digits;
        (unknowns, digits) = unknowns.divide_by_3();
        digits
    });
    blocks((0..DIGITS).flat_map(|i| places.iter().map(move |digits| digits.get(i))))
}

/// Δ = aux − T on Ω.
pub(super) fn mask_with_pads(rows: &[Row], aux: &[Row]) -> Vec<Fp> {
    let pads = Polynomials::new(Rows::of(rows).pads).evaluate(Fp::ONE);
    let mut message = Vec::new();
    for (aux, pad) in iter::zip(aux, &pads) {
        // Ω is every other point of the 128.
        let on_omega = Row::new((0..BLOCK).map(|a| pad.get(2 * a)));
        let mut delta = aux.clone();
        delta.add_multiple(-Fp::ONE, &on_omega);
        message.extend(delta.declassify(BLOCK, "Δ, in the key proof"));
    }
    message
}

/// Every Q1 = U + (Σᵢ αᵢ·(Wᵢ³ − Wᵢ))/Z, and every Q2 = V + Σᵢ Λᵢ·Wᵢ.
pub(super) fn constraint_tests(
    rows: &[Row],
    delta: &[Fp],
    equation: &Equation,
    repetitions: &[Repetition],
) -> [Vec<Fp>; 2] {
    // Both have degree below 256, so their values on two cosets determine them.
    let shifts = [point(0), point(COSETS / 2)];
    let cosets = shifts.map(|shift| Coset::new(shift, rows, delta));

    let (mut q1, mut q2) = (Vec::new(), Vec::new());
    for (l, Repetition { alpha, beta }) in repetitions.iter().enumerate() {
        let values = cosets.each_ref().map(|coset| coset.q1(l, alpha));
        q1.extend(coefficients(values, shifts, Q1_COEFFICIENTS));

        let lambda = Polynomials::new(&pack_public(&equation.left_side(beta)));
        let values = cosets.each_ref().map(|coset| coset.q2(l, &lambda));
        q2.extend(coefficients(values, shifts, Q2_COEFFICIENTS));
    }
    [q1, q2]
}

/// The values that the constraint tests need, on the 128 points of one coset.
struct Coset {
    shift: Fp,
    /// The committed rows, with I(Δ) added to the pads, so that these hold aux.
    rows: Vec<Row>,
    /// Wᵢ³ − Wᵢ.
    cubics: Vec<Row>,
    x_64: Row,
    z_inverse: Row,
}

impl Coset {
    fn new(shift: Fp, rows: &[Row], delta: &[Fp]) -> Self {
        let first_pad = Rows::of(rows).witness.len();
        let mut rows = Polynomials::new(rows).evaluate(shift);
        let delta = Polynomials::new(&pack_public(delta)).evaluate(shift);
        for (pad, delta) in iter::zip(&mut rows[first_pad..], &delta) {
            *pad += delta;
        }

        let cubic = |w: &Row| {
            let mut cubic = &(w * w) * w;
            cubic.add_multiple(-Fp::ONE, w);
            cubic
        };
        let cubics = rows[..first_pad + PADS].iter().map(cubic).collect();

        // X^64 alternates between two values.
        let x_64 = [shift.pow(BLOCK), -shift.pow(BLOCK)];
        let z_inverse = x_64.map(|x_64| (x_64 - Fp::ONE).inverse());
        let [x_64, z_inverse] = [x_64, z_inverse].map(|pair| Row::new(pair.repeat(BLOCK)));
        Self {
            shift,
            rows,
            cubics,
            x_64,
            z_inverse,
        }
    }

    fn q1(&self, l: usize, alpha: &[Fp]) -> Row {
        let mut sum = Row::zero();
        sum.add_combination(alpha.iter().copied(), &self.cubics);
        let mut q1 = self.mask(&Rows::of(&self.rows).u[l]);
        q1.add_product(&sum, &self.z_inverse);
        q1
    }

    fn q2(&self, l: usize, lambda: &Polynomials) -> Row {
        let mut q2 = self.mask(&Rows::of(&self.rows).v[l]);
        for (lambda, w) in iter::zip(&lambda.evaluate(self.shift), &self.rows) {
            q2.add_product(lambda, w);
        }
        q2
    }

    /// Σᵢ X^(64i)·chunkᵢ.
    fn mask(&self, chunks: &[Row]) -> Row {
        chunks.iter().rfold(Row::zero(), |higher, chunk| {
            let mut sum = chunk.clone();
            sum.add_product(&higher, &self.x_64);
            sum
        })
    }
}

/// Publishes `count` coefficients of the polynomial that has these values on the two cosets.
fn coefficients(values: [Row; 2], shifts: [Fp; 2], count: usize) -> Vec<Fp> {
    // X^128 is c on one coset and −c on the other, where low + X^128·high is low ± c·high.
    let remainders = [0, 1].map(|i| interpolate::<ROW_LENGTH>(&values[i..=i], shifts[i]).remove(0));
    let half = Fp::new(2).inverse();
    let over_2c = half * shifts[0].pow(ROW_LENGTH).inverse();
    let (mut low, mut high) = (Row::zero(), Row::zero());
    low.add_combination([half, half], &remainders);
    high.add_combination([over_2c, -over_2c], &remainders);

    [(low, ROW_LENGTH), (high, count - ROW_LENGTH)]
        .map(|(part, count)| part.declassify(count, "Q1 and Q2, in the key proof"))
        .concat()
}
