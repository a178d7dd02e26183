//! No offer, reply or ciphertext makes a scheme panic, and no altered one gives a key its secret.

#![no_main]

use std::sync::LazyLock;

use libfuzzer_sys::fuzz_target;
use pqkex::SharedSecret;
use pqkex::registry::Scheme;
use pqkex_fuzz::{edited, rng};
use pqkex_testkit::{every_scheme, scheme_named};

use pqkex_testkit::party::{Alice, finish_with_key, respond};

struct Exchange {
    scheme: Scheme,
    offer: Vec<u8>,
    reply: Vec<u8>,
    secret: SharedSecret,
    key: Option<pqkex::registry::SecretKey>,
}

/// Key proofs have a target of their own.
static EXCHANGES: LazyLock<Vec<Exchange>> = LazyLock::new(|| {
    let exchange = |scheme| {
        let (alice, offer) = Alice::start(scheme, &mut rng(1)).unwrap();
        let (reply, secret) = respond(scheme, &offer, &mut rng(2)).unwrap();
        let key = match alice {
            Alice::Key(key) => Some(key),
            Alice::Initiator(_) => None,
        };
        Exchange {
            scheme,
            offer,
            reply,
            secret,
            key,
        }
    };
    let hybrids = ["ml-kem-512", "newhope-2016"].map(scheme_named);
    let mut schemes = every_scheme();
    schemes.extend(hybrids.into_iter().flat_map(Scheme::hybrids));
    schemes.retain(|scheme| !scheme.has_key_proof());
    schemes.into_iter().map(exchange).collect()
});

fuzz_target!(init: LazyLock::force(&EXCHANGES), |input: &[u8]| {
    let [which, step, script @ ..] = input else {
        return;
    };
    let exchange = &EXCHANGES[usize::from(*which) % EXCHANGES.len()];
    if step % 2 == 0 {
        _ = respond(exchange.scheme, &edited(&exchange.offer, script), &mut rng(2));
        return;
    }
    let reply = edited(&exchange.reply, script);
    match &exchange.key {
        Some(key) => {
            let is_same = finish_with_key(key, &reply).is_ok_and(|found| found == exchange.secret);
            assert_eq!(is_same, reply == exchange.reply, "{}", exchange.scheme);
        }
        None => _ = Alice::start(exchange.scheme, &mut rng(1)).unwrap().0.finish(&reply),
    }
});
