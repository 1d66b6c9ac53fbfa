//! Repeatable randomness.

use serde::{Deserialize, Serialize};

/// A SplitMix64 generator.
///
/// ```
/// use pencil_games::game::rng::Rng;
///
/// let roll = |seed, ply| Rng::new(seed, ply).below(1000);
/// assert_eq!(roll(42, 0), roll(42, 0));
/// assert_ne!(roll(42, 0), roll(42, 1));
/// ```
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Rng(u64);

impl Rng {
    /// The stream for one move of one match. It depends on nothing else, so a reload or an undo changes no choice.
    pub fn new(seed: u32, ply: usize) -> Self {
        Self(u64::from(seed) << 32 | ply as u64)
    }

    pub fn next_u64(&mut self) -> u64 {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mixed = (self.0 ^ self.0 >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let mixed = (mixed ^ mixed >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
        mixed ^ mixed >> 31
    }

    /// A number from 0 up to, but not including, `bound`.
    pub fn below(&mut self, bound: usize) -> usize {
        (((self.next_u64() >> 32) * bound as u64) >> 32) as usize
    }

    /// One of `items`, which must not be empty.
    pub fn pick<T: Copy>(&mut self, items: &[T]) -> T {
        items[self.below(items.len())]
    }

    /// One of the `items` that score highest.
    pub fn pick_best<T: Copy>(&mut self, items: &[T], score: &mut dyn FnMut(T) -> i32) -> T {
        let mut best = Vec::new();
        let mut top = i32::MIN;
        for &item in items {
            let value = score(item);
            if value > top {
                best.clear();
                top = value;
            }
            if value == top {
                best.push(item);
            }
        }
        self.pick(&best)
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }
}
