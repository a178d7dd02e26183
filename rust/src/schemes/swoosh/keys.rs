//! Key generation and encoding, for every scheme of the Swoosh family.

use alloc::vec::Vec;
use core::iter;

use zeroize::Zeroizing;

use super::Matrix;
use crate::algebra::q214::{Coefficients, NOISE_BYTES, Ntt, RANK, VECTOR_BYTES, Vector};
use crate::error::Error;
use crate::hash::{Shake256, parallel_hash256};
use crate::kernel::backend;
use crate::shapes::{Party, Roles, Side};
use crate::wipe::{WipedBytes, wipe};

const SEED_BYTES: usize = 32;
const FINGERPRINT_BYTES: usize = 64;
/// Bytes in a secret key after its header.
pub(crate) const SECRET_BYTES: usize = SEED_BYTES + FINGERPRINT_BYTES;

/// The hash that stands for the key bytes in every derivation.
pub(crate) type Fingerprint = [u8; FINGERPRINT_BYTES];

fn fingerprint(key_bytes: &[u8]) -> Fingerprint {
    parallel_hash256(key_bytes, 8192, b"Swoosh public key")
}

/// One vector for each role of a key, left first.
#[derive(Clone)]
pub(crate) struct Halves(Vec<(Side, Vector<Ntt>)>);

impl Halves {
    fn new(roles: Roles, mut half: impl FnMut(Side) -> Vector<Ntt>) -> Self {
        let sides = roles.sides().iter();
        Self(sides.map(|&side| (side, half(side))).collect())
    }

    /// The half for one of the key's roles.
    pub(crate) fn get(&self, side: Side) -> &Vector<Ntt> {
        let half = self.0.iter().find(|(role, _)| *role == side);
        &half.expect("the key has this role").1
    }

    /// `header`, then the key bytes.
    pub(super) fn encode(&self, header: &[u8]) -> Vec<u8> {
        let mut bytes = Vec::with_capacity(header.len() + self.0.len() * VECTOR_BYTES);
        bytes.extend(header);
        for (_, half) in &self.0 {
            half.encode(&mut bytes);
        }
        bytes
    }
}

/// Everything that a key is a function of. The scheme's name is part of it, so that a reused seed
/// gives unrelated keys.
pub(crate) struct Origin {
    scheme: &'static str,
    pub(crate) party: Party,
    seed: WipedBytes,
}

impl Origin {
    pub(crate) fn new(scheme: &'static str, party: Party, seed: &[u8]) -> Result<Self, Error> {
        backend::require_permitted()?;
        Error::check_length("seed", SEED_BYTES, seed.len())?;
        let seed = WipedBytes::copy_of(seed);
        Ok(Self {
            scheme,
            party,
            seed,
        })
    }

    /// Absorbs length of name ‖ name ‖ roles ‖ length of identity ‖ identity ‖ seed.
    pub(crate) fn absorb_into<'a>(&self, sponge: &'a mut Shake256) -> &'a mut Shake256 {
        sponge
            .absorb(&[self.scheme.len() as u8])
            .absorb(self.scheme.as_bytes())
            .absorb(&self.party.header())
            .absorb(&self.seed)
    }

    /// The first `N` vectors of one side's noise: s, then e.
    pub(super) fn noise<const N: usize>(&self, side: Side) -> [Vector<Coefficients>; N] {
        let mut stream = Shake256::customized(b"Swoosh noise");
        self.absorb_into(&mut stream).absorb(&[side as u8]);
        core::array::from_fn(|_| {
            let mut bytes = [[0; NOISE_BYTES]; RANK];
            stream.squeeze(bytes.as_flattened_mut());
            let noise = Vector::noise(&bytes);
            wipe(bytes.as_flattened_mut(), 0);
            noise
        })
    }

    /// NTT(s) for each role, and the public key.
    fn expand(&self, a: &Matrix) -> (Halves, Public) {
        let mut secrets = Vec::new();
        let halves = Halves::new(self.party.roles(), |side| {
            let [s, e] = self.noise(side).map(Vector::ntt);
            let half = (a.mul_add(side, &s, e)).declassify("a half of the public key");
            secrets.push((side, s));
            half
        });
        let public = Public {
            party: self.party.clone(),
            fingerprint: fingerprint(&halves.encode(&[])),
            halves,
        };
        (Halves(secrets), public)
    }
}

