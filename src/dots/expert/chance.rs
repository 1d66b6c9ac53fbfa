//! How likely an unproven line is to win: a short tree search, corrected by how often such searches turn out right.

use super::tree::Tree;
use super::vertex::{CERTAIN, Origin};
use crate::rules::Position;
use crate::solver::networks::{ValueNetwork, value};
use crate::solver::{AfterMove, Graph, Prover, Work};

/// The networks were trained on graphs of up to so many turns.
pub const MOST_JUDGED_TURNS: u8 = 24;

/// With fewer turns left, a proof is too quick for the order of its questions to matter.
const FEWEST_GUESSED_TURNS: u8 = 10;

/// The work for one line: a few milliseconds. The calibration holds for this amount only.
pub const ESTIMATE: Work = 100_000;

/// With more turns left than this, too few lines can be proven to fit or to test a calibration.
pub const MOST_CALIBRATED_TURNS: u8 = 18;

/// Turns the search's view of a line into a chance that can be believed, by a straight line in log-odds.
#[derive(Clone, Copy, Debug)]
pub struct Calibration {
    /// It is over 1, since the search averages in poor moves and so is less sure than it should be.
    pub scale: f64,
    /// It is below 0, since the search overrates the line that it is asked about.
    pub bias: f64,
}

impl Calibration {
    /// `npm run bench advice fit` finds these.
    pub const FITTED: Self = Self { scale: 2.8, bias: -1.3 };

    /// The correction fades out over the turns where nothing backs it, so that no chance there is made to look sure.
    pub fn apply(self, judged: f64, turns: u8) -> f64 {
        let unbacked = f64::from(turns.saturating_sub(MOST_CALIBRATED_TURNS));
        let weight = 1.0 - unbacked / f64::from(MOST_JUDGED_TURNS - MOST_CALIBRATED_TURNS);
        let judged = judged.clamp(0.001, 0.999);
        let raw = (judged / (1.0 - judged)).ln();
        let log_odds = weight * (self.scale * raw + self.bias) + (1.0 - weight) * raw;
        1.0 / (1.0 + (-log_odds).exp())
    }
}

/// The percentage chance that a line wins, if the networks know anything of its position. It is never 0 or 100, which
/// only a proof may say.
pub async fn chance(after: &AfterMove, prover: &mut Prover) -> Option<u8> {
    let turns = after.graph.turns();
    if turns > MOST_JUDGED_TURNS {
        return None;
    }
    let chance = Calibration::FITTED.apply(judge(after, prover).await, turns);
    Some((100.0 * chance).round().clamp(1.0, 99.0) as u8)
}

/// The tree search's own view of that chance, from 0 to 1.
pub async fn judge(after: &AfterMove, prover: &mut Prover) -> f64 {
    let end = prover.meter.done() + ESTIMATE;
    let mut tree = Tree::new(vec![&after.graph]);
    let (offer, target) = after.for_taker(1);
    let choices = tree.choices(Origin::Start(0), offer, target, prover);
    while prover.meter.done() < end && tree.chance(choices) % CERTAIN != 0 {
        tree.simulate(choices, prover);
        prover.meter.pause().await;
    }
    let for_taker = f64::from(tree.chance(choices)) / f64::from(CERTAIN);
    if after.keeps_turn() { for_taker } else { 1.0 - for_taker }
}

/// Whether the value network, at a glance, thinks that the player to move wins.
pub fn expects_win(position: &Position) -> bool {
    if position.capture().is_some() {
        return false;
    }
    let graph = Graph::new(position.grid(), position.undrawn());
    let output = value::output(graph.boxes(), 1 - position.lead());
    (FEWEST_GUESSED_TURNS..=MOST_JUDGED_TURNS).contains(&graph.turns())
        && ValueNetwork::new(value::WEIGHTS).log_odds(&graph)[output] > 0
}
