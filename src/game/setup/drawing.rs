//! A drawing in plain text, freed of what keyboards, editors and mail programs do to it. Each game reads the rows.

use super::caption::{Caption, split_caption};
use super::{SetupError, SetupWords};
use crate::seat::Seat;
use crate::spelling::number;
use crate::words::{fold, names_point};

const TAB_WIDTH: usize = 8;

/// A line of a drawing that is not blank. It is in lower case, and every character is in the column where it showed.
pub struct Row {
    /// Its place among the lines of the text, from 1.
    pub number: usize,
    pub text: String,
}

impl Row {
    pub fn stray(&self, text: &str) -> SetupError {
        SetupError::Stray { line: self.number, text: text.trim().into() }
    }

    /// Whether it only names the columns, as `a b c` or `1 2 3` does.
    fn is_heading(&self) -> bool {
        let labels = self.text.replace(' ', "");
        let counts = |all: &str, labels: &str| labels.len() > 2 && all.starts_with(labels);
        counts("abcdefgh", &labels.replace('|', ""))
            || counts("12345678", &labels)
            || counts("01234567", &labels)
    }
}

pub struct Drawing {
    pub rows: Vec<Row>,
    pub turn: Option<Seat>,
    /// The letters that a caption such as `J=first` gives to a side.
    pub keys: Vec<(String, Seat)>,
}

/// The plain character that stands for this one, unless it takes no room.
fn plain(character: char) -> Option<char> {
    Some(match character {
        '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{206f}' => {
            return None;
        }
        '\u{fe00}'..='\u{fe0f}' | '\u{feff}' => return None,
        '·' | '•' | '●' | '∙' | '□' | '⬜' => '.',
        // The last two of each are Cyrillic.
        '○' | '◯' | '⭕' | '〇' | '\u{41e}' | '\u{43e}' => 'o',
        '❌' | '✗' | '✘' | '\u{425}' | '\u{445}' => 'x',
        '─' | '━' | '═' => '-',
        '│' | '┃' | '║' | '¦' => '|',
        // The corners and crossings among the box-drawing characters.
        '\u{250c}'..='\u{254b}' | '\u{2552}'..='\u{2570}' => '+',
        _ => fold(character),
    })
}

fn plain_line(line: &str) -> String {
    let margin = line.len() - line.trim_start_matches(|one| matches!(fold(one), ' ' | '>')).len();
    let unquoted = &line[line[..margin].rfind('>').map_or(0, |index| index + 1)..];
    let mut characters = Vec::new();
    for character in unquoted.chars() {
        if character == '\t' {
            characters.resize((characters.len() + 1).next_multiple_of(TAB_WIDTH), ' ');
        } else {
            characters.extend(plain(character));
        }
    }
    characters.into_iter().collect()
}

impl Drawing {
    pub(crate) fn read(rules: &SetupWords, text: &str) -> Result<Self, SetupError> {
        let mut drawing = Self { rows: Vec::new(), turn: None, keys: Vec::new() };
        let mut captions = Vec::new();
        for (index, line) in text.replace("\r\n", "\n").split(|one| fold(one) == '\n').enumerate() {
            let line = Row { number: index + 1, text: plain_line(line) };
            if line.is_heading() && drawing.rows.is_empty() || line.text.trim().starts_with("```") {
                continue;
            }
            let (row, caption) = split_caption(&line.text);
            for (text, list) in [(row, &mut drawing.rows), (caption, &mut captions)] {
                if !text.trim().is_empty() {
                    list.push(Row { number: line.number, text: text.into() });
                }
            }
        }
        drawing.rows.pop_if(|row| row.is_heading());
        match drawing.read_captions(rules, &captions) {
            Err(SetupError::Stray { .. }) if drawing.rows.is_empty() => {
                Err(SetupError::NotAPosition { example: rules.example })
            }
            outcome => outcome.map(|()| drawing),
        }
    }

    /// Words that say anything else are refused, since they may say something of the position.
    fn read_captions(&mut self, rules: &SetupWords, lines: &[Row]) -> Result<(), SetupError> {
        let unknown =
            |line: &Row| SetupError::UnknownSide { text: line.text.trim().into(), choices: rules.choices() };
        let mut turns = Vec::new();
        for line in lines {
            let Caption { turn, keys } = Caption::read(&line.text);
            if turn.is_none() && keys.is_empty() || names_point(&line.text) || line.text.contains(['|', '+'])
            {
                return Err(line.stray(&line.text));
            }
            for (letter, side) in keys {
                self.keys.push((letter, rules.seat_named(&side).ok_or_else(|| unknown(line))?));
            }
            turns.extend(turn.map(|words| (line, words)));
        }
        for (line, words) in turns {
            let seat =
                words.iter().find_map(|word| self.seat_named(rules, word)).ok_or_else(|| unknown(line))?;
            if self.turn.replace(seat).is_some_and(|earlier| earlier != seat) {
                return Err(SetupError::Repeated("the turn".into()));
            }
        }
        Ok(())
    }

    /// The seat that a word or a letter stands for. Where a caption gives one letter a side, any other letter is the
    /// other side's.
    pub fn seat_named(&self, rules: &SetupWords, word: &str) -> Option<Seat> {
        let is_letter = word.chars().count() == 1 && number(word).is_none();
        match (self.keys.iter().find(|(letter, _)| letter == word), self.keys.as_slice()) {
            (Some(&(_, seat)), _) => Some(seat),
            (None, [(_, seat)]) if is_letter => Some(seat.other()),
            _ => rules.seat_named(word),
        }
    }
}
