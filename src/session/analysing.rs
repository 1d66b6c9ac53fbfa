//! The values on show, and the moves that a visitor tries on an analysis board or in a review.

use super::message::Source;
use super::state::Session;
use crate::game::Move;
use crate::game::error::{Code, Result};
use crate::game::search::Finding;
use crate::play::controls::Control;
use crate::play::history::History;
use crate::play::matches::Maker;
use crate::play::round::Mode;

impl Session {
    /// Whether the visitor moves for both sides: on an analysis board, or after a move tried in a review.
    pub fn is_analysing(&self) -> bool {
        self.board().round().is_analysis()
    }

    /// Whether a review has a match to judge, and not only moves that someone is trying out.
    pub fn is_judged(&self) -> bool {
        let is_whole = self.played().status().is_over() && !self.history().moves().is_empty();
        !self.is_analysing() || (self.board().original().is_none() && is_whole)
    }

    /// Whether the move at this index is one that the visitor has tried, and no part of the match under study.
    pub fn is_tried(&self, index: usize) -> bool {
        let moves = &self.history().moves()[..=index];
        self.is_analysing()
            && self.played().makers()[index] == Maker::Person
            && match self.board().original() {
                Some(original) => !original.round.history().moves().starts_with(moves),
                None => !self.played().terms().is_from_record,
            }
    }

    /// The move that a review points out in place of the last one on show.
    ///
    /// There is none among the values, which are for the next move: it would be taken for one of them.
    pub fn better_move_on_show(&self) -> Option<Move> {
        if !self.shows_proofs() || self.shows_values() {
            return None;
        }
        self.assess(self.shown_ply().checked_sub(1)?).improvement()
    }

    /// Whether **All moves** can be turned on. It cannot where it would help in a match that counts, or in an exercise.
    pub fn allows_values(&self) -> bool {
        let is_side_line = self.board().original().is_some() && !self.hides_answer();
        self.is_analysing() || self.attributes().readonly || self.review().step().is_some() || is_side_line
    }

    /// Whether **All moves** is on.
    pub fn shows_values(&self) -> bool {
        self.allows_values() && self.board().values().choice().unwrap_or(self.is_analysing())
    }

    /// The position on show, if its values are wanted.
    pub(super) fn valued(&self) -> Option<History> {
        let awaits_computer = self.review().step().is_none() && self.is_computers_turn();
        (self.shows_values() && !awaits_computer).then(|| self.shown()).filter(|it| !it.status().is_over())
    }

    /// What is known so far of each legal move on show, for the player to move.
    pub fn values(&self) -> Option<Vec<Finding>> {
        self.valued().map(|position| self.board().values().of(&position))
    }

    /// Whether more may yet become known of those values.
    pub fn is_valuing(&self) -> bool {
        self.valued().is_some_and(|position| self.board().values().next_pass(&position).is_some())
    }

    /// Best play by both sides from the position on show, as far as it is proven.
    pub fn best_line(&self) -> &[Move] {
        self.valued().map_or(&[], |position| self.board().values().line(&position))
    }

    pub(super) fn toggle_values(&mut self) -> Result<()> {
        if !self.allows_values() {
            let last = self.history().moves().len();
            self.review_mut()?.show(last)?;
            self.state.board.values_mut().choose(Some(true));
        } else {
            let is_on = self.shows_values();
            self.state.board.values_mut().choose(Some(!is_on));
        }
        Ok(())
    }

    /// Whether a click on a free line or square would try it in the position on show.
    pub fn can_try(&self) -> bool {
        let attributes = self.attributes();
        let is_invited = match (attributes.readonly, self.is_analysing()) {
            (true, _) => attributes.shows(Control::Analysis),
            (false, true) => true,
            (false, false) => attributes.shows(Control::Analysis) && self.review().step().is_some(),
        };
        is_invited && self.history().mover_at(self.shown_ply()).is_some()
    }

    /// Makes a move in the position on show. Moves that came after that position are kept, as the match to go back to.
    ///
    /// A click on the better move that a review points out plays it in place of the mistake, and not as the reply to it.
    pub(super) fn try_move(&mut self, at: Move, source: Source) -> Result<()> {
        let replaces = source == Source::User && self.better_move_on_show() == Some(at);
        let (ply, moves) = (self.shown_ply() - usize::from(replaces), self.history().moves());
        self.history().at(ply).play(at)?;
        if self.is_analysing() && moves.get(ply) == Some(&at) {
            return self.review_mut()?.show(ply + 1);
        }
        if !self.is_analysing() || ply < moves.len() || self.played().resigned().is_some() {
            self.branch(ply, Some(Mode::Analysis));
        }
        self.make_move(at, source)?;
        self.state.binding.note_played();
        Ok(())
    }

    /// Plays the first `count` moves of the best line.
    pub(super) fn play_line(&mut self, count: usize) -> Result<()> {
        let line = self.best_line().get(..count).filter(|_| self.can_try()).map(<[Move]>::to_vec);
        let line = line.ok_or_else(|| Code::Unavailable.because("no such line is on show"))?;
        line.into_iter().try_for_each(|at| self.try_move(at, Source::User))
    }
}
