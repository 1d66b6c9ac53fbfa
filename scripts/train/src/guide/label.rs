//! Makes samples: walks down a proof as the solver might, and times every move where the walk ends.

use super::sample::Sample;
use crate::positions::{self, Style};
use pencil_games::dots::solver::networks::{Guide, UNIT, guide};
use pencil_games::dots::solver::{
    Bounds, Capturable, Cut, Graph, Prover, Spent, TranspositionTable, Work, finish,
};
use pencil_games::game::rng::Rng;
use rayon::prelude::*;
use std::error::Error;
use std::fs;
use std::path::Path;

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

/// The walks are labelled in so many equal parts, and an interruption loses at most one.
const PARTS: u32 = 50;

/// The samples of every part, or of `percent` in a hundred of them. Each part is kept in a file of `folder`.
pub fn all(folder: &Path, percent: u32) -> Result<Vec<Sample>, Box<dyn Error>> {
    let (mut samples, parts) = (Vec::new(), (PARTS * percent).div_ceil(100));
    for part in 0..parts {
        let file = folder.join(format!("guide-samples-{part}.jsonl"));
        if !file.exists() {
            let draft = file.with_extension("draft");
            fs::write(&draft, label(part))?;
            fs::rename(draft, &file)?;
        }
        for line in fs::read_to_string(file)?.lines() {
            samples.push(Sample::from_json(line)?);
        }
        println!("Part {} of {parts}: {} samples", part + 1, samples.len());
    }
    Ok(samples)
}

/// The samples do not depend on the number of threads.
fn label(part: u32) -> String {
    let walks = WALKS.into_par_iter().flat_map(|(turns, count)| {
        let seeds = (count * part / PARTS..count * (part + 1) / PARTS).into_par_iter();
        seeds.filter_map(move |walk| sample(turns, &mut Rng::new(FIRST_SEED * u32::from(turns) + walk, 0)))
    });
    walks.map(|sample| sample.to_json() + "\n").collect()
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
    let (mut path, mut guide, mut prover) = (Vec::new(), Guide::new(guide::WEIGHTS), fresh_prover());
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
    let mut moves = graph.cuts();
    moves.retain(|cut| {
        let rest = Bounds::within(graph.boxes() - i32::from(cut.offer.boxes));
        (-cut.offer.worth(rest)).reaches(target).is_none()
    });
    guide.read(graph, target);
    moves.sort_by_cached_key(|&cut| rng.below(UNIT as usize) as i32 - guide.score(graph, cut));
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
