use core::fmt;

use crate::shapes::Roles;

/// The choices for a new key.
#[derive(Clone, Copy, Default)]
#[must_use]
pub struct KeyOptions<'a> {
    pub(crate) identity: Option<&'a [u8]>,
    pub(crate) roles: Option<Roles>,
    pub(crate) seed: Option<&'a [u8]>,
    pub(crate) seed_is_raw: bool,
}

impl<'a> KeyOptions<'a> {
    /// A random key with no identity.
    pub fn new() -> Self {
        Self::default()
    }

    /// Names the owner, in 1 to 255 bytes with no control character. See [`has_identities`](crate::registry::Scheme::has_identities).
    pub fn identity(mut self, identity: &'a (impl AsRef<[u8]> + ?Sized)) -> Self {
        self.identity = Some(identity.as_ref());
        self
    }

    /// Limits a key that has an identity to some roles. It has both by default.
    pub fn roles(mut self, roles: Roles) -> Self {
        self.roles = Some(roles);
        self
    }

    /// Makes the key from a secret, uniformly random seed of [`seed`](crate::registry::Sizes::seed) bytes.
    pub fn seed(mut self, seed: &'a [u8]) -> Self {
        (self.seed, self.seed_is_raw) = (Some(seed), false);
        self
    }

    /// Runs the scheme's own key generation on [`raw_seed`](crate::registry::Sizes::raw_seed) bytes.
    ///
    /// **Hazardous:** see [`hazmat_from_raw_seed`](crate::kem::SecretKey::hazmat_from_raw_seed).
    pub fn hazmat_raw_seed(mut self, raw_seed: &'a [u8]) -> Self {
        (self.seed, self.seed_is_raw) = (Some(raw_seed), true);
        self
    }
}

impl fmt::Debug for KeyOptions<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("KeyOptions")
            .field("identity", &self.identity)
            .field("roles", &self.roles)
            .finish_non_exhaustive()
    }
}
