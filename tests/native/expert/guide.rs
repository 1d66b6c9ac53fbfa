//! The guide and its trainer, where a fault would cost time without giving a wrong answer.

#[path = "../../../scripts/solver/guide/tape.rs"]
mod tape;

use super::parts::move_search;
use super::positions::{Style, cuts, seeded, size, with_lines};
use pencil_games::dots::Position;
use pencil_games::dots::grid::{bit, each};
use pencil_games::dots::solver::guide::network::{Reading, WIDTH};
use pencil_games::dots::solver::guide::{Guide, UNIT};
use pencil_games::dots::solver::{Capturable, Graph, Prover, Root, TranspositionTable, Work, finish};
use pencil_games::game::Point;
use pencil_games::game::rng::Rng;
use tape::Tape;

fn graph_of(position: &Position) -> Graph {
    Graph::new(position.grid(), Capturable::of(position).rest)
}

/// Positions of 11 to 24 turns, which is all that the guide is trusted with, each with a target.
fn questions() -> impl Iterator<Item = (Position, i32)> {
    let mut rng = Rng::new(31, 0);
    (0..300).map(move |_| {
        let side = rng.pick(&[4, 5, 6, 7]);
        let undrawn = u32::from(side * side) + 11 + rng.below(14) as u32;
        (seeded(size(side, side), undrawn, Style::Careful, &mut rng), rng.below(13) as i32 - 6)
    })
}

fn scores(graph: &Graph, target: i32) -> Vec<i32> {
    let mut guide = Guide::new();
    guide.read(graph, target);
    cuts(graph).into_iter().map(|cut| guide.score(graph, cut)).collect()
}

fn shipped_tape() -> Tape {
    let rows = Guide::WEIGHTS.as_chunks::<WIDTH>().0;
    Tape::new(rows.iter().map(|row| row.map(|byte| f32::from(byte as i8) / 64.0)).collect())
}

fn verdicts(tape: &mut Tape, graph: &Graph, target: i32) -> Vec<usize> {
    tape.rewind();
    let mut reading = Reading::new(Tape::ZERO);
    reading.read(tape, graph, target);
    cuts(graph).into_iter().map(|cut| reading.verdict(tape, graph, cut)).collect()
}

#[test]
fn packed_integers_give_the_scores_that_were_fitted_in_floats() {
    let (mut tape, mut errors) = (shipped_tape(), Vec::new());
    for (position, target) in questions() {
        let graph = graph_of(&position);
        let pairs = verdicts(&mut tape, &graph, target).into_iter().zip(scores(&graph, target));
        let gaps: Vec<f32> =
            pairs.map(|(verdict, score)| tape.score(verdict) - score as f32 / UNIT as f32).collect();
        // What all moves gain alike changes no order.
        let shared = gaps.iter().sum::<f32>() / gaps.len() as f32;
        errors.extend(gaps.iter().map(|gap| (gap - shared).abs()));
    }
    errors.sort_by(f32::total_cmp);
    let (median, worst) = (errors[errors.len() / 2], errors[errors.len() - 1]);
    // Rounding costs this much. A lane that overflowed would be off by 64.
    assert!(median < 0.15 && worst < 4.0, "median {median}, worst {worst}");
}

#[test]
fn a_mirror_image_gets_the_same_scores() {
    for (position, target) in questions() {
        let grid = position.grid();
        let mirror = |line| {
            let Point { x, y } = grid.centre(line);
            bit(grid.line_at(Point { x: y, y: x }))
        };
        let image = with_lines(grid.size(), each(position.drawn()).map(mirror).sum());
        let [one, other] = [position, image].map(|position| {
            let mut scores = scores(&graph_of(&position), target);
            scores.sort_unstable();
            scores
        });
        assert_eq!(one, other);
    }
}

#[test]
fn the_trainer_s_gradients_match_the_effect_of_nudging_a_weight() {
    let graph = graph_of(&seeded(size(4, 4), 27, Style::Careful, &mut Rng::new(5, 0)));
    let mut tape = shipped_tape();
    // Half the weights keep every number in range, so that no push back adds to the gradients.
    tape.weights.as_flattened_mut().iter_mut().for_each(|weight| *weight = *weight / 2.0 + 0.0013);
    let total = |tape: &mut Tape| verdicts(tape, &graph, 1).iter().map(|&one| tape.score(one)).sum::<f32>();
    let all = verdicts(&mut tape, &graph, 1);
    tape.backpropagate(all.into_iter().map(|verdict| (verdict, 1.0)));

    let (mut size, mut error) = (0.0, 0.0);
    for index in (0..Guide::WEIGHTS.len()).step_by(7) {
        let weight = tape.weights.as_flattened()[index];
        let [below, above, _] = [-0.001, 0.001, 0.0].map(|nudge| {
            tape.weights.as_flattened_mut()[index] = weight + nudge;
            total(&mut tape)
        });
        let slope = (above - below) / 0.002;
        size += slope.abs();
        error += (slope - tape.gradients.as_flattened()[index]).abs();
    }
    assert!(error < size / 50.0, "{error} of {size}");
}

#[test]
fn guided_proofs_stay_short() {
    let nodes = |seed| {
        let (mut search, _) =
            move_search(&seeded(size(5, 5), 39, Style::Careful, &mut Rng::new(seed, 0)), 32);
        finish(search.settle(Work::MAX)).unwrap();
        (search.prover.nodes() as f64).ln()
    };
    let typical = ((0..60).map(nodes).sum::<f64>() / 60.0).exp();
    // Without the guide, it is over 60,000.
    assert!(typical < 52_000.0, "{typical}");
}

#[test]
fn the_favourite_still_varies_with_the_seed() {
    let (mut rng, mut prover) = (Rng::new(2, 0), Prover::new(TranspositionTable::up_to(1)));
    let mut varied = 0;
    for _ in 0..40 {
        let position = seeded(size(4, 4), 30, Style::Careful, &mut rng);
        let mut favourite = |seed| {
            let root = finish(Root::new(&position, position.undrawn(), &mut prover, &mut Rng::new(seed, 0)));
            root.candidates[0].lines
        };
        let first = favourite(0);
        varied += usize::from((1..10).any(|seed| favourite(seed) != first));
    }
    assert!(varied >= 24, "{varied} of 40");
}
