//! Fits the guide's weights to the samples, from a seeded random start.

use super::label;
use super::sample::{Sample, cut_at};
use crate::body::{Batch, GROUND, Pass, indices, matrix};
use crate::learner::{GUIDE, Learner};
use candle_core::{Result, Tensor};
use candle_nn::ops::log_softmax;
use pencil_games::dots::solver::networks::features::{self, MOVE_ROWS, QUESTION_ROWS};
use pencil_games::dots::solver::networks::guide::{self, WIDTH};
use pencil_games::dots::solver::networks::reading::HEAD;
use pencil_games::dots::solver::{Cut, Graph, Opening};
use pencil_games::game::rng::Rng;
use std::error::Error;
use std::path::Path;

const ROUNDS: u32 = 100;
const STEPS: usize = 1000;
const BATCH: usize = 64;
const RATE: f64 = 0.005;

/// A move deserves a share of the choice that falls with this power of its proof's work. Teaching only which moves
/// succeed saves next to nothing: the gain is in choosing among them.
const THRIFT: f32 = 3.0;

/// A sample is drawn as often as this power of its quickest proof's work, since dear questions matter more.
const EMPHASIS: f64 = 0.6;

/// One sample in so many is kept out of the fit, to judge it by.
const HELD_OUT: usize = 20;

struct Lesson {
    graph: Graph,
    target: i32,
    /// Each move with the share that it deserves.
    moves: Vec<(Cut, f32)>,
    least_work: f32,
}

impl Lesson {
    fn new(sample: &Sample) -> Self {
        let graph = sample.graph();
        let works = || sample.proofs.iter().map(|(_, work)| work.map_or(f32::INFINITY, |work| work as f32));
        let least_work = works().fold(f32::INFINITY, f32::min);
        let shares = normalised(works().map(|work| (least_work / work).powf(THRIFT)).collect());
        let moves = sample.proofs.iter().map(|&(place, _)| cut_at(&graph, place)).zip(shares).collect();
        Self { graph, target: sample.target, moves, least_work }
    }
}

fn normalised(numbers: Vec<f32>) -> Vec<f32> {
    let sum: f32 = numbers.iter().sum();
    numbers.iter().map(|number| number / sum).collect()
}

/// The bytes of the weights file, after `percent` in a hundred of the labelling and of the fitting.
pub fn train(folder: &Path, percent: u32) -> std::result::Result<Vec<u8>, Box<dyn Error>> {
    let (mut rng, rounds) = (Rng::new(0, 0), (ROUNDS * percent).div_ceil(100));
    let mut lessons: Vec<Lesson> = label::all(folder, percent)?.iter().map(Lesson::new).collect();
    rng.shuffle(&mut lessons);
    let (unseen, seen) = lessons.split_at(lessons.len() / HELD_OUT);
    let (mut total, mut running_totals) = (0.0, Vec::new());
    for lesson in seen {
        total += f64::from(lesson.least_work).powf(EMPHASIS);
        running_totals.push(total);
    }

    let mut learner =
        Learner::resume(&folder.join("guide.safetensors"), GUIDE, &GUIDE.random_weights(&mut rng))?;
    while learner.round < rounds {
        let (round, mut rng) = (learner.round, Rng::new(learner.round, 1));
        for step in 0..STEPS {
            let draw = |_| {
                let ticket = total * rng.below(1 << 30) as f64 / f64::from(1 << 30);
                &seen[running_totals.partition_point(|&total| total < ticket)]
            };
            let batch: Vec<&Lesson> = (0..BATCH).map(draw).collect();
            let left = 1.0 - (f64::from(round) + step as f64 / STEPS as f64) / f64::from(rounds);
            learner.step(RATE * left, |pass| loss(pass, &batch))?;
        }
        learner.end_round()?;
        let [seen, unseen] = [&seen[..unseen.len()], unseen]
            .map(|lessons| loss(&mut learner.pass(), &Vec::from_iter(lessons))?.to_scalar::<f32>());
        println!(
            "Round {} of {rounds}: cross-entropy {:.3} on samples of the fit, {:.3} on the others",
            round + 1,
            seen?,
            unseen?
        );
    }
    Ok(learner.bytes()?)
}

