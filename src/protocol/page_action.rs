//! What the card's buttons do and no method does, so that a page can have buttons of its own.

use crate::game::error::{Code, Result};
use crate::game::names::named_enum;
use crate::save::trouble::Trouble;
use crate::session::{Input, Session};

named_enum! {
    /// What `perform()` takes, and `state.actions` lists.
    pub enum PageAction {
        DismissHint = "dismiss-hint",
        TryAgain = "try-again",
        Restart = "restart",
        Refute = "refute",
        GiveUp = "give-up",
        PlayAnswer = "play-answer",
        OpenReview = "open-review",
        PlayOn = "play-on",
        RetryMistake = "retry-mistake",
        ShowValues = "show-values",
        HideValues = "hide-values",
        ShowChains = "show-chains",
        HideChains = "hide-chains",
        RetrySave = "retry-save",
        DiscardSave = "discard-save",
    }
}

/// The ply of a miss that the learner can still do something about.
fn open_miss(session: &Session) -> Option<usize> {
    let is_open = !session.attempt()?.standing().is_given_up && session.review().step().is_none();
    session.missed_ply().filter(|_| is_open)
}

impl PageAction {
    /// Whether the match allows it. It may have been done already.
    pub fn is_possible(self, session: &Session) -> bool {
        match self {
            Self::DismissHint => session.board().hint().is_some() || session.board().awaits_hint(),
            Self::TryAgain => open_miss(session).is_some(),
            Self::Restart => open_miss(session)
                .zip(session.attempt())
                .is_some_and(|(miss, attempt)| attempt.plies(session.played()).first() != Some(&miss)),
            Self::Refute => {
                let is_playable =
                    !session.board().round().is_demonstration() && !session.played().status().is_over();
                open_miss(session).is_some() && is_playable
            }
            Self::GiveUp => session.hides_answer(),
            Self::PlayAnswer => session.answer_to_show().is_some(),
            Self::OpenReview => session.can_review(),
            Self::PlayOn => session.ply_to_play_on().is_some(),
            Self::RetryMistake => session.mistake_to_retry().is_some(),
            Self::ShowValues | Self::HideValues => session.allows_values(),
            Self::ShowChains | Self::HideChains => session.rules().keeps_score && session.is_in_review(),
            Self::RetrySave => {
                matches!(session.trouble(), Some(Trouble::Failed | Trouble::Cleared | Trouble::Conflict))
            }
            Self::DiscardSave => session.trouble().is_some_and(Trouble::is_unreadable),
        }
    }

    /// Those that would change something now.
    pub fn offered(session: &Session, shows_chains: bool) -> Vec<Self> {
        let is_done = |action| match action {
            Self::OpenReview => session.review().step().is_some(),
            Self::ShowValues => session.shows_values(),
            Self::HideValues => !session.shows_values(),
            Self::ShowChains => shows_chains,
            Self::HideChains => !shows_chains,
            _ => false,
        };
        Self::ALL.iter().copied().filter(|&action| action.is_possible(session) && !is_done(action)).collect()
    }

    /// `None` if the session has nothing to do.
    pub fn input(self, session: &Session) -> Result<Option<Input>> {
        if !self.is_possible(session) {
            let cause = format!("{} is not possible now: state.actions lists what is", self.name());
            return Err(Code::Unavailable.because(cause));
        }
        Ok(match self {
            Self::DismissHint => Some(Input::DismissHint),
            Self::TryAgain => Some(Input::TryAgain),
            Self::Restart => Some(Input::Restart),
            Self::Refute => Some(Input::Refute),
            Self::GiveUp => Some(Input::GiveUp),
            Self::PlayAnswer => Some(Input::PlayAnswer),
            Self::OpenReview => session.review().step().is_none().then_some(Input::OpenReview),
            Self::PlayOn => Some(Input::PlayOn),
            Self::RetryMistake => Some(Input::RetryMistake),
            Self::ShowValues => (!session.shows_values()).then_some(Input::ToggleValues),
            Self::HideValues => session.shows_values().then_some(Input::ToggleValues),
            Self::ShowChains | Self::HideChains => None,
            Self::RetrySave => Some(Input::RetrySave),
            Self::DiscardSave => Some(Input::DiscardSave),
        })
    }
}
