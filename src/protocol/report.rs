//! What the shell is told after each command.

use serde::Serialize;

use super::control::Focus;
use super::page_action::PageAction;
use super::request::SearchRequest;
use super::snapshot::{self, MatchState};
use crate::game::Size;
use crate::game::error::{Code, Error};
use crate::game::search::Outcome;
use crate::play::attempt::Verdict;
use crate::play::json::Json;
use crate::play::roster::Player;
use crate::play::settings::{First, Opponent, strategy_name};
use crate::play::text::Names;
use crate::save::tally_format::write_tally;
use crate::session::{Effects, Event, Job, Purpose, Session, Source, Urgency};

/// An event to dispatch, with its `detail` less the state.
#[derive(Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
#[serde(tag = "type")]
pub enum PageEvent {
    #[serde(rename = "gameready")]
    Ready { restored: bool },
    #[serde(rename = "gamestart")]
    Start,
    #[serde(rename = "gamemove")]
    Move { r#move: String, player: Player, boxes: Vec<String>, source: Source },
    #[serde(rename = "gameundo")]
    Undo { moves: Vec<String> },
    #[serde(rename = "gameover")]
    Over { winner: Option<Player>, scores: Json, assisted: bool, counted: bool },
    #[serde(rename = "gameverdict")]
    Verdict { verdict: Verdict, r#move: String, assisted: bool },
    #[serde(rename = "gamestep")]
    Step { step: Option<usize> },
    #[serde(rename = "gamevalues")]
    Values { values: Json },
    #[serde(rename = "gamehint")]
    Hint { hint: Json },
    #[serde(rename = "gameerror")]
    Error { code: Code, message: String },
}

/// What an element's `state` has beyond a `MatchState`.
#[derive(Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct ElementState {
    pub strategy: &'static str,
    pub opponent: Opponent,
    pub level: Option<u8>,
    pub tally: Json,
    pub names: Json,
    pub resigned: Option<Player>,
    pub record: String,
    pub verdict: Option<Verdict>,
    pub step: Option<usize>,
    pub assisted: bool,
    pub original: Option<String>,
    pub day: Option<String>,
    pub settings: SettingsOnShow,
    pub values: Json,
    pub pending: bool,
    pub can_undo: bool,
    pub hint: Json,
    pub actions: Vec<PageAction>,
    pub text: Sentences,
}

/// What the card says, in the element's language.
#[derive(Default, Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct Sentences {
    pub status: String,
    pub hint: Option<String>,
    pub goal: Option<String>,
    pub summary: Option<String>,
    pub verdict: Option<String>,
}

/// The view's part of a report.
#[derive(Default)]
pub struct Drawn {
    pub focus: Option<Focus>,
    pub copies: bool,
    pub sentences: Sentences,
    pub shows_chains: bool,
}

/// What the Settings panel holds.
#[derive(Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct SettingsOnShow {
    pub size: Size,
    pub strategy: &'static str,
    /// A number, or `"auto"`.
    pub level: Json,
    pub first: First,
    pub opponent: Opponent,
    pub names: Names,
}

/// A search to run, and how.
#[derive(Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct JobOrder {
    /// The answer must bring it back.
    pub ticket: u32,
    pub request: SearchRequest,
    /// Whether a player sees the answer as a move, so that what came before it must be on screen first.
    pub is_move: bool,
    pub urgency: Urgency,
    /// The most milliseconds to search for, if the search does not end by itself.
    pub time: Option<u32>,
    /// The least milliseconds before the answer.
    pub delay: u32,
    /// Milliseconds to wait before starting.
    pub grace: u32,
}

/// The parts of a storage key that come from parsing the attributes.
#[derive(Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Identity {
    /// The `storage-key`.
    pub name: Option<String>,
    pub signature: String,
    pub saves: bool,
}

#[derive(Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct MoveReview {
    pub r#move: String,
    pub player: Player,
    pub before: Option<Outcome>,
    pub after: Option<Outcome>,
    pub better: Option<String>,
    pub reason: Option<String>,
    pub chance: Json,
}

#[derive(Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Report {
    pub match_state: MatchState,
    pub element_state: ElementState,
    pub events: Vec<PageEvent>,
    /// For the console.
    pub warnings: Vec<String>,
    pub refusal: Option<Error>,
    pub focus: Option<Focus>,
    /// Whether the player has asked for the record to be copied.
    pub copies: bool,
    /// The most needed comes first.
    pub jobs: Vec<JobOrder>,
    /// The key to watch for changes.
    pub key: Option<String>,
    /// The key that no identical board may take.
    pub held_key: Option<String>,
    /// Whether the save was written or removed.
    pub wrote: bool,
    pub review: Option<Vec<MoveReview>>,
    pub awaits_hint: bool,
    pub awaits_review: bool,
    pub awaits_puzzle: bool,
}

