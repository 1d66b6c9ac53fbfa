//! The arithmetic of taking boxes and of declining them.

use super::bounds::Bounds;

/// Boxes that the player to move can take in one run.
///
/// The taker either has them all and must then move in the rest, or hands the last few back, so that the other player
/// must. That is keeping control.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Offer {
    pub boxes: u8,
    /// How many boxes it costs to keep control: 2 in a chain, 4 in a loop, and 0 where it cannot be done.
    pub price: u8,
}

impl Offer {
    /// An opened chain. One of two boxes is opened in the middle, so that it cannot be handed back.
    pub fn chain(boxes: u8) -> Self {
        Self { boxes, price: if boxes > 2 { 2 } else { 0 } }
    }

    pub fn of_loop(boxes: u8) -> Self {
        Self { boxes, price: 4 }
    }

    /// The taker's margin, given the value of the rest.
    #[inline(always)]
    pub fn worth(self, rest: Bounds) -> Bounds {
        let (boxes, price) = (i32::from(self.boxes), i32::from(self.price));
        let taking = rest + boxes;
        if price == 0 {
            return taking;
        }
        let best = taking.or_better(-rest + (boxes - 2 * price));
        // The better of two choices is no worse than their mean, whatever the rest is worth. This is what prunes most
        // long chains unseen. An odd number of boxes in the rest keeps the two choices apart.
        Bounds { lower: best.lower.max(boxes - price + (rest.lower & 1)), ..best }
    }

    /// The most that making this offer can be worth in a graph of `boxes`: what [`worth`](Self::worth) gives when
    /// nothing is known of the rest, as the giver sees it.
    #[inline(always)]
    pub fn at_best(self, boxes: i32) -> i32 {
        let (given, price) = (i32::from(self.boxes), i32::from(self.price));
        let rest = boxes - given;
        (rest - given).min(if price == 0 { boxes } else { price - given - (rest & 1) })
    }

    /// The taker reaches `target` by taking if the rest is worth at least the first number, and by declining, where that
    /// is an option, if it is worth less than the second.
    #[inline(always)]
    pub fn thresholds(self, target: i32) -> (i32, Option<i32>) {
        let by_taking = target - i32::from(self.boxes);
        (by_taking, (self.price > 0).then(|| 1 - by_taking - 2 * i32::from(self.price)))
    }

    /// A target for the rest whose test helps to tell whether the taker reaches `target`, while that is unknown.
    pub fn question(self, rest: Bounds, target: i32) -> i32 {
        let (by_taking, by_declining) = self.thresholds(target);
        by_declining.filter(|_| rest.upper < by_taking).unwrap_or(by_taking)
    }
}
