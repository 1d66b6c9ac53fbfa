//! Reads the book's files, which are streams of bits under adaptive binary arithmetic coding.

use super::walk::Oracle;
use crate::game::Move;
use crate::grid::{bit, each};
use crate::rules::Position;

/// How often a question has been answered each way.
#[derive(Clone, Copy)]
pub struct Odds {
    yes: u32,
    all: u32,
}

impl Odds {
    const EVEN: Self = Self { yes: 1, all: 2 };

    /// Divides the range from `low` to `high`. Up to the returned value stands for yes, and above it for no.
    pub fn split(self, low: u32, high: u32) -> u32 {
        low + (u64::from(high - low) * u64::from(self.yes) / u64::from(self.all)) as u32
    }

    pub fn record(&mut self, answer: bool) {
        self.yes += 2 * u32::from(answer);
        self.all += 2;
    }
}

/// Turns a walk's questions into yes-or-no ones, each with its own odds. The encoder uses it too.
pub struct Model {
    is_won: [Odds; 4],
    is_line: [Odds; 40 * 8],
}

impl Model {
    pub const NEW: Self = Self { is_won: [Odds::EVEN; 4], is_line: [Odds::EVEN; 40 * 8] };

    pub fn is_won(&mut self, position: &Position, can_transpose: bool) -> &mut Odds {
        &mut self.is_won[2 * usize::from(position.capture().is_some()) + usize::from(can_transpose)]
    }

    /// Asks of each undrawn line in turn whether it is the one, until `is_it` agrees or only one is left.
    pub fn line(&mut self, position: &Position, mut is_it: impl FnMut(Move, &mut Odds) -> bool) -> Move {
        let has_offer = usize::from(position.capture().is_some());
        let mut left = position.undrawn();
        let found = each(left).find(|&line| {
            left ^= bit(line);
            let sides = position.grid().beside(line).map(|id| position.sides_drawn(id) as usize).max();
            let context = 8 * usize::from(line.0) + 4 * has_offer + sides.unwrap_or(0);
            left == 0 || is_it(line, &mut self.is_line[context])
        });
        found.unwrap_or(Move(0))
    }
}

struct Bits {
    bytes: std::slice::Iter<'static, u8>,
    low: u32,
    high: u32,
    /// The next four bytes, as a number between `low` and `high`.
    window: u32,
}

impl Bits {
    fn shift(&mut self) {
        self.window = self.window << 8 | u32::from(self.bytes.next().copied().unwrap_or(0));
    }

    fn read(&mut self, odds: &mut Odds) -> bool {
        let split = odds.split(self.low, self.high);
        let answer = self.window <= split;
        (self.low, self.high) = if answer { (self.low, split) } else { (split + 1, self.high) };
        odds.record(answer);
        while self.low >> 24 == self.high >> 24 {
            (self.low, self.high) = (self.low << 8, self.high << 8 | 0xff);
            self.shift();
        }
        answer
    }
}

pub struct Decoder {
    model: Model,
    bits: Bits,
}

impl Decoder {
    pub(super) fn new(bytes: &'static [u8]) -> Self {
        let mut bits = Bits { bytes: bytes.iter(), low: 0, high: u32::MAX, window: 0 };
        (0..4).for_each(|_| bits.shift());
        Self { model: Model::NEW, bits }
    }
}

impl Oracle for Decoder {
    fn is_won(&mut self, position: &Position, can_transpose: bool) -> bool {
        self.bits.read(self.model.is_won(position, can_transpose))
    }

    fn line(&mut self, position: &Position, _is_won: bool) -> Move {
        self.model.line(position, |_, odds| self.bits.read(odds))
    }
}
