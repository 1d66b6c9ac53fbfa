//! The one thing to say about a whole match, from what its review has proven.

use super::proofs::Proofs;
use crate::game::{Seat, Status};

/// Moves are numbered from 1, as players read them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Summary {
    /// The first pass has not yet come to a move that changed the result, or its better move is being looked for.
    Pending,
    /// Not even the last position is proven.
    Unknown,
    /// The player who resigned was not lost.
    NeedlessResignation,
    /// This move changed the result for the last time.
    Turned { number: usize },
    /// The loser started lost, was let off by move `chance`, and lost for good with move `number`.
    Chance { loser: Seat, chance: usize, number: usize },
    /// One of these moves changed the result, and the positions between them are unproven.
    Between { from: usize, to: usize },
    /// The loser was lost in every position.
    Lost { loser: Seat },
    /// Every position was a draw.
    Level,
    /// The result is the same in every position after this move, and nothing says otherwise before it.
    Settled { number: usize },
}

impl Proofs {
    /// Moves before `start` are the author's.
    pub fn summary(&self, start: usize, resigned: Option<Seat>) -> Summary {
        if self.last_turn(start).map_or(!self.has_settled(), |index| self.awaits_better_move(index)) {
            return Summary::Pending;
        }
        let Some(result) = self.result(self.history().moves().len()) else { return Summary::Unknown };
        if resigned.is_some_and(|loser| result != Status::Won(loser.other())) {
            return Summary::NeedlessResignation;
        }
        let settled = self.settled_from(start);
        let differs = |&ply: &usize| self.result(ply).is_some_and(|earlier| earlier != result);
        let first_change = (start..settled).find(|&ply| self.result(ply) != Some(result)).filter(differs);
        match ((start..settled).rfind(differs), first_change, result.winner()) {
            (Some(ply), ..) if ply + 1 < settled => Summary::Between { from: ply + 1, to: settled },
            (Some(_), Some(chance), Some(winner)) if chance > start => {
                Summary::Chance { loser: winner.other(), chance, number: settled }
            }
            (Some(_), ..) => Summary::Turned { number: settled },
            _ if settled > start => Summary::Settled { number: settled },
            (.., Some(winner)) => Summary::Lost { loser: winner.other() },
            _ => Summary::Level,
        }
    }

    /// How many moves to show for the one that matters most: the last to change the result, or else the loser's
    /// costliest.
    pub fn key_ply(&self, start: usize) -> Option<usize> {
        if let Some(index) = self.last_turn(start) {
            return Some(index + 1);
        }
        if !self.history().rules().keeps_score || !self.has_measured() {
            return None;
        }
        let loser = self.result(self.history().moves().len())?.winner()?.other();
        let (mut most, mut key) = (0, None);
        for index in
            (start..self.history().moves().len()).filter(|&index| self.history().movers()[index] == loser)
        {
            if let Some((boxes, _)) = self.assess(index).cost.filter(|cost| cost.0 > most) {
                (most, key) = (boxes, Some(index + 1));
            }
        }
        key
    }
}
