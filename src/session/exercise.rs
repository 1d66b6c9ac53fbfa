//! Setting a goal, and judging the learner's moves against it. Every verdict rests on a proof.

use super::message::{Event, Source};
use super::state::Session;
use crate::game::error::{Code, Error, Result};
use crate::game::goal::Goal;
use crate::game::search::{Finding, Outcome};
use crate::game::{Move, Status};
use crate::play::controls::Control;
use crate::play::exercise::{Exercise, Verdict};
use crate::play::history::History;
use crate::play::json::Json;
use crate::play::matches::Mode;
use crate::play::setup::Activity;
use crate::save::match_format::read_idea;

impl Session {
    /// A diagram sets none.
    pub fn exercise(&self) -> Option<&Exercise> {
        self.current().exercise().filter(|_| !self.attributes().readonly)
    }

    pub fn verdict(&self) -> Option<Verdict> {
        self.exercise().and(self.current().verdict())
    }

    pub fn awaits_puzzle(&self) -> bool {
        matches!(
            (&self.current().mode, &self.attributes().setup.activity),
            (Mode::AwaitingPuzzle, Activity::Puzzles(..))
        )
    }

    /// The ply of the move that missed the goal.
    pub fn missed_ply(&self) -> Option<usize> {
        self.exercise().filter(|exercise| exercise.verdict() == Verdict::Missed)?.last_judged(self.history())
    }

