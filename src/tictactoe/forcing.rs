//! Answers one question about a 4×4 or 5×5 position: can the attacker force a row?
//!
//! The stack is explicit, so that the proof can stop after any node and go on later.

use super::rules::{Position, Squares, bit, each};
use crate::game::{Move, Seat};

/// How promising each square is: the rows through it that are still open to either side, fuller rows counting more.
pub fn weights(position: &Position, attacker: Seat) -> [u8; 25] {
    let (attack, defence) = (position.marks(attacker), position.marks(attacker.other()));
    let mut weights = [0; 25];
    for &row in position.rows() {
        let weight = match (row & attack, row & defence) {
            (marks, 0) => 2 << marks.count_ones(),
            (0, marks) => 1 << marks.count_ones() >> 1,
            _ => continue,
        };
        let mut squares = row & position.free();
        while squares != 0 {
            weights[squares.trailing_zeros() as usize] += weight;
            squares &= squares - 1;
        }
    }
    weights
}

/// The Erdős–Selfridge bound. Each row that is open to the attacker counts `2^-(squares missing)`; the defender can
/// block them all if the sum is below 1 on the defender's move, or below ½ on the attacker's.
fn is_blockable(position: &Position, attacker: Seat) -> bool {
    let open = position.rows().iter().filter(|&row| row & position.marks(attacker.other()) == 0);
    let sixteenths: u32 = open.map(|row| 1 << (row & position.marks(attacker)).count_ones()).sum();
    sixteenths < if position.mover() == attacker { 8 } else { 16 }
}

/// Answers already found. A slot is
///
/// ```text
/// bit 51        50 … 26    25 … 1     0
///     attacker  O's marks  X's marks  whether the mover succeeds
/// ```
///
/// and 0, which would be the empty board, when unused. A newer answer replaces an older one.
struct AnswerTable {
    slots: Vec<u64>,
    stored: usize,
}

impl AnswerTable {
    /// 8 MB. It starts far smaller, because most searches are short and wasm memory never shrinks.
    const MOST_SLOTS: usize = 1 << 20;

    fn key(position: &Position, attacker: Seat) -> u64 {
        (attacker as u64) << 50
            | u64::from(position.marks(Seat::Second)) << 25
            | u64::from(position.marks(Seat::First))
    }

    fn index(&self, key: u64) -> usize {
        (key.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 40) as usize & (self.slots.len() - 1)
    }

    fn get(&self, key: u64) -> Option<bool> {
        let slot = self.slots[self.index(key)];
        (slot >> 1 == key).then_some(slot & 1 == 1)
    }

    fn put(&mut self, key: u64, succeeds: bool) {
        self.stored += 1;
        if self.stored > self.slots.len() && self.slots.len() < Self::MOST_SLOTS {
            // The longer index adds one bit, so one of each answer's two copies is where it will be looked for.
            self.slots.extend_from_within(..);
        }
        let index = self.index(key);
        self.slots[index] = key << 1 | u64::from(succeeds);
    }
}

struct ForcingFrame {
    position: Position,
    untried: Squares,
    weights: [u8; 25],
}

impl ForcingFrame {
    fn next_square(&mut self) -> Option<Move> {
        let weight = |square: Move| self.weights[usize::from(square.0)];
        let mut untried = each(self.untried);
        let first = untried.next()?;
        let square = untried.fold(first, |best, next| if weight(next) >= weight(best) { next } else { best });
        self.untried &= !bit(square);
        Some(square)
    }
}

/// A mover succeeds by forcing a row as the attacker, or by preventing that as the defender.
pub struct ForcingSearch {
    attacker: Seat,
    stack: Vec<ForcingFrame>,
    table: AnswerTable,
}

impl ForcingSearch {
    pub fn new() -> Self {
        Self {
            attacker: Seat::First,
            stack: Vec::new(),
            table: AnswerTable { slots: vec![0; 1024], stored: 0 },
        }
    }

    /// Works on whether the mover succeeds in a position with at least one mark, until it is known or `nodes` runs
    /// out. An unanswered question must be asked again before any other.
    pub fn succeeds(&mut self, position: &Position, attacker: Seat, nodes: &mut u32) -> Option<bool> {
        self.attacker = attacker;
        let mut answer = if self.stack.is_empty() { self.enter(position) } else { None };
        while let Some(frame) = self.stack.last_mut() {
            if answer.is_none() && *nodes == 0 {
                return None;
            }
            *nodes = nodes.saturating_sub(1);
            let reply_failed = answer == Some(false);
            let position = frame.position;
            answer = match if reply_failed { None } else { frame.next_square() } {
                Some(square) => self.enter(&position.after(square)),
                None => {
                    self.stack.pop();
                    self.table.put(AnswerTable::key(&position, attacker), reply_failed);
                    Some(reply_failed)
                }
            };
        }
        answer
    }

    /// Answers at once if it can, and otherwise pushes a frame.
    fn enter(&mut self, position: &Position) -> Option<bool> {
        let mover = position.mover();
        if position.threats(mover) != 0 {
            return Some(true);
        }
        let blocks = position.threats(mover.other());
        if blocks.count_ones() > 1 {
            return Some(false);
        }
        // This also ends the search on a full board, where no row is open.
        if is_blockable(position, self.attacker) {
            return Some(mover != self.attacker);
        }
        let known = self.table.get(AnswerTable::key(position, self.attacker));
        if known.is_none() {
            let untried = if blocks == 0 { position.free() } else { blocks };
            self.stack.push(ForcingFrame {
                position: *position,
                untried,
                weights: weights(position, self.attacker),
            });
        }
        known
    }
}
