//! What the shell is told after each command.

use serde::Serialize;

use super::control::Focus;
use super::request::SearchRequest;
use super::snapshot::{self, MatchState};
use crate::game::error::{Code, Error};
use crate::game::search::Outcome;
use crate::play::exercise::Verdict;
use crate::play::json::Json;
use crate::play::roster::Player;
use crate::play::settings::{Opponent, strategy_name};
use crate::save::tally_format::write_tally;
use crate::session::review::LONGEST_WAIT;
use crate::session::{Effects, Event, Job, Purpose, Session, Source};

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
    Verdict { verdict: Verdict, r#move: String },
    #[serde(rename = "gamestep")]
    Step { step: Option<usize> },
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
    /// Whether it is to give way to any other search.
    pub is_background: bool,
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
}

#[derive(Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Report {
    pub match_state: MatchState,
    pub element_state: ElementState,
    pub events: Vec<PageEvent>,
    pub refusal: Option<Error>,
    pub focus: Option<Focus>,
    /// Whether the player has asked for the record to be copied.
    pub copies: bool,
    pub job: Option<JobOrder>,
    /// All that a new `GameInstance` needs to carry on.
    pub checkpoint: Json,
    /// The key to watch for changes.
    pub key: Option<String>,
    /// The key that no identical board may take.
    pub held_key: Option<String>,
    /// Whether the save was written or removed.
    pub wrote: bool,
    pub hint: Json,
    pub review: Option<Vec<MoveReview>>,
    pub awaits_hint: bool,
    pub awaits_review: bool,
    pub awaits_puzzle: bool,
}

/// `None` for an event that is only for the player.
fn page_event(session: &Session, event: Event) -> Option<PageEvent> {
    let (played, roster, game) = (session.current(), session.roster(), session.history().game());
    Some(match event {
        Event::Ready { restored } => PageEvent::Ready { restored },
        Event::Start => PageEvent::Start,
        Event::Move { at, player, boxes, source } => {
            PageEvent::Move { r#move: game.write(at), player, boxes, source }
        }
        Event::Undo { moves } => PageEvent::Undo { moves: snapshot::moves(game, &moves) },
        Event::Over { counted } => PageEvent::Over {
            winner: played.status().winner().map(|seat| roster.player(seat)),
            scores: snapshot::scores(played, &roster),
            assisted: played.assisted,
            counted,
        },
        Event::Verdict { verdict, at } => PageEvent::Verdict { verdict, r#move: game.write(at) },
        Event::Step { ply } => PageEvent::Step { step: ply },
        Event::Error(Error { code, message }) => PageEvent::Error { code, message },
        Event::Hint | Event::TallyReset | Event::SaveDeleted | Event::SaveRecovered => return None,
    })
}

fn element_state(session: &Session) -> ElementState {
    let (played, roster) = (session.current(), session.roster());
    ElementState {
        strategy: strategy_name(session.rules(), played.settings.strategy),
        opponent: roster.opponent(),
        level: played.level,
        tally: write_tally(session.scorebook(), roster.opponent()).into(),
        names: snapshot::by_player(&roster, |seat| roster.name(seat)),
        resigned: played.resigned.map(|seat| roster.player(seat)),
        record: session.record(),
        verdict: session.verdict(),
        step: session.progress().review_ply,
    }
}

fn job_order(session: &Session, ticket: u32, job: &Job) -> JobOrder {
    JobOrder {
        ticket,
        request: SearchRequest::new(&session.history().at(job.ply), job.task, job.seed),
        is_move: job.purpose == Purpose::Reply,
        is_background: job.time > Some(LONGEST_WAIT),
        time: job.time,
        delay: job.delay,
        grace: job.grace,
    }
}

fn move_review(session: &Session, index: usize) -> MoveReview {
    let history = session.history();
    let assessment = session.review().assess(history, index);
    MoveReview {
        r#move: history.game().write(history.moves()[index]),
        player: session.roster().player(history.movers()[index]),
        before: assessment.before,
        after: assessment.after,
        better: assessment.better.map(|at| history.game().write(at)),
    }
}

impl Report {
    pub fn new(session: &Session, effects: Effects, focus: Option<Focus>, copies: bool) -> Self {
        let (history, review) = (session.history(), session.review());
        let events = effects.events.into_iter().filter_map(|event| page_event(session, event)).collect();
        let moves = (review.is_awaited && review.has_settled())
            .then(|| (0..history.moves().len()).map(|index| move_review(session, index)).collect());
        Self {
            match_state: MatchState::new(session.current(), &session.roster()),
            element_state: element_state(session),
            events,
            refusal: effects.refusal,
            focus,
            copies,
            job: session.job().map(|(ticket, job)| job_order(session, ticket, job)),
            checkpoint: session.checkpoint(),
            key: session.save_address().map(|address| address.key.clone()),
            held_key: session.held_key(),
            wrote: effects.wrote,
            hint: session.progress().hint.map(|hint| snapshot::hint(history.game(), hint)).into(),
            review: moves,
            awaits_hint: session.awaits_hint(),
            awaits_review: review.is_awaited,
            awaits_puzzle: session.awaits_puzzle(),
        }
    }
}
