//! Explains a mistake as a player would: by the fork or the run of threats that it missed or allowed.

use super::reason::why_mistake;
use super::rules::{Position, bit, first};
use super::threats::{SEQUENCE, wins_by_threats};
use crate::game::explanation::Explanation;
use crate::game::rng::Rng;
use crate::game::search::{Finding, Outcome, Search, Task};
use crate::game::{Game, Move, Seat};

pub struct Explainer {
    position: Position,
    played: Move,
    better: Move,
    /// The search for the other player's best reply, while it is needed.
    reply: Option<Box<dyn Search>>,
    explanation: Option<Explanation>,
}

impl Explainer {
    /// `played` must be proven worse than `better`.
    pub fn new(position: &Position, played: Move, better: Move) -> Self {
        let explanation = why_mistake(position, played, better).map(|code| {
            let lines = match code {
                "allowed-fork" | "allowed-threats" => [with_run(position, played), Vec::new()],
                "missed-fork" | "missed-threats" => [Vec::new(), with_run(position, better)],
                _ => [Vec::new(), Vec::new()],
            };
            Explanation { lines, ..Explanation::plain(code) }
        });
        let after = position.after(played);
        let needs_reply = explanation.is_none() && !after.status().is_over();
        let reply = needs_reply.then(|| after.search(Task::Settle, Rng::new(0, 0)));
        Self { position: *position, played, better, reply, explanation }
    }

    /// The reason where no run of threats wins at once. If the reply does not win, the better move did.
    fn by_quiet_moves(&self, reply: Finding) -> Option<Explanation> {
        let Self { position, played, better, .. } = *self;
        let (after, is_lost) = (position.after(played), reply.outcome == Some(Outcome::Win));
        let open_rows = [played, better].map(|square| open_rows(&position, square));
        let (code, numbers, lines) = if is_lost && after.threats(position.mover()) != 0 {
            ("helpful-block", None, [vec![played, reply.at], Vec::new()])
        } else if is_lost && prepares_run(&after, reply.at) {
            ("allowed-build-up", None, [vec![played, reply.at], Vec::new()])
        } else if !is_lost && prepares_run(&position, better) {
            ("missed-build-up", None, [Vec::new(), vec![better]])
        } else if open_rows[0] < open_rows[1] {
            ("fewer-rows", Some(open_rows), [Vec::new(), Vec::new()])
        } else {
            return None;
        };
        Some(Explanation { code: code.into(), numbers, lines })
    }
}

impl Search for Explainer {
    fn step(&mut self) -> bool {
        if let Some(search) = self.reply.take_if(|search| search.step()) {
            self.explanation = search.findings().first().and_then(|&reply| self.by_quiet_moves(reply));
        }
        self.reply.is_none()
    }

    fn findings(&self) -> Vec<Finding> {
        Vec::new()
    }

    fn explanation(&self) -> Option<Explanation> {
        self.explanation.clone()
    }
}

/// A square, and then the threats and blocks up to the winning row. One player must have such a run.
fn with_run(position: &Position, square: Move) -> Vec<Move> {
    let (mut position, mut moves) = (position.after(square), vec![square]);
    while !position.status().is_over() {
        let mover = position.mover();
        let quickest =
            (1..=SEQUENCE).map(|marks| wins_by_threats(&position, mover, marks)).find(|&wins| wins != 0);
        let squares = quickest.unwrap_or(position.threats(mover.other()));
        if squares == 0 {
            break;
        }
        moves.push(first(squares));
        position = position.after(first(squares));
    }
    moves
}

/// Whether a square threatens no row, but would let its player win by a run of threats if they moved again.
fn prepares_run(position: &Position, square: Move) -> bool {
    let after = position.after(square);
    after.threats(position.mover()) == 0 && wins_by_threats(&after, position.mover(), SEQUENCE) != 0
}

/// How many rows through a square either player could still complete.
fn open_rows(position: &Position, square: Move) -> u8 {
    let is_open = |row: u32| Seat::BOTH.into_iter().any(|seat| row & position.marks(seat) == 0);
    position.rows().iter().filter(|&&row| row & bit(square) != 0 && is_open(row)).count() as u8
}
