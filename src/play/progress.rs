//! Everything about an element that outlives a reload.

use crate::game::search::Finding;
use crate::game::{Rules, Seat};
use crate::play::history::History;
use crate::play::settings::{Opponent, Settings, Setup};
use crate::play::tally::Tallies;

pub struct Match {
    pub settings: Settings,
    /// Whether the computer makes the first move after the authored position.
    pub computer_opens: bool,
    pub seed: u32,
    /// It begins with the authored position.
    pub record: History,
    /// Whether undo or a hint was used.
    pub assisted: bool,
    /// Whether it is in the tally. It can end again after an undo, but counts once.
    pub counted: bool,
}

impl Match {
    pub fn new(
        rules: &'static Rules,
        setup: &Setup,
        settings: Settings,
        computer_opens: bool,
        seed: u32,
    ) -> Self {
        let record = History::new(rules, settings.size, &setup.position);
        Self { settings, computer_opens, seed, record, assisted: false, counted: false }
    }
}

pub struct Progress {
    /// The game attributes that this progress was made under.
    pub setup: Setup,
    /// The settings on show, which the next match will use.
    pub settings: Settings,
    pub current: Match,
    pub tallies: Tallies,
    /// The hint on show.
    pub hint: Option<Finding>,
    /// While the review is open, how many moves it shows.
    pub review_ply: Option<usize>,
}

impl Progress {
    /// How many moves are the author's, and cannot be taken back.
    pub fn start(&self) -> usize {
        self.setup.position.len()
    }

    /// The computer's seat, if it plays in this match.
    pub fn computer(&self) -> Option<Seat> {
        let record = &self.current.record;
        let opener =
            record.movers().get(self.start()).copied().or(record.status().turn()).unwrap_or(Seat::First);
        let seat = if self.current.computer_opens { opener } else { opener.other() };
        (self.current.settings.opponent == Opponent::Computer).then_some(seat)
    }
}
