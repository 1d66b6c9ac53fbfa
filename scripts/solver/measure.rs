//! The native half of `npm run bench opponents`. Each command prints one JSON value.

#[allow(dead_code)]
#[path = "../../tests/native/expert/positions.rs"]
mod positions;
#[allow(dead_code)]
#[path = "../../tests/native/reference.rs"]
mod reference;

use pencil_games::dots::expert::{BUDGET, MoveSearch, TABLE_MEGABYTES};
use pencil_games::dots::grid::{bit, each};
use pencil_games::dots::solver::{Findings, Prover, TranspositionTable, Work, finish};
use pencil_games::dots::{Position, RULES};
use pencil_games::game::notation::write_moves;
use pencil_games::game::rng::Rng;
use pencil_games::game::search::{Finding, Task};
use pencil_games::game::{Game, Move, Seat, Size};
use positions::Style;
use serde_json::{Value, json};
use std::time::Instant;

const USAGE: &str = "use: positions SIZE UNDRAWN COUNT | nodes SIZE UNDRAWN COUNT MEGABYTES | hints SIZE POSITION... \
    | reference SIZE | duel SIZE MATCHES BUDGET_DIVISOR";

/// Milliseconds of CPU time where the system tells it, and otherwise of wall time.
fn timed(work: impl FnOnce()) -> f64 {
    let cpu = || std::fs::read_to_string("/proc/self/schedstat").ok()?.split(' ').next()?.parse::<f64>().ok();
    let (wall, before) = (Instant::now(), cpu());
    work();
    cpu().zip(before).map_or(wall.elapsed().as_secs_f64() * 1e3, |(after, before)| (after - before) / 1e6)
}

/// Random safe lines for as long as there are any.
fn opening(size: Size, undrawn: u32, seed: u32) -> Vec<Move> {
    positions::lines(size, undrawn, Style::Careful, &mut Rng::new(seed, 0))
}

fn move_search(position: Position, megabytes: usize, rng: Rng) -> (MoveSearch, Findings) {
    let findings = Findings::new(vec![Finding::unproven(Move(0))]);
    (
        finish(MoveSearch::new(
            position,
            Prover::new(TranspositionTable::up_to(megabytes)),
            rng,
            findings.clone(),
        )),
        findings,
    )
}

/// The nodes that it takes to prove the margin of an empty board, or the outcome of any other position.
fn nodes(position: Position, megabytes: usize, seed: u32) -> u64 {
    let (mut search, findings) = move_search(position, megabytes, Rng::new(seed, 0));
    finish(search.settle(Work::MAX)).expect("there is no budget");
    while position.drawn() == 0 && search.root.margin().margin().is_none() {
        finish(search.root.narrow(&mut search.prover, &findings)).expect("there is no budget");
    }
    search.prover.nodes()
}

/// Expert's move. With `is_random`, while there are safe lines its whole budget goes to a proof, and where that fails
/// it draws at random among the safe lines that were not refuted.
fn expert(position: Position, budget: Work, is_random: bool, mut rng: Rng) -> Move {
    let (mut search, findings) = move_search(position, TABLE_MEGABYTES, rng.clone());
    let safe: Vec<Move> = each(position.undrawn()).filter(|&line| position.is_safe(line)).collect();
    if !is_random || safe.is_empty() || position.capture().is_some() {
        finish(search.choose(budget));
    } else if search.root.likely_work() > 1024 * budget || finish(search.settle(budget)).is_err() {
        let hopeful = search.root.candidates.iter().filter(|candidate| candidate.margin().upper >= 0);
        let hopeful = hopeful.fold(0, |lines, candidate| lines | candidate.lines);
        return rng.pick_best(&safe, &mut |line| (hopeful & bit(line) != 0).into());
    } else {
        finish(search.choose(budget));
    }
    findings.get()[0].at
}

/// Whether Expert beats itself with a random opening. The seed decides who opens.
fn wins_duel(size: Size, budget: Work, seed: u32) -> bool {
    let (seat, mut position) = (Seat::BOTH[seed as usize % 2], Position::new(size));
    while position.undrawn() != 0 {
        let rng = Rng::new(seed, position.drawn().count_ones() as usize);
        position = position.after(expert(position, budget, position.mover() != seat, rng));
    }
    position.status().winner() == Some(seat)
}

fn hint_time(size: Size, moves: &str) -> f64 {
    let moves = RULES.read_moves(size, moves).expect(USAGE);
    let position = positions::after(size, &moves);
    timed(|| drop(position.search(Task::Hint, Rng::new(0, moves.len())).finish()))
}

fn main() {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [command, size, rest @ ..] = &arguments[..] else { panic!("{USAGE}") };
    let size = RULES.read_size(size).expect(USAGE);
    let number = |index: usize| rest.get(index).and_then(|text| text.parse::<u32>().ok()).expect(USAGE);
    let answer: Value = match command.as_str() {
        "positions" => (0..number(1))
            .map(|seed| write_moves(&Position::new(size), &opening(size, number(0), seed)))
            .collect(),
        "nodes" => (0..number(1))
            .map(|seed| {
                nodes(positions::after(size, &opening(size, number(0), seed)), number(2) as usize, seed)
            })
            .collect(),
        "hints" => json!(rest.iter().map(|moves| hint_time(size, moves)).sum::<f64>()),
        "reference" => {
            json!(timed(|| drop(std::hint::black_box(reference::Reference::solve(&Position::new(size))))))
        }
        "duel" => json!(
            (0..number(0)).filter(|&seed| wins_duel(size, BUDGET / Work::from(number(1)), seed)).count()
        ),
        _ => panic!("{USAGE}"),
    };
    println!("{answer}");
}
