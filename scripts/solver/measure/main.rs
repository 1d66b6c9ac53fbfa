//! The native half of `npm run bench opponents` and `npm run bench advice`. Each command prints one JSON value.

mod chances;
#[allow(dead_code)]
#[path = "../../../tests/native/expert/control.rs"]
mod control;
mod matches;
#[allow(dead_code)]
#[path = "../../../tests/native/expert/positions.rs"]
mod positions;
mod reasons;
#[allow(dead_code)]
#[path = "../../../tests/native/reference.rs"]
mod reference;
mod solving;

use matches::{against_auto, against_level, child, expert, level, play, tally};
use pencil_games::dots::expert::BUDGET;
use pencil_games::dots::solver::Work;
use pencil_games::dots::{Position, RULES};
use pencil_games::game::notation::write_moves;
use pencil_games::game::rng::Rng;
use pencil_games::game::search::{Outcome, Task};
use pencil_games::game::{Game, Size};
use pencil_games::tictactoe;
use serde_json::{Value, json};
use solving::{declining, nodes, opening, outcome};
use std::time::Instant;

const USAGE: &str = "use: positions SIZE UNDRAWN COUNT | nodes SIZE UNDRAWN COUNT MEGABYTES | hints SIZE POSITION... \
    | reference SIZE | wins SIZE POSITION | declining 7x7 COUNT | duel SIZE MATCHES BUDGET_DIVISOR \
    | step SIZE MATCHES LEVEL | child SIZE MATCHES | auto SIZE MATCHES LEVEL \
    | reasons SIZE MATCHES GAME | fit 5 LINES | chances 5 LINES";

/// Milliseconds of CPU time where the system tells it, and otherwise of wall time.
fn timed(work: impl FnOnce()) -> f64 {
    let cpu = || std::fs::read_to_string("/proc/self/schedstat").ok()?.split(' ').next()?.parse::<f64>().ok();
    let (wall, before) = (Instant::now(), cpu());
    work();
    cpu().zip(before).map_or(wall.elapsed().as_secs_f64() * 1e3, |(after, before)| (after - before) / 1e6)
}

fn read(size: Size, moves: &str) -> Position {
    positions::after(size, &RULES.read_moves(size, moves).expect(USAGE))
}

fn hint_time(position: Position) -> f64 {
    let rng = Rng::new(0, position.drawn().count_ones() as usize);
    timed(|| drop(position.search(Task::Hint, rng).finish()))
}

fn main() {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [command, size, rest @ ..] = &arguments[..] else { panic!("{USAGE}") };
    let size = RULES.read_size(size).expect(USAGE);
    let number = |index: usize| rest.get(index).and_then(|text| text.parse::<u32>().ok()).expect(USAGE);
    let answer: Value = match command.as_str() {
        "positions" => (0..number(1))
            .map(|seed| write_moves(&Position::new(size), &opening(size, number(0), seed)).to_string())
            .collect(),
        "nodes" => (0..number(1))
            .map(|seed| {
                nodes(positions::after(size, &opening(size, number(0), seed)), number(2) as usize, seed)
            })
            .collect(),
        "hints" => json!(rest.iter().map(|moves| hint_time(read(size, moves))).sum::<f64>()),
        "reference" => {
            json!(timed(|| drop(std::hint::black_box(reference::Reference::solve(&Position::new(size))))))
        }
        "wins" => json!(outcome(read(size, rest.first().expect(USAGE))) == Some(Outcome::Win)),
        "declining" => json!(declining(number(0) as usize)),
        "duel" => {
            let budget = BUDGET / Work::from(number(1));
            let [judging, random] =
                [false, true].map(|is_random| move |at, rng| expert(at, budget, is_random, rng));
            json!(tally((0..number(0)).map(|seed| play(size, seed, &judging, &random))))
        }
        "step" => json!(against_level(size, &level(number(1) as u8), number(1) as u8 - 1, number(0))),
        "child" => json!(against_level(size, &child, 1, number(0))),
        "auto" => json!(against_auto(size, number(1) as u8, number(0))),
        "reasons" => {
            let (rules, players) = match rest.get(1).expect(USAGE).as_str() {
                "tic-tac-toe" => (&tictactoe::RULES, [0, 1, 2].map(Task::Choose).to_vec()),
                _ => (&RULES, [4, 5, 6, 7].map(Task::Ladder).to_vec()),
            };
            json!({
                "matches": reasons::in_matches(rules, size, &players, number(0)),
                "puzzles": reasons::in_puzzles(rules, size, number(0).div_ceil(10)),
            })
        }
        "fit" => chances::fit(number(0)),
        "chances" => chances::test(number(0)),
        _ => panic!("{USAGE}"),
    };
    println!("{answer}");
}
