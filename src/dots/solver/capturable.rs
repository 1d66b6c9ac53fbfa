//! The boxes on offer in a position, and the one way of declining them that can pay.

use super::offer::Offer;
use crate::game::Move;
use crate::grid::{BoxId, Lines, bit, each};
use crate::rules::Position;

pub struct Capturable {
    pub offer: Offer,
    /// The lines still undrawn once every box on offer is taken.
    pub rest: Lines,
    /// The line that hands the last boxes back.
    declining: Option<Move>,
    /// The lines of those boxes, which must stay undrawn to keep that choice.
    reserved: Lines,
}

impl Capturable {
    pub fn of(position: &Position) -> Self {
        let (grid, undrawn) = (position.grid(), position.undrawn());
        let (mut rest, mut before) = (undrawn, 0);
        while rest != before {
            before = rest;
            for open in grid.boxes().map(|id| grid.sides(id)) {
                if (open & rest).count_ones() == 1 {
                    rest &= !open;
                }
            }
        }
        let falls = |id: &BoxId| grid.sides(*id) & undrawn != 0 && grid.sides(*id) & rest == 0;
        let offer = Offer { boxes: grid.boxes().filter(falls).count() as u8, price: 0 };
        let mut capturable = Self { offer, rest, declining: None, reserved: 0 };

        // A line declines if each falling box beside it can be left paired with another: one pair at the end of a
        // chain, or two in the middle of an opened loop.
        for line in each(undrawn & !rest) {
            let (mut reserved, mut price) = (bit(line), 0);
            for id in grid.beside(line).filter(falls) {
                reserved |= each(grid.sides(id) & undrawn & !bit(line)).next().map_or(0, bit);
                price += 2;
            }
            let is_paired = reserved.count_ones() == 1 + u32::from(price) / 2;
            if is_paired && (capturable.declining.is_none() || price < capturable.offer.price) {
                (capturable.declining, capturable.reserved, capturable.offer.price) =
                    (Some(line), reserved, price);
            }
        }
        capturable
    }

    /// The lines among which a best move is sure to be: a capture that costs no option, or else taking and declining,
    /// or with nothing on offer, all of them.
    pub fn sensible_lines(&self, position: &Position) -> Lines {
        let capture = |lines| each(lines).find(|&line| position.finished_by(line).next().is_some()).map(bit);
        capture(position.undrawn() & !self.rest & !self.reserved)
            .or_else(|| Some(capture(self.reserved)? | bit(self.declining?)))
            .unwrap_or(self.rest)
    }
}
