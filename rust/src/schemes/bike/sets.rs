//! The two levels.

use super::{Bike, Line};
use crate::catalogue::facts::{Facts, Standing};
use crate::catalogue::sets;

sets! {
    /// BIKE with block length 12323, as a one-time exchange.
    ephemeral bike_l1::BikeL1 = "bike-l1", tls 0xFE98,
    Bike<12323> = Bike { d: 71, t: 134, threshold: Line::new(1_353_000_000, 697_220, 36) },
    round_4("NIST category 1", "at least 2^-116.61 by ePrint 2023/659; its authors claim 2^-128");

    /// BIKE with block length 24659, as a one-time exchange.
    ephemeral bike_l3::BikeL3 = "bike-l3", tls 0xFE9C,
    Bike<24659> = Bike { d: 103, t: 199, threshold: Line::new(1_525_880_000, 526_500, 52) },
    round_4("NIST category 3", "2^-192 is claimed, but not proved");
}

const fn round_4(security: &'static str, failure_rate: &'static str) -> Facts {
    let by = "its authors, in NIST's fourth round";
    Facts::new(Standing::Research, security, by, failure_rate)
}
