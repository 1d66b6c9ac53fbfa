//! Sets up each match of a board: from the attributes, from the settings, or from a record.

use serde::{Deserialize, Serialize};

use super::attempt::{Attempt, Exercise};
use super::attributes::Attributes;
use super::board::Board;
use super::choices::Choices;
use super::game_attributes::{Activity, Seed};
use super::history::History;
use super::matches::{Match, Terms};
use super::record;
use super::round::{Mode, Round};
use super::settings::{First, Opponent, Settings};
use super::text::Names;
use crate::game::Rules;
use crate::game::puzzle::next_in_series;
use crate::game::rng::Rng;

/// What a new match depends on, apart from the board.
#[derive(Clone, Copy)]
pub struct Circumstances<'a> {
    pub rules: &'static Rules,
    pub attributes: &'a Attributes,
    /// The local date, as the number yyyymmdd.
    pub today: u32,
    /// Where `level="auto"` stands.
    pub auto_level: u8,
}

impl Circumstances<'_> {
    /// The seed that the attribute gives, if it gives one.
    pub fn authored_seed(&self) -> Option<u32> {
        match self.attributes.seed {
            Seed::Random => None,
            Seed::Fixed(seed) => Some(seed),
            Seed::Daily => Some(self.today),
        }
    }

    /// The ladder's level in a match with these settings.
    pub fn level(&self, settings: Settings) -> Option<u8> {
        settings.is_ladder(self.rules).then(|| settings.level.unwrap_or(self.auto_level))
    }

    fn mode_without_goal(&self) -> Mode {
        if self.attributes.game.is_analysis { Mode::Analysis } else { Mode::Contest }
    }

    /// Whether the match after `last` is another puzzle, and not the same one again.
    pub fn has_next_puzzle(&self, last: &Round) -> bool {
        match self.attributes.game.activity {
            Activity::Puzzles(.., Seed::Daily) => last.played().terms().day != Some(self.today),
            Activity::Puzzles(..) => last.attempt().is_none() || last.is_finished(),
            _ => false,
        }
    }
}

/// Whether the second side opens a match with `settings`. `takes_turns` is false if that match replaces `last` unplayed.
fn is_swapped(settings: Settings, last: &Terms, takes_turns: bool) -> bool {
    // Two people who agree to take turns count the match that they have just played.
    let are_two_people = [settings.opponent, last.settings.opponent] == [Opponent::Human; 2];
    match settings.first {
        First::Alternate if last.settings.first == First::Alternate || are_two_people => {
            last.is_swapped != takes_turns
        }
        _ => settings.computer_opens(),
    }
}

#[derive(Serialize, Deserialize)]
pub struct Dealer {
    /// The source of identities, and of each match's seed where no attribute gives one.
    rng: Rng,
    /// The signature of game attributes whose position has been proven not to allow their goal.
    impossible_goal: Option<String>,
}

impl Dealer {
    pub fn new(entropy: u32) -> Self {
        Self { rng: Rng::new(entropy, 0), impossible_goal: None }
    }

    /// An identity for a match, a save or a reset of the tally.
    pub fn new_id(&mut self) -> u32 {
        self.rng.next_u64() as u32
    }

    /// Sets ordinary matches from now on, in place of the goal of these attributes.
    pub fn note_impossible_goal(&mut self, attributes: &Attributes) {
        self.impossible_goal = Some(attributes.signature.clone());
    }

    fn new_seed(&mut self, given: Circumstances) -> u32 {
        let random = self.new_id();
        given.authored_seed().unwrap_or(random)
    }

