//! All that one board holds: its match, the hint and the review of that match, and the settings for the next one.
//!
//! Every change of the position goes through [`Board`], which drops whatever was about the position before.

use serde::{Deserialize, Serialize};

use super::choices::Choices;
use super::matches::{Counted, Maker, Match};
use super::review::Review;
use super::round::{Proof, Round};
use super::text::Names;
use super::values::Values;
use crate::game::error::{Code, Result};
use crate::game::search::Finding;
use crate::game::{Move, Seat};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Hint {
    None,
    Awaited,
    Shown(Finding),
}

/// A round and its review.
#[derive(Clone, Serialize, Deserialize)]
pub struct Line {
    pub round: Round,
    pub review: Review,
}

impl Line {
    /// `step` is how many moves its review shows, if that is open.
    pub fn new(round: Round, step: Option<usize>) -> Self {
        Self { review: Review::new(round.history(), step), round }
    }
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Board {
    /// The [signature](super::game_attributes::GameAttributes::signature) of the game attributes that this board was set up under.
    signature: String,
    choices: Choices,
    line: Line,
    /// The match that was left, while `line` is a side line.
    original: Option<Line>,
    hint: Hint,
    values: Values,
    /// Whether the position was reached in another tab.
    is_followed: bool,
}

impl Board {
    pub fn new(signature: String, choices: Choices, round: Round) -> Self {
        Self::restore(signature, choices, Line::new(round, None), None, None)
    }

    pub fn restore(
        signature: String,
        choices: Choices,
        line: Line,
        original: Option<Line>,
        hint: Option<Finding>,
    ) -> Self {
        let hint = hint.map_or(Hint::None, Hint::Shown);
        Self { signature, choices, line, original, hint, values: Values::default(), is_followed: false }
    }

    pub fn signature(&self) -> &str {
        &self.signature
    }

    pub fn choices(&self) -> &Choices {
        &self.choices
    }

    pub fn choices_mut(&mut self) -> &mut Choices {
        &mut self.choices
    }

    pub fn line(&self) -> &Line {
        &self.line
    }

    pub fn round(&self) -> &Round {
        &self.line.round
    }

    pub fn played(&self) -> &Match {
        self.round().played()
    }

    pub fn review(&self) -> &Review {
        &self.line.review
    }

    pub fn review_mut(&mut self) -> &mut Review {
        &mut self.line.review
    }

    pub fn values(&self) -> &Values {
        &self.values
    }

    pub fn values_mut(&mut self) -> &mut Values {
        &mut self.values
    }

    pub fn original(&self) -> Option<&Line> {
        self.original.as_ref()
    }

    /// The round that the next match follows on from, which is never a side line.
    pub fn main_round(&self) -> &Round {
        &self.original.as_ref().unwrap_or(&self.line).round
    }

    /// The hint on show.
    pub fn hint(&self) -> Option<Finding> {
        if let Hint::Shown(hint) = self.hint { Some(hint) } else { None }
    }

    pub fn awaits_hint(&self) -> bool {
        self.hint == Hint::Awaited
    }

    pub fn is_followed(&self) -> bool {
        self.is_followed
    }

    /// Whether replacing the match would lose anything that a person has done.
    pub fn has_begun(&self) -> bool {
        self.played().has_a_person_moved() || self.original.is_some()
    }

    /// Whether this is the daily puzzle of another day than `today`, and nobody is in the middle of it.
    pub fn is_due_to_turn_over(&self, today: u32) -> bool {
        let round = self.main_round();
        let is_touched = round.played().has_a_person_moved() || round.played().is_assisted();
        round.played().terms().day.is_some_and(|day| day != today) && (round.is_finished() || !is_touched)
    }

    fn position_changed(&mut self) {
        self.line.review = Review::new(self.line.round.history(), None);
        self.hint = Hint::None;
        self.is_followed = false;
    }

    /// Puts a new match on the board.
    pub fn start(&mut self, round: Round) {
        self.line.round = round;
        self.original = None;
        self.values.choose(None);
        self.position_changed();
    }

    /// Puts a side line on the board. The match that the first side line left is kept.
    pub fn branch(&mut self, side_line: Round) {
        self.original.get_or_insert_with(|| self.line.clone());
        self.line.round = side_line;
        self.position_changed();
    }

    pub fn back_to_match(&mut self) -> Result<()> {
        let original = self.original.take();
        self.line = original.ok_or_else(|| Code::Unavailable.because("the board shows no side line"))?;
        self.hint = Hint::None;
        self.is_followed = false;
        Ok(())
    }

    /// `names` are those on show, which the match keeps if this move ends it.
    pub fn play(&mut self, at: Move, maker: Maker, names: Names) -> Result<()> {
        self.line.round.play(at, maker, names)?;
        self.position_changed();
        Ok(())
    }

    pub fn resign(&mut self, loser: Seat, names: Names) -> Result<()> {
        self.line.round.resign(loser, names)?;
        self.position_changed();
        Ok(())
    }

    pub fn rewind(&mut self, ply: usize) {
        self.line.round.rewind(ply);
        self.position_changed();
    }

    pub fn set_counted(&mut self, counted: Counted) {
        self.line.round.set_counted(counted);
    }

    pub fn concede(&mut self, loser: Seat) {
        self.line.round.concede(loser);
    }

    pub fn demonstrate(&mut self) {
        self.line.round.demonstrate();
        self.hint = Hint::None;
    }

    pub fn take_proof(&mut self, proof: Proof) {
        self.line.round.take_proof(proof);
    }

    pub fn conclude(&mut self) -> bool {
        self.line.round.conclude()
    }

    /// Does nothing if a hint is on show already.
    pub fn ask_for_hint(&mut self) {
        if self.hint == Hint::None {
            self.hint = Hint::Awaited;
        }
    }

    pub fn show_hint(&mut self, hint: Finding) {
        self.hint = Hint::Shown(hint);
        self.line.round.note_help();
    }

    pub fn note_help(&mut self) {
        self.line.round.note_help();
    }

    pub fn dismiss_hint(&mut self) {
        self.hint = Hint::None;
    }

    /// A finished match keeps the names that it ended with.
    pub fn type_name(&mut self, side: usize, text: &str) -> Result<()> {
        self.choices.type_name(side, text)?;
        self.line.round.give_up_name(side);
        Ok(())
    }

    pub fn forget_names(&mut self) {
        self.choices.forget_names();
        self.line.round.forget_names();
        if let Some(original) = &mut self.original {
            original.round.forget_names();
        }
    }

    /// Takes on the help that another board has had with the same match or exercise.
    pub fn inherit_help(&mut self, other: &Self) {
        self.original.as_mut().unwrap_or(&mut self.line).round.inherit_help(other.main_round());
    }

    /// Becomes the board in a save. At the same position, it keeps its review and any hint that it is waiting for.
    pub fn take_over(&mut self, mut saved: Self) {
        saved.inherit_help(self);
        saved.values = std::mem::take(&mut self.values);
        if saved.played().stage() == self.played().stage() {
            saved.line.review = self.line.review.clone();
            saved.is_followed = self.is_followed;
            if self.awaits_hint() {
                saved.ask_for_hint();
            }
        }
        *self = saved;
    }

    /// Notes that another tab has moved here. Whoever looks at this one has not opened a review of that position.
    pub fn note_followed(&mut self) {
        self.line.review.close();
        self.is_followed = true;
    }
}
