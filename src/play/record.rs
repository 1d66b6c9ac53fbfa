//! A match as one line of text that people can read and pass on. `docs/reference.md` has the grammar.
//!
//! Mail and chat programs wrap, quote and restyle what they carry. So only a record's *essence* counts: its letters,
//! digits and commas, and the names. A record is read from that, written again, and accepted only if the essence comes
//! out the same, checksum and all.

use std::hash::Hasher;
use std::mem::take;

use super::hash::Fnv;
use super::history::History;
use super::matches::{Counted, Defence, Maker, Match, Terms};
use super::roster::Roster;
use super::settings::{Opponent, Setting, Settings, strategy_name};
use super::text::{Names, read_name};
use crate::game::notation::{TooLong, check_length, fold, write_moves};
use crate::game::setup::Setup;
use crate::game::{Rules, Seat, Size, Status};

/// The essence of the words that every record starts with. Its version follows them.
const HEADING: &str = "pencilgamesrecord";
const CHECK_DIGITS: usize = 8;

/// The strategy of the computer in an exercise.
const DEFENCE: &str = "defence";

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum RecordError {
    #[error(transparent)]
    TooLong(#[from] TooLong),
    #[error("is not a record: use one that starts with \"pencil-games record\"")]
    NotARecord,
    #[error("is cut off: use the whole record, which ends with \"check\" and {CHECK_DIGITS} characters")]
    CutOff,
    #[error("holds more than one record: use one")]
    Several,
    #[error("is from a newer version, or has been altered: use a record of version 1 or 2")]
    Newer,
    #[error("is not a match of {tag}")]
    OtherGame { tag: &'static str },
    #[error("has been altered, as its check does not match: copy it again")]
    Altered,
}

/// Whether a character of a name reaches the reader as it is.
fn travels(character: char) -> bool {
    match character {
        '-' | '.' | '\'' => true,
        '‘'
        | '’'
        | '\u{ad}'
        | '\u{2000}'..='\u{200f}'
        | '\u{2028}'..='\u{202f}'
        | '\u{2060}'..='\u{2069}' => false,
        '\u{3000}' | '\u{feff}' => false,
        _ => character.is_ascii_alphanumeric() || character > '\u{a0}',
    }
}

fn escape_name(name: &str) -> String {
    let mut text = String::new();
    for character in name.chars() {
        match character {
            ' ' => text.push('_'),
            _ if travels(character) => text.push(character),
            ..='\u{ff}' => text += &format!("={:02x}=", u32::from(character)),
            _ => text += &format!("={:04x}=", u32::from(character)),
        }
    }
    text
}

fn unescape_name(text: &str) -> Option<String> {
    let mut name = String::new();
    let mut code: Option<u32> = None;
    for character in text.chars() {
        match (character, code) {
            ('=', None) => code = Some(0),
            ('=', Some(_)) => name.push(char::from_u32(code.take()?)?),
            (_, Some(high)) => code = Some(high << 4 | character.to_digit(16)?),
            ('_', None) => name.push(' '),
            _ => name.push(character),
        }
    }
    read_name(&name).ok()?
}

/// What follows the heading.
#[derive(Default, PartialEq)]
struct Essence {
    /// In lower case, with `()` for each name.
    fields: Vec<String>,
    /// As they are written.
    names: Vec<String>,
    /// The last field, which is not among the others.
    check: Option<String>,
}

impl Essence {
    fn of(text: &str) -> Result<Self, RecordError> {
        let mut essence = Self::default();
        let mut field = String::new();
        let mut open_name: Option<String> = None;
        let mut headings = 0;
        for character in text.chars() {
            let is_inside = headings == 1 && essence.check.is_none();
            match (&mut open_name, fold(character)) {
                (Some(_), _) if character == ')' => essence.names.extend(open_name.take()),
                (Some(name), _) if matches!(character, '‘' | '’') => name.push('\''),
                (Some(name), _) if travels(character) || matches!(character, '_' | '=') => {
                    name.push(character)
                }
                (None, '(') if is_inside => {
                    open_name = Some(String::new());
                    field += "()";
                }
                (None, ',') if is_inside => essence.fields.push(take(&mut field)),
                (None, plain) if plain.is_ascii_alphanumeric() => field.push(plain),
                _ => {}
            }
            if field.ends_with(HEADING) {
                headings += 1;
                field.clear();
            } else if is_inside && is_check(&field) {
                essence.check = Some(take(&mut field));
            }
        }
        match headings {
            0 => Err(RecordError::NotARecord),
            1 if essence.check.is_some() => Ok(essence),
            1 => Err(RecordError::CutOff),
            _ => Err(RecordError::Several),
        }
    }

    /// The rest of the field that starts with `word`.
    fn after(&self, word: &str) -> Option<&str> {
        self.fields.iter().find_map(|field| field.strip_prefix(word))
    }

    /// The hash of every field but the check and of every name, with a comma after each.
    fn checksum(&self) -> u32 {
        let mut hasher = Fnv::default();
        for text in self.fields.iter().chain(&self.names) {
            hasher.write(text.as_bytes());
            hasher.write(b",");
        }
        let hash = hasher.finish();
        (hash ^ hash >> 32) as u32
    }
}

fn is_check(field: &str) -> bool {
    field.strip_prefix("check").is_some_and(|digits| digits.len() == CHECK_DIGITS)
}

/// `roster` has the players on show, who need not be the match's own.
///
/// ```
/// use pencil_games::{play::{record, roster::Roster}, tictactoe::RULES};
///
/// let text = "pencil-games record 1, tic-tac-toe 3x3, first (Ada) vs second (Bo), moves b2 a1, \
///     unfinished, unassisted, check 3814b17d";
/// let read = record::read(&RULES, &format!("> {text}")).unwrap();
/// assert_eq!(read.history().write(), "b2 a1");
/// assert_eq!(record::write(&read, &Roster::of_record(&read, read.names().clone())), text);
/// ```
pub fn write(played: &Match, roster: &Roster) -> String {
    let (history, status) = (played.history(), played.status());
    let (rules, game) = (history.rules(), history.game());
    let player = |seat| roster.player(seat).name();
    let person = |seat| match roster.name(seat) {
        Some(name) => format!("{} ({})", player(seat), escape_name(name)),
        None => player(seat).into(),
    };
    let setup = history.write_setup();
    let mut fields = vec![
        // Only a setup needs version 2. Any other record stays readable by the first release.
        format!("pencil-games record {}", if setup.is_some() { 2 } else { 1 }),
        format!("{} {}", rules.tag, history.size().name()),
        format!("{} vs {}", person(Seat::First), person(Seat::Second)),
    ];
    let mut start = played.start();
    match (roster.opponent(), played.defence()) {
        (Opponent::Human, _) => {}
        // The moves before the goal was set may have been other players', so they become the starting position.
        (Opponent::Computer, Some(defence)) => {
            fields.push(format!("strategy {DEFENCE}"));
            start = defence.from;
        }
        (Opponent::Computer, None) => {
            fields.push(format!("strategy {}", strategy_name(rules, played.terms().settings.strategy)));
            fields.extend(played.terms().level.map(|level| format!("level {level}")));
        }
    }
    fields.extend(setup.map(|setup| format!("setup {setup}")));
    let (position, moves) = history.moves().split_at(start);
    if !position.is_empty() {
        fields.push(format!("position {}", write_moves(game, position)));
    }
    if !moves.is_empty() {
        fields.push(format!("moves {}", write_moves(game, moves)));
    }
    fields.push(match (played.resigned(), status) {
        (Some(loser), _) => format!("{} resigns", player(loser)),
        (_, Status::Won(winner)) => format!("{} wins", player(winner)),
        (_, Status::Drawn) => "draw".into(),
        (_, Status::Turn(_)) => "unfinished".into(),
    });
    fields.push(if played.is_assisted() { "assisted" } else { "unassisted" }.into());

    let with_check = |check: u32| format!("{}, check {check:0CHECK_DIGITS$x}", fields.join(", "));
    let Ok(essence) = Essence::of(&with_check(0)) else {
        unreachable!("a whole record has just been written")
    };
    with_check(essence.checksum())
}

/// The match in a record. It has no identity or seed yet, and if it is over it is taken as counted elsewhere.
pub fn read(rules: &'static Rules, text: &str) -> Result<Match, RecordError> {
    check_length(text)?;
    find(rules, text)
}

/// As [`read`], in a text of any length.
pub fn find(rules: &'static Rules, text: &str) -> Result<Match, RecordError> {
    let essence = Essence::of(text)?;
    if essence.fields.first().is_none_or(|version| version != "1" && version != "2") {
        return Err(RecordError::Newer);
    }
    let size = essence.after(&rules.tag.replace('-', "")).ok_or(RecordError::OtherGame { tag: rules.tag })?;
    let played = read_fields(rules, &essence, size).ok_or(RecordError::Altered)?;
    let roster = Roster::of_record(&played, played.names().clone());
    if Essence::of(&write(&played, &roster))? == essence { Ok(played) } else { Err(RecordError::Altered) }
}

/// Reads the essence of a setup, such as `a1xb2oturnx`, once it has put back what stood between the words.
fn read_setup(rules: &Rules, size: Size, field: &str) -> Option<Setup> {
    let mut text = field.replace("turn", " turn");
    for seat in Seat::BOTH {
        let side = rules.setups.name(seat);
        text = text.replace(side, &format!("={side} "));
    }
    rules.read_setup(Some(size), &text).ok().map(|(_, setup)| setup)
}

/// The record of a match between two people, of whose moves the first `start` are its starting position.
pub fn write_history(history: &History, start: usize) -> String {
    let settings = Settings::for_analysis(history.size());
    let mut played = Match::new(Terms { settings, ..Terms::default() }, history.at(start));
    for &at in &history.moves()[start..] {
        assert!(played.play(at, Maker::Person).is_ok(), "the history has checked its moves");
    }
    write(&played, &Roster::of_match(&played, Names::default()))
}

fn read_settings(rules: &Rules, essence: &Essence, size: &str) -> Option<Settings> {
    let mut settings = Settings { opponent: Opponent::Human, ..Settings::default() };
    settings.size = rules.read_size(size).ok()?;
    if let Some(strategy) = essence.after("strategy") {
        settings.opponent = Opponent::Computer;
        if strategy != DEFENCE {
            settings.set(rules, Setting::Strategy, strategy).ok()?;
        }
    }
    if settings.is_ladder(rules) {
        settings.set(rules, Setting::Level, essence.after("level")?).ok().and(settings.level)?;
    }
    Some(settings)
}

/// All the moves, and how many of them are the starting position.
fn read_history(rules: &'static Rules, essence: &Essence, size: Size) -> Option<(History, usize)> {
    // Every point is a letter and a digit, so the spaces between moves can be put back by counting.
    let position = essence.after("position").unwrap_or_default();
    let width = 2 * rules.points_per_move;
    let mut spaced = String::new();
    for (index, character) in
        position.chars().chain(essence.after("moves").unwrap_or_default().chars()).enumerate()
    {
        if index % width == 0 {
            spaced.push(' ');
        }
        spaced.push(character);
    }
    let setup =
        essence.after("setup").map_or(Some(Setup::default()), |field| read_setup(rules, size, field))?;
    let history = History::from_setup(rules, size, setup, &[]).followed_by(&spaced).ok()?;
    let start = history.moves().len().min(position.len() / width);
    Some((history, start))
}

/// The names by side. `players` is the field that holds them.
fn read_names(essence: &Essence, players: &str, roster: &Roster) -> Names {
    // A name that stands alone is the second seat's if the field ends with it.
    let seats =
        if essence.names.len() == 1 && players.ends_with(')') { &Seat::BOTH[1..] } else { &Seat::BOTH };
    let mut names = Names::default();
    for (&seat, name) in seats.iter().zip(&essence.names) {
        names[roster.side(seat)] = unescape_name(name);
    }
    names
}

fn read_fields(rules: &'static Rules, essence: &Essence, size: &str) -> Option<Match> {
    let settings = read_settings(rules, essence, size)?;
    let (history, start) = read_history(rules, essence, settings.size)?;
    let players = essence.fields.get(2)?;
    let is_swapped = match settings.opponent {
        Opponent::Human => players.starts_with("second"),
        Opponent::Computer => {
            players.starts_with("computer") == (history.mover_at(start).unwrap_or(Seat::First) == Seat::First)
        }
    };
    let terms =
        Terms { settings, level: settings.level, is_swapped, is_from_record: true, ..Terms::default() };
    let mut played = Match::new(terms, history.at(start));
    let computer = played.computer();
    for (&at, &seat) in history.moves().iter().zip(history.movers()).skip(start) {
        played.play(at, if computer == Some(seat) { Maker::Computer } else { Maker::Person }).ok()?;
    }
    if essence.after("strategy") == Some(DEFENCE) {
        played.set_defence(computer.map(|seat| Defence { seat, from: start }));
    }

    let roster = Roster::of_match(&played, Names::default());
    played.give_names(read_names(essence, players, &roster));
    for seat in Seat::BOTH {
        if essence.after(&format!("{}resigns", roster.player(seat).name())).is_some() {
            played.resign(seat).ok()?;
        }
    }
    if essence.after("assisted").is_some() {
        played.note_help();
    }
    if played.status().is_over() {
        played.set_counted(Counted::Earlier);
    }
    Some(played)
}
