//! Proves the shipped 4×4 opening book: `npm run book:prove`.
//!
//! It plays every line that an opponent can, against every reply that the book may give, on real boards. It takes
//! nothing from the book but its decoded replies, so a fault in the book's idea of symmetry would show too.

use pencil_games::dots::Position;
use pencil_games::dots::book::{self, HORIZON, Replies, SIZE, Walk};
use pencil_games::dots::grid::{Lines, each};
use pencil_games::dots::solver::{AfterMove, Prover, TranspositionTable, finish};
use pencil_games::game::search::Outcome;
use pencil_games::game::{Move, Seat};
use std::collections::HashSet;
use std::time::Instant;

struct Proof<'a> {
    seat: Seat,
    book: Walk,
    prover: &'a mut Prover,
    seen: HashSet<(Lines, i32, bool)>,
    drawn: u64,
    won: u64,
    replies: u64,
}

impl Proof<'_> {
    fn reaches(&mut self, position: &Position, line: Move, target: i32) -> bool {
        finish(AfterMove::new(position, line, self.prover).reaches(target, self.prover))
            .expect("there is no budget")
    }

    fn visit(&mut self, position: &Position) {
        let is_ours = position.mover() == self.seat;
        if position.undrawn().count_ones() <= HORIZON
            || !self.seen.insert((position.drawn(), position.lead(), is_ours))
        {
            return;
        }
        let replies =
            is_ours.then(|| self.book.replies(position).unwrap_or_else(|| panic!("no reply: {position:?}")));
        let lines = replies.as_ref().map_or(position.undrawn(), |replies| replies.lines);
        // Later positions go first, because the proof of a reply is then mostly in the table already.
        each(lines).for_each(|line| self.visit(&position.after(line)));
        if let Some(replies) = replies {
            self.check(position, replies);
        }
    }

    /// Proves that the book's outcome is right, and that each of its replies keeps it.
    fn check(&mut self, position: &Position, Replies { lines, outcome }: Replies) {
        let is_won = outcome == Outcome::Win;
        for line in each(lines) {
            assert!(self.reaches(position, line, is_won.into()), "{line:?} loses the result: {position:?}");
            self.replies += 1;
        }
        if is_won {
            self.won += 1;
        } else {
            let missed = each(position.undrawn()).find(|&line| self.reaches(position, line, 1));
            assert_eq!(missed, None, "the book misses a win: {position:?}");
            self.drawn += 1;
        }
    }
}

fn main() {
    let started = Instant::now();
    let prover = &mut Prover::new(TranspositionTable::up_to(4096));
    for seat in Seat::BOTH {
        // A search stops walking once it meets its position, so it plays from a subset of these replies.
        let (mut book, mut decoder) = book::open(seat);
        while book.advance(HORIZON + 1, &mut decoder) {}
        let mut proof = Proof { seat, book, prover, seen: HashSet::new(), drawn: 0, won: 0, replies: 0 };
        proof.visit(&Position::new(SIZE));
        println!(
            "{seat:?} seat: {} replies keep the result in {} drawn and {} won positions; {} million nodes, {} s",
            proof.replies,
            proof.drawn,
            proof.won,
            proof.prover.nodes() / 1_000_000,
            started.elapsed().as_secs(),
        );
    }
    println!("The book is proven.");
}
