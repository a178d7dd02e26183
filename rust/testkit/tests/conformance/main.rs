//! What every scheme must do. A scheme gets these tests by being registered.

mod reference;

use std::{io, iter, thread};

use pqkex::internals::IS_OPTIMISED;
use pqkex::registry::{PublicKey, Scheme, SecretKey, Shape, Standing};
use pqkex::{Error, Roles};
use pqkex_testkit::generator;
use pqkex_testkit::{Drbg, every_scheme, on_each_backend, with_portable};
use sha2::{Digest, Sha256};

use pqkex_testkit::party::{Alice, finish_with_key, options, respond};

/// Each scheme's `fingerprint`. These came from this code: they keep its bytes from changing, and
/// each family's own tests show that the bytes are right.
const FINGERPRINTS: &str = include_str!("fingerprints.txt");

/// Every scheme, and the hybrids of all but those whose keys are slowest to make.
fn schemes() -> impl Iterator<Item = Scheme> {
    every_scheme().into_iter().flat_map(|scheme| {
        let is_quick = |hybrid: &Scheme| hybrid.sizes().public_key < 300_000;
        iter::once(scheme).chain(scheme.hybrids().filter(is_quick))
    })
}

fn rng(seed: u8) -> Drbg {
    Drbg::new(&[seed; 48])
}

/// A digest of both messages and the secret of one seeded exchange.
fn fingerprint(scheme: Scheme) -> String {
    let (alice, offer) = Alice::start(scheme, &mut rng(1)).unwrap();
    let (reply, secret) = respond(scheme, &offer, &mut rng(2)).unwrap();
    assert!(alice.finish(&reply).unwrap() == secret, "{scheme}");
    let digest = Sha256::digest([&offer, &reply, secret.as_bytes()].concat());
    format!("{scheme} {}", base16ct::lower::encode_string(&digest[..16]))
}

fn assert_pinned(fingerprints: impl IntoIterator<Item = String>) {
    let is_new = |line: &String| !FINGERPRINTS.lines().any(|pinned| pinned == line);
    let new: Vec<_> = fingerprints.into_iter().filter(is_new).collect();
    assert!(
        new.is_empty(),
        "not in fingerprints.txt:\n{}",
        new.join("\n")
    );
}

#[test]
fn a_seeded_exchange_agrees_and_gives_the_same_bytes_on_each_backend() {
    assert_pinned(on_each_backend(|| {
        schemes().map(fingerprint).collect::<Vec<_>>()
    }));
}

#[test]
fn sixteen_threads_at_once_get_those_bytes() {
    with_portable(false, || {
        for scheme in every_scheme() {
            thread::scope(|scope| {
                let threads = [(); 16].map(|()| scope.spawn(|| fingerprint(scheme)));
                assert_pinned(threads.map(|thread| thread.join().unwrap()));
            });
        }
    });
}

#[test]
fn a_seed_fixes_a_key_and_a_saved_key_gives_its_public_key() {
    let has_keys = |scheme: &Scheme| scheme.sizes().seed.is_some();
    for scheme in schemes().filter(has_keys) {
        let mut seed = vec![0; scheme.sizes().seed.unwrap()];
        rng(3).fill(&mut seed);
        let options = options(scheme, "a", Roles::Left).seed(&seed);
        let (key, public) = scheme.generate(options).unwrap();
        let (again, public_again) = scheme.generate(options).unwrap();
        assert!(key.to_bytes() == again.to_bytes(), "{scheme}");
        assert_eq!(public.clone(), public_again);

        let loaded = SecretKey::from_bytes(scheme, &key.to_expanded_bytes()).unwrap();
        assert_eq!(loaded.key_id().unwrap(), public.key_id(), "{scheme}");
        let (reply, secret) = respond(scheme, &public.to_bytes(), &mut rng(4)).unwrap();
        assert!(
            finish_with_key(&loaded, &reply).unwrap() == secret,
            "{scheme}"
        );
        assert_eq!(format!("{key:?}"), format!("SecretKey({scheme:?})"));
    }
}

/// Every other length up to 2 KiB, and those around `length` and its double.
fn wrong_lengths(length: usize) -> impl Iterator<Item = usize> {
    let near = |length: usize| length.saturating_sub(40)..length + 40;
    let lengths = (0..2048).chain(near(length)).chain(near(2 * length));
    lengths.filter(move |other| *other != length)
}

#[test]
fn messages_have_the_listed_sizes_and_every_other_is_refused() {
    let assert_refused = |scheme: Scheme, length, error: Option<Error>| {
        let named = matches!(error, Some(Error::Length { found, .. }) if found == length);
        assert!(named, "{scheme}, {length} bytes: {error:?}");
    };
    // Keys with identities have no one length. Their own tests cover them.
    for scheme in schemes().filter(|scheme| !scheme.has_identities()) {
        let sizes = scheme.sizes();
        let (alice, offer) = Alice::start(scheme, &mut rng(5)).unwrap();
        let (reply, secret) = respond(scheme, &offer, &mut rng(6)).unwrap();
        assert_eq!(offer.len(), sizes.public_key, "{scheme}");
        assert_eq!(reply.len(), sizes.ciphertext.unwrap_or(sizes.public_key));
        assert_eq!(secret.as_bytes().len(), sizes.shared_secret, "{scheme}");

        let longest = offer
            .len()
            .max(reply.len())
            .max(sizes.secret_key.unwrap_or(0));
        let zeros = vec![0; 2 * longest + 2048];
        // A PAKE makes its own message before it reads the other.
        let step = if scheme.shape() == Shape::Pake {
            500
        } else {
            1
        };
        for length in wrong_lengths(offer.len()).step_by(step) {
            let result = respond(scheme, &zeros[..length], &mut rng(7));
            assert_refused(scheme, length, result.err());
        }
        let Alice::Key(key) = alice else {
            // Each try uses up a secret.
            for length in [0, reply.len() - 1, reply.len() + 1] {
                let (alice, _) = Alice::start(scheme, &mut rng(5)).unwrap();
                assert_refused(scheme, length, alice.finish(&zeros[..length]).err());
            }
            continue;
        };
        for length in wrong_lengths(reply.len()) {
            assert_refused(
                scheme,
                length,
                finish_with_key(&key, &zeros[..length]).err(),
            );
        }
        assert_eq!(Some(key.to_bytes().len()), sizes.secret_key, "{scheme}");
        let expanded = key.to_expanded_bytes().len();
        for length in wrong_lengths(key.to_bytes().len()).filter(|length| *length != expanded) {
            let result = SecretKey::from_bytes(scheme, &zeros[..length]);
            assert_refused(scheme, length, result.err());
        }
    }
}

