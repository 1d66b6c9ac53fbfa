//! Makes samples: walks down a proof as the solver might, and times every move where the walk ends.

use crate::positions::{self, Style, cuts};
use crate::sample::Sample;
use pencil_games::dots::solver::guide::{self, Guide};
use pencil_games::dots::solver::{
    Bounds, Capturable, Cut, Graph, Prover, Spent, TranspositionTable, Work, finish,
};
use pencil_games::game::rng::Rng;
use std::thread;

/// How many walks end at each number of turns. One turn more takes about three times as long to label.
const WALKS: [(u8, u32); 6] =
    [(9, 40_000), (10, 80_000), (11, 90_000), (12, 50_000), (13, 16_000), (14, 4_000)];

/// Columns and rows, each as often as it should be drawn.
const BOARDS: [(u8, u8); 12] =
    [(5, 5), (5, 5), (5, 5), (5, 5), (5, 5), (4, 4), (4, 4), (4, 4), (4, 3), (5, 4), (6, 6), (7, 7)];

/// The benchmarks and the tests take their seeds from below this.
const FIRST_SEED: u32 = 1_000_000;

const LONGEST_WALK: usize = 10;

/// A proof is given up once it has taken this many times as long as the quickest.
const PATIENCE: Work = 2;

/// The samples do not depend on the number of threads.
pub fn all() -> Vec<Sample> {
    let threads = thread::available_parallelism().map_or(1, usize::from) as u32;
    let mut samples = Vec::new();
    for (turns, count) in WALKS {
        let seed = |walk: u32| FIRST_SEED * u32::from(turns) + walk;
        let share = |part: u32| -> Vec<Sample> {
            let walks = count * part / threads..count * (part + 1) / threads;
            walks.filter_map(|walk| sample(turns, &mut Rng::new(seed(walk), 0))).collect()
        };
        thread::scope(|scope| {
            let workers: Vec<_> = (0..threads).map(|part| scope.spawn(move || share(part))).collect();
            samples.extend(workers.into_iter().flat_map(|worker| worker.join().expect("a thread failed")));
        });
        println!("Up to {turns} turns: {} samples", samples.len());
    }
    samples
}

/// One side plays the guide's favourite and the other anything, until about `turns` are left and some move reaches the
/// target. Where none does, their order would not matter.
fn sample(turns: u8, rng: &mut Rng) -> Option<Sample> {
    let (columns, rows) = rng.pick(&BOARDS);
    let size = positions::size(columns, rows);
    let lines = u32::from(columns * rows + turns) + rng.below(LONGEST_WALK) as u32;
    let position = positions::seeded(size, lines, Style::Careful, rng);
    let undrawn = Capturable::of(&position).rest;
    let (mut graph, mut target) = (Graph::new(position.grid(), undrawn), rng.pick(&[-1, 0, 0, 1, 1, 2]));
    let (mut path, mut guide, mut prover) = (Vec::new(), Guide::new(), fresh_prover());
    loop {
        let moves = open_moves(&graph, target, &mut guide, rng);
        if moves.len() < 2 || graph.turns() + 2 < turns {
            return None;
        }
        if graph.turns() <= turns && finish(prover.test(&graph, target)).ok()?.lower >= target {
            let proofs = time_proofs(&graph, target, &moves);
            let has_proof = proofs.iter().any(|(_, work)| work.is_some());
            return has_proof.then_some(Sample { size, undrawn, path, target, proofs });
        }
        let is_favoured = graph.turns() > turns && (graph.turns() - turns).is_multiple_of(2);
        let cut = if is_favoured { moves[0] } else { any_move(&moves, rng) };
        path.push(cut.place());
        graph.apply(cut);
        target = cut.offer.question(Bounds::within(graph.boxes()), 1 - target);
    }
}

/// The moves that need a search, roughly in the guide's order.
fn open_moves(graph: &Graph, target: i32, guide: &mut Guide, rng: &mut Rng) -> Vec<Cut> {
    let mut moves = cuts(graph);
    moves.retain(|cut| {
        let rest = Bounds::within(graph.boxes() - i32::from(cut.offer.boxes));
        (-cut.offer.worth(rest)).reaches(target).is_none()
    });
    guide.read(graph, target);
    moves.sort_by_cached_key(|&cut| rng.below(guide::UNIT as usize) as i32 - guide.score(graph, cut));
    moves
}

/// Each box given away halves a move's chance, since a search spends less time below a sacrifice.
fn any_move(moves: &[Cut], rng: &mut Rng) -> Cut {
    let tickets: Vec<Cut> = moves.iter().flat_map(|&cut| vec![cut; 8 >> cut.offer.boxes.min(3)]).collect();
    rng.pick(&tickets)
}

/// Each move gets an empty table, so that none profits from coming later.
fn time_proofs(graph: &Graph, target: i32, moves: &[Cut]) -> Vec<(usize, Option<Work>)> {
    let mut least = Work::MAX;
    let time = |&cut: &Cut| {
        let mut prover = fresh_prover();
        prover.meter.allow(least.saturating_mul(PATIENCE));
        let work = (reaches(graph, cut, target, &mut prover) == Ok(true)).then(|| prover.meter.done());
        least = least.min(work.unwrap_or(least));
        (cut.place(), work)
    };
    moves.iter().map(time).collect()
}

fn reaches(graph: &Graph, cut: Cut, target: i32, prover: &mut Prover) -> Result<bool, Spent> {
    let mut rest = graph.clone();
    rest.apply(cut);
    let mut value = Bounds::within(rest.boxes());
    loop {
        if let Some(answer) = (-cut.offer.worth(value)).reaches(target) {
            return Ok(answer);
        }
        value = value.and(finish(prover.test(&rest, cut.offer.question(value, 1 - target)))?);
    }
}

fn fresh_prover() -> Box<Prover> {
    Prover::new(TranspositionTable::up_to(32))
}
