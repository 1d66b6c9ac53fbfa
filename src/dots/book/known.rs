//! The positions that a walk has met, and whether the book's player wins them.

use super::shape::Shape;

/// Room for the larger of the two books.
const SLOT_BITS: u32 = 17;

/// An open-addressed map. A slot is 0, or a shape above a set bit above the value.
pub struct Known {
    slots: Vec<u64>,
    count: usize,
}

impl Known {
    pub fn new() -> Self {
        Self { slots: vec![0; 1 << SLOT_BITS], count: 0 }
    }

    pub fn count(&self) -> usize {
        self.count
    }

    /// Where a shape is, or else where it would go.
    fn slot(&self, shape: Shape) -> usize {
        let mut slot = (shape.0.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> (64 - SLOT_BITS)) as usize;
        while self.slots[slot] != 0 && self.slots[slot] >> 2 != shape.0 {
            slot = (slot + 1) % (1 << SLOT_BITS);
        }
        slot
    }

    pub fn get(&self, shape: Shape) -> Option<bool> {
        let entry = self.slots[self.slot(shape)];
        (entry != 0).then_some(entry & 1 != 0)
    }

    /// Returns whether the shape is new. A win, once recorded, stays.
    pub fn insert(&mut self, shape: Shape, is_won: bool) -> bool {
        let slot = self.slot(shape);
        let is_new = self.slots[slot] == 0;
        self.slots[slot] |= shape.0 << 2 | 2 | u64::from(is_won);
        self.count += usize::from(is_new);
        assert!(self.count < 1 << SLOT_BITS, "the book has outgrown its map");
        is_new
    }
}
