//! What each level below Expert understands.
//!
//! A skill that a player has just learned comes and goes, so each is a percentage of moves. That also keeps the steps
//! even: between two levels that never slip, one more skill wins over nine matches in ten.

use crate::expert::BUDGET;
use crate::game::rng::Rng;
use crate::grid::Grid;
use crate::solver::Work;

#[derive(Clone, Copy)]
pub struct Skills {
    /// It notices a box on offer.
    pub notices_boxes: u8,
    /// It checks that its line gives no box a third side.
    pub checks_safety: u8,
    /// When it must give boxes away, it counts them and gives the fewest.
    pub counts_chains: u8,
    /// It hands back the end of a chain or loop, to make its opponent open the next long one.
    pub declines: u8,
    /// With so many turns left or fewer, it thinks as Expert does. A turn is a safe line or the opening of a chain.
    /// Each move draws a number from the first of these to the second.
    pub foresight: (u8, u8),
    /// The work that it then spends.
    pub budget: Work,
}

/// The turns of a match on 5×5, the smallest board on which a level has its whole foresight.
const FULL_MATCH: usize = 35;

/// So much foresight is kept on any board.
const NEAR: usize = 7;

impl Skills {
    /// Its foresight on one move. It shrinks with a small board, or the top levels would all see the whole match, play
    /// alike, and mostly draw.
    pub fn turns_seen(self, grid: Grid, rng: &mut Rng) -> u8 {
        let (least, most) = self.foresight;
        let full = usize::from(least) + rng.below(usize::from(most - least + 1));
        let match_turns = usize::from(grid.line_count() - grid.box_count()).clamp(NEAR, FULL_MATCH);
        let far = full.saturating_sub(NEAR) * (match_turns - NEAR) / (FULL_MATCH - NEAR);
        (full.min(NEAR) + far) as u8
    }
}

const NONE: Skills = Skills {
    notices_boxes: 0,
    checks_safety: 0,
    counts_chains: 0,
    declines: 0,
    foresight: (0, 0),
    budget: BUDGET / 16,
};
const CAREFUL: Skills = Skills { notices_boxes: 100, checks_safety: 100, ..NONE };
const IN_CONTROL: Skills = Skills { counts_chains: 100, declines: 100, ..CAREFUL };

/// Levels 1 to 9. After a change, run `npm run bench opponents ladder`, and see that the help still tells the truth.
pub const LEVELS: [Skills; 9] = [
    Skills { notices_boxes: 54, ..NONE },
    Skills { notices_boxes: 71, checks_safety: 33, ..NONE },
    Skills { notices_boxes: 86, checks_safety: 65, ..NONE },
    Skills { counts_chains: 40, ..CAREFUL },
    Skills { counts_chains: 100, declines: 52, ..CAREFUL },
    Skills { foresight: (0, 6), ..IN_CONTROL },
    Skills { foresight: (3, 17), ..IN_CONTROL },
    Skills { foresight: (8, 23), ..IN_CONTROL },
    Skills { foresight: (13, 29), budget: BUDGET / 3, ..IN_CONTROL },
];
