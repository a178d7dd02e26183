//! The verifier, check by check. Everything here is public.
//!
//! V1, that the key is well formed, holds for every [`Statement`], and V2 for all [`Sections`].

use alloc::vec::Vec;
use core::cell::OnceCell;
use core::iter;

use super::commitment::are_under;
use super::equation::Equation;
use super::layout::{
    BLOCK, COEFFICIENTS, DEGREE_TESTS, OPENED, Q1_COEFFICIENTS, Q2_COEFFICIENTS, Rows, Sections,
    point,
};
use super::transcript::{Repetition, Statement, Transcript};
use crate::algebra::q24::Fp;
use crate::algebra::q214::{Ntt, Vector};
use crate::error::{Error, ProofError};
use crate::schemes::swoosh::Matrix;

pub(super) fn verify(statement: &Statement, proof: &[u8], a: &Matrix) -> Result<(), Error> {
    let sections = Sections::split(proof, statement.roles)?;
    let values = Values::decode(&sections).ok_or(ProofError::ElementOutOfRange)?;
    let verifier = Verifier::new(statement, &sections, &values, a);
    if cfg!(fuzzing) {
        // No changed proof gets past V4, so the later checks would never see a fuzzer's values.
        verifier.failures().for_each(drop);
    }
    verifier
        .failures()
        .next()
        .map_or(Ok(()), |error| Err(error.into()))
}

/// The field elements of a proof.
pub(super) struct Values {
    r: Vec<Fp>,
    delta: Vec<Fp>,
    q1: Vec<Fp>,
    q2: Vec<Fp>,
    columns: Vec<Vec<Fp>>,
}

impl Values {
    /// V3: every element is below p.
    pub(super) fn decode(sections: &Sections) -> Option<Self> {
        let columns = sections
            .openings
            .iter()
            .map(|opening| Fp::decode(opening.column));
        Some(Self {
            r: Fp::decode(sections.r)?,
            delta: Fp::decode(sections.delta)?,
            q1: Fp::decode(sections.q1)?,
            q2: Fp::decode(sections.q2)?,
            columns: columns.collect::<Option<_>>()?,
        })
    }
}

/// A proof, with its challenges derived afresh from the bytes as received.
pub(super) struct Verifier<'a> {
    statement: &'a Statement<'a>,
    sections: &'a Sections<'a>,
    values: &'a Values,
    a: &'a Matrix,
    gamma: [Vec<Fp>; DEGREE_TESTS],
    r: Vec<Vector<Ntt>>,
    repetitions: Vec<Repetition>,
    columns: Vec<Column<'a>>,
    /// It takes a product with the matrix, so it waits until the cheaper checks have passed.
    equation: OnceCell<Equation>,
}

type Check<'a> = fn(&Verifier<'a>) -> bool;

impl<'a> Verifier<'a> {
    pub(super) fn new(
        statement: &'a Statement,
        sections: &'a Sections,
        values: &'a Values,
        a: &'a Matrix,
    ) -> Self {
        let mut transcript = Transcript::new(statement);
        let gamma = transcript.degree_test(sections.cap);
        let r = transcript.equation(sections.r);
        let repetitions = transcript.constraint_tests(sections.delta);
        let opened = transcript.openings(sections.q1, sections.q2);
        let columns = iter::zip(opened, &values.columns)
            .map(|(j, column)| Column::new(j, column, &values.delta))
            .collect();
        let equation = OnceCell::new();
        Self {
            statement,
            sections,
            values,
            a,
            gamma,
            r,
            repetitions,
            columns,
            equation,
        }
    }

    /// Runs V4 to V8 in turn, and yields each that fails.
    pub(super) fn failures(&self) -> impl Iterator<Item = ProofError> {
        let checks: [(Check, _); 5] = [
            (Self::columns_are_committed, ProofError::Opening),
            (Self::rows_have_low_degree, ProofError::Degree),
            (Self::values_are_trits, ProofError::Ternary),
            (Self::q2_weighs_the_rows, ProofError::Combination),
            (Self::q2_sums_to_the_key, ProofError::Equation),
        ];
        let failed = checks.into_iter().filter(|(holds, _)| !holds(self));
        failed.map(|(_, error)| error)
    }

    /// V4: each path ends in the cap.
    fn columns_are_committed(&self) -> bool {
        let (cap, _) = self.sections.cap.as_chunks();
        const { assert!(OPENED.is_multiple_of(4)) };
        let (openings, columns) = (&self.sections.openings, &self.columns);
        iter::zip(openings.as_chunks().0, columns.as_chunks().0).all(|(openings, columns)| {
            let j = columns.each_ref().map(|column| column.j);
            are_under(cap, &self.statement.digest, openings, j)
        })
    }

