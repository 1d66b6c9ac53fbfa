//! Moves, undo, hints and new matches.

use super::review::Review;
use super::{Event, Question, Session, Source};
use crate::game::Move;
use crate::game::error::{Code, Error, Result};
use crate::game::notation::read_move;
use crate::play::attributes::bad_setting;
use crate::play::progress::Match;
use crate::play::settings::{First, Setting};

impl Session {
    /// Drops everything that was about the position before.
    pub(super) fn position_changed(&mut self) {
        (self.progress.hint, self.progress.review_ply) = (None, None);
        (self.awaits_hint, self.follows, self.job) = (false, false, None);
        self.review = Review::new(self.record());
        if !self.is_at_stake(Question::NewGame) {
            self.question.take_if(|question| *question == Question::NewGame);
        }
    }

    fn check_persons_turn(&self) -> Result<()> {
        if self.record().status().is_over() {
            Err(Error::game_over())
        } else if self.is_computers_turn() {
            Err(Code::NotYourTurn.because("the computer is to move: wait for its gamemove event"))
        } else {
            Ok(())
        }
    }

    pub(super) fn play(&mut self, text: &str, source: Source) -> Result<()> {
        if source == Source::User && !self.accepts_moves() {
            return Err(Code::NotYourTurn.because("the board takes no moves now"));
        }
        self.check_persons_turn()?;
        self.apply(read_move(self.record().game(), text)?, source)?;
        self.question = None;
        self.engage();
        Ok(())
    }

    pub(super) fn apply(&mut self, at: Move, source: Source) -> Result<()> {
        let mover = self.record().status().turn().ok_or_else(Error::game_over)?;
        let boxes = self.record().game().captures(at);
        self.progress.current.record.play(at)?;
        self.step.events.push(Event::Move { at, player: self.player(mover), boxes, source });
        self.position_changed();

        let status = self.record().status();
        if status.is_over() {
            let counted = !std::mem::replace(&mut self.progress.current.counted, true);
            if counted {
                let (opponent, winner) = (self.opponent(), status.winner().map(|seat| self.player(seat)));
                self.progress.tallies.count(opponent, winner);
            }
            self.step.events.push(Event::Over { counted });
        }
        Ok(())
    }

    /// Takes back the last move that a person made, and every reply to it.
    ///
    /// Taking back one move would often leave the computer on turn, and it would just play it again.
    pub(super) fn undo(&mut self) -> Result<()> {
        let ply =
            self.last_persons_ply().ok_or_else(|| Code::Unavailable.because("there is no move to undo"))?;
        self.rewind(ply);
        Ok(())
    }

    pub(super) fn rewind(&mut self, ply: usize) {
        let current = &mut self.progress.current;
        self.step.events.push(Event::Undo { moves: current.record.moves()[ply..].to_vec() });
        (current.record, current.assisted) = (current.record.at(ply), true);
        self.question = None;
        self.position_changed();
        self.engage();
    }

    pub(super) fn hint(&mut self) -> Result<()> {
        self.check_persons_turn()?;
        match self.progress.hint {
            Some(_) => self.step.events.push(Event::Hint),
            None => self.awaits_hint = true,
        }
        Ok(())
    }

    /// Starts a match with the settings on show. `swaps` is whether players who take turns to open now swap.
    pub(super) fn start_match(&mut self, swaps: bool) {
        let (settings, last) = (self.progress.settings, &self.progress.current);
        let computer_opens = match settings.first {
            First::Alternate => last.settings.first == First::Alternate && last.computer_opens != swaps,
            first => first == First::Computer,
        };
        let seed = self.attributes.seed.unwrap_or(self.rng.next_u64() as u32);
        self.progress.current =
            Match::new(self.rules(), &self.progress.setup, settings, computer_opens, seed);
        self.step.events.push(Event::Start);
        self.question = None;
        self.position_changed();
    }

    pub(super) fn set(&mut self, setting: Setting, text: &str) -> Result<()> {
        let mut settings = self.progress.settings;
        settings
            .set(self.rules(), setting, text)
            .map_err(|fault| bad_setting(setting.name(), text, &fault))?;
        if self.progress.start() > 0 && settings.size != self.progress.settings.size {
            return Err(bad_setting("size", text, "does not fit the position"));
        }
        if settings != self.progress.settings {
            self.progress.settings = settings;
            self.engage();
            if !self.rules().guards_matches && self.last_persons_ply().is_none() {
                self.start_match(false);
            }
        }
        Ok(())
    }

    pub(super) fn is_at_stake(&self, question: Question) -> bool {
        let record = self.record();
        let is_under_way = record.moves().len() > self.progress.start() && !record.status().is_over();
        question == Question::ResetTally || (self.rules().guards_matches && is_under_way)
    }

    pub(super) fn carry_out(&mut self, question: Question) {
        self.question = None;
        match question {
            Question::NewGame => self.start_match(true),
            Question::ResetTally => {
                let opponent = self.opponent();
                self.progress.tallies.reset(opponent);
                self.step.events.push(Event::TallyReset);
                if self.keeper.has_save() {
                    self.engage();
                }
            }
        }
    }
}
