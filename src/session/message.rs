//! What goes into a session, and what comes out.

use serde::{Deserialize, Serialize};

use crate::game::Move;
use crate::game::error::Error;
use crate::game::names::named_enum;
use crate::play::attempt::Verdict;
use crate::play::json::Json;
use crate::play::roster::Player;
use crate::play::settings::Setting;
use crate::play::text::Names;
use crate::save::situation::Situation;

named_enum! {
    /// What made a move.
    pub enum Source {
        User = "user",
        Computer = "computer",
        Api = "api",
    }
}

/// Something that cannot be taken back, and so waits for a yes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Question {
    NewGame,
    ResetTally,
    Resign,
    DeleteSave,
}

#[derive(Debug)]
pub enum Input {
    Configure(Box<Situation>),
    /// Changes nothing, but looks at the store as every input does.
    Refresh,
    Play(String, Source),
    Set(Setting, String),
    /// A page has chosen several settings, and perhaps both names, together.
    Choose(Vec<(Setting, String)>, Option<Names>),
    /// A player has typed a name for one side.
    Name(usize, String),
    Undo,
    Hint,
    DismissHint,
    /// The page has helped in a way of its own.
    NoteHelp,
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
    /// Turns **All moves** on or off.
    ToggleValues,
    /// Plays this many moves of the best line.
    PlayLine(usize),
    /// Starts a side line from the position that the review shows.
    PlayOn,
    /// Starts a side line from before the mistake that the review shows, with the result that it threw away as a goal.
    RetryMistake,
    /// Leaves a side line for the match that it came from.
    BackToMatch,

    /// Returns to just before the move that missed the goal.
    TryAgain,
    /// Returns to where the goal was set.
    Restart,
    /// Has the computer play both sides after a miss.
    Refute,
    /// Gives an exercise up, and shows its answer.
    GiveUp,
    /// Starts a side line in which the computer plays that answer through.
    PlayAnswer,

    RetrySave,
    DiscardSave,
    ClearSaved,
    /// What the job with this ticket found: a list of `{ move, outcome, margin }`, or of one puzzle.
    Answer(u32, Json),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    Ready {
        restored: bool,
    },
    Start,
    /// The match that a side line left is back on the board.
    Returned,
    Move {
        at: Move,
        player: Player,
        boxes: Vec<String>,
        source: Source,
    },
    Undo {
        moves: Vec<Move>,
    },
    Over {
        counted: bool,
    },
    Verdict {
        verdict: Verdict,
        at: Move,
    },
    Step {
        ply: Option<usize>,
    },
    /// The values on show have changed.
    Values,
    Hint,
    Error(Error),
    // The rest are told to the player, but not to the page.
    TallyReset,
    SaveDeleted,
    SaveRecovered,
}

/// What one input has led to.
#[derive(Debug, Default)]
pub struct Effects {
    pub events: Vec<Event>,
    /// For the console: attributes that have no effect.
    pub warnings: Vec<String>,
    /// Why the input changed nothing.
    pub refusal: Option<Error>,
    /// Whether the store was written to, so that boards on the same page should look at it.
    pub wrote: bool,
}
