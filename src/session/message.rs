//! What goes into a session, and what comes out.

use crate::game::Move;
use crate::game::error::Error;
use crate::game::names::named_enum;
use crate::game::search::Task;
use crate::play::attributes::Attributes;
use crate::play::exercise::Verdict;
use crate::play::json::Json;
use crate::play::roster::Player;
use crate::play::settings::Setting;

named_enum! {
    /// What made a move.
    pub enum Source {
        User = "user",
        Computer = "computer",
        Api = "api",
    }
}

/// Something that cannot be taken back, and so waits for a yes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Question {
    NewGame,
    ResetTally,
    Resign,
    DeleteSave,
}

/// The element as it is now.
#[derive(Debug)]
pub struct Situation {
    pub attributes: Attributes,
    /// The key that a reload would read.
    pub key: String,
    /// The key that it had when it was first connected, if a save of version 1 there could be its own.
    pub former_key: Option<String>,
    /// The page's path and the element's `id`.
    pub page: String,
    /// The local date, as the number yyyymmdd.
    pub today: u32,
}

#[derive(Debug)]
pub enum Input {
    Configure(Box<Situation>),
    /// Changes nothing, but looks at the store as every input does.
    Refresh,
    Play(String, Source),
    Set(Setting, String),
    /// A player has typed a name for one side.
    Name(usize, String),
    Undo,
    Hint,
    DismissHint,
    NewGame,
    ResetTally,
    Resign(Option<String>),
    Load(String),
    /// Does the thing at once if nothing is at stake, and otherwise asks.
    Ask(Question),
    Reply(bool),

    /// Proves what it can of the match, without opening the review.
    Review,
    /// Opens the review at the end, from where it goes to the move that matters once that is proven.
    OpenReview,
    /// Opens the review at this many moves, or closes it.
    ShowPly(Option<usize>),
    ToggleResults,
    /// Takes back the moves after those that the review shows.
    PlayOn,
    /// Takes back the mistake that the review shows, and sets the result that it threw away as a goal.
    RetryMistake,

    /// Returns to just before the move that missed the goal.
    TryAgain,
    /// Returns to where the goal was set.
    Restart,
    /// Has the computer play both sides after a miss.
    Refute,
    /// Gives an exercise up, and opens the review at its answer.
    GiveUp,

    RetrySave,
    DiscardSave,
    ClearSaved,
    /// What the job with this ticket found: a list of `{ move, outcome, margin }`, or of one puzzle.
    Answer(u32, Json),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    Ready { restored: bool },
    Start,
    Move { at: Move, player: Player, boxes: Vec<String>, source: Source },
    Undo { moves: Vec<Move> },
    Over { counted: bool },
    Verdict { verdict: Verdict, at: Move },
    Step { ply: Option<usize> },
    Error(Error),
    // The rest are told to the player, but not to the page.
    Hint,
    TallyReset,
    SaveDeleted,
    SaveRecovered,
}

/// What one input has led to.
#[derive(Debug, Default)]
pub struct Effects {
    pub events: Vec<Event>,
    /// Why the input changed nothing.
    pub refusal: Option<Error>,
    /// Whether the store was written to, so that boards on the same page should look at it.
    pub wrote: bool,
}

/// What a session will do with the answer to a [`Job`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    /// Play it, for the computer.
    Reply,
    Hint,
    MakePuzzle,
    /// Find out whether an author's goal can be reached.
    CheckGoal,
    /// Find out whether a learner's move has kept it.
    Judge,
    /// Find out what a learner should have played.
    Explain,
    Review,
    /// Show the result of every legal move.
    Analyze,
}

/// A search that the session is waiting for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Job {
    pub purpose: Purpose,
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
