//! Bitsliced GF(2^12) and GF(2^13), and masked operations on rows of bits.
//!
//! Every kernel takes any bits. Only [`exchange`] has a precondition, which [`Swaps`] meets.

use crate::wipe::Zero;

include!("generated/gf2m.rs");
pub(crate) use calls::{
    add_masked, add_moved, add_to_rows, minimum, parities, scan, set_bits, sum_rows, weight,
};

/// Bits in a [`Vector`].
pub(crate) const LANES: usize = 256;

pqkex_sys::plain! {
    /// 256 bits. Lane 32·c + b is bit b of cell c.
    #[derive(Clone, Copy)]
    pub(crate) struct Vector(pub(crate) [u32; 8]);
}

impl Zero for Vector {
    const ZERO: Self = Self([0; 8]);
}

impl Vector {
    pub(crate) const ONES: Self = Self([!0; 8]);

    /// The lanes whose number has this bit set.
    pub(crate) const fn lanes_with(bit: usize) -> Self {
        let (mut vector, mut lane) = (Self::ZERO, 0);
        while lane < LANES {
            vector.0[lane / 32] |= (lane as u32 >> bit & 1) << (lane % 32);
            lane += 1;
        }
        vector
    }
}

/// Sixteen rows of bits, or 256 field elements: bit p of each is in vector p. Field arithmetic
/// neither reads nor writes the vectors from m on.
pub(crate) type Block = [Vector; 16];

/// 256 rows of bits.
pub(crate) type Tile = [Block; 16];

#[derive(Clone, Copy)]
#[cfg_attr(test, derive(Debug))]
pub(crate) enum Field {
    /// Modulo z^12 + z^3 + 1.
    Gf12,
    /// Modulo z^13 + z^4 + z^3 + z + 1.
    Gf13,
}

impl Field {
    pub(crate) const fn degree(self) -> usize {
        self.modulus().ilog2() as usize
    }

    pub(crate) const fn modulus(self) -> u16 {
        match self {
            Self::Gf12 => 0x1009,
            Self::Gf13 => 0x201b,
        }
    }

    /// h += f·g.
    pub(crate) fn multiply_add(self, h: &mut Block, f: &Block, g: &Block) {
        match self {
            Self::Gf12 => calls::multiply_add_12(h, f, g),
            Self::Gf13 => calls::multiply_add_13(h, f, g),
        }
    }

    /// low += w·high, and then high += low.
    pub(crate) fn butterfly(self, low: &mut Block, high: &mut Block, w: &Block) {
        match self {
            Self::Gf12 => calls::butterfly_12(low, high, w),
            Self::Gf13 => calls::butterfly_13(low, high, w),
        }
    }

    /// low += high, and then high += w·low.
    pub(crate) fn transposed_butterfly(self, low: &mut Block, high: &mut Block, w: &Block) {
        match self {
            Self::Gf12 => calls::transposed_butterfly_12(low, high, w),
            Self::Gf13 => calls::transposed_butterfly_13(low, high, w),
        }
    }

    /// One step of Berlekamp–Massey. With d the element in lane 0 of `head`, δ = γ·next + d·θ.
    /// Then if d ≠ 0 and k ≥ 0, (θ, γ, k) = (next, d, −k − 1); and if not, k += 1.
    pub(crate) fn massey_step(
        self,
        delta: &mut Block,
        [theta, gamma]: &mut [Block; 2],
        k: &mut i32,
        next: &Block,
        head: &Block,
    ) {
        match self {
            Self::Gf12 => calls::massey_step_12(delta, theta, gamma, k, next, head),
            Self::Gf13 => calls::massey_step_13(delta, theta, gamma, k, next, head),
        }
    }
}

pqkex_sys::plain! {
    /// A public movement of lanes. Cell c of the result is cell `cells[c]` modulo 8 of the source,
    /// shifted right and then left, and masked.
    #[derive(Clone, Copy)]
    pub(crate) struct Route {
        pub(crate) cells: Vector,
        pub(crate) right: Vector,
        pub(crate) left: Vector,
        pub(crate) mask: Vector,
    }
}

/// Copies one lane of each row of f, below 256, to all lanes of that row of h.
pub(crate) fn spread(h: &mut Block, f: &Block, lane: usize) {
    calls::spread(h, f, &(lane as u32))
}

/// Which lanes [`exchange`] swaps. No marked lane l has l + distance beyond 255, or a carry out of
/// the low five bits of that sum.
#[derive(Clone, Copy)]
pub(crate) struct Swaps {
    marks: Block,
    distance: u32,
}

impl Zero for Swaps {
    const ZERO: Self = Self::in_place(Block::ZERO);
}

impl Swaps {
    /// Each marked lane with the same lane.
    pub(crate) const fn in_place(marks: Block) -> Self {
        Self { marks, distance: 0 }
    }

    /// Makes this bit of a lane's number, below 8, change places with the choice of block.
    pub(crate) const fn transposing(bit: usize) -> Self {
        assert!(bit < 8);
        let (mut clear, mut cell) = (Vector::lanes_with(bit), 0);
        while cell < 8 {
            clear.0[cell] = !clear.0[cell];
            cell += 1;
        }
        Self {
            marks: [clear; 16],
            distance: 1 << bit,
        }
    }
}

/// Swaps lane l + distance of a with lane l of b, in each row that marks l.
pub(crate) fn exchange(a: &mut Block, b: &mut Block, swaps: &Swaps) {
    calls::exchange(a, b, &swaps.marks, &swaps.distance)
}
