//! Rows of elements that may be secret.

use alloc::boxed::Box;
use alloc::vec::Vec;
use core::ops::{AddAssign, Mul, Range};

use super::kernel::{self, LENGTH};
use super::{ELEMENT_BYTES, Fp};
use crate::kernel::taint;
use crate::wipe::wipe;

/// An element of F_p that may be secret, below p. It has no arithmetic.
#[derive(Clone, Copy)]
pub(crate) struct Hidden(pub(super) u32);

impl From<Fp> for Hidden {
    fn from(element: Fp) -> Self {
        Self(element.0)
    }
}

impl From<u8> for Hidden {
    fn from(byte: u8) -> Self {
        Self(byte.into())
    }
}

/// 128 elements: a polynomial's coefficients, its values, or a plain vector. It is wiped on drop.
// On the heap, so that moving it leaves no copy.
pub(crate) struct Row(pub(super) Box<kernel::Row>);

impl Row {
    pub(crate) fn zero() -> Self {
        Self(Box::new(kernel::Row::ZERO))
    }

    /// At most 128 elements, and then zeros.
    pub(crate) fn new(elements: impl IntoIterator<Item: Into<Hidden>>) -> Self {
        let mut row = Self::zero();
        row.write(0, elements);
        row
    }

    /// Reads `count` elements from a secret stream, as [`Fp::uniform`] does, and then has zeros.
    /// Timing shows which candidates were skipped, and nothing about the others.
    pub(crate) fn uniform(count: usize, mut squeeze: impl FnMut(&mut [u8])) -> Self {
        let (mut row, mut filled) = (Self::zero(), 0);
        let mut bytes = [[0; ELEMENT_BYTES]; LENGTH];
        let (mut candidates, mut verdicts) = (kernel::Row::ZERO, kernel::Row::ZERO);
        while filled < count {
            let bytes = &mut bytes[..count - filled];
            squeeze(bytes.as_flattened_mut());
            for (candidate, &[low, middle, high]) in candidates.0.iter_mut().zip(&*bytes) {
                *candidate = u32::from_le_bytes([low, middle, high, 0]);
            }
            kernel::in_range(&mut verdicts, &candidates);
            taint::declassify(&verdicts, "which random candidates are skipped");
            for i in (0..bytes.len()).filter(|&i| verdicts.0[i] != 0) {
                row.0.0[filled] = candidates.0[i];
                filled += 1;
            }
        }
        wipe(bytes.as_flattened_mut(), 0);
        wipe(&mut candidates.0, 0);
        row
    }

    /// Makes the first `count` elements public.
    pub(crate) fn declassify(&self, count: usize, reason: &'static str) -> Vec<Fp> {
        let elements: Vec<_> = self.0.0[..count].iter().map(|&word| Fp(word)).collect();
        taint::declassify(&elements[..], reason);
        elements
    }

    pub(crate) fn get(&self, index: usize) -> Hidden {
        Hidden(self.0.0[index])
    }

    pub(crate) fn read(&self, indices: Range<usize>) -> impl Iterator<Item = Hidden> {
        self.0.0[indices].iter().map(|&word| Hidden(word))
    }

    /// Overwrites the elements from `start` on.
    pub(crate) fn write(&mut self, start: usize, elements: impl IntoIterator<Item: Into<Hidden>>) {
        for (i, element) in elements.into_iter().enumerate() {
            self.0.0[start + i] = element.into().0;
        }
    }

    /// Adds fᵢ·gᵢ to element i.
    pub(crate) fn add_product(&mut self, f: &Self, g: &Self) {
        kernel::multiply_add(&mut self.0, &f.0, &g.0);
    }

    /// Adds c·fᵢ to element i.
    pub(crate) fn add_multiple(&mut self, c: impl Into<Hidden>, f: &Self) {
        let mut factors = kernel::Row([c.into().0; LENGTH]);
        kernel::multiply_add(&mut self.0, &factors, &f.0);
        wipe(&mut factors.0, 0);
    }

    /// Adds Σ cₐ·fₐ.
    pub(crate) fn add_combination<'a>(
        &mut self,
        c: impl IntoIterator<Item: Into<Hidden>>,
        f: impl IntoIterator<Item = &'a Self>,
    ) {
        for (c, f) in c.into_iter().zip(f) {
            self.add_multiple(c, f);
        }
    }

    /// The quotients and remainders by 3, of elements that are integers below 2^16.
    pub(crate) fn divide_by_3(&self) -> (Self, Self) {
        let (mut quotients, mut remainders) = (Self::zero(), Self::zero());
        kernel::divide_by_3(&mut quotients.0, &mut remainders.0, &self.0);
        (quotients, remainders)
    }
}

impl AddAssign<&Self> for Row {
    fn add_assign(&mut self, other: &Self) {
        self.add_multiple(Fp::ONE, other);
    }
}

impl Mul for &Row {
    type Output = Row;

    /// The product, element by element.
    fn mul(self, other: Self) -> Row {
        let mut product = Row::zero();
        product.add_product(self, other);
        product
    }
}

impl Clone for Row {
    fn clone(&self) -> Self {
        Self::new(self.read(0..LENGTH))
    }
}

impl Drop for Row {
    fn drop(&mut self) {
        wipe(&mut self.0.0, 0);
    }
}
