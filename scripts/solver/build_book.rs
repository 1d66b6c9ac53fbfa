//! Rebuilds the 4×4 opening book from the solver: `npm run book:build`.

use pencil_games::dots::Position;
use pencil_games::dots::book::{HORIZON, Model, Odds, Oracle, Walk};
use pencil_games::dots::solver::{Capturable, Prover, Root, TranspositionTable, finish};
use pencil_games::game::rng::Rng;
use pencil_games::game::{Move, Seat};
use std::time::Instant;

/// The mirror of the book's decoder.
struct Encoder {
    bytes: Vec<u8>,
    low: u32,
    high: u32,
}

impl Encoder {
    fn write(&mut self, answer: bool, odds: &mut Odds) -> bool {
        let split = odds.split(self.low, self.high);
        (self.low, self.high) = if answer { (self.low, split) } else { (split + 1, self.high) };
        odds.record(answer);
        while self.low >> 24 == self.high >> 24 {
            self.bytes.push((self.low >> 24) as u8);
            (self.low, self.high) = (self.low << 8, self.high << 8 | 0xff);
        }
        answer
    }

    fn finish(mut self) -> Vec<u8> {
        self.bytes.extend(self.low.to_be_bytes());
        self.bytes
    }
}

/// Answers a walk from the solver, and writes down each answer.
struct Author<'a> {
    prover: &'a mut Prover,
    model: Model,
    encoder: Encoder,
    stored_lines: usize,
}

impl Author<'_> {
    /// A line whose final margin is at least `target`.
    fn reaching(&mut self, position: &Position, target: i32) -> Option<Move> {
        let lines = Capturable::of(position).sensible_lines(position);
        let mut root = finish(Root::new(position, lines, self.prover, &mut Rng::new(0, 0)));
        // What is already proven is free. Past that, always preferring the same lines makes more replies transpose,
        // and the rest easier to predict.
        root.candidates.sort_by_key(|candidate| {
            (candidate.margin().lower < target, candidate.after.rank(), candidate.lines.trailing_zeros())
        });
        root.candidates.iter_mut().find_map(|candidate| {
            let reaches = finish(candidate.after.reaches(target, self.prover)).expect("there is no budget");
            reaches.then_some(Move(candidate.lines.trailing_zeros() as u8))
        })
    }
}

impl Oracle for Author<'_> {
    fn is_won(&mut self, position: &Position, can_transpose: bool) -> bool {
        let is_won = self.reaching(position, 1).is_some();
        self.encoder.write(is_won, self.model.is_won(position, can_transpose))
    }

    fn line(&mut self, position: &Position, is_won: bool) -> Move {
        let best = self.reaching(position, is_won.into()).expect("the book never loses its result");
        self.stored_lines += 1;
        self.model.line(position, |line, odds| self.encoder.write(line == best, odds))
    }
}

fn main() -> std::io::Result<()> {
    let started = Instant::now();
    let prover = &mut Prover::new(TranspositionTable::up_to(4096));
    for (seat, file) in [(Seat::First, "first.bin"), (Seat::Second, "second.bin")] {
        let encoder = Encoder { bytes: Vec::new(), low: 0, high: u32::MAX };
        let mut author = Author { prover, model: Model::NEW, encoder, stored_lines: 0 };
        let mut walk = Walk::new(seat, &mut author);
        for undrawn in (HORIZON + 1..40).rev() {
            while walk.advance(undrawn, &mut author) {}
            println!(
                "{file}, to {undrawn} undrawn: {} positions, {} stored lines, {} bytes; {} million nodes, {} s",
                walk.count(),
                author.stored_lines,
                author.encoder.bytes.len(),
                author.prover.nodes() / 1_000_000,
                started.elapsed().as_secs(),
            );
        }
        std::fs::write(
            format!("{}/src/dots/book/{file}", env!("CARGO_MANIFEST_DIR")),
            author.encoder.finish(),
        )?;
    }
    Ok(())
}