/// The score of every move of every lesson, in one run, as `networks::guide` computes them.
fn scores(pass: &mut Pass, lessons: &[&Lesson]) -> Result<Tensor> {
    let mut batch = Batch::new(QUESTION_ROWS);
    let [mut owners, mut kinds, mut near, mut far] = [const { Vec::new() }; 4];
    for (Lesson { graph, target, moves, .. }, owner) in lessons.iter().zip(0..) {
        let numbers = batch.add(graph, &features::of_question(graph, *target));
        for &(cut, _) in moves {
            let ends = match cut.opens {
                Opening::Link(side) => [side, graph.link(side).to].map(|end| numbers[end.junction()]),
                Opening::Piece(_) => [GROUND; 2],
            };
            owners.push(owner);
            kinds.push(features::of_move(graph, cut) as u32);
            near.push(ends[0]);
            far.push(ends[1]);
        }
    }
    let (states, whole) = pass.read(&batch)?;
    let (messages, whole) = (pass.mix(HEAD[0], &states)?, pass.rectify(&whole)?);
    let pick = |rows: &Tensor, numbers: &[u32]| rows.index_select(&indices(numbers)?, 0);
    let evidence =
        (pick(&pass.mix(HEAD[1], &whole)?, &owners)? + pick(&pass.rows(guide::MOVES, MOVE_ROWS)?, &kinds)?)?;
    let evidence = pass.rectify(&(evidence + pick(&messages, &near)? + pick(&messages, &far)?)?)?;
    let signs: [f32; WIDTH] = std::array::from_fn(|lane| if lane < WIDTH / 2 { 1.0 } else { -1.0 });
    pass.rectify(&pass.mix(HEAD[2], &evidence)?)?.matmul(&matrix(&signs, 1)?)?.flatten_all()
}

/// The mean cross-entropy between the shares that the moves deserve and those that the network gives them.
fn loss(pass: &mut Pass, lessons: &[&Lesson]) -> Result<Tensor> {
    // Each lesson becomes a row, which is padded with moves that are too bad to get a share.
    let columns = lessons.iter().map(|lesson| lesson.moves.len()).max().unwrap_or(1);
    let (mut padded, mut deserved) =
        (vec![-50.0_f32; lessons.len() * columns], vec![0.0; lessons.len() * columns]);
    let mut cells = Vec::new();
    for (row, lesson) in lessons.iter().enumerate() {
        for (&(_, share), cell) in lesson.moves.iter().zip(row * columns..) {
            (padded[cell], deserved[cell]) = (0.0, share);
            cells.push(cell as u32);
        }
    }
    let scores =
        matrix(&padded, 1)?.flatten_all()?.index_add(&indices(&cells)?, &scores(pass, lessons)?, 0)?;
    let shares = log_softmax(&scores.reshape(((), columns))?, 1)?;
    (shares * matrix(&deserved, columns)?)?.sum(1)?.mean_all()?.neg()
}

#[test]
fn the_tensors_give_the_scores_of_the_shipped_integers() -> Result<()> {
    use crate::positions::{Style, seeded, size};
    use pencil_games::dots::solver::networks::{Guide, UNIT};

    let weights = matrix(&GUIDE.floats(guide::WEIGHTS), WIDTH)?;
    let position = seeded(size(5, 5), 40, Style::Careful, &mut Rng::new(1, 0));
    let (graph, mut shipped) = (Graph::new(position.grid(), position.undrawn()), Guide::new(guide::WEIGHTS));
    let moves = graph.cuts().into_iter().map(|cut| (cut, 0.0)).collect();
    let lesson = Lesson { graph, target: 1, moves, least_work: 0.0 };
    shipped.read(&lesson.graph, 1);
    let scores: Vec<f32> = scores(&mut Pass::new(&weights), &[&lesson, &lesson])?.to_vec1()?;
    for (score, &(cut, _)) in scores.into_iter().zip(lesson.moves.iter().cycle()) {
        let integer = shipped.score(&lesson.graph, cut) as f32 / UNIT as f32;
        assert!((score - integer).abs() < 1.0, "{score} against {integer}");
    }
    Ok(())
}
