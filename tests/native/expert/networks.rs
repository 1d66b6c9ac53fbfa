//! The two networks, where a fault would cost time or strength without giving a wrong proof.

use super::generate;
use super::parts::move_search;
use super::positions::{Style, seeded, size, with_lines};
use crate::seeded::check;
use pencil_games::dots::Position;
use pencil_games::dots::grid::{bit, each};
use pencil_games::dots::solver::networks::reading::{Arithmetic, MATRICES, Reading};
use pencil_games::dots::solver::networks::{Guide, UNIT, ValueNetwork, guide, value};
use pencil_games::dots::solver::{Capturable, Cut, Graph, Prover, Root, TranspositionTable, Work, finish};
use pencil_games::game::rng::Rng;
use pencil_games::game::{Point, Size};
use proptest::prelude::{Strategy, prop_assert_eq};

fn graph_of(position: &Position) -> Graph {
    Graph::new(position.grid(), Capturable::of(position).rest)
}

/// Positions of 11 to 24 turns, which is as far as the networks are trusted, each with a target.
fn questions() -> impl Iterator<Item = (Position, i32)> {
    let mut rng = Rng::new(31, 0);
    (0..300).map(move |_| {
        let side = rng.pick(&[4, 5, 6, 7]);
        let undrawn = u32::from(side * side) + 11 + rng.below(14) as u32;
        (seeded(size(side, side), undrawn, Style::Careful, &mut rng), rng.below(13) as i32 - 6)
    })
}

fn scores(graph: &Graph, target: i32) -> Vec<i32> {
    let mut guide = Guide::new(guide::WEIGHTS);
    guide.read(graph, target);
    graph.cuts().into_iter().map(|cut| guide.score(graph, cut)).collect()
}

/// The networks' arithmetic with neither rounding nor overflow, on weights with so many binary places.
struct Floats<const WIDTH: usize>(&'static [u8], u32);

impl<const WIDTH: usize> Floats<WIDTH> {
    fn stored_row(&self, row: usize) -> [f32; WIDTH] {
        std::array::from_fn(|lane| f32::from(self.0[row * WIDTH + lane] as i8) / (1 << self.1) as f32)
    }
}

impl<const WIDTH: usize> Arithmetic for Floats<WIDTH> {
    type Vector = [f32; WIDTH];

    fn row(&self, row: usize) -> Self::Vector {
        self.stored_row(MATRICES * WIDTH + row)
    }

    fn add(&self, one: Self::Vector, other: Self::Vector) -> Self::Vector {
        std::array::from_fn(|lane| one[lane] + other[lane])
    }

    fn rectify(&self, vector: Self::Vector) -> Self::Vector {
        vector.map(|number| number.max(0.0))
    }

    fn shrink(&self, vector: Self::Vector) -> Self::Vector {
        vector.map(|number| number / 8.0)
    }

    fn mix(&self, matrix: usize, vector: &Self::Vector) -> Self::Vector {
        vector.iter().zip(matrix * WIDTH..).fold([0.0; WIDTH], |sum, (factor, row)| {
            self.add(sum, self.stored_row(row).map(|weight| weight * factor))
        })
    }
}

fn assert_only_rounding(mut errors: Vec<f32>, usual: f32) {
    errors.sort_by(f32::total_cmp);
    let (median, worst) = (errors[errors.len() / 2], errors[errors.len() - 1]);
    // Rounding costs this much. A lane that overflowed would be off by 64.
    assert!(median < usual && worst < 4.0, "median {median}, worst {worst}");
}

#[test]
fn packed_integers_give_the_scores_that_were_fitted_in_floats() {
    let (floats, mut errors) = (Floats(guide::WEIGHTS, guide::BITS), Vec::new());
    for (position, target) in questions() {
        let (graph, mut reading) = (graph_of(&position), Reading::new([0.0; guide::WIDTH]));
        guide::prepare(&mut reading, &floats, &graph, target);
        let gap = |(cut, score): (Cut, i32)| {
            let verdict = guide::verdict(&reading, &floats, &graph, cut);
            let (pro, contra) = verdict.split_at(guide::WIDTH / 2);
            pro.iter().sum::<f32>() - contra.iter().sum::<f32>() - score as f32 / UNIT as f32
        };
        let gaps: Vec<f32> = graph.cuts().into_iter().zip(scores(&graph, target)).map(gap).collect();
        // What all moves gain alike changes no order.
        let shared = gaps.iter().sum::<f32>() / gaps.len() as f32;
        errors.extend(gaps.iter().map(|gap| (gap - shared).abs()));
    }
    assert_only_rounding(errors, 0.15);
}

#[test]
fn a_mirror_image_gets_the_same_scores() {
    let positions = (4..=7_u32).prop_flat_map(|side| {
        generate::position(Size::square(side as u8), side * side + 11..side * side + 25, Style::Careful)
    });
    check(300, (positions, -6..=6), |(position, target)| {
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
        prop_assert_eq!(one, other);
        Ok(())
    });
}

#[test]
fn packed_integers_give_the_odds_that_were_fitted_in_floats() {
    let (mut network, floats) = (ValueNetwork::new(value::WEIGHTS), Floats(value::WEIGHTS, value::BITS));
    let mut errors = Vec::new();
    for (position, _) in questions() {
        let graph = graph_of(&position);
        let exact = value::outputs(&mut Reading::new([0.0; value::WIDTH]), &floats, &graph);
        let pairs = exact.into_iter().zip(network.log_odds(&graph));
        errors.extend(pairs.map(|(exact, packed)| (exact - packed as f32 / UNIT as f32).abs()));
    }
    assert_only_rounding(errors, 0.15);
}

#[test]
fn every_target_in_range_has_the_output_that_asks_the_same() {
    for boxes in [24, 25] {
        for target in -14..=15 {
            let asked = value::target(boxes, value::output(boxes, target));
            assert_eq!(asked, target + ((target + boxes) & 1));
        }
        assert_eq!([-99, 99].map(|target| value::output(boxes, target)), [0, value::OUTPUTS - 1]);
    }
}

#[test]
fn decay_is_close_to_the_exponential() {
    for drop in (0..8 * UNIT).step_by(37) {
        let ratio = f64::from(value::decay(1 << 20, drop)) / (-f64::from(drop) / f64::from(UNIT)).exp();
        assert!((0.99..1.1).contains(&(ratio / f64::from(1 << 20))), "{drop}");
    }
    assert_eq!(value::decay(1 << 12, 1000 * UNIT), 0);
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
