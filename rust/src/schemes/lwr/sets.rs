//! The six parameter sets, each as a public module.

use crate::schemes::modules::kem_module;

macro_rules! parameter_set {
    ($module:ident, $scheme:ident, $name:literal, $about:literal, $ring:ident, $($field:ident = $value:literal),*) => {
        kem_module! {
            $module::$scheme = $name, $about,
            secret_key: "A secret key. Its raw seed is that of the matrix ‖ that of the secret ‖ z.",
            public_key: "A public key, which keeps its expanded matrix.";

            use crate::algebra::lanes16::Multiplier;
            use crate::constructions::fujisaki_okamoto::fujisaki_okamoto;
            use crate::schemes::lwr::{Parameters, Rounding};

            impl Rounding for $scheme {
                const SET: Parameters = Parameters {
                    ring: Multiplier::$ring,
                    $($field: $value),*
                };
            }

            fujisaki_okamoto!($scheme, $name);
        }
    };
}

parameter_set!(
    lightsaber,
    LightSaber,
    "lightsaber",
    "Saber of NIST's third round, at rank 2.",
    negacyclic,
    n = 256,
    l = 2,
    epsilon_q = 13,
    epsilon_p = 10,
    epsilon_t = 3,
    mu = 10,
    b = 1,
    secret_bits = 13
);
parameter_set!(
    saber,
    Saber,
    "saber",
    "Saber of NIST's third round, at rank 3.",
    negacyclic,
    n = 256,
    l = 3,
    epsilon_q = 13,
    epsilon_p = 10,
    epsilon_t = 4,
    mu = 8,
    b = 1,
    secret_bits = 13
);
parameter_set!(
    firesaber,
    FireSaber,
    "firesaber",
    "Saber of NIST's third round, at rank 4.",
    negacyclic,
    n = 256,
    l = 4,
    epsilon_q = 13,
    epsilon_p = 10,
    epsilon_t = 6,
    mu = 6,
    b = 1,
    secret_bits = 13
);
parameter_set!(
    florete,
    Florete,
    "florete",
    "the Scabbard suite's scheme on one large ring.",
    trinomial,
    n = 768,
    l = 1,
    epsilon_q = 10,
    epsilon_p = 9,
    epsilon_t = 4,
    mu = 2,
    b = 1,
    secret_bits = 2
);
parameter_set!(
    sable,
    Sable,
    "sable",
    "the Scabbard suite's Saber, with smaller moduli and secrets.",
    negacyclic,
    n = 256,
    l = 3,
    epsilon_q = 11,
    epsilon_p = 9,
    epsilon_t = 5,
    mu = 2,
    b = 1,
    secret_bits = 2
);
parameter_set!(
    espada_cbd24,
    EspadaCbd24,
    "espada-cbd24",
    "the Scabbard suite's Espada with its sampler corrected. Its authors' code makes other keys.",
    negacyclic,
    n = 64,
    l = 12,
    epsilon_q = 15,
    epsilon_p = 13,
    epsilon_t = 7,
    mu = 6,
    b = 4,
    secret_bits = 4
);
