//! The twins of the `gf2m` kernels.

use core::array::from_fn;
use core::hint::black_box;
use core::iter::zip;

use crate::kernel::gf2m::{Block, Field, LANES, Route, Tile, Vector};
use crate::wipe::{Wiped, Zero};

/// h += f·g, lane by lane. It is unrolled here, since a build for size would make a call for each cell.
#[inline(always)]
fn add_and(Vector(h): &mut Vector, Vector(f): &Vector, Vector(g): &Vector) {
    macro_rules! cells {
        ($($c:literal)*) => { [$(h[$c] ^ (f[$c] & g[$c])),*] };
    }
    *h = cells!(0 1 2 3 4 5 6 7);
}

#[inline(always)]
fn add<const M: usize>(h: &mut Block, f: &Block) {
    for (h, f) in zip(h, f).take(M) {
        add_and(h, f, &Vector::ONES);
    }
}

pub(crate) fn multiply_add<const M: usize>(h: &mut Block, f: &Block, g: &Block) {
    let modulus = const { [Field::Gf12, Field::Gf13][M - 12].modulus() };
    let mut product = Wiped::<[Block; 2]>::ZERO;
    let terms = product.as_flattened_mut();
    for (i, f) in f[..M].iter().enumerate() {
        for (term, g) in zip(&mut terms[i..], &g[..M]) {
            add_and(term, f, g);
        }
    }
    for i in (0..M - 1).rev() {
        let top = terms[M + i];
        for tap in (0..5).filter(|tap| modulus >> tap & 1 == 1) {
            add_and(&mut terms[i + tap], &top, &Vector::ONES);
        }
    }
    add::<M>(h, &product[0]);
}

pub(crate) fn butterfly<const M: usize>(low: &mut Block, high: &mut Block, w: &Block) {
    multiply_add::<M>(low, w, high);
    add::<M>(high, low);
}

pub(crate) fn transposed_butterfly<const M: usize>(low: &mut Block, high: &mut Block, w: &Block) {
    add::<M>(low, high);
    multiply_add::<M>(high, w, low);
}

pub(crate) fn massey_step<const M: usize>(
    delta: &mut Block,
    theta: &mut Block,
    gamma: &mut Block,
    k: &mut i32,
    next: &Block,
    head: &Block,
) {
    let mut d = Wiped::<Block>::ZERO;
    spread(&mut d, head, &0);
    delta[..M].fill(Vector::ZERO);
    multiply_add::<M>(delta, gamma, next);
    multiply_add::<M>(delta, &d, theta);

    let nonzero = d[..M].iter().fold(0, |any, row| any | row.0[0]);
    let grows = black_box(nonzero & !(*k >> 31) as u32);
    *k = (!*k & grows as i32) | (k.wrapping_add(1) & !grows as i32);
    for (old, new) in zip(theta, next).take(M).chain(zip(gamma, &*d).take(M)) {
        old.0 = from_fn(|c| (new.0[c] & grows) | (old.0[c] & !grows));
    }
}

pub(crate) fn add_moved(h: &mut Block, base: &Block, f: &Block, route: &Route) {
    for c in 0..8 {
        let (source, right, left) = (route.cells.0[c] % 8, route.right.0[c], route.left.0[c]);
        for (h, (base, f)) in zip(&mut *h, zip(base, f)) {
            let moved = f.0[source as usize].unbounded_shr(right);
            h.0[c] = base.0[c] ^ (moved.unbounded_shl(left) & route.mask.0[c]);
        }
    }
}

pub(crate) fn spread(h: &mut Block, f: &Block, lane: &u32) {
    for (h, f) in zip(h, f) {
        let bit = f.0[*lane as usize / 32 % 8] >> (lane % 32) & 1;
        h.0 = [bit.wrapping_neg(); 8];
    }
}

pub(crate) fn exchange(a: &mut Block, b: &mut Block, marks: &Block, distance: &u32) {
    let (cells, bits) = (*distance as usize / 32, distance % 32);
    for ((a, b), marks) in zip(zip(a, b), marks) {
        for c in 0..8 {
            let (a, b) = (&mut a.0[(c + cells) % 8], &mut b.0[c]);
            let difference = (*a >> bits ^ *b) & marks.0[c];
            *a ^= difference << bits;
            *b ^= difference;
        }
    }
}

pub(crate) fn add_masked(h: &mut Block, f: &Block, mask: &Vector) {
    for (h, f) in zip(h, f) {
        add_and(h, f, mask);
    }
}

pub(crate) fn scan(before: &mut Block, clear: &mut Vector, f: &Block) {
    for (before, f) in zip(before, f) {
        *before = *clear;
        add_and(clear, before, f);
    }
}

pub(crate) fn add_to_rows(rows: &mut Tile, f: &Tile, g: &Vector) {
    for (rows, f) in zip(rows, f) {
        add_masked(rows, f, g);
    }
}

pub(crate) fn sum_rows(sum: &mut Vector, f: &Tile, g: &Tile) {
    for (f, g) in zip(f.as_flattened(), g.as_flattened()) {
        add_and(sum, f, g);
    }
}

fn ones(rows: &[Vector]) -> u64 {
    let cells = rows.iter().flat_map(|row| row.0);
    cells.fold(0, |sum, cell| sum.wrapping_add(cell.count_ones().into()))
}

pub(crate) fn parities(each: &mut [u64; LANES], rows: &Tile) {
    for (parity, row) in zip(each, rows.as_flattened().chunks(1)) {
        *parity = ones(row) & 1;
    }
}

pub(crate) fn weight(total: &mut u64, bits: &[Block; 2]) {
    *total = ones(bits.as_flattened());
}

/// All ones if a < b, and zero if not.
#[inline(always)]
fn below(a: u32, b: u32) -> u32 {
    black_box((u64::from(a).wrapping_sub(b.into()) >> 32) as u32)
}

pub(crate) fn set_bits(bits: &mut [Block; 2], positions: &[u32; 32]) {
    for position in positions {
        // A shift by a secret count is not constant-time everywhere.
        let bit = (0..5).fold(1u32, |bit, i| {
            let shifts = below(0, position >> i & 1);
            (bit << (1 << i) & shifts) | (bit & !shifts)
        });
        let cell = Vector(from_fn(|c| bit & below((position / 32 % 8) ^ c as u32, 1)));
        for (row, vector) in zip(0.., bits.as_flattened_mut()) {
            let here = below((position / 256) ^ row, 1);
            vector.0 = from_fn(|c| vector.0[c] | (cell.0[c] & here));
        }
    }
}

pub(crate) fn minimum(a: &mut [u32; LANES], verdicts: &mut [u32; LANES], b: &[u32; LANES]) {
    for ((a, verdict), b) in zip(zip(a, verdicts), b) {
        *verdict = !below(*a, *b);
        *a ^= (*a ^ b) & *verdict;
    }
}
