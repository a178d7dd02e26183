use sha2::{Digest, Sha256};

use super::{exchange, spkex_model};
use crate::schemes::lwe::sets::spkex::Spkex;
use crate::shapes::Ephemeral;
use crate::testing::{Drbg, NIST_ENTROPY};

#[test]
fn messages_and_keys_are_those_of_the_model() {
    let (mut rng, mut random) = (Drbg::new(&NIST_ENTROPY), [0; 96]);
    for _ in 0..2 {
        rng.fill(&mut random);
        let (first, second) = random.split_at(64);
        assert!(exchange::<Spkex>(first, second) == spkex_model::exchange(first, second));
    }
}

/// The example in docs/reference/lwe.md.
#[test]
fn the_bytes_stay_as_they_are() {
    let random: Vec<u8> = (0..96).collect();
    let transcript = exchange::<Spkex>(&random[..64], &random[64..]).concat();
    assert_eq!(
        base16ct::lower::encode_string(&Sha256::digest(transcript)),
        "8518764f9552a5fdb7d137cb291afefae5665cb305ff440e17ebd836a9da6a28"
    );
}

/// Table 3 of ETSI TR 103 570, and Table 1, which leaves out the seed.
#[test]
fn sizes_are_those_of_the_report() {
    assert_eq!((Spkex::OFFER_BYTES, Spkex::REPLY_BYTES), (8150, 8142));
    assert_eq!(Spkex::OFFER_BYTES - 32, 8118);
}

#[test]
#[ignore = "takes about a minute"]
fn long_run_of_100_000_exchanges_agrees() {
    let rng = &mut Drbg::new(&NIST_ENTROPY);
    for _ in 0..100_000 {
        let (initiator, offer) = Spkex::start_with_rng(rng).unwrap();
        let (reply, secret) = Spkex::respond_with_rng(&offer, rng).unwrap();
        assert_eq!(initiator.finish(&reply).unwrap(), secret);
    }
}
