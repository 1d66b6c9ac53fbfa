//! Makes samples: the network plays against itself, and each graph is labelled from the one after it.
//!
//! Near the end, the label is a proof. Before that, it is the chance that some move succeeds, as the network sees the
//! moves, corrected by the label of the graph that the played one led to.

use crate::positions::size;
use pencil_games::dots::Position;
use pencil_games::dots::solver::networks::{UNIT, ValueNetwork, value};
use pencil_games::dots::solver::{Bounds, Cut, Graph, Prover, finish, is_dominated};
use pencil_games::game::Size;
use pencil_games::game::rng::Rng;
use std::iter::{once, successors};

/// For each output of the network, the chance that the graph reaches its target.
pub type Chances = [f32; value::OUTPUTS];

/// How much each output matters. Most matches are decided near a target of zero.
pub const EMPHASIS: Chances =
    [0.2, 0.2, 0.3, 0.3, 0.5, 0.7, 1.0, 1.0, 1.0, 1.0, 0.7, 0.5, 0.3, 0.3, 0.2, 0.2];

/// Columns and rows, each as often as it should be drawn.
const BOARDS: [(u8, u8); 10] =
    [(5, 5), (5, 5), (5, 5), (5, 5), (5, 5), (4, 4), (5, 4), (6, 6), (7, 7), (7, 7)];

/// Expert proves what has fewer turns than this, so the network is never asked.
const FEWEST_TURNS: u8 = 7;

/// A match is proven from one of these numbers of turns. Each turn more takes about three times as long.
const PROVEN_TURNS: [u8; 8] = [9, 10, 10, 11, 11, 11, 12, 12];

pub struct Example {
    pub graph: Graph,
    pub chances: Chances,
}

/// Random play down to `turns`, which is safe where it can be, except on `slips` moves in a hundred.
pub fn opening(size: Size, turns: u8, slips: usize, rng: &mut Rng) -> Graph {
    let grid = Position::new(size).grid();
    let mut graph = Graph::new(grid, grid.all_lines());
    while graph.turns() > turns && graph.junction_count() > 0 {
        let free_boxes = if rng.below(100) < slips { 3 } else { 0 };
        graph.apply(rng.pick_best(&graph.cuts(), &mut |cut| -i32::from(cut.offer.boxes.max(free_boxes))));
    }
    graph
}

/// The examples of one match, which starts with at most `most_turns` left.
pub fn examples(
    most_turns: u8,
    network: &mut ValueNetwork,
    prover: &mut Prover,
    rng: &mut Rng,
) -> Vec<Example> {
    let ((columns, rows), proven_turns) = (rng.pick(&BOARDS), rng.pick(&PROVEN_TURNS));
    let turns = (11 + rng.below(15).min(rng.below(20)) as u8).min(most_turns);
    let mut graph = opening(size(columns, rows), turns, 4, rng);
    // Each graph, the move played, its chances, and those of the graph.
    let mut played = Vec::new();
    while graph.turns() >= FEWEST_TURNS && graph.junction_count() > 0 {
        let moves = rated_moves(&graph, network);
        let (cut, expected) = choose(&moves, rng);
        played.push((graph.clone(), cut, expected, any_of(&moves)));
        graph.apply(cut);
    }
    let mut examples: Vec<Example> = Vec::new();
    for (graph, cut, expected, any) in played.into_iter().rev() {
        let chances = match examples.last() {
            Some(next) if graph.turns() > proven_turns => {
                // By Bayes' rule, for all moves to fail, this one must, and then the others given that it did.
                let found = after_cut(&graph, cut, next);
                let others_fail = |output: usize| (1.0 - any[output]) / (1.0 - expected[output]).max(1e-6);
                std::array::from_fn(|output| 1.0 - (1.0 - found[output]) * others_fail(output).min(1.0))
            }
            _ => proof(&graph, prover),
        };
        examples.push(Example { graph, chances });
    }
    examples
}

/// Each move, with the network's chances that it succeeds.
fn rated_moves(graph: &Graph, network: &mut ValueNetwork) -> Vec<(Cut, Chances)> {
    let mut moves = Vec::new();
    for cut in graph.cuts().into_iter().filter(|&cut| !is_dominated(graph, cut)) {
        let mut rest = graph.clone();
        rest.apply(cut);
        let chances = network
            .log_odds(&rest)
            .map(|odds| 1.0 / (1.0 + (-odds as f32 / UNIT as f32).clamp(-9.0, 9.0).exp()));
        moves.push((cut, after_cut(graph, cut, &Example { graph: rest, chances })));
    }
    moves
}

/// A move that looks good, or now and then any that gives little.
fn choose(moves: &[(Cut, Chances)], rng: &mut Rng) -> (Cut, Chances) {
    let explores = rng.below(5) == 0;
    let appeal = |(cut, chances): &(Cut, Chances)| {
        let worth: f32 = chances.iter().zip(EMPHASIS).map(|(chance, emphasis)| chance * emphasis).sum();
        if explores {
            rng.below(400) as i32 - 60 * i32::from(cut.offer.boxes)
        } else {
            rng.below(20) as i32 + (100.0 * worth) as i32
        }
    };
    let best = moves.iter().map(appeal).zip(0..).max().map_or(0, |(_, index)| index);
    moves[best]
}

/// The chance that at least one of the moves succeeds. The best alone would be too gloomy, and further so with each
/// turn. But moves tend to stand or fall together, so the others add far less than independent ones would.
///
/// The two factors were fitted to proven results of 5×5 with 10 to 14 turns left.
fn any_of(moves: &[(Cut, Chances)]) -> Chances {
    std::array::from_fn(|output| {
        let mut chances: Vec<f32> = moves.iter().map(|(_, chances)| chances[output]).collect();
        chances.sort_by(|one, other| other.total_cmp(one));
        let weights = once(1.0).chain(successors(Some(0.7), |weight| Some(0.8 * weight)));
        1.0 - chances.iter().zip(weights).map(|(chance, weight)| 1.0 - weight * chance).product::<f32>()
    })
}

/// The chances of a graph if this move is played, given those of the graph that it leaves.
fn after_cut(graph: &Graph, cut: Cut, rest: &Example) -> Chances {
    let boxes = rest.graph.boxes();
    let reaches = |target| match Bounds::within(boxes).reaches(target) {
        Some(answer) => answer.into(),
        None => rest.chances[value::output(boxes, target)],
    };
    std::array::from_fn(|output| {
        let (by_taking, by_declining) = cut.offer.thresholds(1 - value::target(graph.boxes(), output));
        match by_declining {
            // The move succeeds only if the rest is worth too little to take, and too much to decline.
            Some(threshold) if threshold >= by_taking => 0.0,
            _ => (by_declining.map_or(1.0, reaches) - reaches(by_taking)).max(0.0),
        }
    })
}

fn proof(graph: &Graph, prover: &mut Prover) -> Chances {
    let mut value = Bounds::within(graph.boxes());
    while value.margin().is_none() {
        value = value.and(finish(prover.test(graph, value.next_target())).expect("there is no budget"));
    }
    std::array::from_fn(|output| (value.lower >= value::target(graph.boxes(), output)).into())
}
