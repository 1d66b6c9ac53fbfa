//! What the shell asks of an element, and what that means for its session and its view.

use super::control::{Action, Field};
use super::incoming::incoming;
use super::page_action::PageAction;
use crate::game::Rules;
use crate::game::error::{Code, Error, Result, quote};
use crate::game::names::alternatives;
use crate::game::notation::{check_length, number};
use crate::play::attributes::Attributes;
use crate::play::json::Json;
use crate::play::settings::{LADDER, Setting};
use crate::play::text::read_names;
use crate::save::situation::Situation;
use crate::session::{Input, Question, Session, Source};

incoming! {
    /// A command that can change the match.
    pub enum Command {
        /// The element as it is now. Rust's `Situation` has the meaning of each field.
        Configure {
            #[cfg_attr(feature = "types", ts(type = "Record<string, string | null>"))]
            attributes: Json,
            key: String,
            page: String,
            today: u32,
        } = "configure",
        Refresh = "refresh",
        Answer { ticket: u32, findings: Json } = "answer",

        Play { r#move: String } = "play",
        Undo = "undo",
        Hint = "hint",
        Review = "review",
        NewGame = "newGame",
        ResetTally = "resetTally",
        ClearSaved = "clearSaved",
        Resign { player: Option<String> } = "resign",
        Load { record: String } = "load",
        BackToMatch = "backToMatch",
        NoteHelp = "noteHelp",
        ShowMove { count: Option<String> } = "showMove",
        /// The argument of `configure()`, with each value as text.
        Choose { settings: Json } = "choose",
        /// `action` should be the name of a `PageAction`.
        Perform { action: String } = "perform",

        /// A visitor has clicked a line or a square.
        Click { r#move: String } = "click",
        Press { action: Action, value: String } = "press",
        /// A visitor has changed an input, whose `name` is a setting's or a `Field`.
        Change { name: String, value: String } = "change",
    }
}

incoming! {
    /// A command that concerns the view alone.
    pub enum ViewCommand {
        Draw = "draw",
        /// A line or a square has taken the focus.
        Focus { r#move: String } = "focus",
        /// `key` is as a browser names it.
        Key { key: String, is_shifted: bool } = "key",
        /// The search under way is taking long.
        Slow = "slow",
        /// The clipboard has taken the record, or refused it.
        Copied { is_copied: bool } = "copied",
    }
}

fn read_count(text: &str) -> Result<usize> {
    let count = number(text).and_then(|count| usize::try_from(count).ok());
    count.ok_or_else(|| Error::bad_setting("count", text, "is not a number of moves: use 0 or more, or null"))
}

/// `None` for a button that concerns the view alone.
fn press(session: &Session, action: Action, value: &str) -> Result<Option<Input>> {
    let (ply, last) = (session.shown_ply(), session.history().moves().len());
    Ok(Some(match action {
        Action::New => Input::Ask(Question::NewGame),
        Action::Undo => Input::Undo,
        Action::Hint => Input::Hint,
        Action::DismissHint => Input::DismissHint,
        Action::Resign => Input::Ask(Question::Resign),
        Action::ResignAs => Input::Resign(Some(value.into())),
        Action::Reset => Input::Ask(Question::ResetTally),
        Action::Confirm => Input::Reply(true),
        Action::Cancel => Input::Reply(false),
        Action::TryAgain => Input::TryAgain,
        Action::Restart => Input::Restart,
        Action::Refute => Input::Refute,
        Action::GiveUp => Input::GiveUp,
        Action::PlayAnswer => Input::PlayAnswer,
        Action::BackToMatch => Input::BackToMatch,
        Action::OpenReview => Input::OpenReview,
        Action::CloseReview => Input::ShowPly(None),
        Action::FirstMove => Input::ShowPly(Some(0)),
        Action::PreviousMove => Input::ShowPly(Some(ply.saturating_sub(1))),
        Action::NextMove => Input::ShowPly(Some(last.min(ply + 1))),
        Action::LastMove => Input::ShowPly(Some(last)),
        Action::ShowMove => Input::ShowPly(Some(read_count(value)?)),
        Action::Results => Input::ToggleValues,
        Action::PlayLine => Input::PlayLine(read_count(value)?),
        Action::PlayOn => Input::PlayOn,
        Action::RetryMistake => Input::RetryMistake,
        Action::Delete => Input::Ask(Question::DeleteSave),
        Action::Retry => Input::RetrySave,
        Action::Discard => Input::DiscardSave,
        Action::FollowPlayed
        | Action::FollowBetter
        | Action::More
        | Action::Chains
        | Action::Copy
        | Action::Settings
        | Action::Help
        | Action::Storage => return Ok(None),
    }))
}

fn change(name: &str, value: &str) -> Result<Input> {
    Ok(match (Setting::named(name), Field::named(name)) {
        (Some(setting), _) => Input::Set(setting, value.into()),
        (_, Some(Field::Slider)) => Input::ShowPly(Some(read_count(value)?)),
        (_, Some(Field::FirstName)) => Input::Name(0, value.into()),
        (_, Some(Field::SecondName)) => Input::Name(1, value.into()),
        _ => return Err(Code::Unavailable.because(format!("there is no input named {name}"))),
    })
}

fn choose(rules: &Rules, settings: &Json) -> Result<Input> {
    let Json::Object(object) = settings else {
        return Err(Code::BadSetting.because("configure() takes an object, such as { size: 4 }"));
    };
    let (mut changes, mut names) = (Vec::new(), None);
    for (name, _) in object.fields() {
        let text = settings.text(name).unwrap_or_default();
        check_length(text).map_err(|cause| Error::bad_setting(name, text, cause))?;
        if let Some(setting) = Setting::named(name) {
            changes.push((setting, text.into()));
        } else if name == "names" {
            names = Some(read_names(text).map_err(|cause| Error::bad_setting(name, text, cause))?);
        } else {
            let known = alternatives(&[Setting::NAMES, &["names"]].concat());
            return Err(Code::BadSetting.because(format!("{} is not a setting: use {known}", quote(name))));
        }
    }
    // As in the attributes, a level with no strategy means the ladder.
    let has = |setting: Setting| settings.text(setting.name()).is_ok();
    if has(Setting::Level) && !has(Setting::Strategy) && rules.levels > 0 {
        changes.push((Setting::Strategy, LADDER.into()));
    }
    Ok(Input::Choose(changes, names))
}

impl Command {
    /// What a `Configure` says of the element.
    pub fn situation(&self, rules: &'static Rules) -> Option<Situation> {
        let Self::Configure { attributes, key, page, today } = self else { return None };
        let attributes = Attributes::read(rules, attributes);
        Some(Situation { attributes, key: key.clone(), page: page.clone(), today: *today })
    }

    /// `None` if the session has no part in it.
    pub fn input(&self, session: &Session) -> Result<Option<Input>> {
        Ok(Some(match self {
            Self::Configure { .. } => {
                return Ok(self.situation(session.rules()).map(|it| Input::Configure(it.into())));
            }
            Self::Refresh => Input::Refresh,
            Self::Answer { ticket, findings } => Input::Answer(*ticket, findings.clone()),
            Self::Play { r#move } => Input::Play(r#move.clone(), Source::Api),
            Self::Undo => Input::Undo,
            Self::Hint => Input::Hint,
            Self::Review => Input::Review,
            Self::NewGame => Input::NewGame,
            Self::ResetTally => Input::ResetTally,
            Self::ClearSaved => Input::ClearSaved,
            Self::BackToMatch => Input::BackToMatch,
            Self::NoteHelp => Input::NoteHelp,
            Self::Resign { player } => Input::Resign(player.clone()),
            Self::Load { record } => Input::Load(record.clone()),
            Self::ShowMove { count } => Input::ShowPly(count.as_deref().map(read_count).transpose()?),
            Self::Choose { settings } => choose(session.rules(), settings)?,
            Self::Perform { action } => {
                let known = action.parse::<PageAction>();
                return known.map_err(|cause| Error::bad_setting("action", action, cause))?.input(session);
            }
            Self::Click { r#move } => Input::Play(r#move.clone(), Source::User),
            Self::Press { action, value } => return press(session, *action, value),
            Self::Change { name, value } => change(name, value)?,
        }))
    }
}
