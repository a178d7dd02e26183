//! The five parameter sets.

use super::McEliece;
use crate::algebra::goppa::Field::{Gf12, Gf13};
use crate::catalogue::facts::{Facts, Standing};
use crate::catalogue::sets;

sets! {
    /// Classic McEliece with a code of length 3488 that corrects 64 errors.
    kem mceliece_348864::McEliece348864 = "mceliece-348864", tls 0xFE60,
    McEliece = McEliece::new(Gf12, 3488, 64, &[(3, 1), (1, 1), (0, 2)]),
    round_4("NIST category 1");

    /// Classic McEliece with a code of length 4608 that corrects 96 errors.
    kem mceliece_460896::McEliece460896 = "mceliece-460896", tls 0xFE64,
    McEliece = McEliece::new(Gf13, 4608, 96, &[(10, 1), (9, 1), (6, 1), (0, 1)]),
    round_4("NIST category 3");

    /// Classic McEliece with a code of length 6688 that corrects 128 errors.
    kem mceliece_6688128::McEliece6688128 = "mceliece-6688128", tls 0xFE68,
    McEliece = McEliece::new(Gf13, 6688, 128, &[(7, 1), (2, 1), (1, 1), (0, 1)]),
    round_4("NIST category 5");

    /// Classic McEliece with a code of length 6960 that corrects 119 errors.
    kem mceliece_6960119::McEliece6960119 = "mceliece-6960119", tls 0xFE6C,
    McEliece = McEliece::new(Gf13, 6960, 119, &[(8, 1), (0, 1)]),
    round_4("NIST category 5");

    /// Classic McEliece with a code of length 8192 that corrects 128 errors.
    kem mceliece_8192128::McEliece8192128 = "mceliece-8192128", tls 0xFE70,
    McEliece = McEliece::new(Gf13, 8192, 128, &[(7, 1), (2, 1), (1, 1), (0, 1)]),
    round_4("NIST category 5");
}

const fn round_4(security: &'static str) -> Facts {
    let by = "its authors, for NIST's fourth round, before the attacks of 2026";
    Facts::new(Standing::Research, security, by, "0").caution(
        "is not for new designs: ePrint 2026/1984 estimates that recovering a Classic McEliece key \
         takes 2^94 to 2^102 bit operations, which puts every set below category 1. The estimate \
         is heuristic, and the attack is not practical",
    )
}
