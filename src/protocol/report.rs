//! What the shell is told after each command.

use super::control::Focus;
use super::convert::{by_name, outgoing};
use super::request::SearchRequest;
use super::snapshot::{self, MatchState, Refusal};
use crate::game::Seat;
use crate::game::error::Code;
use crate::game::search::Outcome;
use crate::game::text::Text;
use crate::play::exercise::Verdict;
use crate::play::json::Json;
use crate::play::roster::Player;
use crate::play::settings::{Opponent, strategy_name};
use crate::save::tally_format::write_tally;
use crate::session::review::LONGEST_WAIT;
use crate::session::{Effects, Event, Job, Purpose, Session, Source};

by_name!(Source);

outgoing! {
    /// An event to dispatch, with its `detail` less the state.
    pub enum PageEvent {
        Ready { restored: bool } = "gameready",
        Start = "gamestart",
        Move { r#move: Text, player: Player, #[cfg_attr(feature = "types", ts(as = "Vec<Text>"))] boxes: Json, source: Source } = "gamemove",
        Undo { moves: Json } = "gameundo",
        Over { winner: Option<Player>, scores: Json, assisted: bool, counted: bool } = "gameover",
        Verdict { verdict: Verdict, r#move: Text } = "gameverdict",
        Step { step: Option<usize> } = "gamestep",
        Error { code: Code, message: Text } = "gameerror",
    }
}

outgoing! {
    /// What an element's `state` has beyond a `MatchState`.
    pub struct ElementState {
        pub strategy: &'static str,
        pub opponent: Opponent,
        pub level: Option<u8>,
        pub tally: Json,
        pub names: Json,
        pub resigned: Option<Player>,
        pub record: Text,
        pub verdict: Option<Verdict>,
        pub step: Option<usize>,
    }
}

outgoing! {
    /// A search to run, and how.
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
}

outgoing! {
    /// The parts of a storage key that come from parsing the attributes.
    pub struct Identity {
        /// The `storage-key`.
        pub name: Option<Text>,
        pub signature: Text,
        pub saves: bool,
    }
}

outgoing! {
    pub struct MoveReview {
        pub r#move: Text,
        pub player: Player,
        pub before: Option<Outcome>,
        pub after: Option<Outcome>,
        pub better: Option<Text>,
    }
}

outgoing! {
    pub struct Report {
        pub match_state: MatchState,
        pub element_state: ElementState,
        #[cfg_attr(feature = "types", ts(as = "Vec<PageEvent>"))]
        pub events: Json,
        pub refusal: Option<Refusal>,
        pub focus: Option<Focus>,
        /// Whether the player has asked for the record to be copied.
        pub copies: bool,
        pub job: Option<JobOrder>,
        /// All that a new `GameInstance` needs to carry on.
        pub checkpoint: Json,
        /// The key to watch for changes.
        pub key: Option<Text>,
        /// The key that no identical board may take.
        pub held_key: Option<Text>,
        /// Whether the save was written or removed.
        pub wrote: bool,
        pub hint: Json,
        #[cfg_attr(feature = "types", ts(as = "Option<Vec<MoveReview>>"))]
        pub review: Json,
        pub awaits_hint: bool,
        pub awaits_review: bool,
        pub awaits_puzzle: bool,
    }
}

/// A [`PageEvent`], or `null` for an event that is only for the player.
fn page_event(session: &Session, event: &Event) -> Json {
    let (played, roster, game) = (session.current(), session.roster(), session.history().game());
    match *event {
        Event::Ready { restored } => PageEvent::Ready { restored }.into(),
        Event::Start => PageEvent::Start.into(),
        Event::Move { at, player, ref boxes, source } => {
            let boxes = boxes.iter().fold(Json::empty_list(), Json::and);
            PageEvent::Move { r#move: game.write(at), player, boxes, source }.into()
        }
        Event::Undo { ref moves } => PageEvent::Undo { moves: snapshot::moves(game, moves) }.into(),
        Event::Over { counted } => PageEvent::Over {
            winner: played.status().winner().map(|seat| roster.player(seat)),
            scores: snapshot::scores(played, &roster),
            assisted: played.assisted,
            counted,
        }
        .into(),
        Event::Verdict { verdict, at } => PageEvent::Verdict { verdict, r#move: game.write(at) }.into(),
        Event::Step { ply } => PageEvent::Step { step: ply }.into(),
        Event::Error(ref error) => {
            PageEvent::Error { code: error.code, message: error.message.clone() }.into()
        }
        Event::Hint | Event::TallyReset | Event::SaveDeleted | Event::SaveRecovered => Json::NULL,
    }
}

fn element_state(session: &Session) -> ElementState {
    let (played, roster) = (session.current(), session.roster());
    ElementState {
        strategy: strategy_name(session.rules(), played.settings.strategy),
        opponent: roster.opponent(),
        level: played.ladder_level(),
        tally: write_tally(session.scorebook(), roster.opponent()),
        names: snapshot::by_player(
            &roster,
            roster.name(Seat::First).into(),
            roster.name(Seat::Second).into(),
        ),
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
        let (mut events, mut moves) = (Json::empty_list(), Json::NULL);
        for event in effects.events.iter().map(|event| page_event(session, event)) {
            if !event.is_null() {
                events = events.and(event);
            }
        }
        if review.is_awaited && review.has_settled() {
            let indices = 0..history.moves().len();
            moves = indices.fold(Json::empty_list(), |list, index| list.and(move_review(session, index)));
        }
        Self {
            match_state: MatchState::new(session.current(), &session.roster()),
            element_state: element_state(session),
            events,
            refusal: effects.refusal.as_ref().map(Refusal::from),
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
