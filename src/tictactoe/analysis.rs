//! Perfect play on 4×4 and 5×5: asks of each move whether it wins, and then whether it loses.

use super::forcing::{ForcingSearch, weights};
use super::rules::{Position, Squares, bit, each, list};
use crate::game::Move;
use crate::game::rng::Rng;
use crate::game::search::{Finding, Search};

const NODES_PER_STEP: u32 = 2_000;

pub struct Analysis {
    position: Position,
    wants_every_move: bool,
    /// The most promising first.
    moves: Vec<Finding>,
    /// Questions answered: one for each move about winning, then one for each about losing.
    answered: usize,
    best: Option<Finding>,
    forcing: ForcingSearch,
}

impl Analysis {
    pub fn new(position: &Position, wants_every_move: bool, rng: &mut Rng) -> Self {
        let mover = position.mover();
        let (wins, blocks) = (position.threats(mover), position.threats(mover.other()));
        let (attack, defence) = (weights(position, mover), weights(position, mover.other()));
        let mut promise = |square: Move| {
            let forks = position.after(square).threats(mover).count_ones() > 1;
            let among = |squares: Squares| i32::from(squares & bit(square) != 0);
            let weight = i32::from(attack[usize::from(square.0)]) + i32::from(defence[usize::from(square.0)]);
            4000 * among(wins) + 2000 * among(blocks) + 1000 * i32::from(forks) + weight
        };
        let (mut unranked, mut moves) = (position.free(), Vec::new());
        while unranked != 0 {
            let square = rng.pick_best(&list(unranked), &mut promise);
            unranked &= !bit(square);
            moves.push(Finding::unproven(square));
        }
        Self {
            position: *position,
            wants_every_move,
            moves,
            answered: 0,
            best: None,
            forcing: ForcingSearch::new(),
        }
    }
}

impl Search for Analysis {
    fn step(&mut self) -> bool {
        let (mover, count) = (self.position.mover(), self.moves.len());
        let mut nodes = NODES_PER_STEP;
        while self.answered < 2 * count && (self.wants_every_move || self.best.is_none()) {
            let asks_about_winning = self.answered < count;
            let finding = &mut self.moves[self.answered % count];
            let after = self.position.after(finding.at);
            if after.status().winner().is_some() {
                *finding = Finding::exact(finding.at, 1);
            } else if finding.outcome.is_none() {
                let attacker = if asks_about_winning { mover } else { mover.other() };
                let Some(reply_succeeds) = self.forcing.succeeds(&after, attacker, &mut nodes) else {
                    return false;
                };
                match (asks_about_winning, reply_succeeds) {
                    (true, true) => {}
                    (true, false) => *finding = Finding::exact(finding.at, 1),
                    (false, true) => *finding = Finding::exact(finding.at, -1),
                    (false, false) => *finding = Finding::exact(finding.at, 0),
                }
            }
            // Every win is found before any draw, so the first move that does not lose is a best one.
            self.best = self.best.or((finding.margin >= Some(0)).then_some(*finding));
            self.answered += 1;
        }
        self.best = self.best.or(Some(self.moves[0]));
        true
    }

    fn findings(&self) -> Vec<Finding> {
        if !self.wants_every_move {
            let not_refuted = self.moves.iter().find(|finding| finding.outcome.is_none());
            return vec![*self.best.as_ref().or(not_refuted).unwrap_or(&self.moves[0])];
        }
        let mut findings = Vec::new();
        for square in each(self.position.free()) {
            if let Some(&finding) = self.moves.iter().find(|finding| finding.at == square) {
                findings.push(finding);
            }
        }
        findings
    }
}
