//! A match as one line of text that people can read and pass on. `docs/reference.md` has the grammar.
//!
//! Mail and chat programs wrap, quote and restyle what they carry. So only a record's *essence* counts: its letters,
//! digits and commas, and the names. A record is read from that, written again, and accepted only if the essence comes
//! out the same, checksum and all.

use super::history::History;
use super::json::{FNV_START, fnv};
use super::matches::{Counted, Match};
use super::roster::Roster;
use super::settings::{Fault, Opponent, Setting, Settings};
use super::text::{Names, read_name};
use crate::game::notation::{fold, too_long, write_moves};
use crate::game::{Rules, Seat};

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

fn push_hex(text: &mut String, number: u32, digits: usize) {
    for place in (0..digits).rev() {
        text.push(b"0123456789abcdef"[(number >> (4 * place) & 15) as usize].into());
    }
}

fn push_name(text: &mut String, name: &str) {
    for character in name.chars() {
        if character == ' ' {
            text.push('_');
        } else if travels(character) {
            text.push(character);
        } else {
            text.push('=');
            push_hex(text, character.into(), if character <= '\u{ff}' { 2 } else { 4 });
            text.push('=');
        }
    }
}

fn unescape_name(text: &str) -> Option<String> {
    let (mut name, mut code) = (String::new(), None::<u32>);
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

/// What follows the heading: the fields, in lower case with `()` for each name, and the names as they are written.
#[derive(Default, PartialEq)]
struct Essence {
    fields: Vec<String>,
    names: Vec<String>,
}

impl Essence {
    fn of(text: &str) -> Result<Self, Fault> {
        let (mut essence, mut field, mut name) = (Self::default(), String::new(), None::<String>);
        let mut headings = 0;
        for character in text.chars() {
            let is_whole = essence.fields.last().is_some_and(|last| is_check(last));
            let is_inside = headings == 1 && !is_whole;
            match (&mut name, fold(character)) {
                (Some(_), _) if character == ')' => essence.names.extend(name.take()),
                (Some(name), _) if matches!(character, '‘' | '’') => name.push('\''),
                (Some(name), _) if travels(character) || matches!(character, '_' | '=') => {
                    name.push(character)
                }
                (None, '(') if is_inside => (name, field) = (Some(String::new()), field + "()"),
                (None, ',') if is_inside => essence.fields.push(std::mem::take(&mut field)),
                (None, plain) if plain.is_ascii_alphanumeric() => field.push(plain),
                _ => {}
            }
            if field.as_bytes().ends_with(HEADING) {
                headings += 1;
                field.clear();
            } else if is_inside && is_check(&field) {
                essence.fields.push(std::mem::take(&mut field));
            }
        }
        match headings {
            0 => Err("is not a record: use one that starts with \"pencil-games record\"".into()),
            1 if essence.fields.last().is_some_and(|last| is_check(last)) => Ok(essence),
            1 => Err("is cut off: use the whole record, which ends with \"check\" and 8 characters".into()),
            _ => Err("holds more than one record: use one".into()),
        }
    }

    /// The rest of the field that starts with `word`.
    #[inline(never)]
    fn after(&self, word: &str) -> Option<&str> {
        self.fields.iter().find(|field| field.as_bytes().starts_with(word.as_bytes()))?.get(word.len()..)
    }

    fn checksum(&self) -> u32 {
        let all_but_the_check = self.fields[..self.fields.len() - 1].iter().chain(&self.names);
        let hash = all_but_the_check.fold(FNV_START, |hash, text| fnv(fnv(hash, text.as_bytes()), b","));
        (hash ^ hash >> 32) as u32
    }
}

fn is_check(field: &str) -> bool {
    field.len() == "check".len() + CHECK_DIGITS && field.as_bytes().starts_with(b"check")
}

/// `names` are those on show, which need not be the match's own.
///
/// ```
/// use pencil_games::{play::record, tictactoe::RULES};
///
/// let text = "pencil-games record 1, tic-tac-toe 3x3, first (Ada) vs second (Bo), moves b2 a1, \
///     unfinished, unassisted, check 3814b17d";
/// let read = record::read(&RULES, &format!("> {text}")).unwrap();
/// assert_eq!(read.history.write(), "b2 a1");
/// assert_eq!(record::write(&read, read.names.clone()), text);
/// ```
pub fn write(played: &Match, names: Names) -> String {
    let (history, roster) = (&played.history, Roster::new(played.computer(), names));
    let (rules, game) = (history.rules(), history.game());
    let mut text = format!("pencil-games record 1, {} {}", rules.tag, history.size().name());
    for (seat, lead_in) in [(Seat::First, ", "), (Seat::Second, " vs ")] {
        text = text + lead_in + roster.player(seat).name();
        if let Some(name) = roster.name(seat) {
            text += " (";
            push_name(&mut text, name);
            text.push(')');
        }
    }
    let mut add = |word: &str, value: &str| {
        if !value.is_empty() {
            text += &format!(", {word}{value}");
        }
    };
    if played.computer().is_some() {
        add("strategy ", &played.settings.get(rules, Setting::Strategy));
    }
    if let Some(level) = played.level {
        add("level ", &usize::from(level).to_string());
    }
    let (position, moves) = history.moves().split_at(played.start);
    add("position ", &write_moves(game, position));
    add("moves ", &write_moves(game, moves));
    match (played.resigned, played.status().winner()) {
        (Some(loser), _) => add(roster.player(loser).name(), " resigns"),
        (_, Some(winner)) => add(roster.player(winner).name(), " wins"),
        _ => add("", if played.status().is_over() { "draw" } else { "unfinished" }),
    }
    add("", if played.assisted { "assisted" } else { "unassisted" });

    text += ", check ";
    let checksum = Essence::of(&(text.clone() + "00000000")).map_or(0, |essence| essence.checksum());
    push_hex(&mut text, checksum, CHECK_DIGITS);
    text
}

/// The match in a record. It has no identity or seed yet, and if it is over it is taken as counted elsewhere.
pub fn read(rules: &'static Rules, text: &str) -> Result<Match, Fault> {
    if let Some(fault) = too_long(text) {
        return Err(fault);
    }
    let essence = Essence::of(text)?;
    if essence.fields[0] != "1" {
        return Err("is from a newer version, or has been altered: use a record of version 1".into());
    }
    let tag: String = rules.tag.chars().filter(|&character| character != '-').collect();
    let size = essence.after(&tag).ok_or_else(|| format!("is not a match of {}", rules.tag))?;
    let played = read_fields(rules, &essence, size);
    let is_faithful =
        |played: &Match| Essence::of(&write(played, played.names.clone())).as_ref() == Ok(&essence);
    played
        .filter(is_faithful)
        .ok_or_else(|| "has been altered, as its check does not match: copy it again".into())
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
    let [position, moves] = ["position", "moves"].map(|word| essence.after(word).unwrap_or_default());
    let (mut spaced, width) = (String::new(), 2 * rules.points_per_move);
    for (index, character) in position.chars().chain(moves.chars()).enumerate() {
        spaced.extend((index % width == 0).then_some(' '));
        spaced.push(character);
    }
    let moves = rules.read_moves(settings.size, &spaced).ok()?;
    let mut played = Match::new(settings, History::new(rules, settings.size, &moves));
    (played.start, played.level) = (moves.len().min(position.len() / width), settings.level);

    let players = essence.fields.get(2)?.as_bytes();
    played.computer_opens = players.starts_with(b"computer") == (played.opener() == Seat::First);
    played.computer_opens &= settings.opponent == Opponent::Computer;
    let roster = Roster::new(played.computer(), Names::default());
    for (seat, name) in [
        (Seat::First, essence.names.first().filter(|_| essence.names.len() > 1 || !players.ends_with(b")"))),
        (Seat::Second, essence.names.last().filter(|_| players.ends_with(b")"))),
    ] {
        played.names[roster.side(seat)] = name.and_then(|name| unescape_name(name));
        let resigns = essence.after(&format!("{}resigns", roster.player(seat).name())).is_some();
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
