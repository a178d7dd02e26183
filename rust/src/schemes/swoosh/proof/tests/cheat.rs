//! A prover that follows the honest steps, but for the tricks that it is given.

use super::super::commitment::Commitment;
use super::super::equation::Equation;
use super::super::layout::{
    BLOCK, DEGREE_TESTS, DIGITS, PADS, Q1_COEFFICIENTS, Q2_COEFFICIENTS, REPETITIONS, Sections,
    TRITS, constrained_rows, point, tested_rows,
};
use super::super::prover::{
    blocks, constraint_tests, degree_test, draw_rows, mask_with_pads, ternary_digits, unknowns,
};
use super::super::transcript::Transcript;
use super::{Claim, Matrix, RANDOM};
use crate::algebra::q24::{ELEMENT_BYTES, Fp, Polynomials, ROW_LENGTH, Row};
use crate::hash::Shake256;

const P: u32 = 16_580_609;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Part {
    R,
    Delta,
    Q1,
    Q2,
    Columns,
}

#[derive(Default)]
pub(super) struct Tricks {
    /// Added to the constant term of each V_ℓ0 before it is committed.
    pub(super) add_to_v: Vec<(usize, Fp)>,
    /// This row M_i is committed as random values.
    pub(super) random_mask: Option<usize>,
    /// Each unknown goes into aux whole, as an element of F_p, and not as trits.
    pub(super) whole_unknowns: bool,
    /// 1 is added to this Q1.
    pub(super) add_1_to_q1: Option<usize>,
    /// X is added to this Q2.
    pub(super) add_x_to_q2: Option<usize>,
    /// A constant is added to each Q2, so that it has the sum that V8 wants.
    pub(super) patch_q2: bool,
    /// The opened V and M values are rewritten to fit the patched Q2.
    pub(super) rewrite_openings: bool,
    /// In this part, every element that has room is hashed and sent with p added.
    pub(super) raise: Option<Part>,
}

pub(super) struct Forgery {
    pub(super) proof: Vec<u8>,
    /// The constant that each Q2 lacked for V8.
    pub(super) gaps: Vec<Fp>,
}

pub(super) fn forge(claim: &Claim, tricks: &Tricks) -> Forgery {
    let (statement, witness) = (claim.statement(), &claim.witness);
    let first_v = constrained_rows(statement.roles) + 3 * REPETITIONS;
    let first_m = tested_rows(statement.roles);
    let mut transcript = Transcript::new(&statement);
    let send = |part, mut bytes: Vec<u8>| {
        if tricks.raise == Some(part) {
            raise(&mut bytes);
        }
        bytes
    };

    let w = blocks(witness.iter().map(|&digit| digit.into()));
    let (salts, mut rows) = draw_rows(&statement, witness, &w, &RANDOM);
    for &(l, constant) in &tricks.add_to_v {
        rows[first_v + 2 * l] += &Row::new([constant]);
    }
    let code = Polynomials::new(&rows);
    let encode = |coset, columns: &mut [u8]| {
        code.encode_values(point(coset), columns);
        if let Some(i) = tricks.random_mask {
            overwrite_row(columns, first_m + i, coset);
        }
        if tricks.raise == Some(Part::Columns) {
            raise(columns);
        }
    };
    let commitment = Commitment::new(&statement.digest, salts.as_chunks().0, rows.len(), encode);
    let cap = commitment.cap();

    let gamma = transcript.degree_test(&cap);
    let r = send(Part::R, degree_test(&rows, &gamma));

    let equation = Equation::new(&statement, &transcript.equation(&r), &Matrix::shared());
    let into_aux = if tricks.whole_unknowns {
        in_lowest_places
    } else {
        ternary_digits
    };
    let delta = mask_with_pads(&rows, &into_aux(unknowns(&equation, &w)));
    let delta_bytes = send(Part::Delta, Fp::encode(&delta));

    let repetitions = transcript.constraint_tests(&delta_bytes);
    let [mut q1, mut q2] = constraint_tests(&rows, &delta, &equation, &repetitions);
    if let Some(l) = tricks.add_1_to_q1 {
        add(&mut q1[l * Q1_COEFFICIENTS], Fp::ONE);
    }
    if let Some(l) = tricks.add_x_to_q2 {
        add(&mut q2[l * Q2_COEFFICIENTS + 1], Fp::ONE);
    }
    let mut gaps = Vec::new();
    for (q2, repetition) in q2.chunks_mut(Q2_COEFFICIENTS).zip(&repetitions) {
        let wanted = equation.right_side(&repetition.beta) * Fp::new(64).inverse();
        let gap = wanted - q2[0] - q2[64] - q2[128];
        gaps.push(gap);
        if tricks.patch_q2 {
            add(&mut q2[0], gap);
        }
    }
    let (q1, q2) = (
        send(Part::Q1, Fp::encode(&q1)),
        send(Part::Q2, Fp::encode(&q2)),
    );

    let openings = commitment.open(&transcript.openings(&q1, &q2));
    let mut proof = [cap, r, delta_bytes, q1, q2, openings].concat();
    if tricks.rewrite_openings {
        for range in Ranges::of(&proof, claim).columns {
            let mut column = Fp::decode(&proof[range.clone()]).unwrap();
            for (v, &gap) in (first_v..).step_by(2).zip(&gaps) {
                add(&mut column[v], gap);
                for i in 0..DEGREE_TESTS {
                    add(&mut column[first_m + i], -gamma[i][v] * gap);
                }
            }
            proof[range].copy_from_slice(&Fp::encode(&column));
        }
    }
    Forgery { proof, gaps }
}

