//! One public module for each scheme.

use super::exchange::{BCNS15, DING, SINGH, SINGH_CHOPRA};
use super::newhope::{PUBLIC_KEY_BYTES, Spectrum, encryption, usenix};
use crate::algebra::lanes32::Transformed;
use crate::error::Error;
use crate::random::AnyRng;
use crate::schemes::modules::ephemeral_module;
use crate::shapes::SharedSecret;
use crate::shapes::ephemeral::{Encoder, Steps};

pub use encryption::newhope_1024_cca;

/// The module of a one-time exchange. `steps` is what comes before the names of its three steps.
macro_rules! ephemeral {
    (
        $module:ident::$scheme:ident = $name:literal, $about:literal,
        secret: $secret:ty, $(nist_secret: $nist_secret:expr,)?
        bytes: [$offer:expr, $reply:expr, $shared:expr],
        steps: $($steps:tt)*
    ) => {
        ephemeral_module! {
            $module::$scheme = $name, $about,
            bytes: [$offer, $reply, $shared];

            use super::*;

            impl Steps for $scheme {
                type Secret = $secret;
                $(const NIST_SECRET: Option<Encoder<$secret>> = Some($nist_secret);)?

                fn offer(rng: &mut AnyRng, offer: &mut [u8]) -> Result<$secret, Error> {
                    $($steps)* offer(rng, offer)
                }

                fn reply(offer: &[u8], rng: &mut AnyRng, reply: &mut [u8]) -> Result<SharedSecret, Error> {
                    $($steps)* reply(offer, rng, reply)
                }

                fn conclude(secret: &$secret, reply: &[u8]) -> Result<SharedSecret, Error> {
                    $($steps)* conclude(secret, reply)
                }
            }
        }
    };
    ($module:ident::$scheme:ident = $name:literal, $about:literal, exchange: $exchange:ident) => {
        ephemeral! {
            $module::$scheme = $name, $about,
            secret: Transformed,
            bytes: [$exchange.offer_bytes(), $exchange.reply_bytes(), $exchange.shared_secret_bytes()],
            steps: $exchange.
        }
    };
}

ephemeral! {
    newhope_2016::NewHope2016 = "newhope-2016",
    "NewHope as at USENIX Security 2016, with reconciliation.",
    secret: Spectrum,
    bytes: [PUBLIC_KEY_BYTES, usenix::REPLY_BYTES, 32],
    steps: usenix::
}

ephemeral! {
    newhope_1024_cpa::NewHope1024Cpa = "newhope-1024-cpa",
    "the final NewHope1024-CPA-KEM of NIST's second round.",
    secret: Spectrum,
    nist_secret: encryption::nist_secret,
    bytes: [PUBLIC_KEY_BYTES, encryption::CIPHERTEXT_BYTES, 32],
    steps: encryption::
}

ephemeral! {
    bcns15::Bcns15 = "bcns15",
    "the exchange of Bos, Costello, Naehrig and Stebila. Its secret is 128 bytes, and is not hashed.",
    exchange: BCNS15
}

ephemeral! {
    singh_1024::Singh1024 = "singh-1024",
    "Peikert's exchange with Singh's parameters, in our own format.",
    exchange: SINGH
}

ephemeral! {
    singh_chopra_540::SinghChopra540 = "singh-chopra-540",
    "Peikert's exchange in the 541st cyclotomic ring, in our own format.",
    exchange: SINGH_CHOPRA
}

ephemeral! {
    ding::Ding = "ding",
    "the exchange of Ding, Xie and Lin, with even errors, in our own format.",
    exchange: DING
}
