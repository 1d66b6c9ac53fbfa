//! Proven results that are never trained on, to show how the shipped arithmetic does at each depth.

use super::self_play::opening;
use pencil_games::dots::solver::networks::{UNIT, ValueNetwork, value};
use pencil_games::dots::solver::{Graph, Prover, finish};
use pencil_games::game::Size;
use pencil_games::game::rng::Rng;

const TURNS: [u8; 4] = [8, 10, 12, 14];
const COUNT: usize = 400;

/// For each number of turns, graphs of 5×5 from random safe play, and whether the player to move gets most of the boxes.
pub struct Exam([Vec<(Graph, bool)>; 4]);

impl Exam {
    pub fn new(prover: &mut Prover, rng: &mut Rng) -> Self {
        Self(TURNS.map(|turns| {
            let question = |_| {
                let graph = opening(Size::square(5), turns, 0, rng);
                let is_won = finish(prover.test(&graph, 1)).expect("there is no budget").lower >= 1;
                (graph, is_won)
            };
            (0..COUNT).map(question).collect()
        }))
    }

    /// The share of right guesses at each depth, and in brackets the cross-entropy and the mean excess of hope.
    pub fn marks(&self, network: &mut ValueNetwork) -> String {
        let mark = |(questions, turns): (&Vec<(Graph, bool)>, u8)| {
            let (mut right, mut loss, mut bias) = (0, 0.0, 0.0);
            for (graph, is_won) in questions {
                let odds = network.log_odds(graph)[value::output(graph.boxes(), 1)] as f32 / UNIT as f32;
                right += usize::from((odds > 0.0) == *is_won);
                bias += 1.0 / (1.0 + (-odds).exp()) - f32::from(*is_won);
                loss += if *is_won { -odds } else { odds }.exp().ln_1p();
            }
            format!(
                "{turns} turns {}% ({:.3}, {:+.2})",
                100 * right / COUNT,
                loss / COUNT as f32,
                bias / COUNT as f32
            )
        };
        self.0.iter().zip(TURNS).map(mark).collect::<Vec<_>>().join(", ")
    }
}