    /// The code of why that move was a mistake, where one is known to be true.
    pub fn why_missed(&self) -> Option<&'static str> {
        self.miss.why.flatten()
    }

    pub fn is_refuting(&self) -> bool {
        self.miss.is_refuting
    }

    /// The learner's outcome after `ply` moves, given what a search found there for whoever is to move.
    pub(super) fn learners_outcome(&self, ply: usize, best: Finding) -> Option<Outcome> {
        let result = Status::of_outcome(best.outcome?, self.history().mover_at(ply)?);
        Some(result.outcome(self.exercise()?.learner))
    }

    pub(super) fn take_puzzle(&mut self, puzzle: &Json) -> Option<()> {
        let (rules, played) = (self.rules(), &mut self.sitting.progress.current);
        let (size, goal) = (played.settings.size, puzzle.parse("goal").ok()?);
        played.history =
            History::new(rules, size, &rules.read_moves(size, puzzle.text("position").ok()?).ok()?);
        played.start = played.history.moves().len();
        let idea = read_idea(rules, puzzle);
        played.mode =
            Mode::Exercise(Exercise { idea, ..Exercise::new(goal, played.opener(), played.start, true) });
        self.board_replaced(true);
        Some(())
    }

    /// Drops the goal if the learner's `outcome` at the start is proven to fall short of it.
    pub(super) fn check_goal(&mut self, outcome: Option<Outcome>) {
        let Some(exercise) = self.sitting.progress.current.exercise_mut() else { return };
        exercise.is_checked = true;
        let fault = match outcome {
            Some(outcome) if exercise.goal.is_met_by(outcome) => return,
            None => return,
            Some(Outcome::Draw) => "cannot be reached, as best play draws: use draw, or another position",
            Some(_) => "cannot be reached, as every move loses: use another position",
        };
        let goal = exercise.goal;
        self.refuse_goal(goal, fault);
    }

    fn refuse_goal(&mut self, goal: Goal, fault: &str) {
        self.tell(Event::Error(Error::bad_setting("goal", goal.name(), fault)));
        (self.sitting.progress.current.mode, self.is_goal_refused) = (Mode::Contest, true);
    }

    /// Takes in what a search has proven of the next move to judge, if one has, and all that follows without a search.
    pub(super) fn judge(&mut self, mut searched: Option<Option<Outcome>>) {
        while let Some(exercise) = self.exercise() {
            let (history, learner) = (self.history(), exercise.learner);
            if !exercise.is_checked && history.mover_at(exercise.from).is_none() {
                return self.refuse_goal(
                    exercise.goal,
                    "cannot be reached, as the match is over: use another position",
                );
            }
            let next = exercise.next_to_judge(history).filter(|_| exercise.is_checked);
            let has_ended = next.is_some_and(|ply| history.mover_at(ply + 1).is_none());
            let outcome = searched.take().or(has_ended.then(|| Some(history.status().outcome(learner))));
            if let (Some(outcome), Some(exercise)) = (outcome, self.sitting.progress.current.exercise_mut()) {
                exercise.outcomes.push(outcome);
            }
            let has_concluded = self.conclude().is_some();
            let Some(exercise) = self.exercise().filter(|_| outcome.is_some() || has_concluded) else {
                return;
            };
            if let Some(ply) = exercise.last_judged(self.history()) {
                let event = Event::Verdict { verdict: exercise.verdict(), at: self.history().moves()[ply] };
                self.tell(event);
            }
        }
    }

    /// Takes the learner's last boxes for them, and decides the exercise if no move can change its result.
    fn conclude(&mut self) -> Option<()> {
        let (exercise, history) = (self.exercise()?, self.history());
        let (goal, learner, was_decided) = (exercise.goal, exercise.learner, exercise.is_decided());
        if exercise.outcomes.is_empty()
            || exercise.next_to_judge(history).is_some()
            || self.current().resigned.is_some()
        {
            return None;
        }
        if history.status().turn() == Some(learner) && exercise.verdict() != Verdict::Missed {
            for at in self.winning_captures(goal).unwrap_or_default() {
                self.apply(at, Source::Computer).ok()?;
            }
        }
        let (history, size) = (self.history(), self.history().size());
        let secured = Outcome::of_margin(
            2 * i32::from(history.game().score(learner)) - i32::from(size.columns * size.rows),
        );
        let outcome = if history.status().is_over() { history.status().outcome(learner) } else { secured };
        if was_decided || !(goal.is_met_by(outcome) || history.status().is_over()) {
            return None;
        }
        let exercise = self.sitting.progress.current.exercise_mut()?;
        *exercise.outcomes.last_mut()? = Some(outcome);
        exercise.is_solved = goal.is_met_by(outcome);
        exercise.is_revealed |= exercise.is_solved;
        Some(())
    }

    /// The rest of the match, if it is only the player on turn taking boxes, and that reaches `goal`.
    fn winning_captures(&self, goal: Goal) -> Option<Vec<Move>> {
        let (captures, mut history) = (self.history().game().last_captures()?, self.history().clone());
        let taker = history.status().turn()?;
        captures.iter().try_for_each(|&at| history.play(at)).ok()?;
        goal.is_met_by(history.status().outcome(taker)).then_some(captures)
    }

    /// `best` is the best move in the position before the miss.
    pub(super) fn explain_miss(&mut self, ply: usize, best: Finding) {
        let goal = self.exercise().map(|exercise| exercise.goal);
        let is_to_blame = best.outcome.zip(goal).is_some_and(|(outcome, goal)| goal.is_met_by(outcome));
        let why = self.history().at(ply).game().why_mistake(self.history().moves()[ply], best.at);
        self.miss.why = Some(why.filter(|_| is_to_blame));
    }

    pub(super) fn give_up(&mut self) -> Result<()> {
        self.exercise().ok_or_else(|| Code::Unavailable.because("there is no exercise to give up"))?;
        if !self.current().status().is_over() {
            self.resign(None)?;
        }
        let played = &mut self.sitting.progress.current;
        played.assisted = true;
        if let Some(exercise) = played.exercise_mut() {
            exercise.is_revealed = true;
        }
        if !self.attributes().shows(Control::Review) {
            return Ok(());
        }
        // After a miss the review shows the better move; before one, what each move leads to.
        let after_miss = self.missed_ply().map(|ply| ply + 1);
        self.review.shows_results = after_miss.is_none();
        self.show_ply(after_miss.or(Some(self.history().moves().len())))
    }
}
