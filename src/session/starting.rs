//! The ways for a match to come onto the board: from the attributes, from the settings, or from a record.

use super::message::{Event, Question};
use super::review::Review;
use super::state::{Moment, Session};
use crate::game::error::{Error, Result};
use crate::game::puzzle::next_in_series;
use crate::play::exercise::{Exercise, Verdict};
use crate::play::history::History;
use crate::play::matches::{Match, Mode};
use crate::play::record;
use crate::play::settings::{First, Setting};
use crate::play::setup::{Activity, Seed};

impl Session {
    /// Drops everything that was about the position before.
    pub(super) fn position_changed(&mut self) {
        (self.sitting.progress.hint, self.sitting.progress.review_ply) = (None, None);
        self.forget_position();
    }

    pub(super) fn forget_position(&mut self) {
        (self.moment, self.job, self.review) = (Moment::default(), None, Review::new(self.history()));
        self.question = self.question.filter(|&question| self.is_at_stake(question));
    }

    /// Another match is on the board. The start of a puzzle is told once it has been made.
    pub(super) fn board_replaced(&mut self, tells: bool) {
        (self.question, self.miss) = Default::default();
        self.forget_position();
        if tells && !self.awaits_puzzle() {
            self.tell(Event::Start);
        }
    }

    /// The seed that the attribute gives, if it gives one.
    pub(super) fn authored_seed(&self) -> Option<u32> {
        match self.attributes().seed {
            Seed::Random => None,
            Seed::Fixed(seed) => Some(seed),
            Seed::Daily => Some(self.situation.today),
        }
    }

    fn put_on_board(&mut self, mut played: Match) {
        played.id = self.rng.next_u64() as u32;
        played.seed = self.authored_seed().unwrap_or(self.rng.next_u64() as u32);
        let progress = &mut self.sitting.progress;
        (progress.current, progress.hint, progress.review_ply) = (played, None, None);
    }

    /// The ladder's level for a match with the settings on show.
    fn level_on_show(&self) -> Option<u8> {
        let settings = self.progress().settings;
        settings
            .is_ladder(self.rules())
            .then(|| settings.level.unwrap_or(self.sitting.sync.scorebook().level))
    }

    pub(super) fn is_at_wrong_level(&self) -> bool {
        self.current().level != self.level_on_show()
    }

    /// Sets up a match with the settings on show.
    fn deal(&mut self, computer_opens: bool) {
        let (setup, settings) = (&self.attributes().setup, self.progress().settings);
        // A save can be edited, and a position fits one size only.
        let position = if settings.size == setup.settings.size { &setup.position[..] } else { &[] };
        let mut played = Match::new(settings, History::new(self.rules(), settings.size, position));
        (played.computer_opens, played.level) = (computer_opens, self.level_on_show());
        played.mode = match (&setup.activity, played.computer()) {
            (&Activity::Goal(goal), Some(computer)) if !self.is_goal_refused => {
                Mode::Exercise(Exercise::new(goal, computer.other(), played.start, false))
            }
            (Activity::Puzzles(..), Some(_)) => Mode::AwaitingPuzzle,
            _ => Mode::Contest,
        };
        self.shows_record = false;
        self.put_on_board(played);
    }

    /// Sets up the first match of the game attributes.
    pub(super) fn start_setup(&mut self) {
        let settings = self.attributes().setup.settings;
        self.sitting.progress.settings = settings;
        match &self.attributes().setup.activity {
            Activity::Record(text) if let Ok(played) = record::read(self.rules(), text) => {
                self.open_record(played)
            }
            _ => self.deal(settings.first == First::Computer),
        }
    }

    /// Whether a new match would be another puzzle, and not this one again.
    pub fn has_next_puzzle(&self) -> bool {
        match self.attributes().setup.activity {
            Activity::Puzzles(_, Seed::Daily) => self.current().seed != self.situation.today,
            Activity::Puzzles(..) => self.current().exercise().is_none_or(|exercise| exercise.is_revealed),
            _ => false,
        }
    }

    /// Starts the next match, or the next puzzle, or this exercise again.
    pub(super) fn start_next(&mut self) {
        let (last, has_next_puzzle) = (self.current(), self.has_next_puzzle());
        let (last_seed, setup) = (last.seed, &self.situation.attributes.setup);
        let is_retry = last.verdict() == Some(Verdict::Missed)
            && last.exercise().is_some_and(|it| it.from == last.start);
        let is_puzzle = matches!(setup.activity, Activity::Puzzles(..));
        if is_puzzle {
            self.sitting.progress.settings = setup.settings;
        }

        if is_puzzle && !has_next_puzzle {
            // It is taken from the board, because a later release may make another puzzle from the same seed.
            let last = &mut self.sitting.progress.current;
            last.rewind(last.start);
            last.id = self.rng.next_u64() as u32;
        } else {
            self.deal(self.computer_opens_next(true));
            if is_puzzle && !matches!(self.attributes().seed, Seed::Daily) {
                self.sitting.progress.current.seed = next_in_series(last_seed);
            }
        }
        // Starting again after a miss is a second try like any other.
        self.sitting.progress.current.assisted = is_retry && self.current().exercise().is_some();
        self.position_changed();
        self.board_replaced(true);
    }

    /// `swaps` is whether players who take turns to open now swap.
    fn computer_opens_next(&self, swaps: bool) -> bool {
        let last = self.current();
        match self.progress().settings.first {
            First::Alternate => last.settings.first == First::Alternate && last.computer_opens != swaps,
            first => first == First::Computer,
        }
    }

    pub(super) fn set(&mut self, setting: Setting, text: &str) -> Result<()> {
        let mut settings = self.progress().settings;
        settings
            .set(self.rules(), setting, text)
            .map_err(|fault| Error::bad_setting(setting.name(), text, fault))?;
        if !self.attributes().setup.position.is_empty() && settings.size != self.progress().settings.size {
            return Err(Error::bad_setting("size", text, "does not fit the position"));
        }
        if settings != self.progress().settings {
            self.sitting.progress.settings = settings;
            self.played();
            if !self.has_begun() {
                self.deal(self.computer_opens_next(false));
                self.board_replaced(true);
            }
        }
        Ok(())
    }

    /// The settings on show become the record's, as far as the attributes let them, so that a rematch is one.
    fn open_record(&mut self, mut played: Match) {
        let on_show = self.progress().settings;
        (played.settings.first, played.settings.level) = (on_show.first, on_show.level);
        if played.computer().is_none() {
            played.settings.strategy = on_show.strategy;
        }
        if self.attributes().setup.position.is_empty() || played.settings.size == on_show.size {
            self.sitting.progress.settings = played.settings;
        }
        self.shows_record = true;
        self.put_on_board(played);
    }

    pub(super) fn load(&mut self, text: &str) -> Result<()> {
        self.open_record(record::read(self.rules(), text).map_err(|fault| Error::bad_record(text, fault))?);
        self.board_replaced(true);
        self.played();
        Ok(())
    }

    pub(super) fn is_at_stake(&self, question: Question) -> bool {
        let is_over = self.current().status().is_over();
        match question {
            Question::NewGame => {
                self.rules().guards_matches && self.has_begun() && !is_over && self.exercise().is_none()
            }
            Question::Resign => !is_over,
            Question::ResetTally | Question::DeleteSave => true,
        }
    }
}
