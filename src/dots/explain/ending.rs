//! How a match goes on from a line with best play, summed up as a player would.

use super::best_play::best_line;
use crate::chains::{Chain, long_chains};
use crate::effect::effect;
use crate::game::{Move, Seat};
use crate::rules::Position;
use crate::solver::Prover;

/// Who does not have to open the first long chain or loop.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Control {
    /// The player whose line is being explained.
    Player,
    Opponent,
    /// No long chain or loop is ever opened.
    Nobody,
}

/// The *endgame* starts when a long chain or a loop is about to be opened. Without one, it is the end of the match.
pub struct Ending {
    /// From the line itself up to the endgame.
    pub moves: Vec<Move>,
    pub control: Control,
    /// The long chains and loops of the endgame.
    pub chains: Vec<Chain>,
    /// The boxes that the player and the opponent take from the line itself up to the endgame.
    pub early_boxes: [u8; 2],
    /// How many more boxes the player takes than the opponent, from the endgame on.
    pub late_gain: i32,
}

impl Ending {
    pub async fn after(start: &Position, line: Move, prover: &mut Prover) -> Self {
        let player = start.mover();
        let (mut position, mut moves, mut endgame) = (start.after(line), vec![line], None);
        while position.undrawn() != 0 {
            let line = best_line(&position, prover).await;
            if endgame.is_none() && effect(&position, line).0.is_long_opening() {
                endgame = Some(position);
            }
            if endgame.is_none() {
                moves.push(line);
            }
            position = position.after(line);
        }
        let control = match endgame {
            None => Control::Nobody,
            Some(endgame) if endgame.mover() == player => Control::Opponent,
            Some(_) => Control::Player,
        };
        let endgame = endgame.unwrap_or(position);
        let late_boxes = |seat: Seat| i32::from(position.score(seat) - endgame.score(seat));
        Self {
            moves,
            control,
            chains: long_chains(&endgame),
            early_boxes: [player, player.other()].map(|seat| endgame.score(seat) - start.score(seat)),
            late_gain: late_boxes(player) - late_boxes(player.other()),
        }
    }

    pub fn early_gain(&self) -> i32 {
        i32::from(self.early_boxes[0]) - i32::from(self.early_boxes[1])
    }

    pub fn loop_count(&self) -> u8 {
        self.chains.iter().filter(|chain| chain.is_loop).count() as u8
    }

    /// Loops are not counted, as in the long chain rule.
    pub fn chain_count(&self) -> u8 {
        self.chains.len() as u8 - self.loop_count()
    }

    /// The boxes in the long chains and loops.
    pub fn long_boxes(&self) -> u8 {
        self.chains.iter().map(|chain| chain.boxes.len() as u8).sum()
    }
}
