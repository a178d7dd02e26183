//! Keys inside certificates and JSON, and the containers that are only named.

use base64ct::{Base64, Base64UrlUnpadded, Encoding};
use pqkex::registry::{Key, PublicKey, SecretKey, holds_secret_key};
use pqkex::{Error, KeyFileError};

use super::{ML_KEM_768, OCTETS, SEQUENCE, der, keys, pem, refusal};

const NAMES: [&str; 4] = ["ml-kem-512", "ml-kem-768", "ml-kem-1024", "x-wing"];

fn ed25519() -> Vec<u8> {
    der(SEQUENCE, &[&der(6, &[&[0x2b, 0x65, 0x70]])])
}

fn signed(fields: &[&[u8]]) -> Vec<u8> {
    der(
        SEQUENCE,
        &[&der(SEQUENCE, fields), &ed25519(), &der(3, &[&[0; 65]])],
    )
}

fn certificate(version: &[u8], key: &[u8]) -> Vec<u8> {
    let empty = der(SEQUENCE, &[]);
    signed(&[version, &[2, 1, 7], &ed25519(), &empty, &empty, &empty, key])
}

const VERSION_3: &[u8] = &[0xa0, 3, 2, 1, 2];

fn issuer() -> Vec<u8> {
    certificate(
        VERSION_3,
        &der(SEQUENCE, &[&ed25519(), &der(3, &[&[0; 33]])]),
    )
}

#[test]
fn a_certificate_gives_its_key_alone_or_anywhere_in_a_chain() {
    for name in NAMES {
        let (secret, public) = keys(name);
        let leaf = certificate(VERSION_3, &public.to_der().unwrap());
        let [leaf_text, issuer_text] = [&leaf, &issuer()].map(|der| pem("CERTIFICATE", der));
        for file in [
            leaf.clone(),
            certificate(&[], &public.to_der().unwrap()),
            [issuer(), leaf.clone()].concat(),
            Base64::encode_string(&leaf).into_bytes(),
            format!("{leaf_text}{issuer_text}").into_bytes(),
            format!(
                "{issuer_text}{leaf_text}{leaf_text}{}",
                public.to_key_file()
            )
            .into_bytes(),
        ] {
            let read = PublicKey::from_key_file(&file).unwrap();
            assert!(read == public && read.is_from_certificate() && !holds_secret_key(&file));
        }
        assert!(!public.is_from_certificate());

        let bundle = format!("{leaf_text}{issuer_text}{}", *secret.to_key_file());
        assert!(matches!(
            Key::from_key_file(bundle.as_bytes()),
            Ok(Key::Secret(_))
        ));
        let as_secret = SecretKey::from_key_file(&leaf).unwrap_err();
        assert_eq!(as_secret, KeyFileError::OnlyCertificate.into());
        assert_eq!(refusal(&leaf[..leaf.len() - 1]), KeyFileError::Der);
        let other = certificate(
            VERSION_3,
            &keys(NAMES[usize::from(name == NAMES[0])])
                .1
                .to_der()
                .unwrap(),
        );
        assert_eq!(refusal([leaf, other].concat()), KeyFileError::SeveralKeys);
    }
    assert_eq!(refusal(issuer()), KeyFileError::CertificateAlgorithm);
}

