//! The nine parameter sets. The tests compute each failure rate.

use super::exchange::Exchange;
use super::frodo::Frodo;
use super::frodokem::FrodoKem;
use super::frodokem::Generator::{Aes, Shake};
use super::spkex::Sparse;
use crate::algebra::matrix16::{NoiseTable, SPARSE_LENGTH};
use crate::catalogue::facts::{Facts, Layout, Standing};
use crate::catalogue::sets;

sets! {
    /// salted FrodoKEM.
    kem frodokem_640_aes::FrodoKem640Aes = "frodokem-640-aes", tls 0xFE2C,
    FrodoKem = FrodoKem::new(640, 15, 2, &NOISE_640, Aes),
    CLAIMS_640;

    /// salted FrodoKEM.
    kem frodokem_640_shake::FrodoKem640Shake = "frodokem-640-shake", tls 0xFE30,
    FrodoKem = FrodoKem::new(640, 15, 2, &NOISE_640, Shake),
    CLAIMS_640;

    /// salted FrodoKEM.
    kem frodokem_976_aes::FrodoKem976Aes = "frodokem-976-aes", tls 0xFE34,
    FrodoKem = FrodoKem::new(976, 16, 3, &NOISE_976, Aes),
    CLAIMS_976.pkix("1.0.18033.2.2.7.5", Layout::Expanded);

    /// salted FrodoKEM.
    kem frodokem_976_shake::FrodoKem976Shake = "frodokem-976-shake", tls 0xFE38,
    FrodoKem = FrodoKem::new(976, 16, 3, &NOISE_976, Shake),
    CLAIMS_976.pkix("1.0.18033.2.2.7.1", Layout::Expanded);

    /// salted FrodoKEM.
    kem frodokem_1344_aes::FrodoKem1344Aes = "frodokem-1344-aes", tls 0xFE3C,
    FrodoKem = FrodoKem::new(1344, 16, 4, &NOISE_1344, Aes),
    CLAIMS_1344.pkix("1.0.18033.2.2.7.6", Layout::Expanded);

    /// salted FrodoKEM.
    kem frodokem_1344_shake::FrodoKem1344Shake = "frodokem-1344-shake", tls 0xFE40,
    FrodoKem = FrodoKem::new(1344, 16, 4, &NOISE_1344, Shake),
    CLAIMS_1344.pkix("1.0.18033.2.2.7.2", Layout::Expanded);

    /// the Frodo key exchange of 2016, with its "recommended" parameters.
    ephemeral frodo_752::Frodo752 = "frodo-752", tls 0xFE80,
    Exchange<Frodo> = Exchange { n: 752, design: Frodo { sample_bits: 12, noise: NOISE_752 } },
    frodo("144 bits classical, 130 quantum", "2^-40.9 by our count; reported as 2^-39");

    /// the Frodo key exchange of 2016, with its "paranoid" parameters.
    ephemeral frodo_864::Frodo864 = "frodo-864", tls 0xFE84,
    Exchange<Frodo> = Exchange { n: 864, design: Frodo { sample_bits: 16, noise: NOISE_864 } },
    frodo("177 bits classical, 161 quantum", "2^-35.7 by our count; reported as 2^-34");

    /// a key exchange by rounding, with sparse ternary secrets. Its bytes are this project's own.
    ephemeral spkex::Spkex = "spkex", tls 0xFE88,
    Exchange<Sparse> = Exchange { n: SPARSE_LENGTH, design: Sparse },
    Facts::new(
        Standing::Research,
        "141 bits classical, 128 quantum",
        "its authors, in ETSI TR 103 570, for a weight of secrets that may not be ours",
        "2^-45.7 by our estimate; reported as 2^-42",
    );
}

const NOISE_640: [u16; 12] = [
    4643, 13363, 20579, 25843, 29227, 31145, 32103, 32525, 32689, 32745, 32762, 32766,
];
const NOISE_976: [u16; 10] = [
    5638, 15915, 23689, 28571, 31116, 32217, 32613, 32731, 32760, 32766,
];
const NOISE_1344: [u16; 6] = [9142, 23462, 30338, 32361, 32725, 32765];
/// Its thresholds are for 11 bits, which stand at the top of the 15.
const NOISE_752: NoiseTable =
    NoiseTable::new(&[602 << 4, 1521 << 4, 1927 << 4, 2031 << 4, 2046 << 4]);
const NOISE_864: NoiseTable = NoiseTable::new(&[9651, 24351, 30841, 32500, 32745, 32766]);

// ISO/IEC 18033-2 seems to have only the two larger sizes.
const CLAIMS_640: Facts = Facts::new(Standing::Draft, "NIST category 1", DRAFT, "2^-138.7");
const CLAIMS_976: Facts = Facts::new(Standing::Standard, "NIST category 3", DRAFT, "2^-199.6");
const CLAIMS_1344: Facts = Facts::new(Standing::Standard, "NIST category 5", DRAFT, "2^-252.6");
const DRAFT: &str = "its authors, in draft-longa-cfrg-frodokem";

const fn frodo(security: &'static str, failure_rate: &'static str) -> Facts {
    let by = "its authors, in ETSI TR 103 570";
    Facts::new(Standing::Superseded, security, by, failure_rate)
}
