//! Chains and loops that touch no junction. Only their lengths matter.

use super::bounds::Bounds;
use super::hash::scramble;
use super::offer::Offer;

/// A multiset of lengths, shortest in the lowest bits. Each is a run of that many bits whose top one is set:
///
/// ```text
/// 3, 3 and 5  =  10000 100 100
/// ```
#[derive(Clone, Copy, PartialEq, Eq)]
struct Lengths(u64);

impl Lengths {
    fn shortest(self) -> Option<u8> {
        (self.0 != 0).then(|| self.0.trailing_zeros() as u8 + 1)
    }

    fn remove_shortest(&mut self) {
        self.0 >>= self.shortest().unwrap_or(0);
    }

    fn insert(&mut self, length: u8) {
        let (mut longer, mut offset) = (*self, 0);
        while let Some(shorter) = longer.shortest().filter(|&other| other < length) {
            longer.remove_shortest();
            offset += shorter;
        }
        self.0 = (longer.0 << 1 | 1) << (offset + length - 1) | self.0 & ((1 << offset) - 1);
    }
}

/// A piece that may be worth opening. Of each kind, none is better to open than the shortest.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Piece {
    /// A chain of one or two boxes.
    Short,
    Chain,
    Loop,
}

impl Piece {
    pub const ALL: [Self; 3] = [Self::Short, Self::Chain, Self::Loop];
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Pieces([Lengths; 3]);

impl Pieces {
    pub const NONE: Self = Self([Lengths(0); 3]);

    /// Adds a chain, and returns how many boxes that takes out of play.
    ///
    /// Two equal short chains cancel: whoever is handed one takes it and hands over the other.
    pub fn add_chain(&mut self, length: u8) -> u8 {
        if length > 2 {
            self.0[Piece::Chain as usize].insert(length);
            return 0;
        }
        // With at most one of each, the runs are 1, 10 and 10 1.
        let short = &mut self.0[Piece::Short as usize].0;
        let present = (*short & 1 | u64::from(*short > 1) << 1) ^ u64::from(length);
        *short = if present == 0b11 { 0b101 } else { present };
        if present & u64::from(length) == 0 { 2 * length } else { 0 }
    }

    pub fn add_loop(&mut self, length: u8) {
        self.0[Piece::Loop as usize].insert(length);
    }

    pub fn count(&self, piece: Piece) -> u32 {
        self.0[piece as usize].0.count_ones()
    }

    /// How many boxes the pieces of a kind hold.
    pub fn boxes(&self, piece: Piece) -> i32 {
        64 - self.0[piece as usize].0.leading_zeros() as i32
    }

    /// What opening the shortest piece of a kind gives away, if there is one.
    pub fn offer(&self, piece: Piece) -> Option<Offer> {
        let length = self.0[piece as usize].shortest()?;
        Some(if piece == Piece::Loop { Offer::of_loop(length) } else { Offer::chain(length) })
    }

    pub fn remove(&mut self, piece: Piece) {
        self.0[piece as usize].remove_shortest();
    }

    pub fn key(&self) -> u64 {
        let [short, chains, loops] = self.0;
        scramble(scramble(chains.0 << 3 | short.0) ^ loops.0)
    }
}

/// The values of positions that have nothing but pieces, remembered because few differ.
pub struct Endgames(Vec<(Pieces, i32)>);

impl Endgames {
    const SLOTS: usize = 1024;

    pub fn new() -> Self {
        Self(vec![(Pieces::NONE, 0); Self::SLOTS])
    }

    pub fn value(&mut self, pieces: &Pieces) -> i32 {
        let slot = (pieces.key() >> 32) as usize % Self::SLOTS;
        if self.0[slot].0 != *pieces {
            let mut best = None;
            for piece in Piece::ALL {
                let Some(offer) = pieces.offer(piece) else { continue };
                let mut rest = *pieces;
                rest.remove(piece);
                best = best.max(Some(-offer.worth(Bounds::exactly(self.value(&rest))).lower));
            }
            self.0[slot] = (*pieces, best.unwrap_or(0));
        }
        self.0[slot].1
    }
}
