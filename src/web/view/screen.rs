//! What is only on screen and is not saved, how commands change it, and where they send the focus.

use crate::game::{Move, navigation};
use crate::protocol::command::{Command, ViewCommand};
use crate::protocol::control::{Action, Field, Focus};
use crate::protocol::page_action::PageAction;
use crate::session::{Question, Session};

/// Which of two moves the play that explains a mistake starts with.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Branch {
    Played,
    Better,
}

impl Branch {
    /// In the order of an explanation's `lines`.
    pub const BOTH: [Self; 2] = [Self::Played, Self::Better];

    pub fn action(self) -> Action {
        match self {
            Self::Played => Action::FollowPlayed,
            Self::Better => Action::FollowBetter,
        }
    }
}

/// Why the element is being drawn.
pub enum Cause {
    Match(Command),
    View(ViewCommand),
}

impl Cause {
    pub fn action(&self) -> Option<Action> {
        if let Self::Match(Command::Press { action, .. }) = self { Some(*action) } else { None }
    }
}

pub struct Screen {
    /// The index of the line or square that is the board's tab stop.
    pub cursor: u8,
    /// The button of the panel that is open.
    pub panel: Option<Action>,
    /// Whether a review's **More** is open.
    pub shows_more: bool,
    pub shows_chains: bool,
    /// Which play to draw for a reason that looks ahead, if either.
    pub branch: Option<Branch>,
    /// Just after Copy match, whether the clipboard took it.
    pub copied: Option<bool>,
    /// The button that asked the last question.
    asker: Option<Action>,
    /// The ticket of a search that is taking long.
    slow_job: Option<u32>,
}

impl Default for Screen {
    fn default() -> Self {
        Self {
            cursor: 0,
            panel: None,
            shows_more: false,
            shows_chains: false,
            branch: Some(Branch::Played),
            copied: None,
            asker: None,
            slow_job: None,
        }
    }
}

impl Screen {
    pub fn is_thinking(&self, session: &Session) -> bool {
        session.jobs().first().is_some_and(|&(ticket, _)| self.slow_job == Some(ticket))
    }

    /// `session` has had its part of the command already.
    pub fn react(&mut self, session: &Session, cause: &Cause) -> Option<Focus> {
        let game = session.history().game();
        match cause {
            Cause::Match(Command::Press { action, .. }) => return self.press(session, *action),
            Cause::Match(Command::Click { r#move }) | Cause::View(ViewCommand::Focus { r#move }) => {
                self.cursor = game.read(r#move).map_or(self.cursor, |at| at.0);
            }
            Cause::View(ViewCommand::Key { key, is_shifted }) => {
                self.cursor = navigation::step(game, Move(self.cursor), key, *is_shifted).0;
                return Some(Focus::Board);
            }
            Cause::View(ViewCommand::Slow) => {
                self.slow_job = session.jobs().first().map(|&(ticket, _)| ticket)
            }
            Cause::View(ViewCommand::Copied { is_copied }) => {
                self.copied = Some(*is_copied);
                return (!is_copied).then_some(Focus::Input { name: Field::Record });
            }
            Cause::Match(Command::Perform { action }) => match action.parse::<PageAction>() {
                Ok(action @ (PageAction::ShowChains | PageAction::HideChains))
                    if action.is_possible(session) =>
                {
                    self.shows_chains = action == PageAction::ShowChains;
                }
                _ => {}
            },
            Cause::Match(_) | Cause::View(ViewCommand::Draw) => {}
        }
        None
    }

    fn press(&mut self, session: &Session, pressed: Action) -> Option<Focus> {
        self.copied = None;
        let action = match pressed {
            Action::Settings | Action::Help | Action::Storage => {
                self.panel = (self.panel != Some(pressed)).then_some(pressed);
                pressed
            }
            Action::More => {
                self.shows_more = !self.shows_more;
                return None;
            }
            Action::FollowPlayed | Action::FollowBetter => {
                let chosen = Branch::BOTH.into_iter().find(|branch| branch.action() == pressed);
                self.branch = if self.branch == chosen && !self.shows_chains { None } else { chosen };
                self.shows_chains = false;
                return None;
            }
            Action::Chains => {
                self.shows_chains = !self.shows_chains;
                return None;
            }
            Action::New | Action::Reset | Action::Resign | Action::Delete if session.question().is_some() => {
                self.asker = Some(pressed);
                Action::Cancel
            }
            Action::Confirm if self.asker == Some(Action::New) => return None,
            Action::Confirm | Action::Cancel | Action::ResignAs => self.asker?,
            Action::OpenReview => {
                self.shows_more = false;
                self.branch = Some(Branch::Played);
                Action::PreviousMove
            }
            Action::GiveUp | Action::BackToMatch => Action::PreviousMove,
            Action::CloseReview => Action::OpenReview,
            _ => return None,
        };
        Some(Focus::Button { action })
    }

    /// Whether the question about deleting stands in its own panel, and not under the board.
    pub fn asks_in_panel(&self, session: &Session) -> bool {
        session.question() == Some(Question::DeleteSave) && self.panel == Some(Action::Storage)
    }
}
