//! What a session holds, and its checkpoint.

use serde::{Deserialize, Serialize};

use super::jobs::Jobs;
use super::message::{Effects, Event, Question};
use crate::play::board::Board;
use crate::play::dealer::Dealer;
use crate::save::binding::SaveBinding;
use crate::save::situation::Situation;

/// Whether the page has had its `gameready` event, which waits until a puzzle has been made.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub enum Readiness {
    Untold { restored: bool },
    Told,
}

/// Everything that lasts from one input to the next. A checkpoint is derived from it, so it can leave nothing out.
#[derive(Serialize, Deserialize)]
pub struct State {
    pub board: Board,
    pub binding: SaveBinding,
    pub dealer: Dealer,
    pub jobs: Jobs,
    pub question: Option<Question>,
    pub readiness: Readiness,
}

pub struct Session {
    pub(super) situation: Situation,
    pub(super) state: State,
    /// What the input in hand has led to so far.
    pub(super) effects: Effects,
}

impl Session {
    /// Stands in for the session while its element is off the page, and after a trap. It is never stored, so it has no
    /// version.
    pub fn checkpoint(&self) -> postcard::Result<Vec<u8>> {
        postcard::to_allocvec(&self.state)
    }

    /// `situation` is the one that the checkpoint was made in. `Input::Configure` then catches up with the element.
    pub fn resume(situation: Situation, checkpoint: &[u8]) -> postcard::Result<Self> {
        Ok(Self { situation, state: postcard::from_bytes(checkpoint)?, effects: Effects::default() })
    }

    pub(super) fn tell(&mut self, event: Event) {
        self.effects.events.push(event);
    }
}
