//! Eight fields of up to 16 bits, low bit first. They fill as many bytes as each has bits.

/// The low `width` bits of each word, and then zeros.
#[inline(always)]
pub(super) fn join(words: &[u16; 8], width: usize) -> [u8; 16] {
    let mask = (1 << width) - 1;
    let run = (words.iter()).rfold(0, |run, word| run << width | u128::from(*word) & mask);
    run.to_le_bytes()
}

/// The first eight fields.
#[inline(always)]
pub(super) fn split(bytes: [u8; 16], width: usize) -> [u16; 8] {
    let (mut words, mut run, mask) = ([0; 8], u128::from_le_bytes(bytes), (1 << width) - 1);
    for word in &mut words {
        (*word, run) = ((run & mask) as u16, run >> width);
    }
    words
}
