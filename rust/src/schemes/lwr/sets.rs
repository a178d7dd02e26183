//! The six parameter sets. A raw seed is that of the matrix ‖ that of the secret ‖ z.

use super::{Lwr, Rounding};
use crate::algebra::lanes16::Ring::{Negacyclic, Trinomial};
use crate::catalogue::facts::{Facts, Standing};
use crate::catalogue::sets;

sets! {
    /// Saber of NIST's third round, at rank 2.
    kem lightsaber::LightSaber = "lightsaber", tls 0xFE10,
    Lwr<256, 2> = Rounding {
        ring: Negacyclic, epsilon_q: 13, epsilon_p: 10, epsilon_t: 3, mu: 10, b: 1, secret_bits: 13,
    }.kem(),
    third_round("NIST category 1", "2^-120");

    /// Saber of NIST's third round, at rank 3.
    kem saber::Saber = "saber", tls 0xFE14,
    Lwr<256, 3> = Rounding {
        ring: Negacyclic, epsilon_q: 13, epsilon_p: 10, epsilon_t: 4, mu: 8, b: 1, secret_bits: 13,
    }.kem(),
    third_round("NIST category 3", "2^-136");

    /// Saber of NIST's third round, at rank 4.
    kem firesaber::FireSaber = "firesaber", tls 0xFE18,
    Lwr<256, 4> = Rounding {
        ring: Negacyclic, epsilon_q: 13, epsilon_p: 10, epsilon_t: 6, mu: 6, b: 1, secret_bits: 13,
    }.kem(),
    third_round("NIST category 5", "2^-165");

    /// the Scabbard suite's scheme on one large ring.
    kem florete::Florete = "florete", tls 0xFE1C,
    Lwr<768, 1> = Rounding {
        ring: Trinomial, epsilon_q: 10, epsilon_p: 9, epsilon_t: 4, mu: 2, b: 1, secret_bits: 2,
    }.kem(),
    SCABBARD;

    /// the Scabbard suite's Saber, with smaller moduli and secrets.
    kem sable::Sable = "sable", tls 0xFE20,
    Lwr<256, 3> = Rounding {
        ring: Negacyclic, epsilon_q: 11, epsilon_p: 9, epsilon_t: 5, mu: 2, b: 1, secret_bits: 2,
    }.kem(),
    SCABBARD;

    /// the Scabbard suite's Espada with its sampler corrected. Its authors' code makes other keys.
    kem espada_cbd24::EspadaCbd24 = "espada-cbd24", tls 0xFE24,
    Lwr<64, 12> = Rounding {
        ring: Negacyclic, epsilon_q: 15, epsilon_p: 13, epsilon_t: 7, mu: 6, b: 4, secret_bits: 4,
    }.kem(),
    SCABBARD;
}

const fn third_round(security: &'static str, failure_rate: &'static str) -> Facts {
    let by = "its authors, for NIST's third round";
    Facts::new(Standing::Research, security, by, failure_rate)
}

const SCABBARD: Facts = Facts::new(
    Standing::Research,
    "at least 128 bits quantum",
    "its authors, as the suite's design goal",
    "below 2^-128",
);
