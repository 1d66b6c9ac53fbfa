//! The sentences that come with a position in a mail or a post: a greeting, a heading, a signature.

use super::Known;
use crate::game::notation::{fold, has_word, names_point};
use crate::game::setup::is_caption;
use crate::game::{Rules, Size};
use crate::{dots, tictactoe};

/// What people call the games, with spaces for hyphens.
static NAMES: [(&str, &Rules); 5] = [
    ("dots and boxes", &dots::RULES),
    ("dots & boxes", &dots::RULES),
    ("tic tac toe", &tictactoe::RULES),
    ("tictactoe", &tictactoe::RULES),
    ("noughts and crosses", &tictactoe::RULES),
];

/// The lines of a text, whatever ends them.
pub fn lines(text: &str) -> Vec<String> {
    text.replace("\r\n", "\n").split(|character| fold(character) == '\n').map(String::from).collect()
}

/// A line without the `>` and the spaces at its start.
pub fn unquoted(line: &str) -> &str {
    line.trim_start_matches(|character| matches!(fold(character), ' ' | '>'))
}

/// Whether a line is a sentence that says nothing of the position. One that might is kept, to be read or refused.
fn is_prose(line: &str) -> bool {
    let line = unquoted(line).trim_end();
    let names_side = line
        .split(|character: char| !character.is_alphanumeric())
        .any(|word| ["X", "O", "B"].contains(&word));
    // A single word in lower case may be a move that was mistyped.
    let is_sentence =
        line.contains(' ') || line.starts_with(char::is_uppercase) || line.ends_with([',', ':', '.', '!']);
    let is_drawn = line.contains(['|', '+'])
        || line.contains(") - (")
        || line.contains("  ") && !line.starts_with(char::is_alphabetic);
    let is_heading = stated_size(line).is_some_and(|(_, text)| text == line);
    is_heading
        || has_word(line) && is_sentence && !(names_point(line) || names_side || is_drawn || is_caption(line))
}

/// The text with the prose before and after the position made blank, so that each line keeps its number.
pub fn body(text: &str) -> String {
    let mut lines = lines(text);
    let is_wrapping = |line: &String| {
        let plain = unquoted(line).trim_end();
        // A signature starts with two hyphens.
        plain.is_empty() || plain == "--" || plain.starts_with("```") || is_prose(line)
    };
    let first = lines.iter().position(|line| !is_wrapping(line)).unwrap_or(lines.len());
    let end = lines.iter().rposition(|line| !is_wrapping(line)).map_or(0, |last| last + 1);
    lines.truncate(end.max(first));
    lines[..first].fill(String::new());
    lines.join("\n")
}

/// The first size such as `5x5` or `4 × 5` in a text, and how it is spelt there.
pub fn stated_size(text: &str) -> Option<(Size, &str)> {
    let marks: Vec<(usize, char)> = text.char_indices().filter(|&(_, one)| fold(one) != ' ').collect();
    marks.windows(3).find_map(|three| {
        let [(start, columns), (_, cross), (last, rows)] = [three[0], three[1], three[2]];
        let end = last + rows.len_utf8();
        let is_apart = !text[..start].ends_with(char::is_alphanumeric)
            && !text[end..].starts_with(char::is_alphanumeric);
        let side = |digit: char| fold(digit).to_digit(10).map(|side| side as u8);
        let size = Size { columns: side(columns)?, rows: side(rows)? };
        (is_apart && fold(cross) == 'x').then(|| (size, &text[start..end]))
    })
}

/// The game that a text names, and how it is spelt there.
pub fn stated_game(text: &str) -> Option<(&'static Rules, &str)> {
    // These changes leave every character where it was.
    let plain = text.to_ascii_lowercase().replace('-', " ");
    NAMES
        .iter()
        .find_map(|&(name, rules)| plain.find(name).map(|start| (rules, &text[start..start + name.len()])))
}

/// The game and the size that a text states, and otherwise those that the caller knows.
pub fn heading(text: &str, known: Known) -> Known {
    let game = stated_game(text).map(|(rules, _)| rules).or(known.game);
    let fallback = game.map_or(known.size, |rules| known.size_for(rules));
    Known { game, size: stated_size(text).map(|(size, _)| size).or(fallback) }
}
