//! A match as one line of text that people can read and pass on. `docs/reference.md` has the grammar.
//!
//! Mail and chat programs wrap, quote and restyle what they carry. So only a record's *essence* counts: its letters,
//! digits and commas, and the names. A record is read from that, written again, and accepted only if the essence comes
//! out the same, checksum and all.

use super::history::History;
use super::json::{FNV_START, fnv};
use super::matches::{Counted, Match};
use super::roster::Roster;
use super::settings::{Opponent, Setting, Settings, strategy_name};
use super::text::read_name;
use crate::game::error::Fault;
use crate::game::notation::{fold, too_long, write_moves};
use crate::game::text::Text;
use crate::game::{Rules, Seat, Status};

/// The essence of the words that every record starts with. Its version follows them.
const HEADING: &[u8] = b"pencilgamesrecord";
const CHECK_DIGITS: usize = 8;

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

fn escape_name(name: &str) -> Text {
    let mut text = Text::default();
    for character in name.chars() {
        text = match character {
            ' ' => text + '_',
            _ if travels(character) => text + character,
            ..='\u{ff}' => (text + '=').with_hex(character.into(), 2, b'a') + '=',
            _ => (text + '=').with_hex(character.into(), 4, b'a') + '=',
        };
    }
    text
}

fn unescape_name(text: &str) -> Option<Text> {
    let (mut name, mut code) = (Text::default(), None::<u32>);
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
    fields: Vec<Text>,
    /// As they are written.
    names: Vec<Text>,
    /// The last field, which is not among the others.
    check: Option<Text>,
}

impl Essence {
    fn of(text: &str) -> Result<Self, Fault> {
        let (mut essence, mut field, mut name) = (Self::default(), Text::default(), None::<Text>);
        let mut headings = 0;
        for character in text.chars() {
            let is_inside = headings == 1 && essence.check.is_none();
            match (name.take(), fold(character)) {
                (Some(whole), _) if character == ')' => essence.names.push(whole),
                (Some(start), _) => {
                    name = Some(match character {
                        '‘' | '’' => start + '\'',
                        _ if travels(character) || matches!(character, '_' | '=') => start + character,
                        _ => start,
                    })
                }
                (None, '(') if is_inside => (name, field) = (Some(Text::default()), field + "()"),
                (None, ',') if is_inside => essence.fields.push(field.take()),
                (None, plain) if plain.is_ascii_alphanumeric() => field.push(plain),
                _ => {}
            }
            if field.as_bytes().ends_with(HEADING) {
                headings += 1;
                field.take();
            } else if is_inside && is_check(&field) {
                essence.check = Some(field.take());
            }
        }
        Err(match headings {
            0 => "is not a record: use one that starts with \"pencil-games record\"",
            1 if essence.check.is_some() => return Ok(essence),
            1 => "is cut off: use the whole record, which ends with \"check\" and 8 characters",
            _ => "holds more than one record: use one",
        }
        .into())
    }

    /// The rest of the field that starts with `word`.
    #[inline(never)]
    fn after(&self, word: &str) -> Option<&str> {
        self.fields.iter().find_map(|field| field.strip_prefix(word))
    }

    /// All but the check, with a comma after each field and name. The checksum is of this.
    fn contents(&self) -> Text {
        let mut contents = Text::default();
        for list in [&self.fields, &self.names] {
            for text in list {
                contents = contents + text + ',';
            }
        }
        contents
    }
}

fn is_check(field: &str) -> bool {
    field.len() == "check".len() + CHECK_DIGITS && field.as_bytes().starts_with(b"check")
}

