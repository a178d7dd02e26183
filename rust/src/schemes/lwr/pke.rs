//! Saber's encryption scheme, which the Scabbard suite shares.

use alloc::vec;
use alloc::vec::Vec;

use super::Parameters;
use super::vector::SecretVector;
use crate::constructions::fujisaki_okamoto::Block;
use crate::hash::{Function, Job, run_together};
use crate::kernel::{lanes16, taint};
use crate::wipe::{WipedBytes, WipedSlice};

const XOF: Function = Function::SHAKE128;

/// The rows of A, and bᵀ below them.
pub(crate) struct EncryptionKey(Vec<u16>);

impl Parameters {
    /// Writes b ‖ seed of A, where b is Aᵀ·s rounded.
    pub(super) fn generate(&self, seeds: &[Block], pk: &mut [u8]) -> (SecretVector, EncryptionKey) {
        let (b_bytes, seed_a) = pk.split_at_mut(self.vector_bytes(self.epsilon_p));
        XOF.job(&seeds[0], &[], seed_a).run();
        taint::declassify(seed_a, "the seed of a rounding scheme's public matrix");
        let mut noise = WipedBytes::zeros(self.vector_bytes(self.mu));
        let mut rows = self.expand(seed_a, XOF.job(&seeds[1], &[], &mut noise));
        let s = SecretVector::sample(self, &noise);

        let (a, b) = rows.split_at_mut(self.matrix_words());
        s.add_products(b, a, |i, j| self.l * j + i);
        self.round_to_p(b, b_bytes);
        taint::declassify(b, "a rounding scheme's public vector");
        (s, EncryptionKey(rows))
    }

    /// Any bytes are a key.
    pub(super) fn load(&self, pk: &[u8], alongside: Job) -> EncryptionKey {
        let (b_bytes, seed_a) = pk.split_at(self.vector_bytes(self.epsilon_p));
        let mut rows = self.expand(seed_a, alongside);
        lanes16::unpack(&mut rows[self.matrix_words()..], b_bytes, self.epsilon_p);
        EncryptionKey(rows)
    }

    /// Writes b′ ‖ c, where b′ is A·s′ rounded and c is the top of bᵀ·s′ − m·p/2^B.
    pub(super) fn encrypt(
        &self,
        EncryptionKey(rows): &EncryptionKey,
        m: &Block,
        r: &Block,
        ciphertext: &mut [u8],
        alongside: Option<Job>,
    ) {
        let mut noise = WipedBytes::zeros(self.vector_bytes(self.mu));
        run_together(
            [Some(XOF.job(r, &[], &mut noise)), alongside]
                .into_iter()
                .flatten(),
        );
        let mut products = WipedSlice::zeros((self.l + 1) * self.n);
        SecretVector::sample(self, &noise).add_products(&mut products, rows, |i, j| self.l * i + j);
        let (b, v) = products.split_at_mut(self.l * self.n);
        let (b_bytes, c_bytes) = ciphertext.split_at_mut(self.vector_bytes(self.epsilon_p));
        self.round_to_p(b, b_bytes);

        let mut digits = WipedSlice::zeros(256 / self.b);
        lanes16::unpack(&mut digits, m, self.b);
        let step = 1u16 << (self.epsilon_p - self.b);
        for copy in v.chunks_mut(digits.len()) {
            lanes16::add_multiple(copy, step.wrapping_neg(), &digits);
        }
        lanes16::round(v, self.h_1(), self.epsilon_p, self.epsilon_t);
        lanes16::pack(c_bytes, v, self.epsilon_t);
    }

    /// m is the top of b′ᵀ·s − c·p/T.
    pub(super) fn decrypt(&self, s: &SecretVector, ciphertext: &[u8], m: &mut Block) {
        let (b_bytes, c_bytes) = ciphertext.split_at(self.vector_bytes(self.epsilon_p));
        let mut v = WipedSlice::zeros(self.n);
        s.add_products(&mut v, &unpacked(b_bytes, self.epsilon_p), |_, j| j);
        let step = 1u16 << (self.epsilon_p - self.epsilon_t);
        lanes16::add_multiple(
            &mut v,
            step.wrapping_neg(),
            &unpacked(c_bytes, self.epsilon_t),
        );
        lanes16::round(&mut v, self.h_2(), self.epsilon_p, self.b);

        let (digits, repeats) = v.split_at_mut(256 / self.b);
        if self.copies() == 3 {
            // The majority of three bits is the high bit of their sum.
            (repeats.chunks(digits.len())).for_each(|copy| lanes16::add(digits, copy));
            lanes16::round(digits, 0, 2, 1);
        }
        lanes16::pack(m, digits, self.b);
    }

    /// The rows of A, and one of zeros.
    fn expand(&self, seed: &[u8], alongside: Job) -> Vec<u16> {
        let mut stream = vec![0; self.l * self.vector_bytes(self.epsilon_q)];
        run_together([XOF.job(seed, &[], &mut stream), alongside]);
        let mut rows = vec![0; self.matrix_words() + self.l * self.n];
        lanes16::unpack(&mut rows[..self.matrix_words()], &stream, self.epsilon_q);
        rows
    }

    fn matrix_words(&self) -> usize {
        self.l * self.l * self.n
    }

    fn round_to_p(&self, vector: &mut [u16], bytes: &mut [u8]) {
        lanes16::round(vector, self.h_1(), self.epsilon_q, self.epsilon_p);
        lanes16::pack(bytes, vector, self.epsilon_p);
    }
}

/// For public bytes.
fn unpacked(bytes: &[u8], width: usize) -> Vec<u16> {
    let mut words = vec![0; 8 * bytes.len() / width];
    lanes16::unpack(&mut words, bytes, width);
    words
}