fn add(element: &mut Fp, other: Fp) {
    *element = *element + other;
}

fn in_lowest_places(unknowns: Row) -> Vec<Row> {
    let mut aux = [Fp::ZERO; PADS * BLOCK];
    for (i, unknown) in unknowns
        .declassify(DIGITS, "a test")
        .into_iter()
        .enumerate()
    {
        aux[TRITS * i] = unknown;
    }
    aux.chunks(BLOCK)
        .map(|block| Row::new(block.to_vec()))
        .collect()
}

fn overwrite_row(columns: &mut [u8], row: usize, coset: usize) {
    let mut stream = Shake256::new();
    stream.absorb(&[coset as u8]);
    let values = Fp::uniform(ROW_LENGTH, |bytes| stream.squeeze(bytes));
    for (column, value) in columns.chunks_mut(columns.len() / ROW_LENGTH).zip(values) {
        column[ELEMENT_BYTES * row..][..ELEMENT_BYTES].copy_from_slice(&Fp::encode(&[value]));
    }
}

fn map_elements(bytes: &mut [u8], mut change: impl FnMut(u32) -> u32) {
    for element in bytes.as_chunks_mut().0 {
        let [low, middle, high] = *element;
        let [changed @ .., _] = change(u32::from_le_bytes([low, middle, high, 0])).to_le_bytes();
        *element = changed;
    }
}

/// Adds p to every element that then still fits three bytes.
fn raise(bytes: &mut [u8]) {
    map_elements(bytes, |value| {
        if value + P < 1 << 24 {
            value + P
        } else {
            value
        }
    });
}

/// Adds p to the first such element alone.
pub(super) fn raise_one(bytes: &mut [u8]) {
    let mut raised = bytes.to_vec();
    raise(&mut raised);
    let first = (0..bytes.len()).find(|&i| bytes[i] != raised[i]).unwrap() / 3 * 3;
    bytes[first..][..3].copy_from_slice(&raised[first..][..3]);
}

/// The proof that a verifier would see if it reduced elements, and did not refuse them.
pub(super) fn reduced(proof: &[u8], claim: &Claim) -> Vec<u8> {
    let Ranges {
        r,
        delta,
        q1,
        q2,
        columns,
        ..
    } = Ranges::of(proof, claim);
    let mut proof = proof.to_vec();
    for range in [r, delta, q1, q2].into_iter().chain(columns) {
        map_elements(&mut proof[range], |value| value % P);
    }
    proof
}

type Range = core::ops::Range<usize>;

/// Where each section is in a proof.
pub(super) struct Ranges {
    pub(super) cap: Range,
    pub(super) r: Range,
    pub(super) delta: Range,
    pub(super) q1: Range,
    pub(super) q2: Range,
    pub(super) salts: Vec<Range>,
    pub(super) columns: Vec<Range>,
    pub(super) paths: Vec<Range>,
}

impl Ranges {
    pub(super) fn of(proof: &[u8], claim: &Claim) -> Self {
        let sections = Sections::split(proof, claim.key.party.roles()).unwrap();
        let range = |part: &[u8]| {
            let start = part.as_ptr().addr() - proof.as_ptr().addr();
            start..start + part.len()
        };
        let openings = || sections.openings.iter();
        Self {
            cap: range(sections.cap),
            r: range(sections.r),
            delta: range(sections.delta),
            q1: range(sections.q1),
            q2: range(sections.q2),
            salts: openings().map(|opening| range(opening.salt)).collect(),
            columns: openings().map(|opening| range(opening.column)).collect(),
            paths: openings()
                .map(|opening| range(opening.path.as_flattened()))
                .collect(),
        }
    }
}
