//! The permutation Keccak-f\[1600\], on one state and on four.

include!("generated/keccak.rs");

pqkex_sys::plain! {
    /// `N` Keccak states, interleaved: word `i` of state `l` is at `[i][l]`.
    #[cfg_attr(test, derive(Clone))]
    pub(crate) struct States<const N: usize>(pub(crate) [[u64; N]; 25]);
}

/// The numbers of states for which there is a kernel.
pub(crate) trait Permute {
    /// Applies Keccak-f\[1600\] to each state.
    fn permute(&mut self);
}

impl Permute for States<1> {
    #[inline]
    fn permute(&mut self) {
        calls::f1600(&mut self.0)
    }
}

impl Permute for States<4> {
    #[inline]
    fn permute(&mut self) {
        calls::f1600_x4(self)
    }
}
