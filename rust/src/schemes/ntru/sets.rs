//! The seven parameter sets.

use super::encrypt::{KeyExchange, NtruEncrypt};
use super::kem::Ntru;
use super::kem::Variant::{Hps, Hrss};
use crate::catalogue::facts::{Facts, Standing};
use crate::catalogue::sets;

sets! {
    /// an NTRU KEM of NIST's third round.
    kem ntru_hrss_701::NtruHrss701 = "ntru-hrss-701", tls 0xFE44,
    Ntru<701> = Ntru { name: NAME, variant: Hrss, log_q: 13, tower: &[25, 2, 2, 7] },
    round_3("NIST category 3 in the local model; 1 in the non-local one");

    /// an NTRU KEM of NIST's third round.
    kem ntru_hps_2048_509::NtruHps2048509 = "ntru-hps-2048-509", tls 0xFE48,
    Ntru<509> = Ntru { name: NAME, variant: Hps { each: 127 }, log_q: 11, tower: &[127, 2, 2] },
    round_3("NIST category 1 in the local model; none in the non-local one");

    /// an NTRU KEM of NIST's third round.
    kem ntru_hps_2048_677::NtruHps2048677 = "ntru-hps-2048-677", tls 0xFE4C,
    Ntru<677> = Ntru { name: NAME, variant: Hps { each: 127 }, log_q: 11, tower: &[13, 2, 2, 13] },
    round_3("NIST category 3 in the local model; 1 in the non-local one");

    /// an NTRU KEM of NIST's third round.
    kem ntru_hps_4096_821::NtruHps4096821 = "ntru-hps-4096-821", tls 0xFE50,
    Ntru<821> = Ntru { name: NAME, variant: Hps { each: 255 }, log_q: 12, tower: &[41, 2, 2, 5] },
    round_3("NIST category 5 in the local model; 3 in the non-local one");

    /// NTRUEncrypt in libntru's encoding, as a key exchange.
    kem ntruencrypt_443::NtruEncrypt443 = "ntruencrypt-443", tls 0xFE54,
    KeyExchange<443> = NtruEncrypt {
        name: NAME, d: [9, 8, 5], d_g: 148, d_m: 115, b_bytes: 16, c: 9, calls: 8,
        oid: [0, 0x03, 0x11], tower: &[17, 2, 13],
    }.exchange(),
    eess("128 bits classical, 128 quantum", "2^-128");

    /// NTRUEncrypt in libntru's encoding, as a key exchange.
    kem ntruencrypt_587::NtruEncrypt587 = "ntruencrypt-587", tls 0xFE58,
    KeyExchange<587> = NtruEncrypt {
        name: NAME, d: [10, 10, 8], d_g: 196, d_m: 157, b_bytes: 24, c: 11, calls: 13,
        oid: [0, 0x05, 0x11], tower: &[293, 2],
    }.exchange(),
    eess("192 bits classical, 128 quantum", "2^-192");

    /// NTRUEncrypt in libntru's encoding, as a key exchange.
    kem ntruencrypt_743::NtruEncrypt743 = "ntruencrypt-743", tls 0xFE5C,
    KeyExchange<743> = NtruEncrypt {
        name: NAME, d: [11, 11, 15], d_g: 247, d_m: 204, b_bytes: 32, c: 13, calls: 12,
        oid: [0, 0x06, 0x10], tower: &[53, 2, 7],
    }.exchange(),
    eess("256 bits classical, 128 quantum", "2^-256");
}

/// A local model charges an attacker for access to memory, and a non-local one does not.
const fn round_3(security: &'static str) -> Facts {
    let by = "its authors, for NIST's third round";
    Facts::new(Standing::Research, security, by, "0")
}

const fn eess(security: &'static str, failure_rate: &'static str) -> Facts {
    let by = "EESS #1, as ETSI TR 103 570 reports it";
    Facts::new(Standing::Superseded, security, by, failure_rate)
}