#[test]
fn a_json_web_key_is_read_under_each_spelling_of_its_algorithm() {
    for size in [512, 768, 1024] {
        let (secret, public) = keys(&format!("ml-kem-{size}"));
        let [seed, bytes] =
            [&secret.to_bytes()[..], &public.to_bytes()].map(Base64UrlUnpadded::encode_string);
        for algorithm in [
            format!("ML-KEM-{size}"),
            format!(r"MLKEM{size}\u002BA256KW"),
        ] {
            let jwk = |more: &str| {
                format!(
                    r#"{{"kty": "AKP", "key_ops": ["a"], "alg": "{algorithm}", "pub": "{bytes}"{more}}}"#
                )
            };
            let in_set = format!(
                "\u{feff}{{\"keys\": [{{\"kty\": \"RSA\"}},\r\n{}]}}",
                jwk("")
            );
            for file in [jwk(""), in_set] {
                assert_eq!(PublicKey::from_key_file(file.as_bytes()).unwrap(), public);
            }
            let private = jwk(&format!(r#", "priv": "{seed}""#));
            let read = SecretKey::from_key_file(private.as_bytes()).unwrap();
            assert!(read.to_bytes() == secret.to_bytes());
            let as_public = PublicKey::from_key_file(private.as_bytes());
            assert_eq!(as_public, Err(KeyFileError::NotPublic.into()));

            let changed = private.replace("\"AAEC", "\"AAED");
            let changed = SecretKey::from_key_file(changed.as_bytes());
            assert!(matches!(changed, Err(Error::DamagedSecretKey(_))));
            let cut = &private[..private.len() - 9];
            assert!(
                matches!(refusal(cut), KeyFileError::Jwk(_)) && holds_secret_key(cut.as_bytes())
            );
        }
    }
}

#[test]
fn der_opens_without_its_pem_lines_or_under_a_label_with_the_algorithm() {
    let body = ML_KEM_768.lines().filter(|line| !line.starts_with('-'));
    for file in [
        body.collect(),
        ML_KEM_768.replace("PRIVATE", "ML-KEM-768 PRIVATE"),
    ] {
        let read = SecretKey::from_key_file(file.as_bytes()).unwrap();
        assert_eq!(*read.to_key_file(), ML_KEM_768);
    }
}

#[test]
fn a_healthy_file_of_another_kind_is_named_and_never_called_damaged() {
    let empty = der(SEQUENCE, &[]);
    let data = der(6, &[&[0x2a, 0x86, 0x48, 0x86, 0xf7, 0x0d, 1, 7, 1]]);
    let message = der(
        SEQUENCE,
        &[&data, &der(0xa0, &[&der(OCTETS, &[&[0; 200]])])],
    );
    let bundle = der(SEQUENCE, &[&[2, 1, 3], &message]);
    let open_ended = [&[0x30, 0x80, 2, 1, 3, 0x30, 0x80], &data[..], &[0; 4]].concat();
    let curve_key = der(SEQUENCE, &[&[2, 1, 1], &der(OCTETS, &[&[9; 32]])]);
    let long = der(SEQUENCE, &[&der(OCTETS, &[&[0; 200]])]);
    let text = |label| pem(label, &[7; 90]).into_bytes();
    for (file, words, is_secret) in [
        (bundle, "openssl pkcs12", true),
        (open_ended, "PKCS#12", true),
        (message, "openssl pkcs7", false),
        (
            signed(&[&[2, 1, 0], &empty, &long, &[0xa0, 0]]),
            "openssl req",
            false,
        ),
        (
            signed(&[&[2, 1, 1], &ed25519(), &long, &[0x17, 0]]),
            "revocation",
            false,
        ),
        (
            pem("EC PRIVATE KEY", &curve_key).into_bytes(),
            "another algorithm",
            true,
        ),
        (curve_key, "another algorithm", true),
        (text("OPENSSH PRIVATE KEY"), "SSH", true),
        (text("PGP PUBLIC KEY BLOCK"), "OpenPGP", false),
        (text("CERTIFICATE REQUEST"), "openssl req", false),
        (text("ENCRYPTED PRIVATE KEY"), "openssl pkey", true),
        (text("PRIVATE KEY"), "pqkex import", true),
        (b"ssh-ed25519 AAAAC3Nz me".into(), "SSH", false),
        (b"# created\nAGE-SECRET-KEY-PQ-1QQ\n".into(), "age", true),
        (vec![0xfe, 0xed, 0xfe, 0xed, 0, 0, 0, 2], "keytool", true),
        (vec![0x1f, 0x8b, 8, 0], "gunzip", false),
        (
            br#"{"kty": "OKP", "x": "AA", "d": "AA"}"#.into(),
            "another algorithm",
            true,
        ),
        (
            br#"{"kty": "AKP", "alg": "ML-DSA-44", "pub": "AA"}"#.into(),
            "another algorithm",
            false,
        ),
        (b"0123abcd\n".repeat(8), "bare bytes", false),
    ] {
        let message = refusal(&file).to_string();
        assert!(
            message.contains(words) && !message.contains("damaged"),
            "{words}: {message}"
        );
        assert_eq!(holds_secret_key(&file), is_secret, "{words}");
    }
}
