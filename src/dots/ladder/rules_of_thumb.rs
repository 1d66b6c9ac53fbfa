//! How a level chooses a line without looking ahead.

use super::levels::Skills;
use crate::game::Move;
use crate::game::rng::Rng;
use crate::grid::each;
use crate::rules::Position;
use crate::solver::{Capturable, Graph};

/// A line of an unfinished position. Chance decides among those that look alike to a player with these skills.
pub fn choose(position: &Position, skills: Skills, rng: &mut Rng) -> Move {
    let mut remembers = |percent: u8| rng.below(100) < percent.into();
    let (notices, checks) = (remembers(skills.notices_boxes), remembers(skills.checks_safety));
    let (counts, may_decline) = (remembers(skills.counts_chains), remembers(skills.declines));
    let capturable = Capturable::of(position);
    let lines = if may_decline { capturable.sensible_lines(position) } else { position.undrawn() };
    let declines = may_decline && is_control_worth_keeping(position, &capturable);
    rng.pick_best(&each(lines).collect::<Vec<_>>(), &mut |line| {
        if position.finished_by(line).next().is_some() {
            // Where declining is an option, the only other sensible line is the one that declines.
            if declines { -1000 } else { notices.into() }
        } else if counts {
            // Of two equal gifts, the better is the one that cannot be handed back.
            let gift = Capturable::of(&position.after(line)).offer;
            -2 * i32::from(gift.boxes) - i32::from(gift.price > 0)
        } else {
            -i32::from(checks && !position.is_safe(line))
        }
    })
}

/// Whether whoever moves after the boxes on offer must open a long chain or a loop, with enough left to repay the price.
fn is_control_worth_keeping(position: &Position, capturable: &Capturable) -> bool {
    let rest = Graph::new(position.grid(), capturable.rest);
    rest.cuts().iter().all(|cut| cut.offer.price > 0) && rest.boxes() > i32::from(capturable.offer.price)
}
