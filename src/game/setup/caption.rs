//! The words beside a drawing: whose turn it is (`O to move`, `turn=second`), and whose letter is whose (`J=first`).

use crate::words::{fold, has_word};

/// Stands for every way to say that it is someone's move.
const TURN: &str = "turn";

/// Its words in lower case. `=` is one, and those that carry no meaning here are left out.
fn words(text: &str) -> Vec<String> {
    let plain = |character| if has_meaning(character) { character } else { ' ' };
    let mut text: String = text.chars().map(fold).map(plain).collect();
    text = text.replace('=', " = ");
    for phrase in ["to move", "to play", "s move", "moves next"] {
        text = text.replace(phrase, TURN);
    }
    let words = text.split(' ').filter(|word| !["", "player", "s", "is"].contains(word));
    words.map(String::from).collect()
}

fn has_meaning(character: char) -> bool {
    character == '=' || !crate::words::is_punctuation(character)
}

/// Whether a line of text seems to say whose turn it is, or whose letter is whose.
pub fn is_caption(text: &str) -> bool {
    let caption = Caption::read(text);
    caption.turn.is_some() || !caption.keys.is_empty()
}

pub struct Caption {
    /// If it speaks of the turn, the words that could name the side, the likelier first.
    pub turn: Option<Vec<String>>,
    /// Each letter, and the word for its side.
    pub keys: Vec<(String, String)>,
}

impl Caption {
    pub fn read(text: &str) -> Self {
        let words = words(text);
        let turn = words.iter().position(|word| word == TURN).map(|index| match &words[index + 1..] {
            [equals, side, ..] if equals == "=" => vec![side.clone()],
            after => words[..index].last().into_iter().chain(after.first()).cloned().collect(),
        });
        let is_key = |three: &&[String]| three[0].chars().count() == 1 && three[1] == "=";
        let keys = words.windows(3).filter(is_key).map(|key| (key[0].clone(), key[2].clone())).collect();
        Self { turn, keys }
    }
}

/// Cuts a line into its part of the drawing and its words, either of which may be empty.
pub fn split_caption(line: &str) -> (&str, &str) {
    if !has_word(line) {
        return (line, "");
    }
    // Words stand clear of a drawing, but `turn=` may follow it closely.
    let cuts = line.match_indices("  ").chain(line.match_indices(" turn=")).map(|(index, _)| index);
    let is_drawing = |text: &str| !has_word(text) && !text.contains('=');
    line.split_at(cuts.filter(|&index| is_drawing(&line[..index])).max().unwrap_or(0))
}
