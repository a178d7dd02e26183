//! Implicit rejection and other comparisons, for secrets of any length.

use crate::kernel::lanes16::{self, BLOCK};
use crate::kernel::select::{COMPARED_BYTES, select_if_equal};
use crate::wipe::Wiped;

/// Keeps `key` if a = b, and replaces it with `fallback` if not. All four are secret.
///
/// The keys have one length, of at most 32 bytes, and the strings have one length.
pub(crate) fn keep_if_equal(key: &mut [u8], fallback: &[u8], a: &[u8], b: &[u8]) {
    assert!(key.len() == fallback.len() && a.len() == b.len());
    let mut keys = Wiped::<[[u8; 32]; 2]>::ZERO;
    let [chosen, other] = &mut *keys;
    chosen[..key.len()].copy_from_slice(key);
    other[..key.len()].copy_from_slice(fallback);

    // Once any piece has differed, the fallback is on both sides of the choice.
    let ((a, a_rest), (b, b_rest)) = (a.as_chunks(), b.as_chunks());
    for (a, b) in a.iter().zip(b) {
        select_if_equal(chosen, other, a, b);
    }
    if !a_rest.is_empty() {
        let mut padded = Wiped::<[[u8; COMPARED_BYTES]; 2]>::ZERO;
        padded[0][..a_rest.len()].copy_from_slice(a_rest);
        padded[1][..b_rest.len()].copy_from_slice(b_rest);
        select_if_equal(chosen, other, &padded[0], &padded[1]);
    }
    key.copy_from_slice(&chosen[..key.len()]);
}

/// 1 if a = b, and 0 if not. The answer is as secret as they are.
pub(crate) fn equal(a: &[u8], b: &[u8]) -> u8 {
    let mut verdict = [1];
    keep_if_equal(&mut verdict, &[0], a, b);
    verdict[0]
}

/// 1 if each word plus `offset` is at most `bound`, and 0 if not. The bound is below 2^15. The
/// answer is as secret as the words are.
pub(crate) fn all_at_most(words: &[u16], offset: u16, bound: u16) -> u8 {
    assert!(
        words.len() < 128 * BLOCK,
        "a count of faults fits in a byte"
    );
    let (mut blocks, mut bytes) = (Wiped::<[[u16; BLOCK]; 2]>::ZERO, Wiped::<[u8; BLOCK]>::ZERO);
    let [faults, top_bits] = &mut *blocks;
    for words in words.chunks(BLOCK) {
        // x is at most the bound if neither x nor x + 2^15 − 1 − bound has its top bit set.
        for shift in [0, 0x7fff - bound] {
            let top_bits = &mut top_bits[..words.len()];
            top_bits.copy_from_slice(words);
            lanes16::round(top_bits, offset.wrapping_add(shift), 16, 1);
            lanes16::add(&mut faults[..words.len()], top_bits);
        }
    }
    lanes16::pack(&mut *bytes, faults, 8);
    equal(&*bytes, &[0; BLOCK])
}

#[test]
fn a_word_is_too_large_just_past_the_bound() {
    for (place, word) in [0, 255, 299]
        .into_iter()
        .flat_map(|place| [-32768, -13, -12, 0, 12, 13, 32755, 32767i16].map(|word| (place, word)))
    {
        let mut words = [0; 300];
        words[place] = word as u16;
        assert_eq!(all_at_most(&words, 12, 24) == 1, (-12..=12).contains(&word));
    }
}

#[test]
fn a_difference_in_any_piece_brings_the_fallback() {
    for length in [1, COMPARED_BYTES, 2 * COMPARED_BYTES + 5] {
        let a: Vec<u8> = (0..length).map(|i| i as u8).collect();
        let chosen = |b: &[u8]| {
            let mut key = [1; 24];
            keep_if_equal(&mut key, &[2; 24], &a, b);
            key
        };
        assert_eq!(chosen(&a), [1; 24]);
        for position in 0..length {
            let mut b = a.clone();
            b[position] ^= 0x80;
            assert_eq!(chosen(&b), [2; 24]);
        }
    }
}
