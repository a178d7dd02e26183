//! One party to an exchange, whatever the scheme's shape.

use pqkex::rand_core::TryCryptoRng;
use pqkex::registry::{Initiator, KeyOptions, PublicKey, Scheme, SecretKey, Shape};
use pqkex::{Error, Roles, SharedSecret};

/// The party that speaks first, once it has spoken.
pub enum Alice {
    Initiator(Initiator),
    Key(SecretKey),
}

impl Alice {
    pub fn start(scheme: Scheme, rng: &mut impl TryCryptoRng) -> Result<(Self, Vec<u8>), Error> {
        match scheme.shape() {
            #[cfg(feature = "broken")]
            Shape::Pake => (scheme.start_pake_with_rng(b"password", None, rng))
                .map(|(participant, message)| (Self::Initiator(participant), message)),
            Shape::Ephemeral => (scheme.start_with_rng(rng))
                .map(|(initiator, offer)| (Self::Initiator(initiator), offer)),
            _ => (scheme.generate_with_rng(options(scheme, "a", Roles::Left), rng))
                .map(|(key, public)| (Self::Key(key), public.to_bytes())),
        }
    }

    pub fn finish(self, reply: &[u8]) -> Result<SharedSecret, Error> {
        match self {
            Self::Initiator(initiator) => initiator.finish(reply),
            Self::Key(key) => finish_with_key(&key, reply),
        }
    }
}

pub fn finish_with_key(key: &SecretKey, reply: &[u8]) -> Result<SharedSecret, Error> {
    match key.scheme().shape() {
        Shape::Kem => key.decapsulate(reply),
        _ => key.derive(
            &PublicKey::from_bytes(key.scheme(), reply)?.trust_as_honest(),
            b"",
        ),
    }
}

pub fn respond(
    scheme: Scheme,
    offer: &[u8],
    rng: &mut impl TryCryptoRng,
) -> Result<(Vec<u8>, SharedSecret), Error> {
    match scheme.shape() {
        Shape::Nike => {
            let peer = PublicKey::from_bytes(scheme, offer)?.trust_as_honest();
            let (key, public) =
                scheme.generate_with_rng(options(scheme, "b", Roles::Right), rng)?;
            Ok((public.to_bytes(), key.derive(&peer, b"")?))
        }
        Shape::Pake => {
            let (bob, message) = Alice::start(scheme, rng)?;
            Ok((message, bob.finish(offer)?))
        }
        _ => scheme.respond_with_rng(offer, rng),
    }
}

pub fn options(scheme: Scheme, identity: &str, roles: Roles) -> KeyOptions<'_> {
    match scheme.has_identities() {
        true => KeyOptions::new().identity(identity).roles(roles),
        false => KeyOptions::new(),
    }
}
