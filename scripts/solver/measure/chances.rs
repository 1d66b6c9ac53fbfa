//! Fits the calibration of chances to proven lines, and tests the shipped one on others.

use std::ops::RangeInclusive;

use pencil_games::dots::Position;
use pencil_games::dots::expert::chance::{Calibration, judge};
use pencil_games::dots::expert::{BUDGET, fresh_prover};
use pencil_games::dots::solver::{AfterMove, finish};
use pencil_games::game::rng::Rng;
use pencil_games::game::{Game, Size};
use serde_json::{Value, json};

use crate::matches::level;

/// The first seed of the lines. Neither network was trained on these.
const FIRST_SEED: u32 = 800_000;

/// With fewer turns a proof comes at once, so no chance is shown. With more, few proofs finish.
const TURNS: RangeInclusive<u8> = 10..=18;

struct Sample {
    judged: f64,
    turns: u8,
    wins: bool,
}

/// A line from a seeded match between careful players, unless it is too hard to prove. One line in four is any line at
/// all, as an analysis board shows those too.
fn sample(seed: u32) -> Option<Sample> {
    let mut rng = Rng::new(FIRST_SEED + seed, 0);
    let turns = TURNS.start() + rng.below(TURNS.len()) as u8;
    let (mut position, mut prover) = (Position::new(Size::square(rng.pick(&[4, 5, 5, 6]))), fresh_prover());
    let mut line = level(5)(position, Rng::new(rng.next_u64() as u32, 0));
    while AfterMove::new(&position, line, &mut prover).graph.turns() > turns {
        position = position.after(line);
        line = level(5)(position, Rng::new(rng.next_u64() as u32, 0));
    }
    if rng.below(4) == 0 {
        line = rng.pick(&position.legal_moves());
    }
    let mut after = AfterMove::new(&position, line, &mut prover);
    let judged = finish(judge(&after, &mut prover));
    // No chance is shown for a line that the estimate itself has proven.
    after.refresh(&prover);
    if after.margin().outcome().is_some() {
        return None;
    }
    prover.meter.allow(2 * BUDGET);
    let wins = finish(after.reaches(1, &mut prover)).ok()?;
    Some(Sample { judged, turns: after.graph.turns(), wins })
}

/// The calibration under which the samples are likeliest, from a grid.
fn fit(samples: &[Sample]) -> Calibration {
    let surprise = |calibration: &Calibration| -> f64 {
        let of_one = |sample: &Sample| {
            let chance = calibration.apply(sample.judged, sample.turns);
            -(if sample.wins { chance } else { 1.0 - chance }).ln()
        };
        samples.iter().map(of_one).sum()
    };
    let grid = (1..=60).flat_map(|trust| {
        (-20..=20).map(move |bias| Calibration {
            trust_a_turn: f64::from(trust) / 200.0,
            bias: f64::from(bias) / 20.0,
        })
    });
    grid.min_by(|one, other| surprise(one).total_cmp(&surprise(other))).expect("the grid is not empty")
}

/// Fits on the even seeds below `count`, and gives each tenth of the shipped chances on the odd ones.
pub fn calibration(count: u32) -> Value {
    let [fitting, testing] =
        [0, 1].map(|first| (first..count).step_by(2).filter_map(sample).collect::<Vec<_>>());
    let Calibration { trust_a_turn, bias } = fit(&fitting);
    let mut tenths = [(0, 0.0, 0); 10];
    for sample in &testing {
        let chance = Calibration::FITTED.apply(sample.judged, sample.turns);
        let (lines, expected, won) = &mut tenths[((10.0 * chance) as usize).min(9)];
        *lines += 1;
        *expected += chance;
        *won += u32::from(sample.wins);
    }
    let tenths =
        tenths.map(|(lines, expected, won)| json!({ "lines": lines, "expected": expected, "won": won }));
    json!({ "fitted": fitting.len(), "trustATurn": trust_a_turn, "bias": bias, "tenths": tenths })
}
