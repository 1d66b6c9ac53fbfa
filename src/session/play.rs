//! Moves, undo, hints, resigning, and the end of a match.

use super::message::{Event, Source};
use super::state::Session;
use crate::game::Move;
use crate::game::error::{Code, Error, Result};
use crate::game::names::choose;
use crate::game::notation::read_move;
use crate::play::ladder::next_level;
use crate::play::matches::Counted;
use crate::play::roster::{Mover, Player};
use crate::play::tally::{DRAWS, ScoreChange};
use crate::play::text::read_name;

impl Session {
    fn check_under_way(&self) -> Result<()> {
        if self.current().status().is_over() {
            Err(Error::game_over())
        } else if self.awaits_puzzle() {
            Err(Code::Unavailable.because("the puzzle is being made: wait for its gamestart event"))
        } else {
            Ok(())
        }
    }

    fn check_turn(&self) -> Result<()> {
        self.check_under_way()?;
        if self.is_computers_turn() {
            return Err(Code::NotYourTurn.because("the computer is to move: wait for its gamemove event"));
        }
        Ok(())
    }

    pub(super) fn play(&mut self, text: &str, source: Source) -> Result<()> {
        if source == Source::User && !self.accepts_moves() {
            return Err(Code::NotYourTurn.because("the board takes no moves now"));
        }
        self.check_turn()?;
        let at = read_move(self.history().game(), text)?;
        self.apply(at, source)?;
        // Once an exercise is decided, no later move changes its verdict.
        if let Some(exercise) = self.exercise().filter(|exercise| exercise.is_decided()) {
            self.tell(Event::Verdict { verdict: exercise.verdict(), at });
        }
        self.question = None;
        self.played();
        Ok(())
    }

    pub(super) fn apply(&mut self, at: Move, source: Source) -> Result<()> {
        let mover = self.current().status().turn().ok_or_else(Error::game_over)?;
        let boxes = self.history().game().captures(at);
        self.sitting.progress.current.history.play(at)?;
        self.tell(Event::Move { at, player: self.roster().player(mover), boxes, source });
        self.position_changed();
        if self.current().status().is_over() {
            self.end();
        }
        Ok(())
    }

    /// Puts the result in the tally, unless the match is there already or is an exercise.
    fn end(&mut self) {
        let (played, roster) = (self.current(), self.roster());
        let mut counted = played.counted == Counted::No && played.exercise().is_none();
        if counted {
            let status = played.status();
            let follows_player =
                |&level: &u8| played.settings.level.is_none() && level == self.scorebook().level;
            let outcome = status.outcome(roster.seats()[0]);
            let change = ScoreChange {
                id: played.id,
                opponent: roster.opponent(),
                column: Some(status.winner().map_or(DRAWS, |seat| roster.side(seat) as u8)),
                level: (played.level.filter(follows_player))
                    .map(|level| next_level(level, self.rules().levels, outcome, played.assisted)),
            };
            counted = self.sitting.sync.score(change);
            self.sitting.progress.current.counted =
                if counted { Counted::ThisEnding } else { Counted::Earlier };
        }
        self.tell(Event::Over { counted });
    }

    /// Without a `player`, it is the one person at this device who resigns, or else whoever is on turn.
    pub(super) fn resign(&mut self, player: Option<&str>) -> Result<()> {
        let roster = self.roster();
        let named = player.map(|text| {
            let side = choose(&Player::pair(roster.opponent()).map(Player::name), text);
            side.map(|side| roster.seats()[side]).map_err(|fault| Error::bad_setting("player", text, fault))
        });
        let loser = named.transpose()?.or(roster.sole_person()).or(self.current().status().turn());
        self.check_under_way()?;
        let played = &mut self.sitting.progress.current;
        played.resigned = loser;
        if let Some(exercise) = played.exercise_mut() {
            exercise.is_revealed = true;
        }
        self.position_changed();
        self.end();
        self.played();
        Ok(())
    }

    /// Where undo would go back to: just before the last thing that a person did.
    ///
    /// Taking back one move would often leave the computer on turn, and it would just play it again.
    pub fn ply_to_undo(&self) -> Option<usize> {
        let (played, roster) = (self.current(), self.roster());
        let movers = played.history.movers();
        let is_theirs = |seat| roster.mover(seat) == Mover::Person || self.attributes().readonly;
        if played.resigned.is_some_and(is_theirs) {
            return Some(movers.len());
        }
        // The learner's last captures, and a refutation, are played for them.
        let decided = self.exercise().filter(|exercise| exercise.is_decided());
        let decisive = decided.and_then(|exercise| exercise.last_judged(&played.history));
        decisive.or_else(|| (played.start..movers.len()).rfind(|&ply| is_theirs(movers[ply])))
    }

    pub(super) fn undo(&mut self) -> Result<()> {
        self.rewind_to(self.ply_to_undo())
    }

    pub(super) fn rewind_to(&mut self, ply: Option<usize>) -> Result<()> {
        let ply = ply.ok_or_else(|| Code::Unavailable.because("there is no move to undo"))?;
        self.tell(Event::Undo { moves: self.history().moves()[ply..].to_vec() });
        self.sitting.progress.current.rewind(ply);
        (self.question, self.miss) = Default::default();
        self.position_changed();
        self.played();
        Ok(())
    }

    pub(super) fn hint(&mut self) -> Result<()> {
        self.check_turn()?;
        match self.progress().hint {
            Some(_) => self.tell(Event::Hint),
            None => self.moment.awaits_hint = true,
        }
        Ok(())
    }

    pub(super) fn name(&mut self, side: usize, text: &str) -> Result<()> {
        let name = read_name(text).map_err(|fault| Error::bad_setting("names", text, fault))?;
        let progress = &mut self.sitting.progress;
        (progress.names[side], progress.current.names[side]) = (name, None);
        self.played();
        Ok(())
    }

    pub(super) fn reset_tally(&mut self) {
        let (id, opponent) = (self.rng.next_u64() as u32, self.roster().opponent());
        self.sitting.sync.score(ScoreChange { id, opponent, column: None, level: None });
        self.tell(Event::TallyReset);
        if self.has_save() {
            self.played();
        }
    }
}
