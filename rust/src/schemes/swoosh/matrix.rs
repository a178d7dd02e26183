use core::fmt;
use core::ops::Deref;

use crate::algebra::q214::{self, Ntt, Vector};
use crate::hash::sha3_256;
use crate::shapes::Side;

/// The public matrix A, expanded: 8 MiB on the heap, and the same for everyone.
///
/// Computing a public key needs it, and deriving a secret does not. With the feature `std`, the
/// plain calls share one that is built on first use and never freed. Without it they expand their
/// own each time. To decide when the memory is held, use the calls that end in `_with_matrix`.
pub struct Matrix(pub(super) q214::Matrix);

impl Matrix {
    /// Expands the matrix from its fixed seed.
    pub fn expand() -> Self {
        let seed = Self::seed();
        let row = |i| Vector::expand_vartime(&[&seed[..], &[i as u8]].concat());
        Self(q214::Matrix::from_rows(row))
    }

    pub(crate) fn seed() -> [u8; 32] {
        sha3_256(&[b"Swoosh matrix A, version 1"])
    }

    /// The matrix for the plain calls.
    pub(crate) fn shared() -> impl Deref<Target = Self> {
        #[cfg(feature = "std")]
        {
            static SHARED: std::sync::OnceLock<Matrix> = std::sync::OnceLock::new();
            SHARED.get_or_init(Self::expand)
        }
        #[cfg(not(feature = "std"))]
        alloc::boxed::Box::new(Self::expand())
    }

    /// Aᵀ·s + e for the left side, and A·s + e for the right.
    pub(crate) fn mul_add(&self, side: Side, s: &Vector<Ntt>, e: Vector<Ntt>) -> Vector<Ntt> {
        match side {
            Side::Left => self.0.transposed_mul_add(s, e),
            Side::Right => self.0.mul_add(s, e),
        }
    }
}

impl fmt::Debug for Matrix {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Matrix").finish_non_exhaustive()
    }
}
