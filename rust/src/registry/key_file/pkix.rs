//! PKCS#8, SubjectPublicKeyInfo and certificates, for the schemes that have an object identifier.

use alloc::vec::Vec;

use ctutils::CtEq;
use pkcs8::der::asn1::{AnyRef, BitStringRef, OctetStringRef};
use pkcs8::der::{self, Decode, Encode, Reader, Tag, TagNumber, Tagged};
use pkcs8::spki::SubjectPublicKeyInfoRef;
use pkcs8::{AlgorithmIdentifierRef, ObjectIdentifier, PrivateKeyInfoRef};
use zeroize::Zeroizing;

use super::der::fields;
use super::{Bytes, check_stated_public_key, foreign};
use crate::catalogue::facts::{Algorithm, Layout};
use crate::error::{Error, KeyFileError};
use crate::registry::{PublicKey, Scheme, SecretKey, schemes};

/// What a secret key in PKCS#8 holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Form {
    /// The seed alone. ML-KEM and X-Wing have this form.
    Seed,
    /// The key that the seed expands to. ML-KEM and FrodoKEM have this form.
    Expanded,
    /// Both, which only ML-KEM has.
    Both,
}

impl Form {
    /// The seed if the key has one, and else the expanded key.
    pub fn shortest(key: &SecretKey) -> Self {
        match Some(key.to_bytes().len()) == key.scheme().sizes().seed {
            true => Self::Seed,
            false => Self::Expanded,
        }
    }
}

const SEED_TAG: Tag = Tag::ContextSpecific {
    constructed: false,
    number: TagNumber(0),
};

const SHORT_ENOUGH: &str = "a key is short enough for DER";

impl Algorithm {
    pub(super) fn has(self, form: Form) -> bool {
        matches!(
            (self.layout, form),
            (Layout::Seed, Form::Seed)
                | (Layout::Expanded, Form::Expanded)
                | (Layout::SeedOrExpanded, _)
        )
    }

    pub(crate) fn encode_secret(self, key: &SecretKey, form: Form) -> Result<Bytes, Error> {
        if !self.has(form) {
            return Err(key.scheme().lacks(match form {
                Form::Seed => "seed form",
                Form::Expanded => "expanded form",
                Form::Both => "form with both a seed and an expanded key",
            }));
        }
        if form != Form::Expanded && Form::shortest(key) != Form::Seed {
            return Err(Error::NoSeed);
        }
        let octets = |bytes: Bytes| wrap(Tag::OctetString, &bytes);
        let field = match form {
            Form::Seed if self.layout == Layout::Seed => key.to_bytes(),
            Form::Seed => wrap(SEED_TAG, &key.to_bytes()),
            Form::Expanded => octets(key.to_expanded_bytes()),
            Form::Both => {
                let [seed, expanded] = [key.to_bytes(), key.to_expanded_bytes()].map(octets);
                wrap(
                    Tag::Sequence,
                    &Zeroizing::new([&seed[..], &expanded].concat()),
                )
            }
        };
        let field = OctetStringRef::new(&field).expect(SHORT_ENOUGH);
        let der = PrivateKeyInfoRef::new(self.identifier(), field).to_der();
        Ok(Zeroizing::new(der.expect(SHORT_ENOUGH)))
    }

    pub(crate) fn encode_public(self, key: &PublicKey) -> Vec<u8> {
        let bytes = key.to_bytes();
        let info = BitStringRef::from_bytes(&bytes).map(|bits| SubjectPublicKeyInfoRef {
            algorithm: self.identifier(),
            subject_public_key: bits,
        });
        (info.and_then(|info| info.to_der())).expect(SHORT_ENOUGH)
    }

    fn identifier(self) -> AlgorithmIdentifierRef<'static> {
        AlgorithmIdentifierRef {
            oid: ObjectIdentifier::new_unwrap(self.oid),
            parameters: None,
        }
    }
}

fn wrap(tag: Tag, bytes: &[u8]) -> Bytes {
    let der = AnyRef::new(tag, bytes).and_then(|value| value.to_der());
    Zeroizing::new(der.expect(SHORT_ENOUGH))
}

pub(super) fn decode_public(der: &[u8]) -> Result<PublicKey, Error> {
    let info = SubjectPublicKeyInfoRef::from_der(der).map_err(malformed)?;
    let (scheme, _) = identify(info.algorithm)?;
    let bytes = info.subject_public_key.as_bytes();
    PublicKey::from_bytes(scheme, bytes.ok_or(KeyFileError::Der)?)
}

