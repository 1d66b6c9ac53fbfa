//! The networks' arithmetic in fixed point, on the processor's vectors of eight 16-bit numbers.
//!
//! Integers give the same answers on every device.

use super::reading::{Arithmetic, MATRICES};
use crate::solver::junction::Members;
use bytemuck::{Pod, cast_slice, cast_slice_mut};
use wide::{CmpEq, i16x8};

/// Numbers are in 1024ths, so they must stay between -32 and 32. The trainer sees to that.
pub const UNIT: i32 = 1 << 10;

/// One of the processor's vectors, or a pair of narrower `Lanes`. A build for size would keep a loop over an array.
pub trait Lanes: Pod {
    const WIDTH: usize = size_of::<Self>() / size_of::<i16>();

    fn zip(self, other: Self, combine: impl Copy + Fn(i16x8, i16x8) -> i16x8) -> Self;

    /// A bit for each number that is not 0.
    fn nonzero(self) -> u64;

    #[inline(always)]
    fn each(self, change: impl Copy + Fn(i16x8) -> i16x8) -> Self {
        self.zip(self, move |lanes, _| change(lanes))
    }

    #[inline(always)]
    fn numbers(&self) -> &[i16] {
        cast_slice(std::slice::from_ref(self))
    }
}

impl Lanes for i16x8 {
    #[inline(always)]
    fn zip(self, other: Self, combine: impl Fn(Self, Self) -> Self) -> Self {
        combine(self, other)
    }

    #[inline(always)]
    fn nonzero(self) -> u64 {
        self.cmp_eq(Self::ZERO).move_mask() as u64 ^ 0xff
    }
}

impl<Half: Lanes> Lanes for [Half; 2] {
    #[inline(always)]
    fn zip(self, other: Self, combine: impl Copy + Fn(i16x8, i16x8) -> i16x8) -> Self {
        [self[0].zip(other[0], combine), self[1].zip(other[1], combine)]
    }

    #[inline(always)]
    fn nonzero(self) -> u64 {
        self[0].nonzero() | self[1].nonzero() << Half::WIDTH
    }
}

pub type Sixteen = [i16x8; 2];
pub type ThirtyTwo = [Sixteen; 2];

/// The weights of a network whose file has `BITS` binary places. Its matrices stay so, and multiply numbers that are
/// rounded to the other `10 - BITS` places, so that no product needs more than a lane.
pub struct Packed<V, const BITS: u32>(Vec<V>);

impl<V: Lanes, const BITS: u32> Packed<V, BITS> {
    const MATRIX_ROWS: usize = MATRICES * V::WIDTH;

    pub fn new(weights: &[u8]) -> Self {
        let mut rows = vec![V::zeroed(); weights.len() / V::WIDTH];
        for (index, (lane, &weight)) in cast_slice_mut(&mut rows).iter_mut().zip(weights).enumerate() {
            let scale = if index / V::WIDTH < Self::MATRIX_ROWS { 1 } else { UNIT as i16 >> BITS };
            *lane = i16::from(weight as i8) * scale;
        }
        Self(rows)
    }
}

impl<V: Lanes, const BITS: u32> Arithmetic for Packed<V, BITS> {
    type Vector = V;

    #[inline(always)]
    fn row(&self, row: usize) -> V {
        self.0[Self::MATRIX_ROWS + row]
    }

    #[inline(always)]
    fn add(&self, one: V, other: V) -> V {
        one.zip(other, |one, other| one + other)
    }

    #[inline(always)]
    fn rectify(&self, vector: V) -> V {
        vector.each(|lanes| lanes.max(i16x8::ZERO))
    }

    #[inline(always)]
    fn shrink(&self, vector: V) -> V {
        vector.each(|lanes| lanes >> 3)
    }

    #[inline(never)]
    fn mix(&self, matrix: usize, vector: &V) -> V {
        let factors = vector.each(|lanes| (lanes + splat(1 << (BITS - 1))) >> BITS);
        let rows = &self.0[matrix * V::WIDTH..][..V::WIDTH];
        let mut sum = V::zeroed();
        // A rectified vector has many zeros, and their rows add nothing.
        for index in Members(factors.nonzero()) {
            let factor = splat(factors.numbers()[index % V::WIDTH]);
            sum = sum.zip(rows[index % V::WIDTH], |sum, weights| sum + weights * factor);
        }
        sum
    }
}

/// A build for size makes a loop of `i16x8::splat`, so wasm names the instruction.
#[inline(always)]
fn splat(number: i16) -> i16x8 {
    #[cfg(target_feature = "simd128")]
    return bytemuck::cast(std::arch::wasm32::i16x8_splat(number));
    #[cfg(not(target_feature = "simd128"))]
    i16x8::splat(number)
}