/// `roster` has the players on show, who need not be the match's own.
///
/// ```
/// use pencil_games::{play::record, tictactoe::RULES};
///
/// let text = "pencil-games record 1, tic-tac-toe 3x3, first (Ada) vs second (Bo), moves b2 a1, \
///     unfinished, unassisted, check 3814b17d";
/// let read = record::read(&RULES, &format!("> {text}")).unwrap();
/// assert_eq!(read.history.write(), "b2 a1");
/// assert_eq!(record::write(&read, &read.roster()), text);
/// ```
pub fn write(played: &Match, roster: &Roster) -> Text {
    let (history, status) = (&played.history, played.status());
    let (rules, game) = (history.rules(), history.game());
    let player = |seat| Text::from(roster.player(seat).name());
    let person = |seat| match roster.name(seat) {
        Some(name) => player(seat) + " (" + escape_name(name) + ')',
        None => player(seat),
    };
    let mut text = Text::from("pencil-games record 1, ") + rules.tag + ' ' + history.size().name();
    text = text + ", " + person(Seat::First) + " vs " + person(Seat::Second);
    if roster.opponent() == Opponent::Computer {
        text = text + ", strategy " + strategy_name(rules, played.settings.strategy);
        if let Some(level) = played.ladder_level() {
            text = text + ", level " + usize::from(level);
        }
    }
    let (position, moves) = history.moves().split_at(played.start);
    if !position.is_empty() {
        text = text + ", position " + write_moves(game, position);
    }
    if !moves.is_empty() {
        text = text + ", moves " + write_moves(game, moves);
    }
    text = match (played.resigned, status) {
        (Some(loser), _) => text + ", " + player(loser) + " resigns",
        (_, Status::Won(winner)) => text + ", " + player(winner) + " wins",
        (_, Status::Drawn) => text + ", draw",
        (_, Status::Turn(_)) => text + ", unfinished",
    };
    text = text + if played.assisted { ", assisted" } else { ", unassisted" } + ", check ";
    let contents = Essence::of(&(text.clone() + "00000000")).unwrap_or_default().contents();
    let hash = fnv(FNV_START, contents.as_bytes());
    text.with_hex((hash ^ hash >> 32) as u32, CHECK_DIGITS, b'a')
}

/// The match in a record. It has no identity or seed yet, and if it is over it is taken as counted elsewhere.
pub fn read(rules: &'static Rules, text: &str) -> Result<Match, Fault> {
    if let Some(fault) = too_long(text) {
        return Err(fault);
    }
    let essence = Essence::of(text)?;
    if essence.fields.first().is_none_or(|version| *version != "1") {
        return Err("is from a newer version, or has been altered: use a record of version 1".into());
    }
    let tag =
        rules.tag.chars().filter(|&letter| letter != '-').fold(Text::default(), |tag, letter| tag + letter);
    let size = essence.after(&tag).ok_or_else(|| Fault::from("is not a match of ") + rules.tag)?;
    if let Some(played) = read_fields(rules, &essence, size)
        && Essence::of(&write(&played, &played.roster())).is_ok_and(|again| again == essence)
    {
        return Ok(played);
    }
    Err("has been altered, as its check does not match: copy it again".into())
}

fn read_fields(rules: &'static Rules, essence: &Essence, size: &str) -> Option<Match> {
    let mut settings = Settings { opponent: Opponent::Human, ..Settings::default() };
    settings.size = rules.read_size(size).ok()?;
    if let Some(strategy) = essence.after("strategy") {
        settings.opponent = Opponent::Computer;
        settings.set(rules, Setting::Strategy, strategy).ok()?;
    }
    if settings.is_ladder(rules) {
        settings.set(rules, Setting::Level, essence.after("level")?).ok().and(settings.level)?;
    }

    // Every point is a letter and a digit, so the spaces between moves can be put back by counting.
    let position = essence.after("position").unwrap_or_default();
    let (mut spaced, width) = (Text::default(), 2 * rules.points_per_move);
    for (index, character) in
        (Text::from(position) + essence.after("moves").unwrap_or_default()).chars().enumerate()
    {
        spaced = if index % width == 0 { spaced + ' ' } else { spaced } + character;
    }
    let moves = rules.read_moves(settings.size, &spaced).ok()?;
    let mut played = Match::new(settings, History::new(rules, settings.size, &moves));
    (played.start, played.level) = (moves.len().min(position.len() / width), settings.level);

    let players = essence.fields.get(2)?.as_bytes();
    played.computer_opens = players.starts_with(b"computer") == (played.opener() == Seat::First);
    played.computer_opens &= settings.opponent == Opponent::Computer;
    let (roster, mut names) = (Roster::new(played.computer(), [None; 2]), essence.names.iter());
    let is_second_named = players.last() == Some(&b')');
    for &seat in &Seat::BOTH {
        // A name that stands alone is the second player's if the field ends with it.
        if (seat == Seat::Second || names.len() > usize::from(is_second_named))
            && let Some(name) = names.next()
        {
            played.names[roster.side(seat)] = unescape_name(name);
        }
        let resigns = essence.after(&(Text::from(roster.player(seat).name()) + "resigns")).is_some();
        if resigns && !played.status().is_over() {
            played.resigned = Some(seat);
        }
    }
    played.assisted = essence.after("assisted").is_some();
    if played.status().is_over() {
        played.counted = Counted::Earlier;
    }
    Some(played)
}
