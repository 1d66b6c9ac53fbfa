//! The network's arithmetic in fixed point, four numbers to a word.
//!
//! One multiplication of a word does the work of four. That is most of the gain of SIMD without asking for it,
//! and integers give the same order of moves on every device.

use super::reading::{Arithmetic, MATRIX_ROWS, WIDTH};

/// Numbers are in 1024ths, so they must stay between -32 and 32. The trainer sees to that.
pub const UNIT: i32 = 1 << 10;

/// The lowest bit of every lane, and the highest.
const LOW: u64 = 0x0001_0001_0001_0001;
const HIGH: u64 = LOW << 15;

/// Each word is the sum of four signed numbers, shifted by 0, 16, 32 and 48 bits. A negative one borrows from the lane
/// above it, which adding and multiplying need not mind.
#[derive(Clone, Copy)]
pub struct Lanes([u64; WIDTH / 4]);

impl Lanes {
    pub const ZERO: Self = Self([0; WIDTH / 4]);

    pub fn numbers(self) -> [i32; WIDTH] {
        // Lifting every lane by half its range repays the borrows.
        let lifted = self.map(|word| word.wrapping_add(HIGH)).0;
        std::array::from_fn(|lane| i32::from((lifted[lane / 4] >> (16 * (lane % 4))) as u16) - (1 << 15))
    }

    /// The sum of the first half less that of the second. No number may be negative.
    pub fn balance(self) -> i32 {
        let sum = |word: u64| {
            let pairs = (word & 0xffff_0000_ffff) + (word >> 16 & 0xffff_0000_ffff);
            (pairs + (pairs >> 32)) as i32
        };
        let [a, b, c, d] = self.0;
        sum(a + b) - sum(c + d)
    }

    /// Spelt out, because a build for size would keep a loop.
    #[inline(always)]
    fn zip(self, other: Self, combine: impl Fn(u64, u64) -> u64) -> Self {
        let (Self([a, b, c, d]), Self([e, f, g, h])) = (self, other);
        Self([combine(a, e), combine(b, f), combine(c, g), combine(d, h)])
    }

    #[inline(always)]
    fn map(self, change: impl Fn(u64) -> u64) -> Self {
        self.zip(self, |word, _| change(word))
    }
}

/// The weights. Matrices stay in 64ths, as they multiply numbers that have been rounded to 16ths.
pub struct Packed(Vec<Lanes>);

impl Packed {
    pub fn new(weights: &[u8]) -> Self {
        let mut rows = vec![Lanes::ZERO; weights.len() / WIDTH];
        for (index, &weight) in weights.iter().enumerate() {
            let (row, lane) = (index / WIDTH, index % WIDTH);
            let shift = 16 * (lane % 4) + if row < MATRIX_ROWS { 0 } else { 4 };
            let word = &mut rows[row].0[lane / 4];
            *word = word.wrapping_add_signed(i64::from(weight as i8) << shift);
        }
        Self(rows)
    }
}

impl Arithmetic for Packed {
    type Vector = Lanes;

    #[inline(always)]
    fn row(&mut self, row: usize) -> Lanes {
        self.0[row]
    }

    #[inline(always)]
    fn add(&mut self, one: Lanes, other: Lanes) -> Lanes {
        one.zip(other, u64::wrapping_add)
    }

    #[inline(always)]
    fn rectify(&mut self, vector: Lanes) -> Lanes {
        vector.map(|word| {
            // Lifting every lane by half its range repays the borrows, and sets the top bit of all but the negative.
            let lifted = word.wrapping_add(HIGH);
            let keeps = lifted & HIGH;
            lifted & (keeps - (keeps >> 15))
        })
    }

    #[inline(always)]
    fn shrink(&mut self, vector: Lanes) -> Lanes {
        vector.map(|word| word >> 3 & (0x1fff * LOW))
    }

    #[inline(never)]
    fn mix(&mut self, first_row: usize, vector: Lanes) -> Lanes {
        let mut sum = Lanes::ZERO;
        for (rows, word) in self.0[first_row..][..WIDTH].as_chunks::<4>().0.iter().zip(vector.0) {
            let rounded = word.wrapping_add(32 * LOW);
            let term = |lane: usize| {
                let factor = rounded >> (16 * lane + 6) & 0x3ff;
                rows[lane].map(|weights| weights.wrapping_mul(factor))
            };
            let (low, high) =
                (term(0).zip(term(1), u64::wrapping_add), term(2).zip(term(3), u64::wrapping_add));
            sum = sum.zip(low.zip(high, u64::wrapping_add), u64::wrapping_add);
        }
        sum
    }
}
