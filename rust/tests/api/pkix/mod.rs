//! PKCS#8 and SubjectPublicKeyInfo. The tool's tests also pass these files to OpenSSL and back.

mod containers;
mod layouts;

use base64ct::{Base64, Encoding};
use pqkex::registry::{self, Key, KeyOptions, PublicKey, SecretKey};
use pqkex::{Error, KeyFileError};

/// What OpenSSL writes for the seed 0, 1, 2, …, when it is asked for the seed alone.
const ML_KEM_768: &str = "\
-----BEGIN PRIVATE KEY-----
MFQCAQAwCwYJYIZIAWUDBAQCBEKAQAABAgMEBQYHCAkKCwwNDg8QERITFBUWFxgZ
GhscHR4fICEiIyQlJicoKSorLC0uLzAxMjM0NTY3ODk6Ozw9Pj8=
-----END PRIVATE KEY-----
";

/// The example in the X-Wing draft, for the same seed.
const X_WING: &str = "\
-----BEGIN PRIVATE KEY-----
MDQCAQAwDQYLKwYBBAGD5i2ByHoEIAABAgMEBQYHCAkKCwwNDg8QERITFBUWFxgZ
GhscHR4f
-----END PRIVATE KEY-----
";

const ML_KEM_768_OID: &[u8] = &[0x60, 0x86, 0x48, 1, 0x65, 3, 4, 4, 2];
const SEQUENCE: u8 = 0x30;
const OCTETS: u8 = 4;

fn keys(name: &str) -> (SecretKey, PublicKey) {
    let scheme = registry::find(name).unwrap();
    let seed: Vec<u8> = (0..).take(scheme.sizes().secret_key.unwrap()).collect();
    scheme.generate(KeyOptions::new().seed(&seed)).unwrap()
}

fn der(tag: u8, parts: &[&[u8]]) -> Vec<u8> {
    let value = parts.concat();
    let header = match (value.len() as u16).to_be_bytes() {
        [0, short @ ..0x80] => vec![tag, short],
        [0, low] => vec![tag, 0x81, low],
        [high, low] => vec![tag, 0x82, high, low],
    };
    [header, value].concat()
}

fn pkcs8(oid: &[u8], private_key: &[u8], public_key: Option<&[u8]>) -> Vec<u8> {
    let version = der(2, &[&[public_key.is_some().into()]]);
    let algorithm = der(SEQUENCE, &[&der(6, &[oid])]);
    let public_key = public_key.map_or(vec![], |key| der(0x81, &[&[0], key]));
    der(
        SEQUENCE,
        &[
            &version,
            &algorithm,
            &der(OCTETS, &[private_key]),
            &public_key,
        ],
    )
}

fn both(seed: &[u8], expanded: &[u8]) -> Vec<u8> {
    der(
        SEQUENCE,
        &[&der(OCTETS, &[seed]), &der(OCTETS, &[expanded])],
    )
}

fn pem(label: &str, der: &[u8]) -> String {
    let body = Base64::encode_string(der);
    format!("-----BEGIN {label}-----\n{body}\n-----END {label}-----\n")
}

/// Reads an ML-KEM-768 key whose field `privateKey` is given, from DER and from PEM.
fn read(private_key: &[u8]) -> Result<Vec<u8>, String> {
    let file = pkcs8(ML_KEM_768_OID, private_key, None);
    let [from_der, from_pem] = [&file, pem("PRIVATE KEY", &file).as_bytes()].map(|file| {
        let key = SecretKey::from_key_file(file).map_err(|error| error.to_string())?;
        Ok(key.to_der().unwrap().to_vec())
    });
    assert_eq!(from_der, from_pem);
    from_der
}

fn refusal(file: impl AsRef<[u8]>) -> KeyFileError {
    match Key::from_key_file(file.as_ref()) {
        Err(Error::KeyFile(cause)) => cause,
        other => panic!("{other:?}"),
    }
}

#[test]
fn keys_are_written_as_others_write_them() {
    for (name, secret_file, public_start) in [
        (
            "ml-kem-768",
            ML_KEM_768,
            "MIIEsjALBglghkgBZQMEBAIDggShACmKoQ1CPI3aBp0CvFnmzfA6CWuLPaTKubgM",
        ),
        (
            "x-wing",
            X_WING,
            "MIIE1DANBgsrBgEEAYPmLYHIegOCBMEAb1QJigoOZBFGYUtpYLpg2GA9YvRH+atJ",
        ),
    ] {
        let (secret, public) = keys(name);
        assert_eq!(*secret.to_key_file(), secret_file);
        let start = format!("-----BEGIN PUBLIC KEY-----\n{public_start}\n");
        assert!(public.to_key_file().starts_with(&start));
    }
}

#[test]
fn each_scheme_reads_what_it_writes_and_knows_the_kind() {
    let names = ["x-wing", "ml-kem-512", "ml-kem-768", "ml-kem-1024"];
    let schemes = names.into_iter().map(|name| registry::find(name).unwrap());
    for scheme in schemes.flat_map(|scheme| scheme.hybrids().chain([scheme])) {
        let (secret, public) = keys(scheme.name());
        let mut files = vec![(
            secret.to_key_file().as_bytes().to_vec(),
            public.to_key_file().into_bytes(),
        )];
        files.extend(
            secret
                .to_der()
                .ok()
                .map(|der| (der.to_vec(), public.to_der().unwrap())),
        );
        assert_eq!(files.len() == 1, scheme.hybrid_of().is_some());

        for (secret_file, public_file) in files {
            assert_eq!(
                SecretKey::from_key_file(&secret_file).unwrap().key_id(),
                Ok(public.key_id())
            );
            assert_eq!(
                PublicKey::from_key_file(&public_file).unwrap().key_id(),
                public.key_id()
            );
            assert_eq!(
                SecretKey::from_key_file(&public_file).unwrap_err(),
                KeyFileError::NotSecret.into()
            );
            assert_eq!(
                PublicKey::from_key_file(&secret_file).unwrap_err(),
                KeyFileError::NotPublic.into()
            );
        }
    }
}

