//! What a session holds.

use super::message::{Effects, Event, Job, Question, Situation};
use super::review::Review;
use crate::game::names::named_enum;
use crate::game::rng::Rng;
use crate::play::json::Json;
use crate::play::progress::Progress;
use crate::save::sync::SaveSync;

named_enum! {
    /// What holds a board to its match, when the element changes round it.
    pub enum Claim {
        /// Nobody has played here since it opened, so it shows whatever a reload would.
        Following = "following",
        InPlay = "in-play",
        /// Its match belongs to no save: it is a diagram, or a bad value has just set its own match aside.
        Detached = "detached",
    }
}

/// A match and the save that it belongs to.
pub struct Sitting {
    pub progress: Progress,
    pub sync: SaveSync,
    pub claim: Claim,
}

/// A sitting that waits, untouched, while the element is a diagram or has a bad value.
pub struct SetAside {
    /// Its checkpoint.
    pub sitting: Json,
    /// How many bad values the element had before.
    pub faults: usize,
}

/// What is known about the position on the board, or under way in it. Any move or undo clears it.
#[derive(Default)]
pub struct Moment {
    pub awaits_hint: bool,
    /// Whether the position was reached in another tab.
    pub is_followed: bool,
}

/// What has been done about a move that missed the goal.
#[derive(Default)]
pub struct Miss {
    /// `None` until it has been looked for; then the code of why it was a mistake, if there is one.
    pub why: Option<Option<&'static str>>,
    /// Whether the computer is playing both sides, to show it.
    pub is_refuting: bool,
}

pub struct Session {
    pub(super) situation: Situation,
    pub(super) sitting: Sitting,
    pub(super) aside: Option<SetAside>,
    /// Until the page has been told that the board is ready: whether its match came from a save.
    pub(super) unready: Option<bool>,
    pub(super) moment: Moment,
    pub(super) miss: Miss,
    pub(super) review: Review,
    pub(super) question: Option<Question>,
    /// Whether the position has been proven not to allow the `goal` attribute.
    pub(super) is_goal_refused: bool,
    /// Whether the match on the board was opened from a record.
    pub(super) shows_record: bool,
    /// How often in a row the player has tried in vain to save again.
    pub(super) failed_retries: usize,
    pub(super) job: Option<Job>,
    pub(super) ticket: u32,
    /// The source of each match's identity, and of its seed where no attribute gives one.
    pub(super) rng: Rng,
    /// What the input in hand has led to so far.
    pub(super) effects: Effects,
}

impl Session {
    pub(super) fn new(situation: Situation, sitting: Sitting, entropy: u32) -> Self {
        let review = Review::new(&sitting.progress.current.history);
        let (aside, unready, moment, miss, question, is_goal_refused, failed_retries, job, ticket, effects) =
            Default::default();
        let rng = Rng::new(entropy, 0);
        Self {
            situation,
            sitting,
            aside,
            unready,
            moment,
            miss,
            review,
            question,
            is_goal_refused,
            shows_record: false,
            failed_retries,
            job,
            ticket,
            rng,
            effects,
        }
    }

    pub(super) fn tell(&mut self, event: Event) {
        self.effects.events.push(event);
    }
}
