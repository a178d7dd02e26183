mod answers;
mod protocols;
mod refusals;

use super::parameters::Parameters;
use super::sets::generic::Sidh;
use super::sets::{Countermeasure, TreeWalk};
use crate::shapes::{Ephemeral, Initiator};
use crate::testing::Drbg;
use crate::testing::Script;

/// Runs a test that is generic in the parameters on both sets.
macro_rules! on_both_primes {
    ($($test:ident),*) => {$(
        mod $test {
            use crate::schemes::isogeny::parameters::{P503, P751};

            #[test]
            fn p503() {
                super::$test::<P503>();
            }

            #[test]
            fn p751() {
                super::$test::<P751>();
            }
        }
    )*};
}
use on_both_primes;

fn rng(seed: u8) -> Drbg {
    Drbg::new(&[seed; 48])
}

fn side_a<P: Parameters, C: Countermeasure>(secret: &[u8]) -> (Initiator<Sidh<P, C>>, Vec<u8>) {
    Sidh::start_with_rng(&mut Script(secret)).unwrap()
}

/// Side B's public key and j-invariant.
fn side_b<P: Parameters>(secret: &[u8], offer: &[u8]) -> (Vec<u8>, Vec<u8>) {
    let (reply, j) = Sidh::<P, TreeWalk>::respond_with_rng(offer, &mut Script(secret)).unwrap();
    (reply, j.as_bytes().to_vec())
}