#[test]
fn all_three_forms_are_read_and_the_seed_is_written_if_there_is_one() {
    let (key, _) = keys("ml-kem-768");
    let (seed, expanded) = (key.to_bytes(), key.to_expanded_bytes());
    let written = |private_key: &[u8]| Ok(pkcs8(ML_KEM_768_OID, private_key, None));
    let (seed_form, expanded_form) = (der(0x80, &[&seed]), der(OCTETS, &[&expanded]));
    assert_eq!(read(&seed_form), written(&seed_form));
    assert_eq!(read(&both(&seed, &expanded)), written(&seed_form));
    assert_eq!(read(&expanded_form), written(&expanded_form));

    // Each form takes only its own length.
    assert!(
        read(&der(0x80, &[&expanded]))
            .unwrap_err()
            .contains("the seed has the wrong length")
    );
    assert!(
        read(&der(OCTETS, &[&seed[1..]]))
            .unwrap_err()
            .contains("63 bytes, not 2400")
    );
    assert!(read(&both(&expanded, &expanded)).is_err() && read(&both(&seed, &seed)).is_err());
}

#[test]
fn parts_that_disagree_are_refused() {
    let (key, public) = keys("ml-kem-768");
    let (seed, expanded) = (key.to_bytes(), key.to_expanded_bytes());
    let flipped = |bytes: &[u8], position: usize| {
        let mut bytes = bytes.to_vec();
        bytes[position] ^= 1;
        bytes
    };
    // In d and z, and then in ŝ, t̂, ρ, the hash and z.
    let seeds = [0, 63].map(|position| both(&flipped(&seed, position), &expanded));
    let keys =
        [0, 1200, 2310, 2340, 2399].map(|position| both(&seed, &flipped(&expanded, position)));
    for field in seeds.iter().chain(&keys) {
        assert!(
            read(field)
                .unwrap_err()
                .ends_with("its seed and its expanded key disagree")
        );
    }

    let alone = read(&der(OCTETS, &[&flipped(&expanded, 0)]));
    assert!(
        alone
            .unwrap_err()
            .ends_with("it does not match its own public key")
    );

    let beside = |public: &[u8]| {
        SecretKey::from_key_file(&pkcs8(ML_KEM_768_OID, &der(0x80, &[&seed]), Some(public)))
    };
    assert!(beside(&public.to_bytes()).is_ok());
    assert!(matches!(
        beside(&flipped(&public.to_bytes(), 0)),
        Err(Error::DamagedSecretKey(_))
    ));
}

#[test]
fn files_that_mail_or_an_editor_has_touched_still_open() {
    let (key, public) = keys("ml-kem-768");
    let utf_16 = |text: &str| {
        text.encode_utf16()
            .flat_map(u16::to_le_bytes)
            .collect::<Vec<_>>()
    };
    for file in [
        format!("\u{feff}{}", ML_KEM_768.replace('\n', "\r\n")).into_bytes(),
        format!(
            "0 is how DER starts\n> {}bye",
            ML_KEM_768.replace('\n', "\n> ")
        )
        .into_bytes(),
        utf_16(&format!("\u{feff}{ML_KEM_768}")),
        [
            public.to_key_file().as_bytes(),
            ML_KEM_768.trim_end().as_bytes(),
        ]
        .concat(),
        [&key.to_der().unwrap()[..], b"\r\n"].concat(),
    ] {
        assert_eq!(
            SecretKey::from_key_file(&file).unwrap().to_bytes(),
            key.to_bytes()
        );
    }
}

#[test]
fn damage_and_foreign_keys_are_named() {
    let (key, public) = keys("ml-kem-512");
    for file in [key.to_der().unwrap().to_vec(), public.to_der().unwrap()] {
        for length in 3..file.len() {
            assert_eq!(refusal(&file[..length]), KeyFileError::Der);
        }
        assert_eq!(refusal([&file[..], b"more"].concat()), KeyFileError::Der);
        // Damage to the framing is an error or harmless, and never a panic.
        for bit in 0..8 * 24 {
            let mut damaged = file.clone();
            damaged[bit / 8] ^= 1 << (bit % 8);
            drop(Key::from_key_file(&damaged));
        }
    }
    assert_eq!(
        refusal(ML_KEM_768.replace("GhscHR4f", "")),
        KeyFileError::Der
    );
    assert_eq!(
        refusal([ML_KEM_768, X_WING].concat()),
        KeyFileError::SeveralKeys
    );

    let x25519_oid = [0x2b, 0x65, 0x6e];
    let algorithm = der(SEQUENCE, &[&der(6, &[&x25519_oid])]);
    let foreign_secret = pkcs8(&x25519_oid, &der(OCTETS, &[&[9; 32]]), None);
    let foreign_public = der(SEQUENCE, &[&algorithm, &der(3, &[&[0], &[9; 32]])]);
    let encrypted = der(SEQUENCE, &[&algorithm, &der(OCTETS, &[&[9; 200]])]);
    for (label, file, cause) in [
        ("PRIVATE KEY", foreign_secret, KeyFileError::Algorithm),
        ("PUBLIC KEY", foreign_public, KeyFileError::Algorithm),
        ("ENCRYPTED PRIVATE KEY", encrypted, KeyFileError::Encrypted),
    ] {
        assert_eq!([refusal(pem(label, &file)), refusal(file)], [cause; 2]);
    }
}
