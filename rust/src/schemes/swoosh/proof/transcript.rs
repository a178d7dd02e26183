//! Fiat–Shamir: each challenge is hashed from the statement and every message before it.

use alloc::vec::Vec;
use core::array;

use super::layout::{
    COLUMNS, DEGREE_TESTS, DIGITS, Digest, OPENED, REPETITIONS, constrained_rows, tested_rows,
};
use crate::algebra::q24::Fp;
use crate::algebra::q214::{Ntt, Vector};
use crate::hash::{Permute, Shake256, States};
use crate::schemes::swoosh::Matrix;
use crate::schemes::swoosh::keys::{Halves, Public};
use crate::shapes::Roles;

/// What a hash is for.
#[derive(Clone, Copy)]
pub(super) enum Domain {
    Statement = 0,
    Leaf = 1,
    Node = 2,
    DegreeTest = 3,
    Equation = 4,
    ConstraintTests = 5,
    Openings = 6,
    ProverSecrets = 7,
}

impl Domain {
    /// `N` streams of SHAKE256 that have absorbed "SwooshZK", the domain and `parts`.
    pub(super) fn xof<const N: usize>(self, parts: &[&[u8]]) -> Shake256<N>
    where
        States<N>: Permute,
    {
        let mut sponge = Shake256::new();
        sponge.absorb(b"SwooshZK").absorb(&[self as u8]);
        sponge.absorb_all(parts);
        sponge
    }
}

/// The claim that each half of a key is B·s + e for ternary s and e, made under one identity.
pub(super) struct Statement<'a> {
    pub(super) roles: Roles,
    pub(super) halves: &'a Halves,
    /// h0, which binds all of the above.
    pub(super) digest: Digest,
}

impl<'a> Statement<'a> {
    pub(super) fn new(key: &'a Public) -> Self {
        let (roles, halves) = (key.party.roles(), &key.halves);
        let key_bytes = halves.encode(&[]);
        let digest = Self::hash(&Matrix::seed(), roles, key.party.identity(), &key_bytes);
        Self {
            roles,
            halves,
            digest,
        }
    }

    /// The identity is bound, or anyone could register a key and its proof under another name.
    pub(super) fn hash(seed: &[u8; 32], roles: Roles, identity: &[u8], key_bytes: &[u8]) -> Digest {
        const VERSION_AND_PARAMETER_SET: &[u8] = &[1, 1];
        let length = (identity.len() as u32).to_le_bytes();
        let parts = [
            VERSION_AND_PARAMETER_SET,
            seed,
            &[roles as u8],
            &length,
            identity,
            key_bytes,
        ];
        Domain::Statement.xof(&parts).squeeze_array()
    }
}

/// The challenges for one repetition of the constraint tests.
pub(super) struct Repetition {
    /// A weight for each row W_i.
    pub(super) alpha: Vec<Fp>,
    /// A weight for each digit's equation.
    pub(super) beta: Vec<Fp>,
}

/// The four rounds, which are called in order. Every entry of a challenge is drawn separately:
/// the soundness bounds do not hold for powers of one value.
pub(super) struct Transcript {
    roles: Roles,
    /// h0, then h1, h2 and h3.
    pub(super) digest: Digest,
}

impl Transcript {
    pub(super) fn new(&Statement { roles, digest, .. }: &Statement) -> Self {
        Self { roles, digest }
    }

    /// Γ, row by row.
    pub(super) fn degree_test(&mut self, cap: &[u8]) -> [Vec<Fp>; DEGREE_TESTS] {
        let mut stream = self.send(Domain::DegreeTest, [cap]);
        matrix(&mut stream, tested_rows(self.roles))
    }

    /// NTT(r) for each half. It follows R, because only cap and R together fix the rows.
    pub(super) fn equation(&mut self, r: &[u8]) -> Vec<Vector<Ntt>> {
        let mut stream = self.send(Domain::Equation, [r]);
        let vector = |_| Vector::uniform_vartime(|bytes| stream.squeeze(bytes));
        self.roles.sides().iter().map(vector).collect()
    }

    /// α and β.
    pub(super) fn constraint_tests(&mut self, delta: &[u8]) -> Vec<Repetition> {
        let mut stream = self.send(Domain::ConstraintTests, [delta]);
        let alpha: [_; REPETITIONS] = matrix(&mut stream, constrained_rows(self.roles));
        let beta: [_; REPETITIONS] = matrix(&mut stream, DIGITS);
        let pairs = alpha.into_iter().zip(beta);
        pairs
            .map(|(alpha, beta)| Repetition { alpha, beta })
            .collect()
    }

    /// J: distinct columns, in the order drawn.
    pub(super) fn openings(mut self, q1: &[u8], q2: &[u8]) -> Vec<usize> {
        let mut stream = self.send(Domain::Openings, [q1, q2]);
        let mut columns = Vec::new();
        while columns.len() < OPENED {
            let j = usize::from(u16::from_le_bytes(stream.squeeze_array())) % COLUMNS;
            if !columns.contains(&j) {
                columns.push(j);
            }
        }
        columns
    }

    /// Chains a message onto the digest. The rest of the same output is the challenge.
    fn send<const N: usize>(&mut self, domain: Domain, message: [&[u8]; N]) -> Shake256 {
        let mut stream = domain.xof(&[&self.digest]);
        self.digest = stream.absorb_all(&message).squeeze_array();
        stream
    }
}

fn matrix<const ROWS: usize>(stream: &mut Shake256, columns: usize) -> [Vec<Fp>; ROWS] {
    array::from_fn(|_| Fp::uniform(columns, |bytes| stream.squeeze(bytes)))
}