/// `bytes` with one bit flipped, in the first byte, the last and two between.
fn flipped(bytes: &[u8]) -> impl Iterator<Item = Vec<u8>> {
    (0..4).map(|i| {
        let mut bytes = bytes.to_vec();
        let position = i * (bytes.len() - 1) / 3;
        bytes[position] ^= 1 << (7 * i / 3);
        bytes
    })
}

#[test]
fn a_flipped_bit_never_panics_and_never_leaves_a_reusable_key_its_secret() {
    for scheme in schemes() {
        let (alice, offer) = Alice::start(scheme, &mut rng(8)).unwrap();
        let (reply, secret) = respond(scheme, &offer, &mut rng(9)).unwrap();
        for offer in flipped(&offer) {
            if let Ok((other, _)) = respond(scheme, &offer, &mut rng(9)) {
                assert_eq!(other.len(), reply.len(), "{scheme}");
            }
        }
        for reply in flipped(&reply) {
            match &alice {
                Alice::Key(key) => {
                    assert!(
                        finish_with_key(key, &reply) != Ok(secret.clone()),
                        "{scheme}"
                    );
                }
                // Reconciliation may well correct the flip, unless a combiner hashes the reply.
                _ => {
                    let (alice, _) = Alice::start(scheme, &mut rng(8)).unwrap();
                    let same = alice.finish(&reply) == Ok(secret.clone());
                    assert!(!(same && scheme.hybrid_of().is_some()), "{scheme}");
                }
            }
        }
    }
}

/// Works for some calls, and then fails.
struct Unplugged {
    rng: Drbg,
    calls_left: u32,
    failed: bool,
}

generator!(Unplugged, io::Error, |self, bytes| {
    self.failed = self.calls_left == 0;
    self.calls_left = (self.calls_left.checked_sub(1)).ok_or(io::Error::other("unplugged"))?;
    self.rng.fill(bytes);
    Ok(())
});

/// Runs `step` with a generator that fails on its first call, then its second, until it succeeds.
fn despite_failures<T>(seed: u8, mut step: impl FnMut(&mut Unplugged) -> Result<T, Error>) -> T {
    for calls_left in 0.. {
        let mut rng = Unplugged {
            rng: rng(seed),
            calls_left,
            failed: false,
        };
        match step(&mut rng) {
            Ok(result) if calls_left > 0 && !rng.failed => return result,
            Ok(_) => panic!("it went on without its generator"),
            Err(error) => assert_eq!(error, Error::Random("unplugged".into())),
        }
    }
    unreachable!()
}

#[test]
fn a_generator_that_fails_on_any_call_gives_an_error() {
    for scheme in schemes() {
        let (_, offer) = despite_failures(10, |rng| Alice::start(scheme, rng));
        despite_failures(11, |rng| respond(scheme, &offer, rng));
    }
}

#[test]
fn three_exchanges_at_once_fit_a_small_stack() {
    let work = |scheme| {
        for (alice, offer) in [1, 2, 3].map(|seed| Alice::start(scheme, &mut rng(seed)).unwrap()) {
            let (reply, secret) = respond(scheme, &offer, &mut rng(4)).unwrap();
            if let Alice::Key(key) = &alice {
                SecretKey::from_bytes(scheme, &key.to_expanded_bytes()).unwrap();
                PublicKey::from_bytes(scheme, &offer).unwrap().to_key_file();
            }
            assert!(alice.finish(&reply).unwrap() == secret, "{scheme}");
        }
    };
    // Without optimisation, key proofs and McEliece are slow, and have their own tests of this.
    // So are the broken schemes, for which SIKE at the larger prime stands.
    let is_quick = |scheme: &Scheme| match scheme.standing() {
        _ if IS_OPTIMISED => true,
        Standing::Broken => scheme.name() == "sike-p751",
        _ => scheme.sizes().public_key < 250_000,
    };
    let schemes = || schemes().filter(|scheme| !scheme.has_key_proof() && is_quick(scheme));
    on_each_backend(|| {
        for scheme in schemes() {
            let thread = thread::Builder::new().name(scheme.to_string());
            let thread = thread.stack_size(128 << 10).spawn(move || work(scheme));
            thread.unwrap().join().unwrap();
        }
    });
}

#[test]
fn only_schemes_with_reusable_keys_have_key_files() {
    for scheme in schemes() {
        let has_keys = matches!(scheme.shape(), Shape::Kem | Shape::Nike);
        assert_eq!(scheme.sizes().secret_key.is_some(), has_keys, "{scheme}");
        let error = SecretKey::from_bytes(scheme, &[]).unwrap_err();
        assert_eq!(
            matches!(error, Error::Unsupported { .. }),
            !has_keys,
            "{scheme}"
        );
    }
}
