use core::fmt;

use super::Error;

/// The first check that a public key's proof fails. `docs/reference/key-proof.md` has V3 to V8.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ProofError {
    /// The key was encoded without its proof.
    Missing,
    /// V3: a field element is not below the modulus.
    ElementOutOfRange,
    /// V4: an opened column is not the committed one. Any change to an honest key, to its identity
    /// or to its proof ends here or at V3.
    Opening,
    /// V5: the committed rows do not have low degree.
    Degree,
    /// V6: a committed value is not −1, 0 or 1.
    Ternary,
    /// V7: the combination that was sent is not that of the committed rows.
    Combination,
    /// V8: the committed secret does not give the public key.
    Equation,
}

impl fmt::Display for ProofError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Missing => "it is missing",
            Self::ElementOutOfRange => "it has a field element that is out of range (V3)",
            Self::Opening => "it was altered, or made for another key or identity (V4)",
            Self::Degree => "its rows do not have low degree (V5)",
            Self::Ternary => "its secret is not short (V6)",
            Self::Combination => "its linear combination does not match its rows (V7)",
            Self::Equation => "its secret does not give this key (V8)",
        })
    }
}

impl From<ProofError> for Error {
    fn from(error: ProofError) -> Self {
        Self::InvalidProof(error)
    }
}

impl core::error::Error for ProofError {}