/// The subject's key. Nothing else in the certificate is looked at.
pub(super) fn decode_certificate(der: &[u8]) -> Result<PublicKey, Error> {
    // OpenSSL's trusted certificates have more after the first value.
    AnyRef::from_der_partial(der).map_err(malformed)?;
    let signed = fields(der).next().unwrap_or_default();
    // After any version: serial number, signature algorithm, issuer, validity, subject and key.
    let info = fields(signed).skip_while(|field| field[0] == 0xa0).nth(5);
    let mut key = decode_public(info.unwrap_or_default()).map_err(|error| match error {
        Error::KeyFile(KeyFileError::Algorithm) => KeyFileError::CertificateAlgorithm.into(),
        other => other,
    })?;
    key.is_from_certificate = true;
    Ok(key)
}

pub(super) fn decode_secret(der: &[u8]) -> Result<SecretKey, Error> {
    let info = PrivateKeyInfoRef::from_der(der).map_err(malformed)?;
    let (scheme, algorithm) = identify(info.algorithm)?;
    let key = decode_field(scheme, algorithm, info.private_key.as_bytes())?;
    if let Some(stated) = info.public_key {
        check_stated_public_key(&key, stated.as_bytes().ok_or(KeyFileError::Der)?)?;
    }
    Ok(key)
}

/// Libraries older than the standards left out the wrapping, put a seed in an OCTET STRING, or added
/// the public key. No two layouts have one length.
fn decode_field(scheme: Scheme, algorithm: Algorithm, field: &[u8]) -> Result<SecretKey, Error> {
    let seed_bytes = scheme.sizes().seed.filter(|_| algorithm.has(Form::Seed));
    let expanded_bytes = scheme.sizes().expanded_secret_key.unwrap_or(0);
    let with_public_bytes = expanded_bytes + scheme.sizes().public_key;
    let from_seed = |seed: &[u8]| {
        let expected = seed_bytes.ok_or_else(|| scheme.lacks("seed form"))?;
        Error::check_length("seed", expected, seed.len())?;
        SecretKey::from_bytes(scheme, seed)
    };
    let from_bare = |bytes: &[u8]| {
        if Some(bytes.len()) == seed_bytes {
            return from_seed(bytes);
        }
        let has_public = bytes.len() == with_public_bytes;
        if !has_public {
            Error::check_length("expanded key", expanded_bytes, bytes.len())?;
        }
        let (expanded, public) = bytes.split_at(expanded_bytes);
        let key = SecretKey::from_bytes(scheme, expanded)?;
        // The file has no checksum, and a damaged key would give wrong secrets in silence.
        key.check()?;
        if has_public {
            check_stated_public_key(&key, public)?;
        }
        Ok(key)
    };

    if [seed_bytes, Some(expanded_bytes), Some(with_public_bytes)].contains(&Some(field.len())) {
        return from_bare(field);
    }
    let choice = AnyRef::from_der(field).map_err(malformed)?;
    match choice.tag() {
        SEED_TAG => from_seed(choice.value()),
        Tag::OctetString => from_bare(choice.value()),
        _ => {
            let both = choice.sequence(|fields| {
                der::Result::Ok([<&OctetStringRef>::decode(fields)?, fields.decode()?])
            });
            let [seed, expanded] = both.map_err(malformed)?;
            let key = from_seed(seed.as_bytes())?;
            match key.to_expanded_bytes()[..]
                .ct_eq(expanded.as_bytes())
                .to_bool()
            {
                true => Ok(key),
                false => Err(Error::DamagedSecretKey(
                    "its seed and its expanded key disagree",
                )),
            }
        }
    }
}

fn identify(identifier: AlgorithmIdentifierRef) -> Result<(Scheme, Algorithm), KeyFileError> {
    let mut known = schemes().filter_map(|scheme| Some((scheme, scheme.0.facts.pkix?)));
    let found = known.find(|(_, algorithm)| algorithm.identifier().oid == identifier.oid);
    let found = found.ok_or_else(|| foreign::algorithm(identifier.oid))?;
    // The standards leave the parameters out. Some encoders write NULL for that.
    match identifier.parameters.is_none_or(AnyRef::is_null) {
        true => Ok(found),
        false => Err(KeyFileError::Der),
    }
}

fn malformed(_: der::Error) -> KeyFileError {
    KeyFileError::Der
}