/// A loaded secret key.
pub(crate) struct Secret {
    pub(crate) origin: Origin,
    /// That of the public key. It is stored, so that loading a key needs no matrix.
    pub(super) fingerprint: Fingerprint,
    /// NTT(s).
    pub(super) halves: Halves,
}

impl Secret {
    pub(crate) fn generate(origin: Origin, a: &Matrix) -> (Self, Public) {
        let (halves, public) = origin.expand(a);
        let fingerprint = public.fingerprint;
        (
            Self {
                origin,
                fingerprint,
                halves,
            },
            public,
        )
    }

    pub(crate) fn public(&self, a: &Matrix) -> Result<Public, Error> {
        let (_, public) = self.origin.expand(a);
        if public.fingerprint != self.fingerprint {
            let why = "its seed does not match its fingerprint";
            return Err(Error::DamagedSecretKey(why));
        }
        Ok(public)
    }

    /// Header ‖ seed ‖ fingerprint.
    pub(crate) fn to_bytes(&self) -> Zeroizing<Vec<u8>> {
        let header = self.origin.party.header();
        Zeroizing::new([&header[..], &self.origin.seed, &self.fingerprint].concat())
    }

    pub(crate) fn from_bytes(scheme: &'static str, bytes: &[u8]) -> Result<Self, Error> {
        let (party, body) = Party::parse("secret key", bytes, 0, |_| SECRET_BYTES)?;
        let (seed, &fingerprint) = body.split_last_chunk().expect("the length was checked");
        let origin = Origin::new(scheme, party, seed)?;
        let halves = Halves::new(origin.party.roles(), |side| {
            let [s] = origin.noise(side);
            s.ntt()
        });
        Ok(Self {
            origin,
            fingerprint,
            halves,
        })
    }
}

/// A loaded public key, whose entries are in range. Nothing shows that it was made honestly.
#[derive(Clone)]
pub(crate) struct Public {
    pub(crate) party: Party,
    pub(crate) fingerprint: Fingerprint,
    /// NTT(Aᵀ·s + e) and NTT(A·s + e).
    pub(crate) halves: Halves,
}

impl Public {
    /// The length of the key bytes.
    pub(crate) const fn key_length(roles: Roles) -> usize {
        roles.sides().len() * VECTOR_BYTES
    }

    /// Header ‖ key bytes.
    #[cfg(test)]
    pub(crate) fn to_bytes(&self) -> Vec<u8> {
        self.halves.encode(&self.party.header())
    }

    /// Parses a peer's key bytes, which have the length for the party's roles.
    pub(crate) fn parse(party: Party, key_bytes: &[u8]) -> Result<Self, Error> {
        backend::require_permitted()?;
        // Zero has a proof, as it is short. But its shared secrets depend on public values alone.
        let is_zero = |half: &[u8]| half.iter().all(|&byte| byte == 0);
        if key_bytes.chunks(VECTOR_BYTES).any(is_zero) {
            return Err(Error::Malformed {
                what: "public key",
                why: "it is all zero in a role, so anyone could compute its shared secrets",
            });
        }
        Self::decode(party, key_bytes)
    }

    /// The same, with no check but the range of each entry.
    pub(crate) fn decode(party: Party, key_bytes: &[u8]) -> Result<Self, Error> {
        assert_eq!(key_bytes.len(), Self::key_length(party.roles()));
        let halves = iter::zip(party.roles().sides(), key_bytes.chunks(VECTOR_BYTES))
            .map(|(&side, bytes)| Ok((side, Vector::decode(bytes)?)))
            .collect::<Result<_, Error>>()?;
        Ok(Self {
            party,
            fingerprint: fingerprint(key_bytes),
            halves: Halves(halves),
        })
    }
}
