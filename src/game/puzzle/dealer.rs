//! Keeps puzzles from repeating, with no record of those that have been set.
//!
//! A game's puzzle maker plays matches and proves positions. The dealer tells it which positions are worth a proof,
//! and when it may stop.

use super::deck::{Deck, DeckName};
use super::order::{DAILY_SPACING, PuzzleOrder, Slot};
use super::shape::Shape;
use crate::Size;
use crate::goal::Puzzle;
use crate::rng::Rng;

/// After so many matches a share counts as empty, and any puzzle will do. This only makes sure that a search ends.
const MATCHES_A_SHARE: u32 = 3_000_000;

/// How many puzzles there are for an order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Supply {
    /// Too few for every day of a year to be sure of a share. The deck is finished after so many matches, if it is not
    /// full before.
    Scarce { matches: u32 },
    /// Many thousands.
    Plentiful,
}

enum Method {
    /// All positions are split by their shape into as many shares as the spacing, and each slot in turn has one share.
    /// So two slots that are less than the spacing apart can never have the same puzzle.
    Share { first_theme: usize },
    /// Every slot gathers the same puzzles from the same matches, and the slots go round them.
    Deck { deck: Deck, most_matches: u32 },
}

pub struct Dealer {
    slot: Slot,
    method: Method,
    /// The maker's only source of chance.
    pub rng: Rng,
    matches: u32,
    dealt: Option<Puzzle>,
}

impl Dealer {
    pub fn new(game: &'static str, size: Size, order: PuzzleOrder, supply: Supply) -> Self {
        let slot = Slot::of(order.seed);
        match supply {
            Supply::Plentiful => {
                let mut rng = Rng::new(order.seed, 0);
                let method = Method::Share { first_theme: rng.below(1 << 16) };
                Self { slot, method, rng, matches: 0, dealt: None }
            }
            Supply::Scarce { matches: most_matches } => {
                let name = DeckName { game, size, difficulty: order.difficulty, ideas: order.ideas };
                let dealt = Deck::draw(name, slot.number);
                Self {
                    slot,
                    method: Method::Deck { deck: Deck::new(name), most_matches },
                    rng: Rng::new(0, 0),
                    matches: 0,
                    dealt,
                }
            }
        }
    }

    /// The theme to look for in the next match, or `None` once the puzzle is dealt.
    ///
    /// A theme gives way to the next after `patience` matches' worth of positions have been proven in vain. So one
    /// that is rare on a board comes up less often, and holds nobody up.
    pub fn next_match<T: Copy>(&mut self, themes: &[T], patience: u32) -> Option<T> {
        let turn = match &mut self.method {
            _ if self.dealt.is_some() => return None,
            Method::Share { first_theme } => {
                *first_theme + (self.matches / (patience * self.slot.spacing)) as usize
            }
            Method::Deck { deck, most_matches } => {
                let is_exhausted = self.matches >= *most_matches && deck.count() > 0;
                if is_exhausted || deck.count() >= DAILY_SPACING as usize {
                    self.dealt = deck.finish(self.slot.number);
                    return None;
                }
                self.matches as usize
            }
        };
        self.matches += 1;
        Some(themes[turn % themes.len()])
    }

    /// Whether a position is worth a proof. `variant` stands for whatever else the proof depends on, such as the theme
    /// and the score.
    pub fn wants(&mut self, shape: Shape, variant: i32) -> bool {
        let Slot { number, spacing } = self.slot;
        match &mut self.method {
            Method::Share { .. } => {
                shape.0 as u32 % spacing == number % spacing || self.matches > MATCHES_A_SHARE
            }
            Method::Deck { deck, .. } => deck.try_once(shape, variant),
        }
    }

    /// Takes a puzzle that was made from a wanted position.
    pub fn take(&mut self, shape: Shape, puzzle: Puzzle) {
        match &mut self.method {
            Method::Share { .. } => self.dealt = Some(puzzle),
            Method::Deck { deck, .. } => deck.add(shape, puzzle),
        }
    }

    pub fn dealt(&self) -> Option<&Puzzle> {
        self.dealt.as_ref()
    }
}
