mod estimates;
mod known_answers;
mod model;
mod reconciliation;

use super::exchange::Exchange;
use super::sets::bcns15::Bcns15;
use super::sets::ding::Ding;
use super::sets::newhope_1024_cca::{PublicKey, SecretKey};
use super::sets::newhope_1024_cpa::NewHope1024Cpa;
use super::sets::newhope_2016::NewHope2016;
use super::sets::singh_1024::Singh1024;
use super::sets::singh_chopra_540::SinghChopra540;
use crate::error::Error;
use crate::hash::Shake128;
use crate::shapes::Ephemeral;
use crate::shapes::ephemeral::Set;
use crate::testing::Script;

/// The offer, the reply and the secret, on which the two parties must agree.
fn transcript<E: Ephemeral>(random: &[u8]) -> [Vec<u8>; 3] {
    let rng = &mut Script(random);
    let (initiator, offer) = E::start_with_rng(rng).unwrap();
    let (reply, secret) = E::respond_with_rng(&offer, rng).unwrap();
    assert_eq!(initiator.finish(&reply).unwrap(), secret, "{}", E::NAME);
    [offer, reply, secret.as_bytes().to_vec()]
}

fn random_bytes(index: u32) -> [u8; 96] {
    Shake128::new().absorb(&index.to_le_bytes()).squeeze_array()
}

fn agree<E: Ephemeral>(count: u32) {
    for index in 0..count {
        transcript::<E>(&random_bytes(index));
    }
}

#[test]
fn parties_agree() {
    agree::<NewHope2016>(100);
    agree::<NewHope1024Cpa>(100);
    agree::<Bcns15>(100);
    agree::<Singh1024>(100);
    agree::<SinghChopra540>(100);
    agree::<Ding>(100);
}

#[test]
#[ignore = "takes a minute"]
fn long_run_of_the_schemes_without_outside_answers() {
    agree::<Singh1024>(100_000);
    agree::<SinghChopra540>(100_000);
    agree::<Ding>(100_000);
}

/// The report counts a public key without the seed of a.
#[test]
fn keys_have_the_sizes_of_etsi_table_2() {
    assert_eq!(Bcns15::OFFER_BYTES, 4096);
    assert_eq!(Singh1024::OFFER_BYTES - 32, 2048);
    assert_eq!(NewHope2016::OFFER_BYTES - 32, 1792);
    assert_eq!(SinghChopra540::OFFER_BYTES - 32, 1080);
}

fn with_field(bytes: &[u8], index: usize, width: usize, value: u32) -> Vec<u8> {
    let mut bytes = bytes.to_vec();
    for bit in 0..width {
        let (byte, shift) = ((index * width + bit) / 8, (index * width + bit) % 8);
        bytes[byte] = bytes[byte] & !(1 << shift) | ((value >> bit & 1) as u8) << shift;
    }
    bytes
}

fn finish<E: Ephemeral>(reply: &[u8]) -> Result<Vec<u8>, Error> {
    let (initiator, _) = E::start_with_rng(&mut Script(&random_bytes(0)))?;
    Ok(initiator.finish(reply)?.as_bytes().to_vec())
}

fn refuses_q<E: Ephemeral>(n: usize, width: usize, q: u32) {
    let [offer, reply, _] = transcript::<E>(&random_bytes(0));
    for index in [0, n - 1] {
        for value in [q - 1, q, (1 << width) - 1] {
            let expected = |what| (value >= q).then_some(Error::EntryOutOfRange(what));
            let offer = with_field(&offer, index, width, value);
            assert_eq!(E::respond(&offer).err(), expected("offer"));
            let reply = with_field(&reply, index, width, value);
            assert_eq!(finish::<E>(&reply).err(), expected("reply"));
        }
    }
}

#[test]
fn coefficients_of_messages_must_be_below_q() {
    refuses_q::<NewHope2016>(1024, 14, 12_289);
    refuses_q::<NewHope1024Cpa>(1024, 14, 12_289);
    refuses_q::<Singh1024>(1024, 16, 40_961);
    refuses_q::<SinghChopra540>(540, 16, 41_117);
    refuses_q::<Ding>(1024, 17, 120_833);
}

#[test]
fn bcns15_reads_q_as_zero() {
    let [_, reply, _] = transcript::<Bcns15>(&random_bytes(0));
    let [zero, q] = [0, u32::MAX].map(|value| finish::<Bcns15>(&with_field(&reply, 7, 32, value)));
    assert_eq!(zero.unwrap(), q.unwrap());
}

#[test]
fn padding_bits_must_be_clear() {
    let [_, reply, _] = transcript::<SinghChopra540>(&random_bytes(0));
    for bit in 8 * reply.len() - 4..8 * reply.len() {
        let outcome = finish::<SinghChopra540>(&with_field(&reply, bit, 1, 1));
        assert!(matches!(outcome, Err(Error::Malformed { .. })));
    }
}

#[test]
fn the_cca_kem_checks_keys_and_rejects_ciphertexts_implicitly() {
    let key = SecretKey::generate_with_rng(&mut Script(&random_bytes(0))).unwrap();
    let (ciphertext, sent) = key.public_key().encapsulate().unwrap();
    assert_eq!(
        SecretKey::from_bytes(&key.to_bytes())
            .unwrap()
            .decapsulate(&ciphertext),
        Ok(sent.clone())
    );
    for index in [0, 1023] {
        let spoil = |bytes: &[u8]| with_field(bytes, index, 14, 12_289);
        assert_eq!(
            PublicKey::from_bytes(&spoil(&key.public_key().to_bytes())).err(),
            Some(Error::EntryOutOfRange("public key"))
        );
        let outcome = SecretKey::from_bytes(&spoil(&key.to_bytes()));
        assert!(matches!(outcome, Err(Error::DamagedSecretKey(_))));
        assert_ne!(key.decapsulate(&spoil(&ciphertext)).unwrap(), sent);
    }
}

const BCNS15: &Exchange = Bcns15::STEPS;
const DING: &Exchange = Ding::STEPS;
const SINGH: &Exchange = Singh1024::STEPS;
const SINGH_CHOPRA: &Exchange = SinghChopra540::STEPS;
