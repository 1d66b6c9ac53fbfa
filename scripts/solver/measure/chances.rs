//! Fits the calibration of chances to proven lines, and tests the shipped one on others.

use std::ops::RangeInclusive;

use pencil_games::dots::Position;
use pencil_games::dots::expert::chance::{Calibration, MOST_CALIBRATED_TURNS, judge};
use pencil_games::dots::expert::{BUDGET, fresh_prover};
use pencil_games::dots::solver::{AfterMove, finish};
use pencil_games::game::rng::Rng;
use pencil_games::game::{Game, Size};
use serde_json::{Value, json};

use crate::matches::level;

/// The first seed of the lines. Neither network was trained on these.
const FIRST_SEED: u32 = 800_000;

/// With fewer turns a proof comes at once, so no chance is shown.
const TURNS: RangeInclusive<u8> = 10..=MOST_CALIBRATED_TURNS;

/// Most lines are judged below this, and all of those get a chance in the lowest tenth.
const HOPELESS: f64 = 0.35;

struct Sample {
    judged: f64,
    turns: u8,
    wins: bool,
}

/// A line from a seeded match between careful players, unless it is too hard to prove. One line in four is any line at
/// all, as an analysis board shows those too.
///
/// Only one in `thinning` of the hopeless lines is kept, which leaves more time for the others.
fn sample(seed: u32, thinning: usize) -> Option<Sample> {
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
    if after.margin().outcome().is_some() || (judged < HOPELESS && rng.below(thinning) != 0) {
        return None;
    }
    prover.meter.allow(2 * BUDGET);
    let wins = finish(after.reaches(1, &mut prover)).ok()?;
    Some(Sample { judged, turns: after.graph.turns(), wins })
}

/// The calibration from a grid under which the lines of so many even seeds are likeliest.
pub fn fit(count: u32) -> Value {
    let samples: Vec<_> = (0..count).filter_map(|number| sample(2 * number, 1)).collect();
    let surprise = |calibration: &Calibration| -> f64 {
        let of_one = |sample: &Sample| {
            let chance = calibration.apply(sample.judged, sample.turns);
            -(if sample.wins { chance } else { 1.0 - chance }).ln()
        };
        samples.iter().map(of_one).sum()
    };
    let grid = (1..=50).flat_map(|scale| {
        (-20..=20)
            .map(move |bias| Calibration { scale: f64::from(scale) / 10.0, bias: f64::from(bias) / 10.0 })
    });
    let best =
        grid.min_by(|one, other| surprise(one).total_cmp(&surprise(other))).expect("the grid is not empty");
    json!({ "lines": samples.len(), "scale": best.scale, "bias": best.bias })
}

/// How each tenth of the shipped chances comes true, on the lines of so many odd seeds.
pub fn test(count: u32) -> Value {
    let mut tenths = [(0, 0.0, 0); 10];
    for sample in (0..count).filter_map(|number| sample(2 * number + 1, 10)) {
        let chance = Calibration::FITTED.apply(sample.judged, sample.turns);
        let (lines, expected, won) = &mut tenths[((10.0 * chance) as usize).min(9)];
        *lines += 1;
        *expected += chance;
        *won += u32::from(sample.wins);
    }
    json!(tenths.map(|(lines, expected, won)| json!({ "lines": lines, "expected": expected, "won": won })))
}
