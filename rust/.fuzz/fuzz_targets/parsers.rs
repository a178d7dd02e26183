//! No parser of keys or key files panics, and a key that parses has no other encoding.

#![no_main]

use std::sync::LazyLock;

use libfuzzer_sys::fuzz_target;
use pqkex::registry::{self, Encoding, Form, Key, PublicKey, Scheme, SecretKey};
use pqkex::{Roles, swoosh, swoosh_x25519};
use pqkex_fuzz::{edited, keys};
use pqkex_testkit::every_scheme;

/// Each scheme's keys in every form, with each public key also cut off before its proof.
static ORIGINALS: LazyLock<Vec<(Scheme, Vec<Vec<u8>>)>> = LazyLock::new(|| {
    let encodings = |scheme: Scheme| {
        let (secret, public) = keys(scheme, Roles::Right);
        let bytes = public.to_bytes();
        let proof_length = if scheme.has_key_proof() { 69_608 } else { 0 };
        let mut forms = vec![
            secret.to_bytes().to_vec(),
            secret.to_expanded_bytes().to_vec(),
            secret.to_key_file().as_bytes().to_vec(),
            public.to_key_file().into_bytes(),
            bytes[..bytes.len() - proof_length].to_vec(),
            bytes,
        ];
        forms.extend(secret.to_der().map(|der| der.to_vec()));
        forms.extend(public.to_der());
        forms.extend(secret.export_der(Form::Both).map(|der| der.to_vec()));
        forms.extend(public.to_der().map(|der| certificate(&der)));
        forms.push(Encoding::Base64.encode(&secret.to_bytes()).to_vec());
        let [seed, public] = [&secret.to_bytes()[..], &public.to_bytes()].map(|bytes| {
            String::from_utf8_lossy(Encoding::Base64.encode(bytes).trim_ascii()).into_owned()
        });
        let jwk = format!(r#"{{"kty":"AKP","alg":"{scheme}","priv":"{seed}","pub":"{public}"}}"#);
        forms.push(format!(r#"{{"keys":[{jwk}]}}"#).into_bytes());
        (scheme, forms)
    };
    let mut schemes = every_scheme();
    schemes.extend(pqkex::registry::find("ml-kem-512").unwrap().hybrids());
    schemes.retain(|scheme| scheme.sizes().secret_key.is_some());
    schemes.into_iter().map(encodings).collect()
});

/// The least that counts as a certificate for this key.
fn certificate(key: &[u8]) -> Vec<u8> {
    let sequence =
        |fields: &[u8]| [&[0x30, 0x82], &(fields.len() as u16).to_be_bytes(), fields].concat();
    let before_key = [
        0xa0, 3, 2, 1, 2, 2, 1, 1, 0x30, 0, 0x30, 0, 0x30, 0, 0x30, 0,
    ];
    sequence(&sequence(&[&before_key, key].concat()))
}

fuzz_target!(init: LazyLock::force(&ORIGINALS), |input: &[u8]| {
    let [which, form, rest @ ..] = input else {
        return;
    };
    let (scheme, forms) = &ORIGINALS[usize::from(*which) % ORIGINALS.len()];
    let original = forms.get(usize::from(form % 14));
    let bytes = original.map_or(rest.to_vec(), |original| edited(original, rest));

    // A secret key that opens must also be one that no command overwrites.
    if let Ok(Key::Secret(_)) = Key::from_key_file(&bytes) {
        assert!(registry::holds_secret_key(&bytes));
    }
    for encoding in Encoding::ALL {
        if let Some(decoded) = encoding.decode(&bytes) {
            assert_eq!(encoding.decode(&encoding.encode(&decoded)), Some(decoded));
        }
    }
    _ = registry::find(&String::from_utf8_lossy(rest));
    if let Ok(key) = SecretKey::from_bytes(*scheme, &bytes) {
        assert!(*key.to_bytes() == bytes || *key.to_expanded_bytes() == bytes);
    }
    let encodings = [
        PublicKey::from_bytes(*scheme, &bytes).map(|key| key.to_bytes()),
        swoosh::PublicKey::trust_without_proof(&bytes).map(|key| key.to_bytes()),
        swoosh_x25519::PublicKey::trust_without_proof(&bytes).map(|key| key.to_bytes()),
    ];
    assert!(encodings.iter().flatten().all(|encoding| *encoding == bytes));
});
