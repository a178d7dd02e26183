//! The layouts of a secret key that other libraries write, and the forms that we export.

use pqkex::Error;
use pqkex::registry::{self, Form, Key, KeyOptions, SecretKey};

use super::{OCTETS, both, der, keys, pem, pkcs8};

fn assert_opens_as(file: &[u8], expected: &[u8]) {
    for file in [file, pem("PRIVATE KEY", file).as_bytes()] {
        assert!(*SecretKey::from_key_file(file).unwrap().to_bytes() == expected);
    }
}

#[test]
fn every_ml_kem_set_is_read_in_every_layout() {
    for (name, arc) in [("ml-kem-512", 1), ("ml-kem-768", 2), ("ml-kem-1024", 3)] {
        let oid = [0x60, 0x86, 0x48, 1, 0x65, 3, 4, 4, arc];
        let (key, public) = keys(name);
        let (seed, expanded) = (key.to_bytes(), key.to_expanded_bytes());
        let mut pair = [&expanded[..], &public.to_bytes()].concat();
        for (bare, expected) in [
            (&seed[..], &seed),
            (&expanded, &expanded),
            (&pair, &expanded),
        ] {
            assert_opens_as(&pkcs8(&oid, bare, None), expected);
            assert_opens_as(&pkcs8(&oid, &der(OCTETS, &[bare]), None), expected);
        }
        // A bare seed may well look like a wrapped one.
        for tag in [OCTETS, 0x80, 0x30] {
            let seed = der(tag, &[&seed[2..]]);
            assert_opens_as(&pkcs8(&oid, &seed, None), &seed);
        }
        *pair.last_mut().unwrap() ^= 1;
        let refusal = SecretKey::from_key_file(&pkcs8(&oid, &pair, None));
        assert!(matches!(refusal, Err(Error::DamagedSecretKey(_))));

        for (form, field) in [
            (Form::Seed, der(0x80, &[&seed])),
            (Form::Expanded, der(OCTETS, &[&expanded])),
            (Form::Both, both(&seed, &expanded)),
        ] {
            assert!(*key.export_der(form).unwrap() == pkcs8(&oid, &field, None));
        }
        let seedless = SecretKey::from_bytes(key.scheme(), &expanded).unwrap();
        for form in [Form::Seed, Form::Both] {
            assert_eq!(seedless.export_pem(form).err(), Some(Error::NoSeed));
        }
    }
}

#[test]
fn frodokem_is_read_and_exported_under_its_iso_identifiers() {
    let oid = |arc| [0x28, 0x81, 0x8c, 0x71, 2, 2, 7, arc];
    for (name, arc) in [
        ("976-shake", 1),
        ("1344-shake", 2),
        ("976-aes", 5),
        ("1344-aes", 6),
    ] {
        let scheme = registry::find(&format!("frodokem-{name}")).unwrap();
        let (key, public) = scheme.generate(KeyOptions::new()).unwrap();
        let bytes = key.to_bytes();
        let file = pkcs8(&oid(arc), &der(OCTETS, &[&bytes]), None);
        assert_eq!(SecretKey::from_key_file(&file).unwrap().scheme(), scheme);
        assert_opens_as(&file, &bytes);
        assert_opens_as(&pkcs8(&oid(arc), &bytes, None), &bytes);
        assert!(*key.to_der().unwrap() == file && key.export_der(Form::Seed).is_err());
        let read = Key::from_key_file(public.export_pem().unwrap().as_bytes());
        assert!(matches!(read, Ok(Key::Public(read)) if read == public));
        assert!(key.to_key_file().starts_with("-----BEGIN PQKEX SECRET KEY"));

        let ephemeral = Key::from_key_file(&pkcs8(&oid(arc + 2), &bytes, None));
        assert!(
            ephemeral
                .unwrap_err()
                .to_string()
                .contains("an eFrodoKEM key")
        );
    }
}
