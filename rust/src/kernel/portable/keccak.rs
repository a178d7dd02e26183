//! Keccak-f\[1600\], from FIPS 202, section 3. Lane (x, y) is word x + 5y.

use core::array;

use zeroize::Zeroize;

use crate::kernel::keccak::States;

/// The rotation of each lane in ρ (algorithm 2).
const OFFSETS: [u32; 25] = {
    let mut offsets = [0; 25];
    let (mut x, mut y, mut t) = (1, 0, 0);
    while t < 24 {
        offsets[x + 5 * y] = (t + 1) * (t + 2) / 2 % 64;
        (x, y, t) = (y, (2 * x + 3 * y) % 5, t + 1);
    }
    offsets
};

/// The constants of ι, from the shift register of algorithm 5.
const ROUND_CONSTANTS: [u64; 24] = {
    let mut constants = [0; 24];
    let (mut register, mut t) = (1, 0);
    while t < 7 * 24 {
        constants[t / 7] |= (register & 1) << ((1 << (t % 7)) - 1);
        register = (register << 1) ^ ((register >> 7) * 0x171);
        t += 1;
    }
    constants
};

pub(crate) fn f1600_x4(states: &mut States<4>) {
    f1600(&mut states.0);
}

pub(crate) fn f1600<const N: usize>(states: &mut [[u64; N]; 25]) {
    for l in 0..N {
        let mut state = array::from_fn(|i| states[i][l]);
        permute(&mut state);
        for (words, word) in states.iter_mut().zip(&state) {
            words[l] = *word;
        }
        state.zeroize();
    }
}

/// A loop from 0 to 4 that is unrolled at every optimisation level, so that indices are constants.
macro_rules! for_five {
    ($index:ident, $body:block) => {
        for_five!($index, $body, 0 1 2 3 4)
    };
    ($index:ident, $body:block, $($value:literal)*) => {{
        $(let $index: usize = $value; $body)*
    }};
}

fn permute(a: &mut [u64; 25]) {
    for constant in &ROUND_CONSTANTS {
        let mut parity = [0; 5];
        for_five!(x, {
            parity[x] = a[x] ^ a[x + 5] ^ a[x + 10] ^ a[x + 15] ^ a[x + 20];
        });
        // θ, ρ and π.
        let mut b = [0; 25];
        for_five!(x, {
            let effect = parity[(x + 4) % 5] ^ parity[(x + 1) % 5].rotate_left(1);
            for_five!(y, {
                b[y + 5 * ((2 * x + 3 * y) % 5)] =
                    (a[x + 5 * y] ^ effect).rotate_left(OFFSETS[x + 5 * y]);
            });
        });
        // χ and ι.
        for_five!(y, {
            for_five!(x, {
                a[x + 5 * y] = b[x + 5 * y] ^ (!b[(x + 1) % 5 + 5 * y] & b[(x + 2) % 5 + 5 * y]);
            });
        });
        a[0] ^= constant;
    }
}
