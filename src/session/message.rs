//! What goes into a session, and what comes out.

use crate::game::Move;
use crate::game::error::Error;
use crate::game::search::Task;
use crate::play::attributes::Attributes;
use crate::play::json::Json;
use crate::play::settings::Setting;
use crate::play::tally::Player;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    User,
    Computer,
    Api,
}

impl Source {
    pub fn name(self) -> &'static str {
        ["user", "computer", "api"][self as usize]
    }
}

/// Something that cannot be taken back, and so waits for a yes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Question {
    NewGame,
    ResetTally,
}

#[derive(Debug)]
pub enum Input {
    Configure(Attributes),
    /// Changes nothing, but looks at the store as every input does.
    Refresh,
    Play(String, Source),
    Set(Setting, String),
    Undo,
    Hint,
    NewGame,
    ResetTally,
    /// Does the thing at once if nothing is at stake, and otherwise asks.
    Ask(Question),
    Reply(bool),
    /// Proves what it can of the match, without opening the review.
    Review,
    /// Opens the review at this many moves, or closes it.
    ShowPly(Option<usize>),
    ToggleResults,
    /// Takes back the moves after those that the review shows.
    PlayOn,
    RetrySave,
    DiscardSave,
    ClearSaved,
    /// What the job with this ticket found, as a list of `{ move, outcome, margin }`.
    Answer(u32, Json),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    Ready { restored: bool },
    Start,
    Move { at: Move, player: Player, boxes: Vec<String>, source: Source },
    Undo { moves: Vec<Move> },
    Over { counted: bool },
    Error(Error),
    // The rest are told to the player, but not to the page.
    Hint,
    TallyReset,
    SaveDeleted,
    SaveRecovered,
}

#[derive(Debug, Default)]
pub struct Step {
    pub events: Vec<Event>,
    /// Why the input changed nothing.
    pub refusal: Option<Error>,
    /// Whether the store was written to, so that boards on the same page should look at it.
    pub wrote: bool,
}

/// A search that the session is waiting for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Job {
    pub task: Task,
    /// It is about the position after this many moves.
    pub ply: usize,
    pub seed: u32,
    /// The most milliseconds to search for, if it does not end by itself.
    pub time: Option<u32>,
    /// The least milliseconds before the answer.
    pub delay: u32,
    /// Milliseconds to wait before starting.
    pub grace: u32,
}