    fn deal(&mut self, given: Circumstances, settings: Settings, is_swapped: bool, seed: u32) -> Round {
        let game = &given.attributes.game;
        // A record that was loaded may have had a computer.
        let (settings, is_swapped) = if game.is_analysis {
            (Settings::for_analysis(settings.size), false)
        } else {
            (settings, is_swapped)
        };
        let is_daily = matches!(game.activity, Activity::Puzzles(.., Seed::Daily));
        let terms = Terms {
            id: self.new_id(),
            settings,
            level: given.level(settings),
            is_swapped,
            seed,
            day: is_daily.then_some(given.today),
            is_from_record: false,
        };
        // A save can be edited, and a position fits one size only.
        let fits = settings.size == game.settings.size;
        let start =
            if fits { game.start(given.rules) } else { History::new(given.rules, settings.size, &[]) };
        let played = Match::new(terms, start);
        let is_goal_allowed = self.impossible_goal.as_ref() != Some(&given.attributes.signature);
        let mode = match (&game.activity, played.computer()) {
            (&Activity::Goal(goal), Some(computer)) if is_goal_allowed => {
                let exercise = Exercise { goal, learner: computer.other(), from: played.start(), idea: None };
                Mode::Exercise(Attempt::unchecked(exercise))
            }
            (Activity::Puzzles(..), Some(_)) => Mode::AwaitingPuzzle,
            _ => given.mode_without_goal(),
        };
        Round::new(played, mode)
    }

    /// A board with the first match of the game attributes. `names` are those typed under Settings.
    pub fn first_board(&mut self, given: Circumstances, names: Names) -> Board {
        let game = &given.attributes.game;
        let seed = self.new_seed(given);
        let settings = given.attributes.narrow(game.settings);
        let round = self.deal(given, settings, settings.computer_opens(), seed);
        let choices = Choices::new(settings, names, game.implies_ladder);
        let mut board = Board::new(given.attributes.signature.clone(), choices, round);
        if let Activity::Record(text) = &game.activity
            && let Ok(played) = record::read(given.rules, text)
        {
            self.open_record(given, &mut board, played);
        }
        board
    }

    /// Starts the next match, or the next puzzle, or this exercise again.
    pub fn start_next(&mut self, given: Circumstances, board: &mut Board) {
        let (game, last) = (&given.attributes.game, board.main_round());
        let terms = *last.played().terms();
        let round = match game.activity {
            Activity::Puzzles(.., series) if given.has_next_puzzle(last) => {
                let seed = if series == Seed::Daily { given.today } else { next_in_series(terms.seed) };
                board.choices_mut().replace_settings(game.settings);
                self.deal(given, game.settings, false, seed)
            }
            // The exercise is taken from the board, because a later release may make another puzzle from its seed.
            Activity::Puzzles(..) | Activity::Goal(_) if last.attempt().is_some() => {
                last.restarted(self.new_id())
            }
            _ => {
                let (settings, seed) = (board.choices_mut().narrow(given.attributes), self.new_seed(given));
                self.deal(given, settings, is_swapped(settings, &terms, true), seed)
            }
        };
        board.start(round);
    }

    /// Replaces a match that nobody has begun with one that has the settings on show.
    pub fn deal_again(&mut self, given: Circumstances, board: &mut Board) {
        let (settings, seed) = (board.choices_mut().narrow(given.attributes), self.new_seed(given));
        let is_swapped = is_swapped(settings, board.played().terms(), false);
        let mut round = self.deal(given, settings, is_swapped, seed);
        round.inherit_help(board.round());
        board.start(round);
    }

    /// The settings on show become the record's, as far as the attributes let them, so that a rematch is one.
    pub fn open_record(&mut self, given: Circumstances, board: &mut Board, played: Match) {
        let (on_show, recorded) = (board.choices().settings(), *played.terms());
        let mut settings = Settings { first: on_show.first, level: on_show.level, ..recorded.settings };
        if played.computer().is_none() || played.defence().is_some() {
            settings.strategy = on_show.strategy;
        }
        if !given.attributes.game.fixes_size() || settings.size == on_show.size {
            board.choices_mut().replace_settings(settings);
        }
        let level = recorded.level.or(given.level(settings));
        let terms = Terms { id: self.new_id(), seed: self.new_seed(given), settings, level, ..recorded };
        board.start(Round::new(played.with_terms(terms), given.mode_without_goal()));
    }
}
