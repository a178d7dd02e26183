//! JSON Web Keys of the type `AKP`, alone or in a set. `priv` is the seed.

use alloc::collections::BTreeMap;
use alloc::string::String;
use alloc::vec;
use alloc::vec::Vec;

use serde_json::value::RawValue;

use super::{Bytes, Form, Format, Item, Kind, check_stated_public_key};
use crate::error::{Error, KeyFileError};
use crate::registry::{self, Encoding, Key, PublicKey, Scheme, SecretKey};

/// Its values are borrowed, so that no copy of a secret is made.
type Object<'a> = BTreeMap<String, &'a RawValue>;

const NOT_JSON: KeyFileError = KeyFileError::Jwk("it is not well-formed JSON");

pub(super) fn items(text: &[u8]) -> Vec<Item> {
    let Ok(object) = serde_json::from_slice::<Object>(text) else {
        // Looking for this is safe, as base64 has no quotation mark.
        let is_secret = (text.windows(6)).any(|part| part[0] == b'"' && part == b"\"priv\"");
        return vec![Item::unreadable(
            is_secret.then_some(Kind::Secret),
            NOT_JSON,
        )];
    };
    let set = (object.get("keys")).and_then(|keys| serde_json::from_str(keys.get()).ok());
    let set: Option<Vec<&RawValue>> = set;
    match set {
        Some(keys) => keys
            .iter()
            .filter_map(|key| item(key.get().as_bytes()))
            .collect(),
        None => item(text).into_iter().collect(),
    }
}

fn item(text: &[u8]) -> Option<Item> {
    let key: Object = serde_json::from_slice(text).ok()?;
    // The last two are the secrets of other types of key.
    let kind = match ["priv", "d", "k"]
        .iter()
        .any(|name| key.contains_key(*name))
    {
        true => Kind::Secret,
        false => Kind::Public,
    };
    Some(match &name(&key, "kty")?[..] {
        "AKP" => Item::new(kind, Format::Jwk, text),
        _ => Item::unreadable(kind, KeyFileError::Algorithm),
    })
}

pub(super) fn decode(text: &[u8]) -> Result<Key, Error> {
    let key: Object = serde_json::from_slice(text).map_err(|_| NOT_JSON)?;
    let algorithm = name(&key, "alg").ok_or(KeyFileError::Jwk("it has no \"alg\""))?;
    let scheme = scheme(&algorithm).ok_or(KeyFileError::Algorithm)?;
    match (bytes(&key, "priv")?, bytes(&key, "pub")?) {
        (Some(seed), public) => {
            Error::check_length("seed", scheme.sizes().seed.unwrap_or(0), seed.len())?;
            let key = SecretKey::from_bytes(scheme, &seed)?;
            public.map_or(Ok(()), |public| check_stated_public_key(&key, &public))?;
            Ok(Key::Secret(key))
        }
        (None, Some(public)) => PublicKey::from_bytes(scheme, &public).map(Key::Public),
        (None, None) => Err(KeyFileError::Jwk("it has neither \"pub\" nor \"priv\"").into()),
    }
}

/// Drafts have spelled one algorithm `ML-KEM-768`, `MLKEM768` and, with key wrapping, `MLKEM768+A192KW`.
fn scheme(algorithm: &str) -> Option<Scheme> {
    let wraps = ["+A128KW", "+A192KW", "+A256KW"];
    let unwrapped = wraps.iter().find_map(|wrap| algorithm.strip_suffix(wrap));
    let scheme = registry::find(unwrapped.unwrap_or(algorithm)).ok()?;
    scheme.0.facts.pkix?.has(Form::Seed).then_some(scheme)
}

fn name(key: &Object, member: &str) -> Option<String> {
    serde_json::from_str(key.get(member)?.get()).ok()
}

fn bytes(key: &Object, member: &str) -> Result<Option<Bytes>, KeyFileError> {
    let decode = |value: &&RawValue| {
        let text = serde_json::from_str::<&str>(value.get()).ok();
        let bytes = text.and_then(|text| Encoding::Base64.decode(text.as_bytes()));
        bytes.ok_or(KeyFileError::Jwk("\"pub\" or \"priv\" is not base64url"))
    };
    key.get(member).map(decode).transpose()
}