/// `None` for an event that is only for the player.
fn page_event(session: &Session, event: Event) -> Option<PageEvent> {
    let (played, roster, game) = (session.played(), session.roster(), session.history().game());
    Some(match event {
        Event::Ready { restored } => PageEvent::Ready { restored },
        Event::Start | Event::Returned => PageEvent::Start,
        Event::Move { at, player, boxes, source } => {
            PageEvent::Move { r#move: game.write(at), player, boxes, source }
        }
        Event::Undo { moves } => PageEvent::Undo { moves: snapshot::moves(game, &moves) },
        Event::Over { counted } => PageEvent::Over {
            winner: played.status().winner().map(|seat| roster.player(seat)),
            scores: snapshot::scores(played, &roster),
            assisted: played.is_assisted(),
            counted,
        },
        Event::Verdict { verdict, at } => {
            PageEvent::Verdict { verdict, r#move: game.write(at), assisted: played.is_assisted() }
        }
        Event::Step { ply } => PageEvent::Step { step: ply },
        Event::Values => PageEvent::Values { values: values(session) },
        Event::Hint => PageEvent::Hint { hint: hint(session) },
        Event::Error(Error { code, message }) => PageEvent::Error { code, message },
        Event::TallyReset | Event::SaveDeleted | Event::SaveRecovered => return None,
    })
}

fn element_state(session: &Session, drawn: Drawn) -> ElementState {
    let (played, roster) = (session.played(), session.roster());
    ElementState {
        strategy: strategy_name(session.rules(), played.terms().settings.strategy),
        opponent: roster.opponent(),
        level: played.terms().level,
        tally: write_tally(session.tally(), roster.opponent()).into(),
        names: snapshot::by_player(&roster, |seat| roster.name(seat)),
        resigned: played.resigned().map(|seat| roster.player(seat)),
        record: session.record(),
        verdict: session.verdict(),
        step: session.review().step(),
        assisted: played.is_assisted(),
        original: session.original_record(),
        day: played.terms().day.map(snapshot::date),
        settings: settings_on_show(session),
        values: values(session),
        pending: session.settings_wait(),
        can_undo: session.ply_to_undo().is_some(),
        hint: hint(session),
        actions: PageAction::offered(session, drawn.shows_chains),
        text: drawn.sentences,
    }
}

fn hint(session: &Session) -> Json {
    session.board().hint().map(|hint| snapshot::hint(session.history().game(), hint)).into()
}

fn values(session: &Session) -> Json {
    let game = session.history().game();
    let write =
        |findings: Vec<_>| Json::from_iter(findings.into_iter().map(|it| snapshot::finding(game, it)));
    session.values().map(write).into()
}

fn settings_on_show(session: &Session) -> SettingsOnShow {
    let settings = session.settings_on_show();
    SettingsOnShow {
        size: settings.size,
        strategy: strategy_name(session.rules(), settings.strategy),
        level: settings.level.map_or("auto".into(), Json::from),
        first: settings.first,
        opponent: settings.opponent,
        names: session.board().choices().names().clone(),
    }
}

fn job_order(session: &Session, ticket: u32, job: &Job) -> JobOrder {
    JobOrder {
        ticket,
        request: SearchRequest::new(&session.position_of(job), job.task, job.seed),
        is_move: job.purpose == Purpose::Reply,
        urgency: session.urgency(job),
        time: job.time,
        delay: job.delay,
        grace: job.grace,
    }
}

fn move_review(session: &Session, index: usize) -> MoveReview {
    let history = session.history();
    let assessment = session.assess(index);
    MoveReview {
        r#move: history.game().write(history.moves()[index]),
        player: session.roster().player(history.movers()[index]),
        before: assessment.before,
        after: assessment.after,
        better: assessment.better.map(|at| history.game().write(at)),
        reason: assessment.better.and(session.explanation(index)).map(|why| why.code.clone()),
        chance: assessment.chance.map(Json::Hundredths).into(),
    }
}

impl Report {
    pub fn new(session: &Session, effects: Effects, drawn: Drawn) -> Self {
        let Drawn { focus, copies, .. } = drawn;
        let (history, review) = (session.history(), session.review());
        let events = effects.events.into_iter().filter_map(|event| page_event(session, event)).collect();
        let moves = (review.is_awaited() && review.is_reportable(session.first_judged_ply()))
            .then(|| (0..history.moves().len()).map(|index| move_review(session, index)).collect());
        Self {
            match_state: MatchState::new(session.played(), &session.roster()),
            element_state: element_state(session, drawn),
            events,
            warnings: effects.warnings,
            refusal: effects.refusal,
            focus,
            copies,
            jobs: session.jobs().iter().map(|(ticket, job)| job_order(session, *ticket, job)).collect(),
            key: session.save_address().map(|address| address.key.clone()),
            held_key: session.held_key().map(String::from),
            wrote: effects.wrote,
            review: moves,
            awaits_hint: session.board().awaits_hint(),
            awaits_review: review.is_awaited(),
            awaits_puzzle: session.awaits_puzzle(),
        }
    }
}