    /// V5: R_i = M_i + Σₐ Γ_ia·Pₐ.
    fn rows_have_low_degree(&self) -> bool {
        self.columns.iter().all(|x| {
            (self.values.r.chunks(COEFFICIENTS).enumerate())
                .all(|(i, r)| x.evaluate(r) == x.rows.m[i] + Fp::dot(&self.gamma[i], x.rows.tested))
        })
    }

    /// V6: Z·(Q1 − U) = Σᵢ αᵢ·(Wᵢ³ − Wᵢ), so the right side vanishes on Ω.
    fn values_are_trits(&self) -> bool {
        self.columns.iter().all(|x| {
            let z = x.powers[BLOCK] - Fp::ONE;
            let cubics: Vec<_> = x.w.iter().map(|&w| w * w * w - w).collect();
            let q1 = self.values.q1.chunks(Q1_COEFFICIENTS);
            iter::zip(q1, x.rows.u)
                .zip(&self.repetitions)
                .all(|((q1, u), challenge)| {
                    z * (x.evaluate(q1) - x.mask(u)) == Fp::dot(&challenge.alpha, &cubics)
                })
        })
    }

    /// V7: Q2 = V + Σᵢ Λᵢ·Wᵢ, where Λᵢ packs block i of β·K.
    fn q2_weighs_the_rows(&self) -> bool {
        self.q2().enumerate().all(|(l, (q2, beta))| {
            let weights = self.equation().left_side(beta);
            self.columns.iter().all(|x| {
                let lambda: Vec<_> = x.packed(&weights).collect();
                x.evaluate(q2) == x.mask(&x.rows.v[l]) + Fp::dot(&lambda, &x.w)
            })
        })
    }

    /// V8: the sum of Q2 over Ω is β·y.
    fn q2_sums_to_the_key(&self) -> bool {
        self.q2().all(|(q2, beta)| {
            let sum = Fp::new(BLOCK as i64) * (q2[0] + q2[BLOCK] + q2[2 * BLOCK]);
            sum == self.equation().right_side(beta)
        })
    }

    /// Q2 and β, for each repetition.
    fn q2(&self) -> impl Iterator<Item = (&[Fp], &Vec<Fp>)> {
        let betas = self.repetitions.iter().map(|challenge| &challenge.beta);
        self.values.q2.chunks(Q2_COEFFICIENTS).zip(betas)
    }

    fn equation(&self) -> &Equation {
        let equation = || Equation::new(self.statement, &self.r, self.a);
        self.equation.get_or_init(equation)
    }
}

/// An opened column: the value of every row at x = x_j.
struct Column<'a> {
    j: usize,
    rows: Rows<'a, Fp>,
    /// Wᵢ(x): the witness rows, then the pads with I(Δ) added.
    w: Vec<Fp>,
    powers: Vec<Fp>,
    /// The Lagrange basis of Ω, at x.
    basis: Vec<Fp>,
}

impl<'a> Column<'a> {
    fn new(j: usize, values: &'a [Fp], delta: &[Fp]) -> Self {
        let x = point(j);
        let rows = Rows::of(values);
        let w = [rows.witness, rows.pads].concat();
        let first_pad = rows.witness.len();
        let powers = x.powers().take(Q1_COEFFICIENTS).collect();
        let mut column = Self {
            j,
            rows,
            w,
            powers,
            basis: lagrange_basis(x),
        };

        let delta: Vec<_> = column.packed(delta).collect();
        for (pad, delta) in iter::zip(&mut column.w[first_pad..], delta) {
            *pad = *pad + delta;
        }
        column
    }

    fn evaluate(&self, coefficients: &[Fp]) -> Fp {
        Fp::dot(coefficients, &self.powers[..coefficients.len()])
    }

    /// I(block)(x), for each block of `values`.
    fn packed(&self, values: &[Fp]) -> impl Iterator<Item = Fp> {
        values
            .chunks(BLOCK)
            .map(|block| Fp::dot(block, &self.basis))
    }

    /// Σᵢ x^(64i)·chunkᵢ.
    fn mask(&self, chunks: &[Fp]) -> Fp {
        let x_64 = self.powers[BLOCK];
        chunks
            .iter()
            .rfold(Fp::ZERO, |higher, &chunk| chunk + x_64 * higher)
    }
}

/// Entry a is (1 + y + … + y^63)/64 for y = x/ζ^a, and that sum is (1 + y)(1 + y²)…(1 + y³²).
fn lagrange_basis(x: Fp) -> Vec<Fp> {
    let entry = |inverse_root| {
        let squares = iter::successors(Some(x * inverse_root), |&y| Some(y * y));
        let factors = squares.take(BLOCK.ilog2() as usize).map(|y| Fp::ONE + y);
        factors.fold(
            const { Fp::new(BLOCK as i64).inverse() },
            |product, factor| product * factor,
        )
    };
    let inverse_zeta = const { Fp::root_of_unity(BLOCK).inverse() };
    inverse_zeta.powers().take(BLOCK).map(entry).collect()
}
